/** A fixed number of seats for many queues, which knows at all times a queue that has the most. */
export class Seats<Queue> {
  #free: number;
  readonly #counts = new Map<Queue, number>();
  /** The queues that have any seats, by how many. */
  readonly #byCount = new Map<number, Set<Queue>>();
  #most = 0;

  constructor(total: number) {
    this.#free = total;
  }

  /** Returns false if none is free. */
  take(queue: Queue): boolean {
    if (this.#free === 0) return false;
    this.#count(queue, 1);
    return true;
  }

  vacate(queue: Queue): void {
    this.#count(queue, -1);
  }

  /** If no seat is free: the longest queue, provided that it could give one to `queue` and be no shorter. */
  donorFor(queue: Queue): Queue | undefined {
    if (this.#free > 0 || this.#most < (this.#counts.get(queue) ?? 0) + 2) return undefined;
    return this.#byCount.get(this.#most)!.values().next().value;
  }

  #count(queue: Queue, change: 1 | -1): void {
    const before = this.#counts.get(queue) ?? 0;
    const count = before + change;
    this.#free -= change;
    const peers = this.#byCount.get(before);
    if (peers?.delete(queue) && peers.size === 0) this.#byCount.delete(before);
    if (count === 0) this.#counts.delete(queue);
    else {
      this.#counts.set(queue, count);
      this.#byCount.set(count, (this.#byCount.get(count) ?? new Set()).add(queue));
    }
    if (count > this.#most || !this.#byCount.has(this.#most)) this.#most = count;
  }
}
