import type { Limit } from '../limit/limit';

/** One limit's share of a request. */
export interface Charge {
  readonly limit: Limit;
  readonly key: string;
  readonly cost: number;
}

/** Says where a charge went, so that a refund cannot credit a later window. */
export interface Receipt {
  /** Which life of the key was charged. */
  readonly epoch: number;
  /** Where in that life, in the rule's own terms. */
  readonly stamp: number;
  /** The charge holds off lock-outs until a refund, even of 0, closes it. */
  readonly provisional: boolean;
  /** This process took the charge by itself, in place of a shared store. */
  degraded: boolean;
}

/** Gives back `cost` of what a receipt was given for. */
export interface Refund extends Charge {
  readonly receipt: Receipt;
}

/** `consume` charges every limit, or none if any refuses. `peek` says what `consume` would. */
export interface Attempt {
  readonly kind: 'consume' | 'peek';
  readonly charges: readonly Charge[];
  /** The charge may yet be refunded, so no lock-out starts until it is closed. */
  readonly provisional?: boolean;
  /** How long the caller will wait for room. A refusal whose wait fits in this starts no lock-out. Default 0. */
  readonly patienceMs?: number;
  /** A paced limit books no turn that is further away than this. Default: any. */
  readonly maxDelayMs?: number;
  /**
   * An algorithm with `leads` counts the charge as made this far in the future, so it may be spent until then.
   */
  readonly leadMs?: number;
  /** A peek at use, not at room: a block or lock-out does not lengthen its `resetMs`. */
  readonly forUsage?: boolean;
  /** Tells one limiter's waiters from all others. They share a key in turns, and anyone else comes after them all. */
  readonly booker?: number;
  /** Replaces that booker's booking under one of the limits, whichever the kind of attempt. */
  readonly booking?: BookingRequest | undefined;
}

export interface BookingRequest {
  readonly limitId: string;
  /** All that the waiters want, this attempt included. 0 withdraws the booking. */
  readonly units: number;
  /** It lapses unless it is replaced within this time. */
  readonly forMs: number;
}

/** What a store can be asked to do. No two charges of an op are for the same limit. */
export type Op =
  | Attempt
  /** Charges, even into debt. */
  | { readonly kind: 'force'; readonly charges: readonly Charge[] }
  | { readonly kind: 'refund'; readonly charges: readonly Refund[] }
  /** Gives back what was charged last, without a receipt, and never more than is used. */
  | { readonly kind: 'credit'; readonly charges: readonly Charge[] }
  /** Forgets the key's use and any lock-out or block. */
  | { readonly kind: 'reset'; readonly charges: readonly Charge[] }
  /** Refuses the key for a time, unless it is refused for longer already. */
  | { readonly kind: 'block'; readonly charges: readonly Charge[]; readonly forMs: number }
  /** Lifts a block or lock-out, and keeps the use. */
  | { readonly kind: 'unblock'; readonly charges: readonly Charge[] }
  /** Extends the caller's lease. It holds at least `least` slots, and at most the charge's cost. */
  | { readonly kind: 'renew'; readonly charges: readonly Charge[]; readonly least: number };

/** What an op books under the limit of one of its charges. */
export function bookingOf(op: Op, { limit }: Charge): BookingRequest | undefined {
  const { booking } = op as Partial<Attempt>;
  return booking !== undefined && booking.limitId === limit.id && !limit.dryRun ? booking : undefined;
}

/** The same op, for only some of its charges. */
export function narrowed<T extends Op>(op: T, keeps: (charge: Charge, index: number) => boolean): T {
  return { ...op, charges: op.charges.filter(keeps) };
}

/** Whether no amount of waiting could admit this charge. */
export function neverFits({ limit: { capacity }, cost }: Charge): boolean {
  return cost > capacity || capacity === 0;
}

export function holdsSlots({ limit }: Charge): boolean {
  return limit.algorithm.holdsSlots;
}

/** Tells a charge's counter from all others. The length keeps a list of these unambiguous, whatever the keys. */
export function counterOf({ limit, key }: Charge): string {
  return `${limit.id}:${key.length}:${key}`;
}
