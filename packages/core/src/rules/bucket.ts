import type { Limit } from '../limit/limit';
import { takes, type Frame, type Rule } from './rule';

/** Whole tokens taken and not yet back. */
const OWED = 0;
/** Progress towards the next token. A millisecond adds `limit` and a token takes `windowMs`: no drift. */
const CREDIT = 1;
const UPDATED_AT = 2;

/**
 * Token bucket, GCRA and leaky bucket: they admit the same requests. The leaky bucket also delays each one
 * until all that was taken before it has drained.
 */
export const bucket: Rule = {
  cells: 3,

  step(frame, { limit, cost, options }, mode) {
    const { cells, at } = frame;
    refill(frame, limit, 0);
    frame.waitMs = untilMs(frame, limit, limit.capacity - cost);
    if (limit.algorithm.paced) {
      frame.delayMs = untilMs(frame, limit, 0);
      frame.waitMs = Math.max(frame.waitMs, frame.delayMs - (options?.maxWaitMs ?? Infinity));
    }
    if (takes(mode, frame.waitMs === 0)) cells[at + OWED]! += cost;
    const owed = cells[at + OWED]!;
    frame.remaining = limit.capacity - owed;
    frame.resetMs = owed === 0 ? 0 : untilMs(frame, limit, Math.min(owed, limit.capacity) - 1);
    frame.lifeMs = untilMs(frame, limit, 0);
    frame.stamp = frame.now + frame.lifeMs;
  },

  refund(frame, { limit, cost }, drainedAt) {
    refill(frame, limit, 0);
    const leftMs = drainedAt - frame.now;
    // Only the last turn can be cancelled: an earlier one would give a newcomer the turn of whoever is last.
    if (leftMs <= 0 || (limit.algorithm.paced && leftMs !== untilMs(frame, limit, 0))) return;
    // The part that time has given back already does not come back twice.
    refill(frame, limit, Math.min(cost * limit.windowMs, leftMs * rate(limit)));
  },
};

/** A limit of 0 refuses everything anyway, and what is owed under it must still run out. */
function rate({ limit }: Limit): number {
  return Math.max(limit, 1);
}

function refill({ cells, at, now }: Frame, limit: Limit, extra: number): void {
  const credit = cells[at + CREDIT]! + (now - cells[at + UPDATED_AT]!) * rate(limit) + extra;
  const tokens = Math.floor(credit / limit.windowMs);
  const owed = Math.max(0, cells[at + OWED]! - tokens);
  cells[at + OWED] = owed;
  cells[at + CREDIT] = owed === 0 ? 0 : credit - tokens * limit.windowMs;
  cells[at + UPDATED_AT] = now;
}

/** Until no more than `target` tokens are owed. */
function untilMs({ cells, at }: Frame, limit: Limit, target: number): number {
  const tokens = cells[at + OWED]! - target;
  return tokens <= 0 ? 0 : Math.ceil((tokens * limit.windowMs - cells[at + CREDIT]!) / rate(limit));
}
