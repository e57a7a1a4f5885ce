import { capped, Limiter, readDuration, seconds, SluicegateError } from 'sluicegate/internal';
import { invalidOption, type Decision, type Store } from 'sluicegate/internal';

/** The storage of @nestjs/throttler, which takes milliseconds and answers in seconds. */
export interface ThrottlerStorage {
  increment(
    key: string,
    ttl: number,
    limit: number,
    blockDuration: number,
    throttlerName: string,
  ): Promise<ThrottlerRecord>;
}

interface ThrottlerRecord {
  totalHits: number;
  timeToExpire: number;
  isBlocked: boolean;
  timeToBlockExpire: number;
}

/** The throttler may choose both anew for each request. */
interface Throttling {
  readonly limit: number;
  readonly windowMs: number;
}

/**
 * Lets @nestjs/throttler count in any of our stores.
 *
 * @example ThrottlerModule.forRoot({ throttlers: [{ ttl: 60_000, limit: 10 }], storage: throttlerStorage(store) })
 */
export function throttlerStorage(store: Store): ThrottlerStorage {
  if (typeof store?.declare !== 'function') {
    throw invalidOption('store', store, 'a store such as memoryStore() or redisStore({ client })');
  }
  const limiterFor = limitersOn(store);

  /** Going over the limit blocks the key, whose count then starts again. */
  async function block({ charge, used }: Decision, forMs: number): Promise<void> {
    await store.apply({ kind: 'block', charges: [charge], forMs });
    await store.apply({ kind: 'credit', charges: [{ ...charge, cost: used }] });
  }

  return {
    async increment(key, ttl, limit, blockDuration, throttlerName) {
      // Apps turn the throttler off with a ttl of 0.
      if (ttl <= 0) return { totalHits: 1, timeToExpire: 0, isBlocked: false, timeToBlockExpire: 0 };
      const context = { limit: Number(capped(Math.max(0, Math.floor(limit)))), windowMs: Math.ceil(ttl) };
      const decision = await limiterFor(throttlerName, context.windowMs).consume(key, 1, { context });
      const timeToExpire = seconds(decision.resetMs);
      if (decision.allowed)
        return { totalHits: decision.used, timeToExpire, isBlocked: false, timeToBlockExpire: 0 };

      const blocks =
        blockDuration > 0 && decision.blockedMs === undefined && decision.reason !== 'unavailable';
      if (blocks) await block(decision, readDuration('blockDuration', Math.ceil(blockDuration)));
      const waitMs = blocks ? blockDuration : (decision.blockedMs ?? Math.min(decision.retryAfterMs, ttl));
      return {
        totalHits: context.limit + 1,
        timeToExpire,
        isBlocked: true,
        timeToBlockExpire: seconds(waitMs),
      };
    },
  };
}

/** One limiter for each throttler. Gossip cannot share a window that varies, so there each `ttl` has its own. */
function limitersOn(store: Store): (throttlerName: string, windowMs: number) => Limiter<boolean, Throttling> {
  const limiters = new Map<string, Limiter<boolean, Throttling>>();
  let windowsVary = true;

  return function limiterFor(throttlerName, windowMs) {
    const id = windowsVary ? throttlerName : `${windowMs} ${throttlerName}`;
    const known = limiters.get(id);
    if (known !== undefined) return known;
    try {
      const limiter = new Limiter<boolean, Throttling>({
        store,
        name: `throttler-${encodeURIComponent(throttlerName)}`,
        limit: (_key, amounts) => amounts.limit,
        window: windowsVary ? (_key, amounts) => amounts.windowMs : windowMs,
      });
      limiters.set(id, limiter);
      return limiter;
    } catch (error) {
      if (!windowsVary || !(error instanceof SluicegateError) || error.option !== 'window') throw error;
      windowsVary = false;
      return limiterFor(throttlerName, windowMs);
    }
  };
}
