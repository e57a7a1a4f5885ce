import { MAX_COUNT } from '../base/options';
import { tighter, type Decision } from '../engine/decision';
import { DAY_MS } from '../limit/zone';
import type { Limit } from '../limit/limit';

export const DRAFTS = ['draft-6', 'draft-7', 'draft-8', 'draft-12'] as const;
export type DraftVersion = (typeof DRAFTS)[number];

const FIELDS = {
  state: 'RateLimit',
  policy: 'RateLimit-Policy',
  limit: 'RateLimit-Limit',
  remaining: 'RateLimit-Remaining',
  reset: 'RateLimit-Reset',
  legacyLimit: 'X-RateLimit-Limit',
  legacyRemaining: 'X-RateLimit-Remaining',
  legacyReset: 'X-RateLimit-Reset',
};

const LOWER_CASE_FIELDS = Object.fromEntries(
  Object.entries(FIELDS).map(([field, name]) => [field, name.toLowerCase()]),
) as typeof FIELDS;

interface HeaderStyle {
  readonly draft: DraftVersion | false;
  /** `X-RateLimit-Reset` is a Unix time for some frameworks, and seconds from now for others. */
  readonly legacy: 'epoch' | 'seconds' | false;
}

/** One limit's decision, and the name by which the client knows that limit. */
export interface Described {
  readonly name: string;
  readonly part: Decision;
}

interface HeaderSink<Res> {
  readonly lowerCaseHeaders?: boolean;
  setHeader(res: Res, name: string, value: string): void;
  removeHeader?(res: Res, name: string): void;
}

/** Rounded up, so that a client that waits this long has waited long enough. */
export function seconds(durationMs: number): number {
  return Math.ceil(durationMs / 1000);
}

/** The limits of a decision that are worth telling a client of. `alias` renames them. */
export function listLimits(decision: Decision, alias?: string): Described[] {
  const listing: Described[] = [];
  for (const part of decision.limits) {
    if (isWorthTelling(part)) listing.push({ name: alias ?? part.name, part });
  }
  return listing;
}

function isWorthTelling({ limit, charge }: Decision): boolean {
  // The largest count stands for `Infinity`, which is no limit.
  return limit < MAX_COUNT && !charge.limit.dryRun;
}

/** Any text as a name that a header can hold. */
export function printable(name: string): string {
  return name.replace(/[^ -~]+/g, (text) => new URLSearchParams([['', text]]).toString().slice(1));
}

/** Writes the `RateLimit` fields of one limiter. */
export class HeaderWriter<Res> {
  readonly #sink: HeaderSink<Res>;
  readonly #style: HeaderStyle;
  readonly #fields: typeof FIELDS;
  /** Whether the fields list each limit by name. Otherwise they give the state of the tightest. */
  readonly namesLimits: boolean;
  #lastLimit: Limit | undefined;
  #lastQuota = '';

  constructor(sink: HeaderSink<Res>, style: HeaderStyle) {
    this.#sink = sink;
    this.#style = style;
    this.#fields = sink.lowerCaseHeaders ? LOWER_CASE_FIELDS : FIELDS;
    this.namesLimits = style.draft === 'draft-8' || style.draft === 'draft-12';
  }

  /** Describes every limit that has applied to a request so far. */
  writeAll(res: Res, listing: readonly Described[]): void {
    if (listing.length === 0) return;
    const tightest = listing.map(({ part }) => part).reduce(tighter);
    if (this.#style.legacy) this.#writeLegacy(res, tightest);
    if (this.namesLimits) {
      const { policy, state } = namedFields(listing, this.#style.draft);
      this.#sink.setHeader(res, this.#fields.policy, policy);
      this.#sink.setHeader(res, this.#fields.state, state);
    } else if (this.#style.draft) this.#writeTightest(res, tightest, quotaList(listing, tightest));
  }

  /** `writeAll` for the usual request, which has one limit and needs no name for it. It builds no list. */
  writeOne(res: Res, decision: Decision): void {
    if (!isWorthTelling(decision)) return;
    if (this.#style.legacy) this.#writeLegacy(res, decision);
    if (!this.#style.draft) return;
    const { limit } = decision.charge;
    if (limit !== this.#lastLimit) [this.#lastLimit, this.#lastQuota] = [limit, quotaOf(decision)];
    this.#writeTightest(res, decision, this.#lastQuota);
  }

  /** Removes the fields of every style. */
  erase(res: Res): void {
    for (const name of Object.values(this.#fields)) this.#sink.removeHeader?.(res, name);
  }

  #writeLegacy(res: Res, { limit, remaining, resetMs }: Decision): void {
    const sink = this.#sink;
    const reset = seconds(this.#style.legacy === 'epoch' ? Date.now() + resetMs : resetMs);
    sink.setHeader(res, this.#fields.legacyLimit, `${limit}`);
    sink.setHeader(res, this.#fields.legacyRemaining, `${remaining}`);
    sink.setHeader(res, this.#fields.legacyReset, `${reset}`);
  }

  #writeTightest(res: Res, { limit, remaining, resetMs }: Decision, policy: string): void {
    const sink = this.#sink;
    const fields = this.#fields;
    if (policy !== '') sink.setHeader(res, fields.policy, policy);
    if (this.#style.draft === 'draft-7') {
      sink.setHeader(res, fields.state, `limit=${limit}, remaining=${remaining}, reset=${seconds(resetMs)}`);
    } else {
      sink.setHeader(res, fields.limit, `${limit}`);
      sink.setHeader(res, fields.remaining, `${remaining}`);
      sink.setHeader(res, fields.reset, `${seconds(resetMs)}`);
    }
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
function quotaList(listing: readonly Described[], tightest: Decision): string {
  const byQuota = new Map<number, Decision>();
  for (const { part } of listing) {
    if (quotaOf(part) === '') continue;
    byQuota.set(part.limit, part === tightest ? part : tighter(byQuota.get(part.limit) ?? part, part));
  }
  return [...byQuota.values()].map(quotaOf).join(', ');
}

function namedFields(
  listing: readonly Described[],
  draft: DraftVersion | false,
): Record<'policy' | 'state', string> {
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
  return { policy: policies.join(', '), state: states.join(', ') };
}
