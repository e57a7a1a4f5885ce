import { tighter, type Decision } from '../engine/decision';
import type { Limit } from '../limit/limit';

export const DRAFTS = ['draft-6', 'draft-7', 'draft-8', 'draft-12'] as const;
export type Draft = (typeof DRAFTS)[number];

export interface HeaderStyle {
  readonly draft: Draft | false;
  /** `X-RateLimit-Reset` is a Unix time for some frameworks, and seconds from now for others. */
  readonly legacy: 'epoch' | 'seconds' | false;
}

export type SetHeader<Res> = (res: Res, name: string, value: string) => void;

/** Rounded up, so that a client that waits this long has waited long enough. */
export function seconds(durationMs: number): number {
  return Math.ceil(durationMs / 1000);
}

const aliases = new WeakMap<Decision, string>();

/** Shows one limit's decision to the client under another name, which may be any text. */
export function setPolicyName(part: Decision, name: string): void {
  const encoded = (text: string): string => new URLSearchParams([['', text]]).toString().slice(1);
  aliases.set(part, name.replace(/[^ -~]+/g, encoded));
}

export function policyName(part: Decision): string {
  return aliases.get(part) ?? part.name;
}

/** Describes every limit that has applied to a request so far, and the tightest where only one fits. */
export function writeHeaders<Res>(
  res: Res,
  set: SetHeader<Res>,
  style: HeaderStyle,
  parts: readonly Decision[],
): void {
  const tightest = parts.length === 1 ? parts[0]! : parts.reduce(tighter);
  const { limit, remaining, resetMs } = tightest;
  const { draft, legacy } = style;
  if (legacy !== false) {
    set(res, 'X-RateLimit-Limit', String(limit));
    set(res, 'X-RateLimit-Remaining', String(remaining));
    set(res, 'X-RateLimit-Reset', String(seconds(legacy === 'epoch' ? Date.now() + resetMs : resetMs)));
  }
  if (draft === false) return;
  if (draft === 'draft-8' || draft === 'draft-12') return writeNamed(res, set, draft, parts);

  const policy = parts.length === 1 ? textsOf(tightest).quota : quotaList(parts, tightest);
  if (policy !== '') set(res, 'RateLimit-Policy', policy);
  if (draft === 'draft-7') {
    set(res, 'RateLimit', `limit=${limit}, remaining=${remaining}, reset=${seconds(resetMs)}`);
  } else {
    set(res, 'RateLimit-Limit', String(limit));
    set(res, 'RateLimit-Remaining', String(remaining));
    set(res, 'RateLimit-Reset', String(seconds(resetMs)));
  }
}

/** Drafts 6 and 7 allow no two policies with the same quota, so the tighter of such a pair stands for both. */
function quotaList(parts: readonly Decision[], tightest: Decision): string {
  const byQuota = new Map<number, Decision>();
  for (const part of parts) {
    const { limit, windowMs } = part.charge.limit;
    if (windowMs > 0)
      byQuota.set(limit, part === tightest ? part : tighter(byQuota.get(limit) ?? part, part));
  }
  return [...byQuota.values()].map((part) => textsOf(part).quota).join(', ');
}

function writeNamed<Res>(res: Res, set: SetHeader<Res>, draft: Draft, parts: readonly Decision[]): void {
  const [left, reset] = draft === 'draft-12' ? ['a', 'w'] : ['r', 't'];
  const names: string[] = [];
  let policies = '';
  let states = '';
  for (const part of parts) {
    const own = policyName(part).replace(/["\\]/g, '\\$&');
    // Stacked limiters on separate stores may have the same name, which a list may not.
    let name = own;
    for (let n = 2; names.includes(name); n++) name = `${own}-${n}`;
    const item = `${names.push(name) > 1 ? ', ' : ''}"${name}"`;
    policies += item + textsOf(part).parameters;
    states += `${item};${left}=${part.remaining}`;
    if (part.charge.limit.windowMs > 0) states += `;${reset}=${seconds(part.resetMs)}`;
  }
  set(res, 'RateLimit-Policy', policies);
  set(res, 'RateLimit', states);
}

/** What never changes about a limit's headers. */
interface Texts {
  readonly quota: string;
  readonly parameters: string;
}

const texts = new WeakMap<Limit, Texts>();

function textsOf({ charge: { limit } }: Decision): Texts {
  let known = texts.get(limit);
  if (known === undefined) {
    const window = limit.windowMs > 0 ? `;w=${seconds(limit.windowMs)}` : '';
    known = {
      quota: window && `${limit.limit}${window}`,
      parameters: `;q=${limit.limit}${window || ';qu="concurrent-requests"'}`,
    };
    if (!limit.varies) texts.set(limit, known);
  }
  return known;
}
