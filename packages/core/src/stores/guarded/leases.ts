import { background, MAX_TIMER_MS } from '../../base/background';
import { detach } from '../../base/key';
import { counterOf, holdsSlots, type Charge, type Op } from '../../engine/op';
import type { Limit } from '../../limit/limit';
import { monotonicMs, setTimeout } from './time';

/** This process's slots under one key. */
interface Holding {
  limit: Limit;
  readonly key: string;
  slots: number;
  /** The database's count may have strayed, or its lease lapsed, so receipts cannot be trusted to free a slot. */
  adrift: boolean;
}

/**
 * Counts this process's concurrency slots, and renews them until they are released. A slot counts as held from
 * the moment that it is asked for, because a renewal also frees whatever the database has beyond the count.
 */
export class Leases {
  readonly #holdings = new Map<string, Holding>();
  readonly #everyMs: number;
  readonly #startRenewing = background(() => this.#renew(), false, setTimeout);
  /** When the timer for the next renewal was set, if it is. */
  #restedSince: number | undefined;

  constructor(
    private readonly leaseMs: number,
    private readonly isDown: () => boolean,
    private readonly send: (op: Op) => void,
  ) {
    this.#everyMs = Math.min(leaseMs / 3, MAX_TIMER_MS);
  }

  heldOf(charge: Charge): number {
    return this.#holdings.get(counterOf(charge))?.slots ?? 0;
  }

  isAdrift(charge: Charge): boolean {
    return this.#holdings.get(counterOf(charge))?.adrift ?? false;
  }

  hold(charges: readonly Charge[]): void {
    this.#count(charges, 1);
  }

  /** Returns whether any of them is adrift. */
  release(charges: readonly Charge[]): boolean {
    return this.#count(charges, -1);
  }

  /** For when the database may have missed a change to these. They are kept, even if empty, until it is put right. */
  setAdrift(charges: readonly Charge[]): void {
    for (const charge of charges)
      if (holdsSlots(charge)) this.#holdingOf(charge, counterOf(charge)).adrift = true;
  }

  /** The ops that make the database's counts equal to ours, whatever has become of its leases. */
  restore(): Op[] {
    return [...this.#holdings.values()].map((holding) => {
      holding.adrift = true;
      return renewal(holding, holding.slots);
    });
  }

  /** Gives up every slot, as one charge for each key. */
  surrender(): Charge[] {
    const held = [...this.#holdings.values()].filter(({ slots }) => slots > 0);
    this.clear();
    return held.map(({ limit, key, slots }) => ({ limit, key, cost: slots }));
  }

  /** Takes on surrendered slots, and tells the database of them. */
  adopt(charge: Charge): void {
    const holding = this.#holdingOf(charge, counterOf(charge));
    holding.slots += charge.cost;
    holding.adrift = true;
    this.send(renewal(holding, holding.slots));
  }

  clear(): void {
    this.#holdings.clear();
  }

  #count(charges: readonly Charge[], sign: 1 | -1): boolean {
    let anyAdrift = false;
    for (const charge of charges) {
      if (!holdsSlots(charge)) continue;
      const counter = counterOf(charge);
      const holding = this.#holdingOf(charge, counter);
      holding.limit = charge.limit;
      holding.slots = Math.max(0, holding.slots + sign * Math.min(charge.cost, charge.limit.capacity));
      if (holding.adrift) anyAdrift = true;
      else if (holding.slots === 0) this.#holdings.delete(counter);
    }
    return anyAdrift;
  }

  #holdingOf({ limit, key }: Charge, counter: string): Holding {
    let holding = this.#holdings.get(counter);
    if (holding !== undefined) return holding;
    this.#holdings.set(detach(counter), (holding = { limit, key: detach(key), slots: 0, adrift: false }));
    this.#restedSince ??= monotonicMs();
    this.#startRenewing(this.#everyMs);
    return holding;
  }

  #renew(): number | undefined {
    if (!this.isDown()) {
      // A stall of this process outlasts a lease as an outage does.
      const lapsed = monotonicMs() - this.#restedSince! >= this.leaseMs - this.#everyMs;
      const ops = lapsed
        ? this.restore()
        : [...this.#holdings.values()].map((holding) => renewal(holding, 0));
      for (const [counter, { slots }] of this.#holdings) if (slots === 0) this.#holdings.delete(counter);
      for (const op of ops) this.send(op);
    }
    this.#restedSince = this.#holdings.size > 0 ? monotonicMs() : undefined;
    return this.#holdings.size > 0 ? this.#everyMs : undefined;
  }
}

function renewal({ limit, key, slots }: Holding, least: number): Op {
  return { kind: 'renew', charges: [{ limit, key, cost: slots }], least };
}
