import { randomInt } from 'node:crypto';
import { StoreClock } from 'sluicegate/internal';
import { NEVER, numberIn, numberRecord, OWN, type Row } from './rows';

/** The row that tells other processes the store's time (`usedAt`) and its skew (`record`). */
export const CLOCK_ID = `${OWN}clock`;

/** While time runs forward, the clock's row is read and written this seldom. Every writer needs its lock. */
const SHARE_EVERY_MS = 1000;

/**
 * The store's time as this process knows it. Processes agree on it through the rows: no transaction is earlier
 * than a row that it reads, and the clock's own row passes on the backward steps that anyone has absorbed.
 */
export class SharedClock {
  #latest = 0;
  #skewMs = 0;
  /** When `#latest` was learnt, by `elapsedMs`. */
  #learntAt = 0;
  #sharedAt = -Infinity;
  readonly #owner = randomInt(2 ** 48 - 1);

  constructor(
    private readonly leaseMs: number,
    private readonly elapsedMs: () => number,
  ) {}

  /** The time now, without asking the database. */
  estimate(): number {
    return Math.floor(this.#latest + this.elapsedMs() - this.#learntAt);
  }

  /**
   * A clock for one transaction, to be taken before it starts. What another transaction learns meanwhile may be
   * later than this one's reading of the wall clock, and would pass for a backward step.
   */
  fork(): StoreClock {
    const clock = new StoreClock(this.#owner, this.leaseMs);
    clock.now = this.#latest;
    clock.skewMs = this.#skewMs;
    return clock;
  }

  /** Whether a transaction that is no earlier than `clock.now` should compare notes with the clock's row. */
  isDue({ now, skewMs }: StoreClock, wallMs: number): boolean {
    return wallMs + skewMs < now || wallMs + skewMs >= this.#sharedAt + SHARE_EVERY_MS;
  }

  /** Ticks, in view of the clock's row. Returns what that row should now be. */
  share(clock: StoreClock, wallMs: number, stored: Row | undefined): Row {
    clock.now = Math.max(clock.now, stored?.usedAt ?? 0);
    clock.skewMs = Math.max(clock.skewMs, numberIn(stored));
    this.tick(clock, wallMs);
    this.#sharedAt = clock.now;
    return { id: CLOCK_ID, record: numberRecord(clock.skewMs), usedAt: clock.now, dropAt: NEVER };
  }

  tick(clock: StoreClock, wallMs: number): void {
    clock.tick(wallMs);
    this.#latest = Math.max(this.#latest, clock.now);
    this.#skewMs = Math.max(this.#skewMs, clock.skewMs);
    this.#learntAt = this.elapsedMs();
  }
}
