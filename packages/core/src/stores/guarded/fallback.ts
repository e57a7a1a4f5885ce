import { Decision, markDegraded } from '../../engine/decision';
import { holdsSlots, type Attempt, type Charge, type Op, type Refund } from '../../engine/op';
import { newRecord, type KeyRecord } from '../../engine/record';
import { transact } from '../../engine/transact';
import { periodVaries, type Limit } from '../../limit/limit';
import type { Occasion } from '../../rules/rule';
import type { MemoryStore } from '../memory';
import { Balances, isLong, type Balance } from './balances';
import { OVERLOADED } from './remote';

/** What decides while a shared store cannot: this process's own counters, always yes, or always no. */
export type OnFailure = 'local' | 'allow' | 'deny';

const RETRY_MS = 1000;

/**
 * Answers in place of a database. `local` keeps its counters from one outage to the next, so a database that
 * comes and goes hands out no more than one that stays down. Under a long window they start from the balance
 * that the database last gave.
 */
export class Fallback {
  readonly balances = new Balances();
  /** Limits as they were declared, where only a request can choose the period. */
  readonly #unchosen = new WeakSet<Limit>();

  constructor(
    readonly local: MemoryStore,
    readonly onFailure: OnFailure,
    private readonly clock: () => number,
  ) {}

  get size(): number {
    return this.local.size + this.balances.size;
  }

  declare(limit: Limit): void {
    this.local.declare(limit);
    if (periodVaries(limit)) this.#unchosen.add(limit);
  }

  /** `heldOf` gives the slots that this process holds already. */
  decide(op: Attempt, heldOf: (charge: Charge) => number, error?: Error): Decision {
    // Overload is no outage. If it opened the local allowance, a flood would buy more than the limit.
    if (
      this.onFailure === 'deny' ||
      (this.onFailure === 'local' && error === OVERLOADED && op.kind === 'consume')
    )
      return markDegraded(Decision.combine(op.charges.map(unavailable)));
    for (const charge of op.charges) this.#startFromBalance(charge);
    if (this.onFailure === 'allow')
      return markDegraded(Decision.combine(op.charges.map((charge) => this.#admit(op, charge))));

    // Slots are lent to the local counters for this decision only, so that they have one keeper.
    const slots = op.charges.filter(holdsSlots);
    for (const charge of slots) this.#setSlots(charge, heldOf(charge));
    const decision = this.local.apply(op);
    for (const charge of slots) this.#setSlots(charge, 0);
    return markDegraded(decision);
  }

  /** Makes a change in the local counters too, as far as they hold what it changes. */
  change(op: Op): void {
    for (const charge of op.charges) this.#startFromBalance(charge);
    if (op.kind === 'refund') for (const refund of op.charges) this.#refund(refund);
    else if (op.kind !== 'renew') this.local.apply(op);
  }

  /** For how long a charge just made to this key would count. `Infinity` if only the database can tell. */
  lifeMs(charge: Charge): number {
    if (this.#unchosen.has(charge.limit)) return Infinity;
    let lifeMs = 0;
    this.local.amend(charge, (record, occasion) => {
      if (record.expiresAt <= occasion.now) {
        record = newRecord(charge);
        force(record, { ...charge, cost: Math.max(1, charge.limit.capacity) }, occasion);
      }
      lifeMs = record.expiresAt - occasion.now;
    });
    return lifeMs;
  }

  clear(): void {
    this.local.clear();
    this.balances.clear();
  }

  #admit(op: Attempt, charge: Charge): Decision {
    const figures = { used: 0, resetMs: 0, waitMs: 0 };
    if (op.kind === 'peek') return new Decision(charge, figures);
    if (isLong(charge)) this.local.apply({ kind: 'force', charges: [charge] });
    const provisional = op.provisional === true && charge.limit.lockout !== undefined;
    return new Decision(charge, figures, undefined, { epoch: 0, stamp: 0, provisional, degraded: true });
  }

  #setSlots({ limit, key }: Charge, slots: number): void {
    this.local.apply({ kind: 'renew', charges: [{ limit, key, cost: slots }], least: slots });
  }

  /** What the database charged is in the local counters only as part of a balance. */
  #refund(refund: Refund): void {
    if (holdsSlots(refund)) return;
    let isOwn = false;
    if (refund.receipt.degraded)
      this.local.amend(refund, ({ epoch }) => (isOwn = epoch === refund.receipt.epoch));
    if (isOwn) this.local.apply({ kind: 'refund', charges: [refund] });
    else if (isLong(refund)) this.local.apply({ kind: 'credit', charges: [refund] });
  }

  #startFromBalance(charge: Charge): void {
    const balance = this.balances.take(charge);
    if (balance === undefined) return;
    const ageMs = Math.max(0, Math.floor(this.clock() - balance.toldAt));
    this.local.amend(charge, (record, occasion) =>
      rebuild(record, charge.key, balance, earlier(occasion, ageMs)),
    );
  }
}

/**
 * Makes a record that would have given this balance on this occasion. Its first unit is a window older than the
 * reset, which ends a fixed window on time. When the rest were spent is unknown, so they count for as long as they can.
 */
function rebuild(record: KeyRecord, key: string, { limit, used, resetMs }: Balance, told: Occasion): void {
  const opened = earlier(told, Math.max(0, limit.windowMs - resetMs));
  applyTo(record, { kind: 'reset', charges: [{ limit, key, cost: 0 }] }, opened);
  if (used === 0) return;
  force(record, { limit, key, cost: 1 }, opened);
  const counted = force(record, { limit, key, cost: 0 }, told).used;
  force(record, { limit, key, cost: used - counted }, told);
}

function force(record: KeyRecord, charge: Charge, occasion: Occasion): Decision {
  return applyTo(record, { kind: 'force', charges: [charge] }, occasion);
}

function applyTo(record: KeyRecord, op: Op, occasion: Occasion): Decision {
  return transact(op, { open: () => record, save: () => undefined }, occasion);
}

function earlier({ now, skewMs, owner, leaseMs }: Occasion, byMs: number): Occasion {
  return { now: Math.max(0, now - byMs), skewMs, owner, leaseMs };
}

function unavailable(charge: Charge): Decision {
  return new Decision(charge, { used: 0, resetMs: RETRY_MS, waitMs: RETRY_MS }, 'unavailable');
}
