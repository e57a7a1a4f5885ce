import { MAX_COUNT } from '../base/options';
import { tighter, type Decision } from '../engine/decision';
import { DAY_MS } from '../limit/zone';
import type { Limit } from '../limit/limit';

export const DRAFTS = ['draft-6', 'draft-7', 'draft-8', 'draft-12'] as const;
export type Draft = (typeof DRAFTS)[number];

/** Every field that `writeHeaders` may set. */
export const HEADER_NAMES = [
  'RateLimit',
  'RateLimit-Policy',
  ...['Limit', 'Remaining', 'Reset'].flatMap((field) => [`RateLimit-${field}`, `X-RateLimit-${field}`]),
];

export interface HeaderStyle {
  readonly draft: Draft | false;
  /** `X-RateLimit-Reset` is a Unix time for some frameworks, and seconds from now for others. */
  readonly legacy: 'epoch' | 'seconds' | false;
}

/** One limit's decision, and the name by which the client knows that limit. */
export interface Listed {
  readonly name: string;
  readonly part: Decision;
}

interface HeaderSink<Res> {
  setHeader(res: Res, name: string, value: string): void;
}

/** Rounded up, so that a client that waits this long has waited long enough. */
export function seconds(durationMs: number): number {
  return Math.ceil(durationMs / 1000);
}

/** The limits of a decision that are worth telling a client of. `alias`, which may be any text, renames them. */
export function listLimits(decision: Decision, alias?: string): Listed[] {
  const listing: Listed[] = [];
  for (const part of decision.limits) {
    // The largest count stands for `Infinity`, which is no limit.
    if (part.limit < MAX_COUNT && !part.charge.limit.dryRun)
      listing.push({ name: alias === undefined ? part.name : printable(alias), part });
  }
  return listing;
}

function printable(name: string): string {
  return name.replace(/[^ -~]+/g, (text) => new URLSearchParams([['', text]]).toString().slice(1));
}

/** Describes every limit that has applied to a request so far, and the tightest where only one fits. */
export function writeHeaders<Res>(
  sink: HeaderSink<Res>,
  res: Res,
  { draft, legacy }: HeaderStyle,
  listing: readonly Listed[],
): void {
  if (listing.length === 0) return;
  let tightest = listing[0]!.part;
  for (let i = 1; i < listing.length; i++) tightest = tighter(tightest, listing[i]!.part);
  const { limit, remaining, resetMs } = tightest;
  if (legacy !== false) {
    const reset = seconds(legacy === 'epoch' ? Date.now() + resetMs : resetMs);
    sink.setHeader(res, 'X-RateLimit-Limit', String(limit));
    sink.setHeader(res, 'X-RateLimit-Remaining', String(remaining));
    sink.setHeader(res, 'X-RateLimit-Reset', String(reset));
  }
  if (draft === false) return;
  if (draft === 'draft-8' || draft === 'draft-12') return writeNamed(sink, res, draft, listing);

  const policy = listing.length === 1 ? quotaOf(tightest) : quotaList(listing, tightest);
  if (policy !== '') sink.setHeader(res, 'RateLimit-Policy', policy);
  if (draft === 'draft-7') {
    sink.setHeader(res, 'RateLimit', `limit=${limit}, remaining=${remaining}, reset=${seconds(resetMs)}`);
  } else {
    sink.setHeader(res, 'RateLimit-Limit', String(limit));
    sink.setHeader(res, 'RateLimit-Remaining', String(remaining));
    sink.setHeader(res, 'RateLimit-Reset', String(seconds(resetMs)));
  }
}

/**
 * The time in which the whole allowance comes back, which for a bucket is the time to refill its burst.
 * Unset if the fields cannot say it: they hold whole seconds only, and months differ in length.
 */
function windowSeconds({ limit, capacity, windowMs, calendar }: Limit): number | undefined {
  if (calendar !== undefined && windowMs > 7 * DAY_MS) return undefined;
  const length = (capacity === limit ? windowMs : (windowMs * capacity) / limit) / 1000;
  return length > 0 && length < MAX_COUNT && Number.isInteger(length) ? length : undefined;
}

/** A policy of drafts 6 and 7, which must have a window. Empty if it has none. */
function quotaOf(part: Decision): string {
  const window = windowSeconds(part.charge.limit);
  return window === undefined ? '' : `${part.limit};w=${window}`;
}

/** Drafts 6 and 7 allow no two policies with the same quota, so the tighter of such a pair stands for both. */
function quotaList(listing: readonly Listed[], tightest: Decision): string {
  const byQuota = new Map<number, Decision>();
  for (const { part } of listing) {
    if (quotaOf(part) === '') continue;
    byQuota.set(part.limit, part === tightest ? part : tighter(byQuota.get(part.limit) ?? part, part));
  }
  return [...byQuota.values()].map(quotaOf).join(', ');
}

function writeNamed<Res>(sink: HeaderSink<Res>, res: Res, draft: Draft, listing: readonly Listed[]): void {
  const [left, reset] = draft === 'draft-12' ? ['a', 'w'] : ['r', 't'];
  const names: string[] = [];
  const policies: string[] = [];
  const states: string[] = [];
  for (const listed of listing) {
    const own = listed.name.replace(/["\\]/g, '\\$&');
    // Stacked limiters on separate stores may have the same name, which a list may not.
    let name = own;
    for (let n = 2; names.includes(name); n++) name = `${own}-${n}`;
    names.push(name);

    const { limit, remaining, resetMs, charge } = listed.part;
    const [policy, state] = [`"${name}";q=${limit}`, `"${name}";${left}=${remaining}`];
    if (charge.limit.windowMs === 0) {
      policies.push(`${policy};qu="concurrent-requests"`);
      states.push(state);
    } else {
      const window = windowSeconds(charge.limit);
      policies.push(window === undefined ? policy : `${policy};w=${window}`);
      states.push(`${state};${reset}=${seconds(resetMs)}`);
    }
  }
  sink.setHeader(res, 'RateLimit-Policy', policies.join(', '));
  sink.setHeader(res, 'RateLimit', states.join(', '));
}
