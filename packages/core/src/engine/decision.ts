import type { Charge, Receipt, Refund } from './op';

/**
 * Why a request was refused.
 * - `limit`: the allowance is used up.
 * - `lockout`: the key is locked out or blocked.
 * - `never-fits`: the cost is above the limit or burst, or the limit is 0. Waiting cannot help.
 * - `queue-full`: it would have to wait, and too many are waiting already.
 * - `unavailable`: the store cannot keep up, or it is down and `onFailure` is `'deny'`.
 */
export type Reason = 'limit' | 'lockout' | 'never-fits' | 'queue-full' | 'unavailable';

/** What a store found under one limit. */
interface Figures {
  readonly used: number;
  readonly resetMs: number;
  /** Until the cost would fit. It is ignored unless the request is refused. */
  readonly waitMs: number;
}

const NOBODY: readonly string[] = Object.freeze([]);

/** The answer to one request. Under several limits, its figures are those of the tightest. */
export class Decision {
  // The fields up to `retryAfterMs` have no `declare`, so they start as undefined. V8 then keeps a whole number
  // in the field itself. Otherwise it allocates a box for each figure that a rule worked out in floating point.

  allowed: boolean;
  /** The name of the limit. */
  readonly name: string;
  /** The whole allowance: the limit, or a bucket's burst. */
  readonly limit: number;
  /** The key's true use, which may be above the limit. */
  readonly used: number;
  readonly remaining: number;
  /** Until `remaining` next grows; 0 if nothing is used. */
  readonly resetMs: number;
  /** Until the same request would be admitted: 0 if it was, `Infinity` if it never can be. */
  readonly retryAfterMs: number;
  /** How long a request admitted by a leaky bucket must wait for its turn. */
  declare delayMs: number;
  declare reason: Reason | undefined;
  /** The names of the limits that refused. */
  declare refusedBy: readonly string[];
  /** The shared store did not answer, so `onFailure` decided. */
  declare degraded: boolean;
  /** Set if only `dryRun` let this request through. `reason` and `refusedBy` say what would have happened. */
  declare dryRun?: true;
  /** Set if this refusal started a lock-out, to its length. */
  declare lockoutMs?: number;
  /** Set while the key is locked out or blocked, to how long that has left to run. */
  declare blockedMs?: number;
  /** Set with `blockedMs`: whether a call to `block` did it, or the limit's own `lockout`. */
  declare blockedBy?: 'block' | 'lockout';

  readonly #charge: Charge;
  #parts: readonly Decision[] | undefined;
  #receipt: Receipt | undefined;

  /** For stores. With no `reason` it admits, and with a `receipt` something was charged. */
  constructor(charge: Charge, { used, resetMs, waitMs }: Figures, reason?: Reason, receipt?: Receipt) {
    const { name, capacity, dryRun } = charge.limit;
    const usable = reason === undefined || reason === 'limit' || reason === 'never-fits';
    this.allowed = reason === undefined || dryRun;
    this.name = name;
    this.limit = capacity;
    this.used = used;
    this.remaining = usable && used < capacity ? capacity - used : 0;
    this.resetMs = resetMs;
    this.retryAfterMs = reason === undefined ? 0 : reason === 'never-fits' ? Infinity : waitMs;
    this.delayMs = 0;
    this.reason = reason;
    this.refusedBy = reason === undefined ? NOBODY : [name];
    this.degraded = false;
    if (dryRun && reason !== undefined) this.dryRun = true;
    this.#charge = charge;
    this.#receipt = receipt;
  }

  /** One decision from those of several limits. A dry-run limit lends its figures only if no other applies. */
  static combine(parts: readonly Decision[]): Decision {
    if (parts.length === 1) return parts[0]!;
    const enforced = parts.some(isDryRun) ? parts.filter((part) => !isDryRun(part)) : parts;
    const tightest = (enforced.length > 0 ? enforced : parts).reduce(tighter);
    const whole = new Decision(tightest.#charge, figuresOf(tightest), tightest.reason);
    whole.#parts = parts;
    if (!whole.allowed) whole.refusedBy = enforced.flatMap((part) => part.refusedBy);
    else if (parts.some((part) => part.dryRun)) {
      whole.dryRun = true;
      whole.reason = parts.reduce(tighter).reason;
      whole.refusedBy = parts.flatMap((part) => part.refusedBy);
    }
    if (tightest.blockedMs !== undefined) {
      whole.blockedMs = tightest.blockedMs;
      whole.blockedBy = tightest.blockedBy;
    }
    for (const part of parts) {
      whole.degraded ||= part.degraded;
      if (part.lockoutMs !== undefined) whole.lockoutMs = Math.max(whole.lockoutMs ?? 0, part.lockoutMs);
      if (whole.allowed) whole.delayMs = Math.max(whole.delayMs, part.delayMs);
    }
    return whole;
  }

  /** For stores: the receipt of what one limit charged, unless that has been redeemed. */
  static receiptOf(part: Decision): Receipt | undefined {
    return part.#receipt;
  }

  /** For stores: the refund of `cost` of what one limit charged. A receipt redeems once. */
  static redeem(part: Decision, cost = part.#charge.cost): Refund | undefined {
    const receipt = part.#receipt;
    part.#receipt = undefined;
    return receipt && { limit: part.#charge.limit, key: part.#charge.key, cost, receipt };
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
}

function isDryRun(part: Decision): boolean {
  return part.charge.limit.dryRun;
}

function figuresOf({ used, resetMs, retryAfterMs }: Decision): Figures {
  return { used, resetMs, waitMs: retryAfterMs };
}

/** The one that a client must heed: the longest wait, else the least remaining, else the latest reset. */
export function tighter(a: Decision, b: Decision): Decision {
  return (b.retryAfterMs - a.retryAfterMs || a.remaining - b.remaining || b.resetMs - a.resetMs) > 0 ? b : a;
}

/** The refunds of what these parts took and still hold. */
export function refundsOf(parts: readonly Decision[]): Refund[] {
  return parts.map((part) => Decision.redeem(part)).filter((refund) => refund !== undefined);
}

/** Refunds of 0 that close these parts' provisional charges. Each part can still be settled or refunded. */
export function closingsOf(parts: readonly Decision[]): Refund[] {
  return parts.flatMap((part) => {
    const receipt = Decision.receiptOf(part);
    if (!receipt?.provisional) return [];
    const closing = { ...part.charge, cost: 0, receipt: { ...receipt } };
    Object.assign(receipt, { provisional: false });
    return [closing];
  });
}

/** One limit's part of a refusal, as it stands `ageMs` later, perhaps for another `reason`. */
export function aged(part: Decision, ageMs: number, reason = part.reason, charge = part.charge): Decision {
  const resetMs = Math.max(0, part.resetMs - ageMs);
  const figures = { used: part.used, resetMs, waitMs: Math.max(1, part.retryAfterMs - ageMs) };
  const later = new Decision(charge, figures, part.reason && reason);
  if (part.blockedMs !== undefined && part.blockedMs > ageMs) {
    later.blockedMs = part.blockedMs - ageMs;
    later.blockedBy = part.blockedBy;
  }
  return later;
}

/** Says that the shared store had no part in a decision. */
export function markDegraded(decision: Decision): Decision {
  decision.degraded = true;
  for (const part of decision.limits) {
    part.degraded = true;
    const receipt = Decision.receiptOf(part);
    if (receipt !== undefined) receipt.degraded = true;
  }
  return decision;
}
