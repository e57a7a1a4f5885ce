import { background, realTimeout, type Maybe } from 'sluicegate/internal';
import type { SharedClock } from './clock';
import { NEVER, type Row } from './rows';

/** The most rows that one step removes: a millisecond or two of the database's time. */
export const STEP_ROWS = 500;
const BETWEEN_STEPS_MS = 10;
const REST_MS = 1000;

/** Removes up to `STEP_ROWS` rows that were due by `now`. Returns the least `dropAt` of those that are left. */
type SweepStep = (now: number) => Maybe<number>;

/** Removes expired rows in small steps. It leaves the database alone until some row is due. */
export class Sweeper {
  /** When the next row may be dropped. It starts at 0, to sweep whatever earlier processes have left. */
  #dueAt = 0;
  #state: 'ready' | 'stepping' | 'failed' = 'ready';
  readonly #start = Sweeper.#timer(new WeakRef(this));

  constructor(
    private readonly step: SweepStep,
    private readonly clock: SharedClock,
  ) {}

  /** A row may last for years, so the timer must not keep a store that has been dropped. */
  static #timer(reference: WeakRef<Sweeper>): (delayMs: number) => void {
    const tick = (): number | undefined => {
      const sweeper = reference.deref();
      return sweeper && sweeper.#tick();
    };
    return background(tick, false, realTimeout);
  }

  /** Hears of each commit. */
  wrote(rows: readonly Row[]): void {
    for (const { dropAt } of rows) this.#dueAt = Math.min(this.#dueAt, dropAt);
    if (this.#state === 'failed') this.#state = 'ready';
    this.#start(REST_MS);
  }

  #tick(): number | undefined {
    if (this.#state === 'stepping') return BETWEEN_STEPS_MS;
    if (this.#state === 'failed' || this.#dueAt === NEVER) return undefined;
    const now = this.clock.estimate();
    if (now < this.#dueAt) return REST_MS;
    void this.#sweep(now);
    return BETWEEN_STEPS_MS;
  }

  async #sweep(now: number): Promise<void> {
    this.#state = 'stepping';
    this.#dueAt = NEVER;
    try {
      const next = await this.step(now);
      // Rows that fall due one after another are left to gather.
      this.#dueAt = Math.min(this.#dueAt, next <= now ? now : Math.max(next, now + REST_MS));
      this.#state = 'ready';
    } catch {
      // Outages are reported by the decisions that meet them. The next commit brings the sweeper back.
      this.#dueAt = now;
      this.#state = 'failed';
    }
  }
}
