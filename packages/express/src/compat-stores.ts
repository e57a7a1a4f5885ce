/** Between our stores and the `Store` interface of express-rate-limit, in both directions. */
import type { Request, Response } from 'express';
import { createLimiter, Decision, Emitter, invalidOption, MAX_COUNT, neverFits } from 'sluicegate/internal';
import {
  readFunction,
  readKey,
  show,
  type SluicegateError,
  toNumber,
  unsupported,
} from 'sluicegate/internal';
import type { Op, Charge, HttpOptions, Limiter, Store as OwnStore, StoreEvents } from 'sluicegate/internal';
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

  async apply(op: Op): Promise<Decision> {
    const charge = op.charges[0]!;
    if (op.kind === 'peek') return this.#peek(charge);
    if (op.kind === 'consume' && charge.cost === 1) return this.#consume(charge);
    if (op.kind === 'reset') await this.counters.resetKey(charge.key);
    else if (op.kind !== 'refund')
      throw cannot('store', ['consume', 'force'].includes(op.kind) ? 'A cost other than 1' : op.kind);
    else if (Date.now() < op.charges[0]!.receipt.stamp) await this.#decrement(charge.key);
    return new Decision(charge, { used: 0, resetMs: 0, waitMs: 0 });
  }

  async clear(): Promise<void> {
    if (this.counters.resetAll === undefined) throw unsupported('store', 'This store has no resetAll method');
    await this.counters.resetAll();
  }

  async #consume(charge: Charge): Promise<Decision> {
    if (neverFits(charge)) return new Decision(charge, { used: 0, resetMs: 0, waitMs: 0 }, 'never-fits');
    const hits = await this.#increment(charge.key);
    const resetMs = resetMsOf(hits, charge);
    const figures = { used: Math.max(0, hits.totalHits), resetMs, waitMs: Math.max(1, resetMs) };
    if (hits.totalHits <= charge.limit.limit) {
      const receipt = { epoch: 1, stamp: Date.now() + resetMs, provisional: false, degraded: false };
      return new Decision(charge, figures, undefined, receipt);
    }
    if (this.#undoesRefusals && hits.resetTime && resetMs > LATE_MS) await this.#decrement(charge.key);
    return new Decision(charge, figures, 'limit');
  }

  async #peek(charge: Charge): Promise<Decision> {
    if (this.counters.get === undefined) throw unsupported('store', 'This store has no get method');
    const hits = await this.counters.get(charge.key);
    // For a key that it lacks, rate-limit-redis gives NaN.
    const used = Math.max(0, toNumber(hits?.totalHits) || 0);
    const resetMs = hits ? resetMsOf(hits, charge) : 0;
    const fits = charge.cost <= Math.max(0, charge.limit.limit - used);
    return new Decision(
      charge,
      { used, resetMs, waitMs: resetMs },
      neverFits(charge) ? 'never-fits' : fits ? undefined : 'limit',
    );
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
  const hitsOf = ({ used, resetMs }: Decision): Hits => ({
    totalHits: used,
    resetTime: new Date(Date.now() + resetMs),
  });
  const chargesOf = (key: string, cost: number): Charge[] =>
    limiter.limits.map((limit) => ({ limit, key: readKey(key), cost }));
  return {
    async get(key: string): Promise<Hits | undefined> {
      const seen = await limiter.store.apply({ kind: 'peek', charges: chargesOf(key, 0) });
      return seen.remaining < seen.limit || seen.resetMs > 0 ? hitsOf(seen) : undefined;
    },
    increment: async (key: string): Promise<Hits> => hitsOf(await limiter.consume(key)),
    async decrement(key: string): Promise<void> {
      if (limiter.limits.some(({ algorithm }) => algorithm.name !== 'fixed-window')) {
        throw unsupported('algorithm', 'Only a fixed window can decrement: use limiter.refund(decision)');
      }
      await limiter.store.apply({ kind: 'credit', charges: chargesOf(key, 1) });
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
