import { monotonicMs } from './time';

/**
 * A batch is full once it has as many charges as are in flight, within these bounds. With fewer, the cost of a
 * call would dominate. With more, this process and the database would take turns instead of working at once.
 */
const LEAST_FULL = 32;
const MOST_FULL = 128;
/** A few milliseconds of the database's time. The rest of a burst waits in this process. */
const MAX_CHARGES = 2048;
/** Small batches in flight to a database that is near, and one more for each `TRIP_MS` that it is away. */
const NEAR_BATCHES = 2;
const TRIP_MS = 0.5;
/** A database whose answer is this overdue is busy. More calls would only add to its work, so batches fill right up. */
const BUSY_MS = 2;
/**
 * The quickest round trip is remembered for one to two times this long, so that a move to a distant server
 * shows.
 */
const MEMORY_MS = 10_000;

/**
 * Says when a batch may go. A call costs a database as much as ten decisions, so only a few small batches are
 * in flight at once: when the database slows, batches grow, and a fleet does not bury it in lone calls.
 * Distance is not slowness, so the longer the quickest round trip, the more may be in flight.
 */
export class Pacing {
  batches = 0;
  #charges = 0;
  #leastTripMs = Infinity;
  #earlierLeastTripMs = Infinity;
  #forgetAt = 0;
  /** Since when an answer has been awaited and none has come. */
  #silentSince = 0;

  constructor(private readonly maxBatches: number) {}

  isFull(size: number): boolean {
    if (size < LEAST_FULL) return false;
    return size >= MOST_FULL || (size >= this.#charges && !this.#isBusy());
  }

  allows(full: boolean): boolean {
    if (this.batches >= this.maxBatches || this.#charges >= MAX_CHARGES) return false;
    return full || this.batches < NEAR_BATCHES + Math.floor(this.#tripMs() / TRIP_MS);
  }

  sent(size: number, sentAt: number): void {
    if (this.batches++ === 0) this.#silentSince = sentAt;
    this.#charges += size;
  }

  landed(size: number): void {
    this.batches--;
    this.#charges -= size;
  }

  timed(sentAt: number, answeredAt: number): void {
    if (answeredAt >= this.#forgetAt) {
      this.#forgetAt = answeredAt + MEMORY_MS;
      this.#earlierLeastTripMs = this.#leastTripMs;
      this.#leastTripMs = Infinity;
    }
    this.#leastTripMs = Math.min(this.#leastTripMs, answeredAt - sentAt);
    this.#silentSince = answeredAt;
  }

  #tripMs(): number {
    return Math.min(this.#leastTripMs, this.#earlierLeastTripMs);
  }

  #isBusy(): boolean {
    return this.batches > 0 && monotonicMs() - this.#silentSince > this.#tripMs() + BUSY_MS;
  }
}
