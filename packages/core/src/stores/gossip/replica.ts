import { Decision } from '../../engine/decision';
import { newLock } from '../../engine/lock';
import type { Charge, Op, Receipt, Refund } from '../../engine/op';
import type { KeyRecord } from '../../engine/record';
import { detach, spread } from '../../base/key';
import type { Limit } from '../../limit/limit';
import type { Store } from '../store';
import { MemoryStore } from '../memory';
import type { ProcessClock } from '../memory/clock';
import { Account, EntryKind, type LedgerEntry } from './account';
import { addNews, checkShareable, isBucket, recount, untilOf } from './counting';
import { FleetClock } from './fleet-clock';
import { Ledger } from './ledger';
import type { Message } from './packet';

interface ReplicaSettings {
  readonly origin: number;
  readonly intervalMs: number;
  readonly maxEntries: number;
  readonly clock: ProcessClock;
}

/** A memory store that writes what it does into a ledger, and counts what other processes wrote in theirs. */
export class Replica implements Store<false> {
  readonly remote = false;
  readonly events: Store['events'];
  readonly ledger: Ledger;
  readonly clock: FleetClock;
  /**
   * This process's entries that changed since they were last told. Blocks, resets and the spending of keys past
   * half their limit are `urgent`.
   */
  readonly urgent = new Set<LedgerEntry>();
  readonly changed = new Set<LedgerEntry>();
  /** By tag. */
  readonly limits = new Map<string, Limit>();
  readonly #tags = new Map<string, string>();
  readonly #memory: MemoryStore;
  /** Where each charge was written, for its refund. */
  readonly #written = new WeakMap<Receipt, LedgerEntry>();

  constructor(readonly settings: ReplicaSettings) {
    this.clock = new FleetClock(settings.clock);
    this.ledger = new Ledger(settings.maxEntries);
    // The spare room is for counters, lock-outs and debts that outlast their entries.
    this.#memory = new MemoryStore(settings.clock, 2 * settings.maxEntries, 'maxEntries');
    this.events = this.#memory.events;
  }

  get size(): number {
    return this.ledger.accounts.size;
  }

  declare(limit: Limit): void {
    checkShareable(limit, this.settings.intervalMs);
    this.#memory.declare(limit);
    const tag = spread(limit.id).toString(36).padStart(7, '0');
    this.#tags.set(limit.id, tag);
    this.limits.set(tag, limit);
  }

  apply(op: Op): Decision {
    this.clock.read();
    const accounts = op.charges.map(({ limit, key }) => {
      const account = this.#account(this.#tags.get(limit.id)!, key, limit);
      if (!limit.assumed) account.limit = limit;
      this.ledger.touch(account);
      if (account.stale) this.#amend(account, (record) => recount(record, account, this.clock));
      account.stale = false;
      return account;
    });
    if (op.kind === 'credit') {
      const charges = op.charges.map((each, i) => ({ ...each, cost: this.#credit(accounts[i]!, each.cost) }));
      return this.#memory.apply({ kind: 'credit', charges });
    }
    const decision = this.#memory.apply(op);
    if (op.kind === 'peek') return decision;
    for (const [i, part] of decision.limits.entries()) {
      const account = accounts[i]!;
      const { charge } = part;
      const receipt = Decision.receiptOf(part);
      if (op.kind === 'reset') this.#mark(account, EntryKind.reset, 0);
      else if (op.kind === 'block' || op.kind === 'unblock')
        this.#mark(account, EntryKind.block, part.blockedMs ?? 0);
      else if (op.kind === 'refund')
        this.#refund(account, this.#written.get((charge as Refund).receipt), charge.cost);
      else if (op.kind === 'force' || receipt !== undefined) this.#spend(account, charge, receipt);
      else if (part.lockoutMs !== undefined) this.#mark(account, EntryKind.block, part.lockoutMs);
      else if (part.reason === 'limit') account.refusedUntil = this.clock.now + part.retryAfterMs;
    }
    this.#makeRoom();
    return decision;
  }

  /** Resets each key, since peers would tell this process again whatever it merely forgot. */
  clear(): void {
    this.clock.read();
    for (const account of this.ledger.accounts.values()) this.#mark(account, EntryKind.reset, 0);
    this.#memory.clear();
  }

  /** Counts whatever in a peer's message is news. */
  merge({ sentAt, entries }: Message): void {
    const jumpMs = this.clock.hear(sentAt);
    if (jumpMs > 0) for (const account of this.ledger.accounts.values()) account.postpone(jumpMs);
    const { now, own } = this.clock;
    for (const { tag, key, kind, origin, at, until, amount, refunded } of entries) {
      const limit = this.limits.get(tag);
      if (limit === undefined || until <= now) continue;
      const account = this.#account(tag, key, limit);
      // An account's entries share one copy of its key.
      const entry = { tag: account.tag, key: account.key, kind, origin, at, until, amount, refunded };
      let before = account.total;
      if (!this.ledger.merge(account, entry)) continue;
      if (kind === EntryKind.reset) {
        this.#forget(account);
        before = 0;
      }
      if (kind !== EntryKind.spend && account.block)
        this.#blockUntil(account, account.block.at + account.block.amount);
      account.shared = true;
      if (!isBucket(limit)) account.stale = true;
      // This process's own spending was counted when it was made.
      else if (account.total !== before && origin !== this.settings.origin) {
        this.#amend(account, (record) => addNews(record, limit, own, account.total - before));
      }
    }
    this.#makeRoom();
  }

  /** A new account enters the ledger with its first entry. */
  #account(tag: string, key: string, limit: Limit): Account {
    return this.ledger.get(tag, key, this.clock.now) ?? new Account(tag, detach(key), limit);
  }

  #amend({ limit, key }: Account, edit: (record: KeyRecord) => void): void {
    this.#memory.amend({ limit, key, cost: 0 }, edit);
  }

  /** The fleet's latest block or unblock holds, even if that ends this process's own sooner. */
  #blockUntil(account: Account, until: number): void {
    this.#amend(account, (record) => ((record.lock ??= newLock()).until = until - this.clock.leadMs));
  }

  #forget({ limit, key }: Account): void {
    this.#memory.apply({ kind: 'reset', charges: [{ limit, key, cost: 0 }] });
  }

  #spend(account: Account, charge: Charge, receipt?: Receipt): void {
    if (charge.cost === 0) return;
    const until = this.#untilOf(charge.limit);
    let entry = account.find(until, ({ origin }) => origin === this.settings.origin);
    if (entry === undefined) {
      const at = this.#nextAt(account);
      entry = this.#begin(account, EntryKind.spend, at, until, charge.cost);
    } else this.ledger.merge(account, { ...entry, amount: entry.amount + charge.cost });
    if (receipt !== undefined) this.#written.set(receipt, entry);
    this.#announce(account, entry);
  }

  /** Returns how much it could give back: only this process's own entries can be changed. */
  #credit(account: Account, amount: number): number {
    let left = amount;
    for (const entry of account.entries().reverse()) {
      if (left === 0 || entry.kind !== EntryKind.spend || entry.origin !== this.settings.origin) continue;
      const back = Math.min(left, entry.amount - entry.refunded);
      this.#refund(account, entry, back);
      left -= back;
    }
    return amount - left;
  }

  #refund(account: Account, entry: LedgerEntry | undefined, amount: number): void {
    if (entry === undefined || !account.find(entry.until, (each) => each === entry)) return;
    this.ledger.merge(account, { ...entry, refunded: Math.min(entry.amount, entry.refunded + amount) });
    // A recount may have moved the charge from where its receipt says.
    account.stale = account.shared && !isBucket(account.limit);
    this.#announce(account, entry);
  }

  /** A block or reset comes after all that is known, and outlasts all that it overrides. */
  #mark(account: Account, kind: EntryKind, lengthMs: number): void {
    const at = this.#nextAt(account);
    const until = Math.max(account.until, this.#untilOf(account.limit), at + lengthMs);
    this.#announce(account, this.#begin(account, kind, at, until, lengthMs));
  }

  /** Later than any that is known, so that no two of this process's entries are alike. */
  #nextAt(account: Account): number {
    return Math.max(this.clock.now, account.latestAt + 1);
  }

  #untilOf(limit: Limit): number {
    return untilOf(limit, this.clock, this.ledger.fullness);
  }

  #begin(account: Account, kind: EntryKind, at: number, until: number, amount: number): LedgerEntry {
    const { tag, key } = account;
    const entry = { tag, key, kind, origin: this.settings.origin, at, until, amount, refunded: 0 };
    this.ledger.merge(account, entry);
    return entry;
  }

  /** A flood of new keys must not hold up the news that decides refusals. What overflows is told in repairs. */
  #announce(account: Account, entry: LedgerEntry): void {
    const pressing = entry.kind !== EntryKind.spend || account.total * 2 > account.limit.capacity;
    const queue = pressing ? this.urgent : this.changed;
    if (pressing) this.changed.delete(entry);
    if (queue.size * 4 < this.settings.maxEntries) queue.add(entry);
  }

  #makeRoom(): void {
    for (let lost; (lost = this.ledger.evict(this.clock.now));) {
      // Other counters still hold this process to the limit. A bucket would count peers' entries again.
      if (lost.shared && isBucket(lost.limit)) this.#forget(lost);
      this.#memory.report([{ name: lost.limit.name, key: lost.key }]);
    }
  }
}
