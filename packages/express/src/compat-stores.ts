/** Between our stores and the `Store` interface of express-rate-limit, in both directions. */
import type { Request, Response } from 'express';
import { createLimiter, Decision, Emitter, invalidOption, MAX_COUNT, neverFits } from 'sluicegate/internal';
import { readFunction, show, sized, type SluicegateError, toNumber, unsupported } from 'sluicegate/internal';
import type {
  Action,
  Charge,
  HttpOptions,
  Limiter,
  Store as OwnStore,
  StoreEvents,
} from 'sluicegate/internal';
import type { ClientRateLimitInfo, LegacyStore, Logger, Options, Store } from './types';

type Hits = { totalHits: number; resetTime: Date };

/** A store failed, and `passOnStoreError` lets the request through. */
export class StoreBypassed extends Error {}

export function isForeign(store: unknown): store is Store | LegacyStore {
  return typeof store === 'object' && store !== null && ('increment' in store || 'incr' in store);
}

interface Adoption {
  passOnStoreError: boolean;
  logger: Logger;
}

/** A decrement sent this close to the end of a window could land in the next, and add to its allowance. */
const LATE_MS = 1000;

const inUse = new WeakSet<object>();

/** A store written for express-rate-limit, as the fixed window that it is. */
export class AdoptedStore implements OwnStore<true> {
  readonly remote = true;
  readonly events = new Emitter<StoreEvents>();
  readonly size = 0;
  readonly counters: Store;
  /** Another limiter has adopted the same object. */
  readonly reused: boolean;
  readonly #adoption: Adoption;
  /** Such a store counts refusals too. That shows, and is undone, only if room can appear within a window. */
  readonly #undoesRefusals: boolean;

  constructor(store: Store | LegacyStore, options: HttpOptions<Request, Response>, adoption: Adoption) {
    const { algorithm, cost, window, limits, lockout, align, calendar } = options;
    const beyond = {
      algorithm: algorithm === 'fixed-window' ? undefined : algorithm,
      cost: toNumber(cost) === 1 ? undefined : cost,
      window: typeof window === 'function' ? window : undefined,
      align: align || undefined,
      limits,
      lockout,
      calendar,
    };
    for (const [option, value] of Object.entries(beyond)) {
      if (value !== undefined) throw cannot(option, `${option} (set to ${show(value)})`);
    }
    this.counters = withPromises(store);
    for (const method of ['increment', 'decrement', 'resetKey'] as const) {
      const given = method === 'increment' ? this.counters.increment : store[method];
      if (typeof given !== 'function') throw invalidOption(`store.${method}`, given, 'a function');
    }
    readFunction('store.init', this.counters.init);
    this.reused = inUse.has(store);
    inUse.add(store);
    this.#adoption = adoption;
    this.#undoesRefusals = Boolean(
      options.skipSuccessfulRequests || options.skipFailedRequests || typeof options.limit === 'function',
    );
  }

  init(options: Options): void {
    void this.#attempt('The store failed to start.', () => this.counters.init?.(options));
  }

  declare(): void {
    // The constructor has checked the options.
  }

  async apply(action: Action, charges: readonly Charge[]): Promise<Decision> {
    const charge = charges[0]!;
    const { key, cost, options } = charge;
    if (action === 'peek') return this.#peek(charge);
    if (action === 'consume' && cost === 1) return this.#consume(charge);
    if (action === 'reset') await this.counters.resetKey(key);
    else if (action !== 'refund') throw cannot('store', action === 'block' ? 'block' : 'A cost other than 1');
    else if (Date.now() < options!.receipt!.stamp) await this.#decrement(key);
    return new Decision(charge, undefined, 0, 0, 0);
  }

  async #consume(charge: Charge): Promise<Decision> {
    if (neverFits(charge)) return new Decision(charge, 'never-fits', 0, 0, Infinity);
    const { limit } = charge.limit;
    const hits = await this.#increment(charge.key);
    const resetMs = resetMsOf(hits, charge);
    if (hits.totalHits <= limit) {
      const remaining = limit - Math.max(0, hits.totalHits);
      return new Decision(charge, undefined, remaining, resetMs, 0, 1, Date.now() + resetMs);
    }
    if (this.#undoesRefusals && hits.resetTime && resetMs > LATE_MS) await this.#decrement(charge.key);
    return new Decision(charge, 'limit', 0, resetMs, Math.max(1, resetMs));
  }

  async #peek(charge: Charge): Promise<Decision> {
    if (this.counters.get === undefined) throw unsupported('store', 'This store has no get method');
    const hits = await this.counters.get(charge.key);
    // For a key that it lacks, rate-limit-redis gives NaN.
    const used = Math.max(0, toNumber(hits?.totalHits) || 0);
    const resetMs = hits ? resetMsOf(hits, charge) : 0;
    const remaining = Math.max(0, charge.limit.limit - used);
    if (neverFits(charge)) return new Decision(charge, 'never-fits', remaining, resetMs, Infinity);
    const fits = charge.cost <= remaining;
    return new Decision(charge, fits ? undefined : 'limit', remaining, resetMs, fits ? 0 : resetMs);
  }

  async #increment(key: string): Promise<ClientRateLimitInfo> {
    try {
      const { totalHits: given, resetTime } = await this.counters.increment(key);
      const totalHits = toNumber(given);
      if (!Number.isInteger(totalHits)) throw invalidOption("The store's totalHits", given, 'a whole number');
      return { totalHits, resetTime };
    } catch (cause) {
      if (!this.#adoption.passOnStoreError) throw cause;
      const message = 'The store failed, so a request passed uncounted.';
      this.#adoption.logger.error(cause, message);
      throw new StoreBypassed(message, { cause });
    }
  }

  #decrement(key: string): Promise<void> {
    return this.#attempt('The store failed to give a charge back.', () => this.counters.decrement(key));
  }

  async #attempt(message: string, call: () => unknown): Promise<void> {
    try {
      await call();
    } catch (error) {
      this.#adoption.logger.error(error, message);
    }
  }
}

function cannot(option: string, what: string): SluicegateError {
  const why = 'a store written for express-rate-limit, which counts one fixed window by ones';
  return unsupported(option, `${what} does not work with ${why}; use memoryStore or redisStore`);
}

function resetMsOf({ resetTime }: ClientRateLimitInfo, { limit }: Charge): number {
  return resetTime instanceof Date ? Math.max(0, resetTime.getTime() - Date.now()) : limit.windowMs;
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

/** A limiter's counters, behind the interface of express-rate-limit. */
export function countersOf(limiter: Limiter<boolean, never>) {
  const hitsOf = ({ limit, remaining, resetMs }: Decision): Hits => ({
    totalHits: limit - remaining,
    resetTime: new Date(Date.now() + resetMs),
  });
  return {
    async get(key: string): Promise<Hits | undefined> {
      let seen = await limiter.peek(key, 0);
      const { limit } = seen.charge;
      // No request is here to choose this key's limit, and a smaller one would hide some of its use.
      if (limit.varies && seen.reason !== 'lockout' && !limit.algorithm.options.includes('burst')) {
        const widest = sized(limit, MAX_COUNT, limit.windowMs);
        seen = await limiter.store.apply('peek', [{ ...seen.charge, limit: widest }]);
      }
      return seen.remaining < seen.limit || seen.resetMs > 0 ? hitsOf(seen) : undefined;
    },
    increment: async (key: string): Promise<Hits> => hitsOf(await limiter.consume(key)),
    async decrement(key: string): Promise<void> {
      if (limiter.limits.some(({ algorithm }) => algorithm.name !== 'fixed-window')) {
        throw unsupported('algorithm', 'Only a fixed window can decrement: use limiter.refund(decision)');
      }
      // A charge of nothing yields a receipt for the current window.
      const charges = (await limiter.consume(key, 0)).limits.flatMap((part) => part.redeem(1) ?? []);
      if (charges.length > 0) await limiter.store.apply('refund', charges);
    },
    resetKey: async (key: string): Promise<void> => void (await limiter.reset(key)),
  };
}

/** For apps that hold or extend express-rate-limit's `MemoryStore`. Others should leave `store` unset. */
export class MemoryStore implements Store {
  windowMs = 60_000;
  localKeys = true;
  #counters = this.#empty();

  init(options: Options): void {
    this.windowMs = options.windowMs;
    this.#counters = this.#empty();
  }

  get(key: string): Promise<ClientRateLimitInfo | undefined> {
    return this.#counters.get(key);
  }

  increment(key: string): Promise<ClientRateLimitInfo> {
    return this.#counters.increment(key);
  }

  decrement(key: string): Promise<void> {
    return this.#counters.decrement(key);
  }

  resetKey(key: string): Promise<void> {
    return this.#counters.resetKey(key);
  }

  async resetAll(): Promise<void> {
    this.#counters = this.#empty();
  }

  shutdown(): void {
    void this.resetAll();
  }

  #empty(): ReturnType<typeof countersOf> {
    return countersOf(createLimiter({ algorithm: 'fixed-window', limit: MAX_COUNT, window: this.windowMs }));
  }
}
