/** What @fastify/rate-limit does in its stores: custom ones, and the penalties of its own. */
import type { RouteOptions } from 'fastify';
import {
  after,
  Decision,
  defineLimit,
  Emitter,
  mapAll,
  MAX_COUNT,
  MAX_DURATION_MS,
} from 'sluicegate/internal';
import { show, sized, unsupported } from 'sluicegate/internal';
import type { Charge, Limit, Maybe, Op, Store } from 'sluicegate/internal';
import type { GateOptions, RateLimitOptions } from './options';

interface Tally {
  current: number;
  ttl: number;
}

type Counting = (
  key: string,
  callback: (error: Error | null, result?: Tally) => void,
  timeWindow: number,
  max: number,
) => void;

/* eslint-disable-next-line @typescript-eslint/no-empty-object-type -- a store declares what it reads */
export interface CustomStoreOptions {}

export type CustomStoreClass = new (options: CustomStoreOptions) => CustomStore;

/** A store written for @fastify/rate-limit: a fixed window that counts by one. */
export interface CustomStore {
  incr(...args: Parameters<Counting>): void;
  read?(...args: Parameters<Counting>): void;
  decr?(...args: Parameters<Counting>): void;
  child(routeOptions: RouteOptions & { path: string; prefix: string }): CustomStore;
}

/** Refusals of keys that have been refused more than `ban` times. */
export const banned = new WeakSet<Decision>();

/** The options that put a gate on a custom store. Throws if it is asked for more than it can do. */
export function fromCustomStore(custom: CustomStore, options: RateLimitOptions, ban: number): GateOptions {
  const beyond = {
    algorithm: options.algorithm !== 'fixed-window',
    cost: Number(options.cost) !== 1,
    skipSuccessfulRequests: options.skipSuccessfulRequests && !custom.decr,
    skipFailedRequests: options.skipFailedRequests && !custom.decr,
    ...{ limits: true, lockout: true, align: true, calendar: true, maxWait: true },
  };
  for (const [option, isBeyond] of Object.entries(beyond)) {
    const value = options[option as keyof typeof beyond];
    if (value === undefined || !isBeyond) continue;
    throw unsupported(option, `${option} (set to ${show(value)}) is more than a custom store can do`);
  }

  async function count(method: 'incr' | 'read' | 'decr', { key, limit }: Charge): Promise<Tally> {
    if (!custom[method]) throw unsupported('store', `This call needs a store with a \`${method}\` method`);
    try {
      return await new Promise((resolve, reject) =>
        custom[method]!(key, (e, tally) => (e ? reject(e) : resolve(tally!)), limit.windowMs, limit.limit),
      );
    } catch (error) {
      if (options.skipOnError) return { current: 0, ttl: 0 };
      throw error;
    }
  }

  const store: Store<true> = {
    remote: true,
    size: 0,
    events: new Emitter(),
    declare() {},
    clear: () => Promise.reject(unsupported('store', 'A custom store cannot clear')),
    async apply(op) {
      const { kind, charges } = op;
      const forUsage = op.kind === 'peek' && op.forUsage;
      if (forUsage && !custom.read) throw unsupported('store', 'This store has no read method');
      const charge = charges[0]!;
      const method = METHODS[kind];
      if (method === undefined) throw unsupported('store', `A custom store cannot ${kind}`);
      const receipt = { epoch: 1, stamp: 0, provisional: false, degraded: false };
      if (charge.cost === 0 && !forUsage)
        return new Decision(charge, { used: charge.limit.limit, resetMs: 0, waitMs: 0 }, undefined, receipt);
      const { current, ttl } = await count(method, charge);
      const figures = { used: current, resetMs: ttl, waitMs: ttl };
      const over = current - charge.limit.limit;
      if (kind === 'peek' ? over < 0 : over <= 0) return new Decision(charge, figures, undefined, receipt);
      const refusal = new Decision(charge, figures, 'limit');
      if (ban !== -1 && over > ban) banned.add(refusal);
      return refusal;
    },
  };
  return { store, algorithm: 'fixed-window' };
}

const METHODS: { [kind in Op['kind']]?: 'incr' | 'read' | 'decr' } = {
  consume: 'incr',
  peek: 'read',
  refund: 'decr',
};

interface Penalties {
  readonly ban: number;
  readonly continueExceeding: boolean;
  readonly exponentialBackoff: boolean;
}

/** Refusals cost nothing, so penalties count them under a limit of their own, and renew a wait by blocking. */
export function withPenalties(
  inner: Store,
  { ban, continueExceeding, exponentialBackoff }: Penalties,
): Store {
  const renews = continueExceeding || exponentialBackoff;
  let refusals: Limit;

  function strikes(kind: 'consume' | 'peek' | 'reset', key: string, cost: number, forMs: number) {
    const charge = { limit: sized(refusals, MAX_COUNT, forMs), key, cost };
    return after(inner.apply({ kind, charges: [charge] }), ({ used }) => used);
  }

  function renew({ charge }: Decision, count: number): Maybe<Decision> {
    const factor = continueExceeding ? 1 : 2 ** (count - 1);
    const blockMs = Math.min(charge.limit.windowMs * factor, MAX_DURATION_MS);
    // The count must last as long as the block, and a window cannot be lengthened.
    const steps: (() => unknown)[] = [
      () => inner.apply({ kind: 'block', charges: [charge], forMs: blockMs }),
      () => strikes('reset', charge.key, 1, blockMs),
      () => strikes('consume', charge.key, count, blockMs),
    ];
    return after(
      mapAll(steps, (step) => step()),
      ([blocked]) => blocked as Decision,
    );
  }

  function punish(action: 'consume' | 'peek', refusal: Decision): Maybe<Decision> {
    const { algorithm, windowMs } = refusal.charge.limit;
    const forMs = (algorithm.name === 'fixed-window' && refusal.resetMs) || windowMs;
    return after(strikes(action, refusal.key, 1, forMs), (count) =>
      after(renews && action === 'consume' ? renew(refusal, count) : refusal, (final) => {
        if (ban !== -1 && count > ban) banned.add(final);
        return final;
      }),
    );
  }

  return {
    remote: inner.remote,
    namespace: inner.namespace ?? 'penalties',
    events: inner.events,
    get size() {
      return inner.size;
    },
    declare(limit) {
      const { name } = limit.algorithm;
      if (limit.windowMs === 0 || limit.sketch) {
        throw unsupported(
          'algorithm',
          `ban, continueExceeding and exponentialBackoff do not apply to ${name}`,
        );
      }
      inner.declare(limit);
      const counter = { algorithm: 'fixed-window', limit: MAX_COUNT, window: () => 1 } as const;
      inner.declare((refusals = defineLimit(counter, () => `${limit.id} refusals`)));
    },
    clear: () => inner.clear(),
    apply: (op) =>
      after(inner.apply(op), (decision) => {
        const counts = !decision.allowed && decision.reason !== 'unavailable' && op.charges[0]!.cost > 0;
        return counts && (op.kind === 'consume' || op.kind === 'peek') ? punish(op.kind, decision) : decision;
      }),
  };
}
