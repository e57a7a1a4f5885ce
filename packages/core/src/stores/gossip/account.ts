import type { Limit } from '../../limit/limit';

export const EntryKind = { spend: 0, block: 1, reset: 2 } as const;
export type EntryKind = (typeof EntryKind)[keyof typeof EntryKind];

/**
 * One thing that one process did to one key. `origin` and `at` identify it, and its figures only grow, so
 * merging takes the larger of each, and hearing it twice or late changes nothing.
 */
export interface LedgerEntry {
  /** A short hash of the limit's id. */
  readonly tag: string;
  readonly key: string;
  readonly kind: EntryKind;
  readonly origin: number;
  readonly at: number;
  /** When it stops mattering. From then on it is dropped, and ignored if heard again. */
  until: number;
  /** What was spent from `at` to the end of its slice, or a block's length. */
  amount: number;
  refunded: number;
}

/** What the whole fleet spent in one short stretch of time. */
interface Slice {
  until: number;
  total: number;
  /** No entry of it began later. */
  latestAt: number;
  entries: LedgerEntry[];
}

/** All that is known of one key under one limit. */
export class Account {
  /** Oldest first. */
  slices: Slice[] = [];
  /** Only the latest of each counts. A reset cancels every entry that began no later. */
  block: LedgerEntry | undefined;
  reset: LedgerEntry | undefined;
  /** How many entries there are, and what they add up to. */
  size = 0;
  total = 0;
  /** No entry began after `latestAt` or lasts beyond `until`. */
  latestAt = -Infinity;
  until = -Infinity;
  refusedUntil = -Infinity;
  /** How many accounts the ledger had opened when this one's key was last in use. */
  lastSeen = 0;
  /** `shared`: other processes have spent here. `stale`: the local counters do not show all of that yet. */
  shared = false;
  stale = false;

  constructor(
    readonly tag: string,
    readonly key: string,
    public limit: Limit,
  ) {}

  /** Returns whether `entry` was news. */
  merge(entry: LedgerEntry): boolean {
    if (this.reset !== undefined && entry.at <= this.reset.at) return false;
    if (entry.kind === EntryKind.spend) {
      if (!this.#spend(entry)) return false;
    } else if (entry.kind === EntryKind.block) {
      if (this.block && (entry.at - this.block.at || entry.amount - this.block.amount) <= 0) return false;
      if (this.block === undefined) this.size++;
      this.block = entry;
    } else {
      this.#keep((each) => each.at > entry.at);
      this.reset = entry;
      this.size++;
      this.refusedUntil = -Infinity;
    }
    this.latestAt = Math.max(this.latestAt, entry.at);
    this.until = Math.max(this.until, entry.until);
    return true;
  }

  /** The first entry that `matches`, in the slice that lasts until `until`. */
  find(until: number, matches: (entry: LedgerEntry) => boolean): LedgerEntry | undefined {
    const slice = this.slices.findLast((each) => each.until <= until);
    return slice?.until === until ? slice.entries.find(matches) : undefined;
  }

  prune(now: number): void {
    while (this.slices.length > 0 && this.slices[0]!.until <= now) {
      const { entries, total } = this.slices.shift()!;
      this.size -= entries.length;
      this.total -= total;
    }
    if (this.until <= now) this.#keep(() => false);
  }

  /** Moves every end by `ms`, for a jump of the fleet's time. Beginnings stay, since they identify entries. */
  postpone(ms: number): void {
    for (const timed of [this, ...this.slices, ...this.entries()]) timed.until += ms;
    if (this.block !== undefined) this.block.amount += ms;
    this.refusedUntil += ms;
  }

  entries(): LedgerEntry[] {
    const entries: LedgerEntry[] = [];
    for (const slice of this.slices) entries.push(...slice.entries);
    for (const mark of [this.block, this.reset]) if (mark !== undefined) entries.push(mark);
    return entries;
  }

  /** The order of eviction, lowest first: by use and then, among keys being refused, by the end of that. */
  rank(now: number): number {
    const blockedUntil = this.block === undefined ? -Infinity : this.block.at + this.block.amount;
    const refusedMs = Math.max(this.refusedUntil, blockedUntil) - now;
    return refusedMs > 0 ? 1 + refusedMs : Math.min(1, this.total / (this.limit.capacity || 1));
  }

  #spend(entry: LedgerEntry): boolean {
    const home = this.#homeOf(entry);
    if (home === undefined) return this.#add(entry);
    const known = home.entries.find((each) => isSame(each, entry))!;
    const postponed = entry.until > known.until;
    if (entry.amount <= known.amount && entry.refunded <= known.refunded && !postponed) return false;

    const before = net(known);
    known.amount = Math.max(known.amount, entry.amount);
    known.refunded = Math.max(known.refunded, entry.refunded);
    const change = postponed ? -before : net(known) - before;
    home.total += change;
    this.total += change;
    if (!postponed) return true;
    home.entries = home.entries.filter((each) => each !== known);
    this.size--;
    known.until = entry.until;
    return this.#add(known);
  }

  /** The slice that has this entry. It is another than the entry names only if one side has postponed it. */
  #homeOf(entry: LedgerEntry): Slice | undefined {
    const holds = (slice: Slice): boolean =>
      slice.latestAt >= entry.at && slice.entries.some((each) => isSame(each, entry));
    const named = this.slices.findLast((each) => each.until <= entry.until);
    return named !== undefined && holds(named) ? named : this.slices.find(holds);
  }

  #add(entry: LedgerEntry): true {
    const { until, at } = entry;
    const index = this.slices.findLastIndex((each) => each.until <= until);
    const slice = this.slices[index];
    if (slice?.until === until) {
      slice.entries.push(entry);
      slice.total += net(entry);
      slice.latestAt = Math.max(slice.latestAt, at);
    } else {
      // Most keys have one entry, and an array that is pushed to reserves room for seventeen.
      const added = { until, total: net(entry), latestAt: at, entries: [entry] };
      this.slices = this.slices.toSpliced(index + 1, 0, added);
    }
    this.size++;
    this.total += net(entry);
    return true;
  }

  #keep(stays: (entry: LedgerEntry) => boolean): void {
    const kept = this.entries().filter(stays);
    this.slices = [];
    this.block = this.reset = undefined;
    this.size = this.total = 0;
    for (const entry of kept) this.merge(entry);
  }
}

function isSame(a: LedgerEntry, b: LedgerEntry): boolean {
  return a.at === b.at && a.origin === b.origin;
}

function net(entry: LedgerEntry): number {
  return entry.amount - entry.refunded;
}
