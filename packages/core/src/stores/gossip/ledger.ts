import type { Account, LedgerEntry } from './account';

/** How many accounts are compared to choose one to evict. */
const SAMPLE = 16;

/** As in the memory store, an account is spared until new ones enough to fill this share of the room have come. */
const RECENT_SHARE = 1 / 10;

/** The accounts of one process, holding no more than `maxEntries` between them. */
export class Ledger {
  readonly accounts = new Map<string, Account>();
  /** How many entries there are. */
  size = 0;
  /** Goes round and round the accounts, for sweeping and eviction alike. */
  #hand: Iterator<Account, undefined> = this.accounts.values();

  #opened = 0;
  /** How many recent accounts eviction may still pass over. Each one earns a few, which bounds its work. */
  #passes: number;

  constructor(private readonly maxEntries: number) {
    this.#passes = maxEntries;
  }

  /** From 0 to 1. */
  get fullness(): number {
    return this.size / this.maxEntries;
  }

  /** Tags are of one length, so no two pairs join to the same text. */
  get(tag: string, key: string, now: number): Account | undefined {
    const account = this.accounts.get(tag + key);
    return account && this.#prune(account, now);
  }

  /** Notes that the account's key is in use. */
  touch(account: Account): void {
    account.lastSeen = this.#opened;
  }

  /** Returns whether `entry` was news. */
  merge(account: Account, entry: LedgerEntry): boolean {
    const before = account.size;
    const news = account.merge(entry);
    if (before === 0) {
      this.accounts.set(account.tag + account.key, account);
      this.#opened++;
    }
    if (news) this.touch(account);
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
      const account = this.#nextQuiet(now);
      if (account.size > 0 && (least === undefined || account.rank(now) < least.rank(now))) least = account;
    }
    if (least === undefined || this.size <= this.maxEntries) return undefined;
    this.accounts.delete(least.tag + least.key);
    this.size -= least.size;
    this.#passes = Math.min(this.maxEntries, this.#passes + 2 * SAMPLE);
    return least;
  }

  #nextQuiet(now: number): Account {
    let account = this.#next(now);
    while (this.#isRecent(account) && this.#passes > 0 && this.size > this.maxEntries) {
      this.#passes--;
      account = this.#next(now);
    }
    return account;
  }

  #isRecent({ lastSeen }: Account): boolean {
    return this.#opened - lastSeen < this.maxEntries * RECENT_SHARE;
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
