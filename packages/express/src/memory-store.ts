/** Our counters, behind the `Store` interface of express-rate-limit. */
import { createLimiter, MAX_COUNT, unsupported, type Limiter } from 'sluicegate/internal';
import type { ClientRateLimitInfo, Options, Store } from './types';

function hitsOf({ used, resetMs }: { used: number; resetMs: number }): ClientRateLimitInfo {
  return { totalHits: used, resetTime: new Date(Date.now() + resetMs) };
}

export function countersOf(limiter: Limiter<boolean, never>) {
  return {
    /** Under several limits, the one that the key has used most. */
    async get(key: string): Promise<ClientRateLimitInfo | undefined> {
      const { used, resetMs, blockedMs } = (await limiter.usage(key)).reduce((a, b) =>
        b.used > a.used ? b : a,
      );
      return used > 0 || resetMs > 0 || blockedMs > 0
        ? hitsOf({ used, resetMs: Math.max(resetMs, blockedMs) })
        : undefined;
    },
    increment: async (key: string): Promise<ClientRateLimitInfo> => hitsOf(await limiter.consume(key)),
    async decrement(key: string): Promise<void> {
      if (limiter.limits.some(({ algorithm }) => algorithm.name !== 'fixed-window')) {
        throw unsupported('algorithm', 'Only a fixed window can decrement: use limiter.refund(decision)');
      }
      await limiter.adjust(key, Object.fromEntries(limiter.limits.map(({ name }) => [name, -1])));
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
