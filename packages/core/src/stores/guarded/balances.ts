import { detach } from '../../base/key';
import type { Decision } from '../../engine/decision';
import type { Charge } from '../../engine/op';
import type { Limit } from '../../limit/limit';

/** It remembers between this many keys and twice as many: those that it has heard of last. */
const GENERATION = 100_000;

/** Whether a window is so long that an outage must neither hand it out again nor go unrecorded. */
export function isLong({ limit }: Charge): boolean {
  return limit.windowMs >= 3_600_000;
}

/** What the database said of a key, at `toldAt` by the store's clock. */
export interface Balance {
  limit: Limit;
  used: number;
  resetMs: number;
  toldAt: number;
}

/** By limit and key. */
type Generation = Map<string, Map<string, Balance>>;

/** The last that this process was told of each key under a long window, for an outage to start from. */
export class Balances {
  #young: Generation = new Map();
  #old: Generation = new Map();
  #youngSize = 0;

  get size(): number {
    return [...this.#old.values()].reduce((sum, keys) => sum + keys.size, this.#youngSize);
  }

  note({ charge: { limit, key }, used, resetMs }: Decision, askedAt: number): void {
    // V8 keeps a small whole number in the field itself, and allocates for a fraction.
    const toldAt = Math.ceil(askedAt);
    let keys = this.#young.get(limit.id);
    const known = keys?.get(key);
    if (known !== undefined) {
      known.limit = limit;
      known.used = used;
      known.resetMs = resetMs;
      known.toldAt = toldAt;
      return;
    }
    if (keys === undefined) this.#young.set(limit.id, (keys = new Map()));
    keys.set(detach(key), { limit, used, resetMs, toldAt });
    if (++this.#youngSize >= GENERATION) this.#age();
  }

  /** Hands a key's balance over, and forgets it. */
  take({ limit, key }: Charge): Balance | undefined {
    const young = this.#young.get(limit.id);
    const old = this.#old.get(limit.id);
    const balance = young?.get(key) ?? old?.get(key);
    if (young?.delete(key)) this.#youngSize--;
    old?.delete(key);
    return balance;
  }

  clear(): void {
    this.#age();
    this.#age();
  }

  #age(): void {
    this.#old = this.#young;
    this.#young = new Map();
    this.#youngSize = 0;
  }
}
