import { windowLabelOf, type Limit, type Admin } from 'sluicegate/internal';
import { duration, table } from '../terminal';
import { chargesOf, type Subject } from './subject';

/** A client's use of a limit, as `--json` shows it. */
export type Use = Awaited<ReturnType<typeof useOf>>;

export function identityOf(limit: Limit) {
  return { name: limit.name, algorithm: limit.algorithm.name, window: windowLabelOf(limit) };
}

/** Of a client that is not `held`, the database does not know the allowance. */
export async function useOf(admin: Admin, subject: Omit<Subject, 'keys'>) {
  const { limit, key, held } = subject;
  const decision = held
    ? await admin.apply({ kind: 'peek', charges: chargesOf(subject), forUsage: true })
    : undefined;
  return {
    ...identityOf(limit),
    key,
    held,
    allowed: decision?.allowed ?? true,
    reason: decision?.reason ?? null,
    used: decision?.used ?? 0,
    limit: decision?.limit ?? null,
    limitFrom: held ? 'last-use' : null,
    remaining: decision?.remaining ?? null,
    resetMs: decision?.resetMs ?? 0,
    retryAfterMs: decision?.retryAfterMs ?? 0,
    blockedMs: decision?.blockedMs ?? 0,
    blockedBy: decision?.blockedBy ?? null,
  };
}

const FOOTNOTE = [
  `* By the limit at the key's last use. The app may choose another for its next request, and a dry-run`,
  '  limit refuses nobody.',
];

export function useLines(uses: readonly Use[]): string[] {
  const lines = table([
    ['key', 'name', 'algorithm', 'window', 'used', 'limit*', 'remaining*', 'resets in', 'state*'],
    ...uses.map((use) => [
      use.key,
      use.name,
      use.algorithm,
      use.window,
      use.used,
      use.limit ?? '',
      use.remaining ?? '',
      use.resetMs > 0 ? roughly(use.resetMs) : '',
      stateOf(use),
    ]),
  ]);
  return [...lines, ...FOOTNOTE];
}

function stateOf({ held, reason, retryAfterMs, blockedBy, blockedMs }: Use): string {
  if (blockedBy !== null) {
    const lock = `${blockedBy === 'block' ? 'blocked by hand' : 'locked out'} for ${roughly(blockedMs)}`;
    return retryAfterMs > blockedMs ? `${lock}, and at its limit` : lock;
  }
  if (reason === null) return held ? 'allowed' : 'no use on record';
  return reason === 'never-fits' ? 'refused: the limit is 0' : `refused for ${roughly(retryAfterMs)}`;
}

function roughly(durationMs: number): string {
  return duration(Math.ceil(durationMs / 1000) * 1000);
}
