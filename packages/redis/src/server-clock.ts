import { monotonicMs } from 'sluicegate/internal';

/** Works out Redis's time from its replies, so that deadlines do not depend on this machine's wall clock. */
export class ServerClock {
  /** Redis's clock less `monotonicMs`, or a little under. */
  #offsetMs = -Infinity;

  get known(): boolean {
    return this.#offsetMs !== -Infinity;
  }

  /** What Redis's clock read at a moment of `monotonicMs`, or a little earlier. */
  at(timeMs: number): number {
    return timeMs + this.#offsetMs;
  }

  /** Redis read `wallMs` at some time between `sentAt` and now. */
  learn(wallMs: number, sentAt: number): void {
    this.#offsetMs = Math.max(wallMs - monotonicMs(), Math.min(this.#offsetMs, wallMs - sentAt));
  }
}
