import { MAX_DURATION_MS } from '../base/options';
import type { Occasion } from '../rules/rule';

/** A store's time, made from readings of a wall clock. Its twin is packages/redis/lua/clock.lua. */
export class StoreClock implements Occasion {
  /** A clock that starts below 0 is absorbed like a backward step, since a new key's times are all 0. */
  now = 0;
  skewMs = 0;

  /** The defaults suit a store in one process, whose slots end with it. */
  constructor(
    readonly owner = 0,
    readonly leaseMs = MAX_DURATION_MS,
  ) {}

  /** A backward step counts as no time at all: nothing is gained, and nobody is frozen out. */
  tick(wallMs: number): this {
    const now = wallMs + this.skewMs;
    if (now < this.now) this.skewMs += this.now - now;
    else this.now = now;
    return this;
  }
}
