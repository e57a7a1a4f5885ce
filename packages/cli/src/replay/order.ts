import type { LoggedRequest } from './formats/format';

/** A request finds its place if the log has it at most this many lines too late. */
export const REACH = 50_000;

/** A waiting request keeps the text around it alive, so very long lines shorten the reach. */
const MAX_HELD_CHARACTERS = 64_000_000;

/** A few stragglers are long requests. A run of them is another log, appended in the wrong order. */
const MAX_LATE_RUN = 1000;

/** Passes requests on in order of time. Apache stamps a request when it starts, and logs it when it ends. */
export class TimeOrder {
  /** Requests beyond the reach, which were judged at the time that the replay had come to. */
  late = 0;
  #held: LoggedRequest[] = [];
  #characters = 0;
  #nowMs = 0;
  #lateRun = 0;

  constructor(private readonly pass: (requests: readonly LoggedRequest[]) => void) {}

  add(request: LoggedRequest): void {
    if (request.timeMs >= this.#nowMs) this.#lateRun = 0;
    else {
      this.late++;
      if (++this.#lateRun === MAX_LATE_RUN) {
        const where = `The log goes back in time near line ${request.line - MAX_LATE_RUN + 1}`;
        throw new Error(
          `${where}. Join rotated logs oldest first, and merge those of several servers by time`,
        );
      }
    }
    this.#held.push(request);
    if (this.#held.length >= 2 * REACH) this.#release(0.5);
  }

  /** To be told of all text that is read, requests or not. */
  charge(characters: number): void {
    this.#characters += characters;
    if (this.#characters > MAX_HELD_CHARACTERS) this.#release(0.5);
  }

  end(): void {
    this.#release(1);
  }

  #release(share: number): void {
    // The sort is stable, and takes linear time on what is nearly in order.
    this.#held.sort((a, b) => a.timeMs - b.timeMs);
    this.#characters *= 1 - share;
    const due = this.#held.splice(0, Math.ceil(this.#held.length * share));
    this.#nowMs = Math.max(this.#nowMs, due.at(-1)?.timeMs ?? 0);
    this.pass(due);
  }
}
