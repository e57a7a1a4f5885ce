interface Period {
  startMs: number;
  requests: number;
  refused: number;
}

const MAX_PERIODS = 24;

/** Each divides the next, so periods merge exactly. After a day they double. */
const STEPS_MS = [1, 5, 15, 30, 60, 300, 900, 1800, 3600, 10_800, 21_600, 43_200, 86_400].map(
  (s) => s * 1000,
);

/** Requests over time, in a few equal periods that widen as the log goes on. */
export class Timeline {
  periods: Period[] = [];
  stepMs = STEPS_MS[0]!;

  /** `timeMs` never goes back. */
  add(timeMs: number, refused: boolean): void {
    if (this.periods.length === 0) this.#append(this.#startOf(timeMs));
    while (timeMs >= this.periods[0]!.startMs + MAX_PERIODS * this.stepMs) this.#widen();
    let last = this.periods.at(-1)!;
    while (timeMs >= last.startMs + this.stepMs) last = this.#append(last.startMs + this.stepMs);
    last.requests++;
    if (refused) last.refused++;
  }

  #widen(): void {
    const narrow = this.periods;
    this.stepMs = STEPS_MS.find((stepMs) => stepMs > this.stepMs) ?? 2 * this.stepMs;
    this.periods = [];
    for (const { startMs, requests, refused } of narrow) {
      const last = this.periods.at(-1);
      const wide = last?.startMs === this.#startOf(startMs) ? last : this.#append(this.#startOf(startMs));
      wide.requests += requests;
      wide.refused += refused;
    }
  }

  #startOf(timeMs: number): number {
    return timeMs - (timeMs % this.stepMs);
  }

  #append(startMs: number): Period {
    const period = { startMs, requests: 0, refused: 0 };
    this.periods.push(period);
    return period;
  }
}
