import { Frame } from '../../rules/rule';
import { Decision, neverFits } from '../../engine/decision';
import type { Action, Charge } from '../store';

/** What a key remembers of lock-outs. Most keys have none. */
export interface Lock {
  until: number;
  /** The length of the last lock-out, which the next one multiplies if it starts before `forgetAt`. */
  lastMs: number;
  forgetAt: number;
  /** Provisional charges that are still open. */
  pending: number;
}

/** A frame, and what the engine keeps beside a rule's state. */
export class Entry extends Frame {
  /** Tells this life of the key from earlier ones. */
  epoch = 0;
  lock: Lock | undefined = undefined;
}

/** Applies one charge to one key. Its twin is packages/redis/lua/engine.lua. */
export function decide(action: Action, charge: Charge, entry: Entry): Decision {
  const { limit } = charge;
  if (action !== 'consume' || entry.lock !== undefined || limit.lockout !== undefined || neverFits(charge)) {
    return decideWithCare(action, charge, entry);
  }
  limit.algorithm.rule.step(entry, charge, 'take');
  return conclude(charge, entry, true);
}

function conclude(charge: Charge, entry: Entry, tried: boolean): Decision {
  const { waitMs, resetMs, stamp } = entry;
  const fits = waitMs === 0;
  const epoch = fits && tried ? entry.epoch : 0;
  const remaining = Math.max(0, entry.remaining);
  const decision = new Decision(charge, fits ? undefined : 'limit', remaining, resetMs, waitMs, epoch, stamp);
  if (fits && charge.limit.algorithm.paced) decision.delayMs = entry.delayMs;
  return decision;
}

/** Everything but a plain charge on a key that knows nothing of lock-outs. */
function decideWithCare(action: Action, charge: Charge, entry: Entry): Decision {
  const { limit, options } = charge;
  const { lockout, algorithm } = limit;
  const { now } = entry;
  const lock = entry.lock ?? { until: 0, lastMs: 0, forgetAt: 0, pending: 0 };
  const provisional = lockout !== undefined && options?.provisional === true;
  if (action === 'block') lock.until = now + options!.blockMs!;
  if (action === 'refund' && options!.receipt!.epoch === entry.epoch) {
    algorithm.rule.refund(entry, charge, options!.receipt!.stamp);
    if (provisional) lock.pending--;
  }

  const hopeless = neverFits(charge);
  const tries = action === 'consume' && !hopeless && lock.until <= now;
  algorithm.rule.step(entry, charge, tries ? 'take' : action === 'force' ? 'force' : 'look');
  const took = tries && entry.waitMs === 0;
  // No more can be open than is in use, so a charge that nobody closed lapses when the key is next unused.
  const usedBefore = limit.capacity - entry.remaining - (took ? charge.cost : 0);
  lock.pending = Math.max(0, Math.min(lock.pending, usedBefore)) + Number(took && provisional);

  const patienceMs = algorithm.paced ? 0 : (options?.maxWaitMs ?? 0);
  const locks = tries && lockout !== undefined && entry.waitMs > patienceMs && lock.pending === 0;
  if (locks) {
    const grownMs = lock.forgetAt > now ? Math.ceil(lock.lastMs * lockout.factor) : lockout.firstMs;
    lock.lastMs = Math.min(grownMs, lockout.maxMs);
    // It lasts while the limit itself admits nothing, or retries within the promised wait would start another.
    lock.until = now + Math.max(lock.lastMs, entry.remaining > 0 ? 0 : entry.resetMs);
    lock.forgetAt = lock.until + (lockout.factor > 1 ? Math.max(lockout.maxMs, limit.windowMs) : 0);
  }
  const lockLifeMs = Math.max(lock.until, lock.forgetAt) - now;
  entry.lock = lockLifeMs > 0 || lock.pending > 0 ? lock : undefined;
  entry.lifeMs = Math.max(entry.lifeMs, lockLifeMs);

  if (hopeless)
    return new Decision(charge, 'never-fits', Math.max(0, entry.remaining), entry.resetMs, Infinity);
  const lockedMs = lock.until - now;
  if (lockedMs <= 0) return conclude(charge, entry, tries);
  const resetMs = Math.max(lockedMs, entry.remaining > 0 ? 0 : entry.resetMs);
  const decision = new Decision(charge, 'lockout', 0, resetMs, Math.max(lockedMs, entry.waitMs));
  if (locks) decision.lockoutMs = lock.lastMs;
  return decision;
}
