import { background } from '../../base/background';
import { monotonicMs, setTimeout } from './time';

interface Watched {
  /** Returns whether it needs watching still. */
  check(): boolean;
}

/**
 * The deadlines of one store, on one timer. Its time nearly stops while our own event loop is stalled, since
 * replies may be waiting unread, and a stall here is no outage there.
 */
export class Watchdog {
  /** Milliseconds, as of the last tick. */
  now = 0;
  readonly #watched = new Set<Watched>();
  readonly #tickMs: number;
  #tickedAt = 0;
  // It keeps the process alive, but only for as long as a caller waits for an answer.
  readonly #start = background(() => this.#tick(), true, setTimeout);

  constructor(readonly timeoutMs: number) {
    this.#tickMs = Math.min(10, Math.ceil(timeoutMs / 20));
  }

  /** The time left of a wait that began at `since`. It ends a tick early rather than a tick late. */
  leftMs(since: number): number {
    return since + Math.max(1, this.timeoutMs - this.#tickMs) - this.now;
  }

  watch(watched: Watched): void {
    if (this.#watched.size === 0) {
      this.#tickedAt = monotonicMs();
      this.#start(this.#tickMs);
    }
    this.#watched.add(watched);
  }

  #tick(): number | undefined {
    const at = monotonicMs();
    this.now += Math.min(at - this.#tickedAt, this.timeoutMs / 4);
    this.#tickedAt = at;
    for (const watched of this.#watched) if (!watched.check()) this.#watched.delete(watched);
    return this.#watched.size > 0 ? this.#tickMs : undefined;
  }
}
