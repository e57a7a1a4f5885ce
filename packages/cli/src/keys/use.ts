import type { Decision } from 'sluicegate';
import type { Kind } from 'sluicegate/redis';
import { duration, table } from '../terminal';

/** A client's use of a limit, as `--json` shows it. */
export type Use = ReturnType<typeof useOf>;

export function identityOf({ limit, window }: Kind) {
  return { name: limit.name, algorithm: limit.algorithm.name, window };
}

/** With no `decision`, Redis holds nothing for the client, and so does not know its allowance. */
export function useOf(kind: Kind, key: string, decision?: Decision) {
  return {
    ...identityOf(kind),
    key,
    held: decision !== undefined,
    allowed: decision?.allowed ?? true,
    reason: decision?.reason ?? null,
    limit: decision?.limit ?? null,
    remaining: decision?.remaining ?? null,
    resetMs: decision?.resetMs ?? 0,
    retryAfterMs: decision?.retryAfterMs ?? 0,
  };
}

export function useLines(uses: readonly Use[]): string[] {
  return table([
    ['key', 'algorithm', 'window', 'limit', 'remaining', 'state'],
    ...uses.map((use) => [
      use.key,
      use.algorithm,
      use.window,
      use.limit ?? '',
      use.remaining ?? '',
      stateOf(use),
    ]),
  ]);
}

function stateOf({ held, reason, retryAfterMs }: Use): string {
  if (reason === null) return held ? 'allowed' : 'no use on record';
  if (reason === 'never-fits') return 'refused: the limit is 0';
  const wait = duration(Math.ceil(retryAfterMs / 1000) * 1000);
  return `${reason === 'lockout' ? 'blocked' : 'refused'} for ${wait}`;
}
