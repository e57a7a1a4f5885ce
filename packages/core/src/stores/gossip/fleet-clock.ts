import type { ProcessClock } from '../memory/clock';

/** A clock that is ahead by less is simply followed. */
const STEP_MS = 1000;
/** So that a clock that is ahead by whole seconds is seen so, although its packet took some time. */
const TRAVEL_MS = 100;

/**
 * The fleet's time, which orders its entries. It keeps up with the fastest clock that has been heard. Counters
 * and lock-outs go by the process's `own` time, which does not jump with it, so a wrong clock ends none of them.
 */
export class FleetClock {
  /** How far the fleet's time is ahead of this process's. Whole seconds, so that processes agree on it. */
  leadMs = 0;

  constructor(readonly own: ProcessClock) {
    own.read();
  }

  /** As of the last reading. */
  get now(): number {
    return this.own.now + this.leadMs;
  }

  get wallMs(): number {
    return this.own.now - this.own.skewMs;
  }

  read(): number {
    this.own.read();
    return this.now;
  }

  /** Keeps up with a peer. Returns by how much the fleet's time jumped, with no time passing here. */
  hear(sentAt: number): number {
    if (sentAt - this.read() >= STEP_MS) this.own.resume(sentAt - this.now);
    const aheadMs = sentAt - this.now;
    const jumpMs = aheadMs < STEP_MS ? 0 : Math.floor((aheadMs + TRAVEL_MS) / STEP_MS) * STEP_MS;
    this.leadMs += jumpMs;
    if (aheadMs > jumpMs) this.own.catchUp(aheadMs - jumpMs);
    return jumpMs;
  }
}
