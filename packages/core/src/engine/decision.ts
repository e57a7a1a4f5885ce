import type { Charge } from '../stores/store';

/**
 * Why a request was refused.
 * - `limit`: the allowance is used up.
 * - `lockout`: the key is locked out or blocked.
 * - `never-fits`: the cost is above the limit or burst, or the limit is 0. Waiting cannot help.
 * - `queue-full`: it would have to wait, and too many are waiting already.
 * - `unavailable`: the store cannot keep up, or it is down and `onFailure` is `'deny'`.
 */
export type Reason = 'limit' | 'lockout' | 'never-fits' | 'queue-full' | 'unavailable';

const NOBODY: readonly string[] = Object.freeze([]);

/** The answer to one request. Under several limits, its figures are those of the tightest. */
export class Decision {
  declare allowed: boolean;
  /** The name of the limit. */
  declare readonly name: string;
  /** The whole allowance: the limit, or a bucket's burst. */
  declare readonly limit: number;
  declare readonly remaining: number;
  /** Until `remaining` next grows; 0 if nothing is used. */
  declare readonly resetMs: number;
  /** Until the same request would be admitted: 0 if it was, `Infinity` if it never can be. */
  declare readonly retryAfterMs: number;
  /** How long a request admitted by a leaky bucket must wait for its turn. */
  declare delayMs: number;
  declare readonly reason: Reason | undefined;
  /** The names of the limits that refused. */
  declare refusedBy: readonly string[];
  /** The shared store did not answer, so `onFailure` decided. */
  declare degraded: boolean;
  /** Set if only `dryRun` let this request through. `reason` and `refusedBy` say what would have happened. */
  declare dryRun?: true;
  /** Set if this refusal started a lock-out, to its length. */
  declare lockoutMs?: number;

  readonly #charge: Charge;
  #parts: readonly Decision[] | undefined;
  #epoch: number;
  readonly #stamp: number;

  /** Made by stores. `epoch` and `stamp` are the receipt for a charge that was taken. */
  constructor(
    charge: Charge,
    reason: Reason | undefined,
    remaining: number,
    resetMs: number,
    retryAfterMs: number,
    epoch = 0,
    stamp = 0,
  ) {
    this.allowed = reason === undefined;
    this.name = charge.limit.name;
    this.limit = charge.limit.capacity;
    this.remaining = remaining;
    this.resetMs = resetMs;
    this.retryAfterMs = retryAfterMs;
    this.delayMs = 0;
    this.reason = reason;
    this.refusedBy = reason === undefined ? NOBODY : [this.name];
    this.degraded = false;
    this.#charge = charge;
    this.#epoch = epoch;
    this.#stamp = stamp;
  }

  /** One decision from those of several limits. */
  static combine(parts: readonly Decision[]): Decision {
    if (parts.length === 1) return parts[0]!;
    const { charge, reason, remaining, resetMs, retryAfterMs } = parts.reduce(tighter);
    const whole = new Decision(charge, reason, remaining, resetMs, retryAfterMs);
    whole.#parts = parts;
    if (reason !== undefined) whole.refusedBy = parts.flatMap((part) => part.refusedBy);
    for (const part of parts) {
      whole.degraded ||= part.degraded;
      if (part.lockoutMs !== undefined) whole.lockoutMs = Math.max(whole.lockoutMs ?? 0, part.lockoutMs);
      if (reason === undefined) whole.delayMs = Math.max(whole.delayMs, part.delayMs);
    }
    return whole;
  }

  /** What each limit that applied said. */
  get limits(): readonly Decision[] {
    return this.#parts ?? [this];
  }

  get key(): string {
    return this.#charge.key;
  }

  /** What was asked for. */
  get charge(): Charge {
    return this.#charge;
  }

  /** For stores: which life of the key was charged, so that a refund cannot credit a later one. 0 if none. */
  get epoch(): number {
    return this.#epoch;
  }

  /** For stores: where in the key's state the charge went. */
  get stamp(): number {
    return this.#stamp;
  }

  /** For stores: one limit's part of a refusal, as it stands `ageMs` later, perhaps for another `reason`. */
  aged(ageMs: number, reason?: Reason): Decision {
    const resetMs = Math.max(0, this.resetMs - ageMs);
    if (this.reason === undefined) return new Decision(this.#charge, undefined, this.remaining, resetMs, 0);
    const retryAfterMs = Math.max(1, this.retryAfterMs - ageMs);
    return new Decision(this.#charge, reason ?? this.reason, this.remaining, resetMs, retryAfterMs);
  }

  /** For stores: the charge that gives `amount` back. A receipt redeems once; after that, `undefined`. */
  redeem(amount = this.#charge.cost): Charge | undefined {
    if (this.#epoch === 0) return undefined;
    const { limit, key, options } = this.#charge;
    const receipt = new Decision(this.#charge, undefined, 0, 0, 0, this.#epoch, this.#stamp);
    receipt.degraded = this.degraded;
    this.#epoch = 0;
    return { limit, key, cost: amount, options: { provisional: options?.provisional, receipt } };
  }
}

/** The one that a client must heed: the longest wait, else the least remaining, else the latest reset. */
export function tighter(a: Decision, b: Decision): Decision {
  return (b.retryAfterMs - a.retryAfterMs || a.remaining - b.remaining || b.resetMs - a.resetMs) > 0 ? b : a;
}

/** The charges that give back what these parts took and still hold. */
export function refundsOf(parts: readonly Decision[]): Charge[] {
  return parts.map((part) => part.redeem()).filter((charge) => charge !== undefined);
}

/** Whether no amount of waiting could admit this charge. */
export function neverFits({ limit: { capacity }, cost }: Charge): boolean {
  return cost > capacity || capacity === 0;
}
