import { StoreClock } from '../../engine/clock';
import { monotonicMs } from '../guarded/time';

/** Less than this may be a pause between reading the two clocks, or their drift. */
const LEAST_STEP_MS = 1000;

/**
 * The time of a store in this process. When the system's clock is set, forward or back, the monotonic clock
 * shows that no such time has passed, so `now` keeps its pace and only `skewMs` changes. A clock that the app
 * gives, or fakes, is taken at its word when it jumps ahead.
 */
export class ProcessClock extends StoreClock {
  /** Called with how far the wall clock was set forward. */
  onStep: (stepMs: number) => void = () => undefined;
  #lastWallMs = NaN;
  /** How far the wall clock was ahead of the monotonic one. */
  #leadMs = NaN;
  #correctionMs = 0;

  /** `steadyMs` returns NaN if there is no clock to check the wall clock against. */
  constructor(
    private readonly wallMs?: () => number,
    private readonly steadyMs = wallMs === undefined ? besideSystemClock : () => NaN,
  ) {
    super();
  }

  read(): this {
    const wallMs = this.wallMs === undefined ? Date.now() : Math.floor(this.wallMs());
    // A second clock would add half to a decision, so a busy store reads it only once a millisecond.
    if (wallMs !== this.#lastWallMs) this.#advance(wallMs);
    return this;
  }

  /** For a store that hears other clocks: takes this one to be slow by `ms`. */
  catchUp(ms: number): void {
    this.#correctionMs += ms;
    this.now += ms;
  }

  /** Others saw `ms` pass. As far as that was taken for a step forward, the machine was suspended instead. */
  resume(ms: number): void {
    const suspendedMs = Math.min(ms, -this.skewMs);
    if (suspendedMs <= 0) return;
    this.onStep(-suspendedMs);
    this.skewMs += suspendedMs;
    this.now += suspendedMs;
  }

  #advance(wallMs: number): void {
    const leadMs = wallMs - this.steadyMs();
    const stepMs = Math.round(leadMs - this.#leadMs);
    const stepped = Math.abs(stepMs) >= LEAST_STEP_MS;
    this.#lastWallMs = wallMs;
    this.#leadMs = leadMs;
    if (stepped) this.skewMs -= stepMs;
    this.tick(wallMs + this.#correctionMs);
    if (stepped) this.onStep(stepMs);
  }
}

let lastSeen: unknown;
let isSystemClock = false;

/** The monotonic clock, unless `Date.now` has been replaced, as fake timers do. */
function besideSystemClock(): number {
  if (Date.now !== lastSeen) {
    lastSeen = Date.now;
    isSystemClock = /^function now\(\)\s*\{\s*\[native code\]/.test(
      Function.prototype.toString.call(lastSeen),
    );
  }
  return isSystemClock ? monotonicMs() : NaN;
}
