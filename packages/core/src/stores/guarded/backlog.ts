import { detach } from '../../base/key';
import { Decision } from '../../engine/decision';
import { counterOf, type Charge, type Op, type Receipt } from '../../engine/op';
import type { Limit } from '../../limit/limit';
import type { StoreEvents } from '../store';
import { isLong } from './balances';
import type { Fate } from './carrier';
import { REMEMBERED_MS } from './doubts';

const MAX_KEYS = 100_000;
const MAX_CHANGES = 5 * MAX_KEYS;
/** Charges under a short window merge only within this share of it, so that the older ones can lapse. */
const MERGE_SHARE = 1 / 4;
const SWEEP_EVERY_MS = 1000;

type Dropped = StoreEvents['dropped'];

/** One thing that the database has yet to hear about one key. Times are by the store's clock. */
export class Change implements Charge {
  /** `away` is on its way or in doubt, and `void` no longer counts. */
  state: 'due' | 'away' | 'done' | 'void' = 'due';
  /** The cost with which it was sent. `cost` falls below this if the charge is refunded meanwhile. */
  sentCost = 0;
  /** The receipt that a refund redeems, or the one that the database gave for a charge. */
  receipt: Receipt | undefined = undefined;
  /** It stands for a provisional charge that the caller has yet to close. */
  open = false;
  limit: Limit;
  readonly key: string;
  cost: number;

  constructor(
    readonly kind: Dropped['kind'],
    { limit, key, cost }: Charge,
    readonly madeAt: number,
    /** From this time on it no longer counts. A block ends then. */
    public until: number,
  ) {
    this.limit = limit;
    this.key = detach(key);
    this.cost = cost;
  }

  /** The op that tells the database of it. */
  opAt(now: number): Op {
    const { kind, limit, key, cost } = this;
    const charges = [{ limit, key, cost: Math.abs(cost) }];
    if (kind === 'refund') return { kind, charges: [{ limit, key, cost, receipt: this.receipt! }] };
    if (kind === 'block') return { kind, charges, forMs: Math.ceil(this.until - now) };
    if (kind === 'charge') return { kind: cost < 0 ? 'credit' : 'force', charges };
    return { kind, charges };
  }
}

/** The bounds that the backlogs of one store share. */
export class Room {
  keys = 0;
  changes = 0;

  constructor(readonly report: (event: Dropped) => void) {}
}

/** What one link's database has not heard: for each key, a short list of changes in the order that they were made. */
export class Backlog {
  /** How many changes have ever been listed. */
  listed = 0;
  /** How many are waiting to be sent. */
  due = 0;
  readonly #lists = new Map<string, Change[]>();
  #sweptAt = -Infinity;

  constructor(
    private readonly room: Room,
    private readonly clock: () => number,
  ) {}

  has(charge: Charge): boolean {
    return this.#lists.size > 0 && this.#lists.has(counterOf(charge));
  }

  /** Lists a change that counts for `lifeMs`. Returns the one that now stands for it, unless there is no room. */
  add(kind: Change['kind'], charge: Charge, lifeMs: number, receipt?: Receipt): Change | undefined {
    const now = this.clock();
    const change = new Change(kind, charge, now, now + lifeMs);
    change.receipt = receipt;
    for (const earlier of this.#lists.get(counterOf(charge)) ?? []) {
      if (earlier.state === 'due' && (earlier.until <= now || overrides(change, earlier)))
        this.#end(earlier, 'void');
    }
    const last = this.#lists.get(counterOf(charge))?.at(-1);
    if (last?.state === 'due' && merge(last, change)) return last;
    if (!this.#hasRoomFor(change)) return void this.#report(change, 'full');
    this.#list(change);
    this.due++;
    return change;
  }

  /** Lists a change whose op is in doubt. It needs no room, since only so many can be in flight. */
  addSent(kind: Change['kind'], charge: Charge, lifeMs: number, receipt?: Receipt): Change {
    const now = this.clock();
    const change = new Change(kind, charge, now, now + lifeMs);
    change.receipt = receipt;
    change.state = 'away';
    change.sentCost = charge.cost;
    this.#list(change);
    return change;
  }

  /** Refunds `cost` of a charge that this process made by itself, however far that has got. */
  refund(charge: Change, cost: number, closes: boolean): void {
    if (charge.state === 'done') return this.#takeBack(charge, cost, closes);
    charge.cost -= cost;
    if (closes) charge.open = false;
    if (charge.state === 'due' && charge.cost === 0) this.#end(charge, 'done');
  }

  /** Up to about `count` changes that are due, each with its op. They are away until `settle` is called for them. */
  take(count: number): { change: Change; op: Op }[] {
    const now = this.clock();
    const taken: { change: Change; op: Op }[] = [];
    for (const list of this.#lists.values()) {
      if (taken.length >= count || this.due === 0) break;
      for (const change of list) {
        if (change.state !== 'due') continue;
        if (change.until <= now) this.#end(change, 'void');
        else {
          change.state = 'away';
          change.sentCost = change.cost;
          this.due--;
          taken.push({ change, op: change.opAt(now) });
        }
      }
    }
    return taken;
  }

  /** Takes in what became of a change that was away. A decision is that of its own limit. */
  settle(change: Change, fate: Fate): void {
    if (change.state !== 'away') return;
    if (fate === 'unknown') return this.#giveUp(change);
    if (fate === 'never-ran') {
      // Something that the database rejects for good must not keep the outage from ending.
      return this.clock() - change.madeAt >= REMEMBERED_MS ? this.#giveUp(change) : this.#sendAgain(change);
    }
    if (change.kind !== 'charge') return this.#end(change, 'done');
    change.receipt = Decision.receiptOf(fate);
    // It was sent as a consume, and refused.
    if (change.receipt === undefined && change.sentCost > 0) return this.#sendAgain(change);
    this.#end(change, 'done');
    this.#takeBack(change, change.sentCost - change.cost, !change.open);
  }

  clear(): void {
    for (const list of this.#lists.values()) for (const change of list) this.#end(change, 'void');
  }

  #sendAgain(change: Change): void {
    change.state = 'due';
    this.due++;
    if (change.kind === 'charge' && change.cost === 0) this.#end(change, 'done');
  }

  /** Gives back part of a charge that the database has made. */
  #takeBack({ limit, key, receipt, until }: Change, cost: number, closes: boolean): void {
    const provisional = closes && receipt?.provisional === true;
    if (cost === 0 && !provisional) return;
    if (receipt === undefined) this.add('credit', { limit, key, cost }, until - this.clock());
    else this.add('refund', { limit, key, cost }, Infinity, { ...receipt, provisional });
  }

  #giveUp(change: Change): void {
    this.#end(change, 'void');
    if (change.until > this.clock()) this.#report(change, 'too-old');
  }

  /** A flood of new keys leaves room for refunds, which are owed to clients who came before it. */
  #hasRoomFor(change: Change): boolean {
    const { room } = this;
    const fits = (): boolean =>
      room.changes < MAX_CHANGES && (room.keys < MAX_KEYS || change.kind === 'refund' || this.has(change));
    if (!fits() && change.madeAt - this.#sweptAt >= SWEEP_EVERY_MS) this.#sweep(change.madeAt);
    return fits();
  }

  #sweep(now: number): void {
    this.#sweptAt = now;
    for (const list of this.#lists.values()) {
      for (const change of list) if (change.state === 'due' && change.until <= now) this.#end(change, 'void');
    }
  }

  #list(change: Change): void {
    const counter = counterOf(change);
    const list = this.#lists.get(counter);
    if (list !== undefined) list.push(change);
    else {
      this.#lists.set(counter, [change]);
      this.room.keys++;
    }
    this.room.changes++;
    this.listed++;
  }

  /** It replaces the key's list, so that a loop over the old one misses nothing. */
  #end(change: Change, state: 'done' | 'void'): void {
    if (change.state === 'due') this.due--;
    change.state = state;
    this.room.changes--;
    const counter = counterOf(change);
    const rest = this.#lists.get(counter)!.filter((other) => other !== change);
    if (rest.length > 0) this.#lists.set(counter, rest);
    else {
      this.#lists.delete(counter);
      this.room.keys--;
    }
  }

  #report({ limit, key, kind, cost }: Change, reason: Dropped['reason']): void {
    this.room.report({ name: limit.name, key, kind, cost, reason });
  }
}

function overrides(later: Change, earlier: Change): boolean {
  if (later.kind === 'unblock') return earlier.kind === 'block' || earlier.kind === 'unblock';
  return later.kind === 'reset';
}

/** Makes `last` stand for `next` too, if that has the same effect. Returns whether it did. */
function merge(last: Change, next: Change): boolean {
  if (last.kind === 'charge' && next.kind === 'credit' && next.cost <= last.cost) {
    last.cost -= next.cost;
    return true;
  }
  if (last.kind !== next.kind || last.kind === 'refund' || last.cost < 0) return false;
  if (last.kind !== 'block') {
    if (!isLong(next) && next.madeAt - last.madeAt > next.limit.windowMs * MERGE_SHARE) return false;
    last.cost += next.cost;
  }
  if (!next.limit.assumed) last.limit = next.limit;
  last.until = Math.max(last.until, next.until);
  return true;
}
