import { background, MAX_TIMER_MS } from '../../base/background';
import { detach } from '../../base/key';
import { counterOf, holdsSlots, type Charge, type Op } from '../../engine/op';
import { setTimeout } from './time';

/**
 * Renews this process's concurrency slots until they are released. A slot counts as held from the moment that
 * it is asked for, because a renewal also frees whatever the database has beyond the count.
 */
export class Leases {
  readonly #held = new Map<string, Charge>();
  readonly #everyMs: number;
  readonly #startRenewing = background(() => this.#renew(), false, setTimeout);

  constructor(
    leaseMs: number,
    private readonly send: (op: Op) => void,
  ) {
    this.#everyMs = Math.min(leaseMs / 3, MAX_TIMER_MS);
  }

  hold(charges: readonly Charge[]): void {
    this.#count(charges, 1);
  }

  release(charges: readonly Charge[]): void {
    this.#count(charges, -1);
  }

  #count(charges: readonly Charge[], sign: 1 | -1): void {
    for (const charge of charges) {
      if (!holdsSlots(charge)) continue;
      const { limit, key, cost } = charge;
      const counter = counterOf(charge);
      const slots = (this.#held.get(counter)?.cost ?? 0) + sign * Math.min(cost, limit.capacity);
      if (slots > 0) this.#held.set(detach(counter), { limit, key: detach(key), cost: slots });
      else this.#held.delete(counter);
      this.#startRenewing(this.#everyMs);
    }
  }

  #renew(): number | undefined {
    for (const charge of this.#held.values()) this.send({ kind: 'renew', charges: [charge], least: 0 });
    return this.#held.size > 0 ? this.#everyMs : undefined;
  }
}
