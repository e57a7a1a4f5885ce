import type { Decision } from '../../engine/decision';
import type { Recipient, Request } from './carrier';
import type { Batch, Link } from './remote';

/** How long a database is sure to remember that it ran a batch. */
export const REMEMBERED_MS = 3_600_000;

interface Sent extends Batch {
  readonly requests: readonly Request[];
}

/** The batches that were given up on, and may have run. It finds out which did, and tells the recipient. */
export class Doubts {
  /** How often the link has answered an inquiry, if only with an error. */
  replies = 0;
  /** When each was given up on, oldest first. */
  readonly #batches = new Map<Sent, number>();
  #whenSettled: (() => void) | undefined;

  constructor(
    private readonly link: Link,
    private readonly recipient: Recipient,
    private readonly clock: () => number,
  ) {}

  add(batch: Sent): void {
    this.#batches.set(batch, this.clock());
  }

  /** Asks the database, and calls `settled` once nothing is in doubt, unless a later call has replaced it. */
  trace(settled: () => void): void {
    this.#whenSettled = undefined;
    for (const batch of this.#batches.keys()) if (this.#isTooOld(batch)) this.settle(batch, undefined);
    const [oldest] = this.#batches.keys();
    if (oldest === undefined) return settled();
    this.#whenSettled = settled;
    // Inquiries pile up in the client of a frozen server, so the rest wait for the answer to one.
    void this.#inquire(oldest).then((answered) => {
      if (answered) for (const batch of this.#batches.keys()) void this.#inquire(batch);
    });
  }

  /** Takes a batch's decisions, or `undefined` if there is no sign of any. Returns whether it was in doubt. */
  settle(batch: Sent, decisions: readonly (Decision | undefined)[] | undefined): boolean {
    if (!this.#batches.has(batch)) return false;
    const otherwise = this.#isTooOld(batch) ? 'unknown' : 'never-ran';
    this.#batches.delete(batch);
    this.link.forget?.(batch);
    for (const [i, request] of batch.requests.entries())
      this.recipient.traced(request, decisions?.[i] ?? otherwise);
    if (this.#batches.size === 0) {
      const settled = this.#whenSettled;
      this.#whenSettled = undefined;
      settled?.();
    }
    return true;
  }

  #isTooOld(batch: Sent): boolean {
    return this.clock() - this.#batches.get(batch)! >= REMEMBERED_MS;
  }

  async #inquire(batch: Sent): Promise<boolean> {
    let decisions: readonly (Decision | undefined)[] | undefined;
    try {
      decisions = await this.link.inquire(batch);
    } catch {
      // The outage goes on, and the next probe asks again.
      return false;
    } finally {
      this.replies++;
    }
    return this.settle(batch, decisions);
  }
}
