import { MAX_COUNT } from '../base/options';
import type { BookingRequest, Charge } from '../engine/op';
import { MAX_GROUP, type Queue } from './queue';

/** A wait of known length is broken this often, to renew the booking and to notice a reset or a larger limit. */
const CHECK_MS = 1000;
/** Once a wait has lasted a minute, the gap between checks is this share of the wait so far. */
const CHECK_SHARE = 1 / 60;

/** Nothing announces a slot freed by another process, so it is looked for at gaps of this share of the wait so far. */
const POLL_SHARE = 1 / 24;
const LEAST_POLL_MS = 8;
const MAX_POLL_MS = 250;

/** How long a booking outlasts the time at which it is due to be renewed. */
const GRACE_MS = 1000;

/**
 * The queues of one limiter that one counter holds up. There are several if they differ in other keys, as users
 * do under a global limit. They share a booking in the store, and only the first asks again.
 */
export class Holdup {
  readonly #queues = new Set<Queue>();
  /** The most turns that the store's booking may still want. */
  #bookedTurns = 0;
  #movedAt = Date.now();
  /** How many times in a row the time of a turn has come, and the turn has not. */
  #letdowns = 0;

  constructor(readonly charge: Charge) {}

  get first(): Queue | undefined {
    return this.#queues.values().next().value;
  }

  get isBooked(): boolean {
    return this.#bookedTurns > 0;
  }

  add(queue: Queue): void {
    this.#queues.add(queue);
  }

  remove(queue: Queue): void {
    const wasFirst = this.first === queue;
    this.#queues.delete(queue);
    if (wasFirst) this.first?.wake();
  }

  /** What a queue's next attempt books. Each waiter is taken to cost as much as its first. */
  bookingFor(queue: Queue): BookingRequest | undefined {
    const { id, algorithm } = this.charge.limit;
    if (!algorithm.perKey) return undefined;
    this.#bookedTurns = queue.size + this.#queues.size - 1;
    const units = Math.min(MAX_COUNT, this.#costOf(queue) * this.#bookedTurns);
    return { limitId: id, units, forMs: this.#checkMs() + GRACE_MS };
  }

  /** A queue has had a turn, and goes to the back. The next asks, and so do those after it for whom there is `room`. */
  served(queue: Queue, room: number): void {
    this.#movedAt = Date.now();
    this.#letdowns = 0;
    if (this.#queues.size === 1) this.#bookedTurns--;
    this.#queues.delete(queue);
    let count = 0;
    for (const next of this.#queues) {
      room -= this.#costOf(next);
      if (count++ > 0 && (room < 0 || count > MAX_GROUP)) break;
      next.wake();
    }
    this.#queues.add(queue);
  }

  /**
   * How long the first queue sleeps on a refusal that took `tripMs` to come. `waitMs` is 0 if nobody knows it.
   * The next question takes as long to reach the store as the last, so it leaves that much sooner.
   */
  pauseMs(waitMs: number, tripMs: number): number {
    if (waitMs === 0) return Math.min(Math.max(LEAST_POLL_MS, this.#waitedMs() * POLL_SHARE), MAX_POLL_MS);
    const checkMs = this.#checkMs();
    if (waitMs > checkMs) return checkMs;
    // A turn stays just out of reach for as long as a process that has died has the one before it.
    const backOffMs = Math.max(0, this.#letdowns++ - 2) ** 2;
    return Math.min(Math.max(waitMs - Math.floor(tripMs), backOffMs), checkMs);
  }

  #costOf(queue: Queue): number {
    return queue.first?.charges.find(({ limit }) => limit.id === this.charge.limit.id)!.cost ?? 0;
  }

  #waitedMs(): number {
    return Date.now() - this.#movedAt;
  }

  #checkMs(): number {
    return Math.max(CHECK_MS, Math.ceil(this.#waitedMs() * CHECK_SHARE));
  }
}
