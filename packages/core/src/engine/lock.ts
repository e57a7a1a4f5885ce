import type { Limit } from '../limit/limit';
import type { Booking } from './bookings';

/** What may refuse a key that has room: blocks, lock-outs and bookings. Most keys have none. Its twin is lua/lock.lua. */
export interface Lock {
  until: number;
  /** `block` set `until`, and not a lock-out. */
  manual: boolean;
  /** The length of the last lock-out, which the next one multiplies if it starts before `forgetAt`. */
  lastMs: number;
  forgetAt: number;
  /** Provisional charges that are still open. */
  pending: number;
  bookings?: Booking[] | undefined;
}

export function newLock(pending = 0, bookings?: Booking[]): Lock {
  return { until: 0, manual: false, lastMs: 0, forgetAt: 0, pending, bookings };
}

/** The time at which its block, its memory of lock-outs and its bookings have all ended. */
export function endOf({ until, forgetAt, bookings = [] }: Lock): number {
  return bookings.reduce((end, booking) => Math.max(end, booking.until), Math.max(until, forgetAt));
}

export function block(lock: Lock, until: number): void {
  if (until <= lock.until) return;
  lock.until = until;
  lock.manual = true;
}

/**
 * Starts a lock-out. It lasts at least the `emptyMs` in which the limit itself admits nothing, or retries
 * within the promised wait would start another.
 */
export function lockOut(lock: Lock, { lockout, windowMs }: Limit, now: number, emptyMs: number): void {
  const { firstMs, maxMs, factor } = lockout!;
  lock.lastMs = Math.min(lock.forgetAt > now ? Math.ceil(lock.lastMs * factor) : firstMs, maxMs);
  lock.until = now + Math.max(lock.lastMs, emptyMs);
  lock.manual = false;
  lock.forgetAt = lock.until + (factor > 1 ? Math.max(maxMs, windowMs) : 0);
}
