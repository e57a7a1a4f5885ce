/** A store written for express-rate-limit, as counters that a gate can use. */
import { invalidOption, readFunction, toNumber } from 'sluicegate/internal';
import type { ForeignCounters, Tally } from 'sluicegate/internal';
import type { RateLimitOptions } from './options';
import type { ClientRateLimitInfo, LegacyStore, Logger, Options, Store } from './types';

/** A store failed, and `passOnStoreError` lets the request through. */
export class StoreBypassed extends Error {}

export function isForeign(store: unknown): store is Store | LegacyStore {
  return typeof store === 'object' && store !== null && ('increment' in store || 'incr' in store);
}

interface Adoption extends Pick<
  RateLimitOptions,
  'limit' | 'window' | 'skipSuccessfulRequests' | 'skipFailedRequests'
> {
  readonly passOnStoreError: boolean;
  readonly logger: Logger;
}

const inUse = new WeakSet<object>();

export function adopt(given: Store | LegacyStore, adoption: Adoption) {
  const { limit, window, skipSuccessfulRequests, skipFailedRequests, passOnStoreError, logger } = adoption;
  const store = withPromises(given);
  for (const method of ['increment', 'decrement', 'resetKey'] as const) {
    const found = method === 'increment' ? store.increment : given[method];
    if (typeof found !== 'function') throw invalidOption(`store.${method}`, found, 'a function');
  }
  readFunction('store.init', store.init);
  const isReused = inUse.has(given);
  inUse.add(given);

  async function attempt(message: string, call: () => unknown): Promise<undefined> {
    try {
      await call();
    } catch (error) {
      logger.error(error, message);
    }
  }

  const counters: ForeignCounters = {
    description: 'store written for express-rate-limit',
    lacks: typeof window === 'function' ? ['window'] : [],
    undoesRefusals: Boolean(skipSuccessfulRequests || skipFailedRequests || typeof limit === 'function'),
    async increment({ key }) {
      try {
        const hits = await store.increment(key);
        if (Number.isInteger(toNumber(hits.totalHits))) return tallyOf(hits);
        throw invalidOption("The store's totalHits", hits.totalHits, 'a whole number');
      } catch (cause) {
        if (!passOnStoreError) throw cause;
        const message = 'The store failed, so a request passed uncounted.';
        logger.error(cause, message);
        throw new StoreBypassed(message, { cause });
      }
    },
    read: store.get && (async ({ key }) => tallyOf(await store.get!(key))),
    decrement: ({ key }) => attempt('The store failed to give a charge back.', () => store.decrement(key)),
    reset: ({ key }) => store.resetKey(key),
    clear: given.resetAll?.bind(given),
  };
  const init = (options: Options) => void attempt('The store failed to start.', () => store.init?.(options));
  return { store, counters, isReused, init };
}

function tallyOf(hits: ClientRateLimitInfo | undefined): Tally {
  if (!hits) return { count: 0, resetMs: 0 };
  const { totalHits, resetTime } = hits;
  return {
    // For a key that it lacks, rate-limit-redis gives NaN.
    count: toNumber(totalHits) || 0,
    resetMs: resetTime instanceof Date ? Math.max(0, resetTime.getTime() - Date.now()) : undefined,
  };
}

function withPromises(store: Store | LegacyStore): Store {
  if ('increment' in store) return store;
  return {
    increment: (key) =>
      new Promise((resolve, reject) => {
        store.incr(key, (error, totalHits, resetTime) =>
          error ? reject(error) : resolve({ totalHits, resetTime }),
        );
      }),
    decrement: (key) => store.decrement(key),
    resetKey: (key) => store.resetKey(key),
  };
}
