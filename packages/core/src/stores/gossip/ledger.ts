import type { Limit } from '../../limit/limit';

export const Kind = { spend: 0, block: 1, reset: 2 } as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

/**
 * One thing that one process did to one key. `origin` and `at` identify it, and its figures only grow, so
 * merging takes the larger of each, and hearing it twice or late changes nothing.
 */
export interface Entry {
  /** Stands for the limit. */
  readonly tag: string;
  readonly key: string;
  readonly kind: Kind;
  readonly origin: number;
  readonly at: number;
  /** When it stops mattering. From then on it is dropped, and ignored if heard again. */
  readonly until: number;
  /** What was spent from `at` to the end of its slice, or a block's length. */
  amount: number;
  refunded: number;
}

/** What the whole fleet spent in one short stretch of time. */
interface Slice {
  readonly until: number;
  total: number;
  entries: Entry[];
}

/** All that is known of one key under one limit. */
export class Account {
  /** Oldest first. */
  slices: Slice[] = [];
  /** Only the latest of each counts. A reset cancels every entry that began no later. */
  block: Entry | undefined;
  reset: Entry | undefined;
  /** How many entries there are, and what they add up to. */
  size = 0;
  total = 0;
  /** No entry began after `latestAt` or lasts beyond `until`. */
  latestAt = -Infinity;
  until = -Infinity;
  refusedUntil = -Infinity;
  /** Other processes have spent here; and the local counters do not show all of that yet. */
  shared = false;
  stale = false;

  constructor(
    readonly tag: string,
    readonly key: string,
    public limit: Limit,
  ) {}

  /** Returns whether `entry` was news. */
  merge(entry: Entry): boolean {
    if (this.reset !== undefined && entry.at <= this.reset.at) return false;
    if (entry.kind === Kind.spend) {
      if (!this.#spend(entry)) return false;
    } else if (entry.kind === Kind.block) {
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

  /** The entry of the slice that lasts until `until` that `matches`. */
  find(until: number, matches: (entry: Entry) => boolean): Entry | undefined {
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

  entries(): Entry[] {
    const entries: Entry[] = [];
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

  #spend(entry: Entry): boolean {
    const { until } = entry;
    const index = this.slices.findLastIndex((each) => each.until <= until);
    const slice = this.slices[index]?.until === until ? this.slices[index] : undefined;
    const known = slice?.entries.find(({ origin, at }) => origin === entry.origin && at === entry.at);
    if (known && entry.amount <= known.amount && entry.refunded <= known.refunded) return false;

    const before = known ? net(known) : 0;
    if (known) {
      known.amount = Math.max(known.amount, entry.amount);
      known.refunded = Math.max(known.refunded, entry.refunded);
    } else {
      slice?.entries.push(entry);
      this.size++;
    }
    const change = net(known ?? entry) - before;
    this.total += change;
    if (slice) slice.total += change;
    // Most keys have one entry, and an array that is pushed to reserves room for seventeen.
    else this.slices = this.slices.toSpliced(index + 1, 0, { until, total: change, entries: [entry] });
    return true;
  }

  #keep(stays: (entry: Entry) => boolean): void {
    const kept = this.entries().filter(stays);
    this.slices = [];
    this.block = this.reset = undefined;
    this.size = this.total = 0;
    for (const entry of kept) this.merge(entry);
  }
}

function net(entry: Entry): number {
  return entry.amount - entry.refunded;
}

/** How many accounts are compared to choose one to evict. */
const SAMPLE = 16;

/** The accounts of one process, holding no more than `maxEntries` between them. */
export class Ledger {
  readonly accounts = new Map<string, Account>();
  /** How many entries there are. */
  size = 0;
  /** Goes round and round the accounts, for sweeping and eviction alike. */
  #hand: Iterator<Account, undefined> = this.accounts.values();

  constructor(private readonly maxEntries: number) {}

  /** Tags are of one length, so no two pairs join to the same text. */
  get(tag: string, key: string, now: number): Account | undefined {
    const account = this.accounts.get(tag + key);
    return account && this.#prune(account, now);
  }

  /** Returns whether `entry` was news. */
  merge(account: Account, entry: Entry): boolean {
    const before = account.size;
    const news = account.merge(entry);
    if (before === 0) this.accounts.set(account.tag + account.key, account);
    this.size += account.size - before;
    return news;
  }

  /** Drops what has expired from the next `count` accounts. */
  sweep(now: number, count: number): void {
    for (let left = Math.min(count, this.accounts.size); left > 0; left--) this.#next(now);
  }

  /** Removes and returns a little-used account, if there are too many entries. */
  evict(now: number): Account | undefined {
    let least: Account | undefined;
    for (let i = 0; i < SAMPLE && this.size > this.maxEntries; i++) {
      const account = this.#next(now);
      if (account.size > 0 && (least === undefined || account.rank(now) < least.rank(now))) least = account;
    }
    if (least === undefined || this.size <= this.maxEntries) return undefined;
    this.accounts.delete(least.tag + least.key);
    this.size -= least.size;
    return least;
  }

  #next(now: number): Account {
    return this.#prune(this.#hand.next().value ?? (this.#hand = this.accounts.values()).next().value!, now);
  }

  /** An account that is left empty leaves the ledger, until `merge` brings it back. */
  #prune(account: Account, now: number): Account {
    this.size -= account.size;
    account.prune(now);
    this.size += account.size;
    if (account.size === 0) this.accounts.delete(account.tag + account.key);
    return account;
  }
}
