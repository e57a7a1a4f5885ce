/** A store written for @fastify/rate-limit, as counters that a gate can use. */
import { onForeignCounters, wrapStore, type Charge, type Tally } from 'sluicegate/internal';
import type { CustomStore } from './custom-store-types';
import type { GateOptions, RateLimitOptions } from './options';
import { banIf } from './penalties';

const REFUNDING = ['skipSuccessfulRequests', 'skipFailedRequests'] as const;

/** The options that put a gate on a custom store. Throws if it is asked for more than it can do. */
export function fromCustomStore(custom: CustomStore, options: RateLimitOptions, ban: number): GateOptions {
  const call = (method: 'incr' | 'read' | 'decr') => (charge: Charge) =>
    new Promise<Tally>((resolve, reject) => {
      const { key, limit } = charge;
      custom[method]!(
        key,
        (error, result) =>
          error ? reject(error) : resolve({ count: result!.current, resetMs: result!.ttl }),
        limit.windowMs,
        limit.limit,
      );
    }).catch((error: unknown) => (options.skipOnError ? { count: 0, resetMs: 0 } : Promise.reject(error)));

  const refunding = REFUNDING.filter((option) => options[option]);
  const { store, algorithm } = onForeignCounters(
    {
      description: 'custom store',
      lacks: ['maxWait', ...(custom.decr ? [] : refunding)],
      // A ban goes by the count of refusals.
      undoesRefusals: refunding.length > 0 && ban === -1,
      increment: call('incr'),
      read: custom.read && call('read'),
      decrement: custom.decr && call('decr'),
    },
    options,
  );
  if (ban === -1) return { store, algorithm };
  const banning = wrapStore(store, async (op) => {
    const decision = await store.apply(op);
    return banIf(decision, decision.used - decision.limit > ban);
  });
  return { store: banning, algorithm };
}
