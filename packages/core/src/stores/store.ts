import type { Decision } from '../engine/decision';
import type { Emitter } from '../base/events';
import type { Limit } from '../limit/limit';

/**
 * - `consume`: charge every limit, or none if any refuses.
 * - `peek`: say what `consume` would.
 * - `force`: charge even if that puts the key in debt.
 * - `refund`: give back `cost` of what `options.receipt` was charged.
 * - `reset`: forget the key.
 * - `block`: refuse the key for `options.blockMs`.
 */
export type Action = 'consume' | 'peek' | 'force' | 'refund' | 'reset' | 'block';

/** One limit's share of a request. */
export interface Charge {
  readonly limit: Limit;
  readonly key: string;
  readonly cost: number;
  readonly options: ChargeOptions | undefined;
}

export interface ChargeOptions {
  /** How long the caller will wait. A leaky bucket books no later turn; a shorter wait starts no lock-out. */
  readonly maxWaitMs?: number;
  /** The charge may yet be refunded, so no lock-out starts until a `refund`, even of 0, has closed it. */
  readonly provisional?: boolean;
  /** Logs only: count the charge as made this far in the future, so that it may be spent until then. */
  readonly leadMs?: number;
  readonly receipt?: Decision;
  readonly blockMs?: number;
}

export interface StoreEvents {
  /** A shared store stopped answering. `node` tells the masters of a cluster apart. */
  down: { node: string; error: Error };
  up: { node: string };
  /** Memory was full of keys with no allowance left, and one had to be forgotten. */
  evicted: { name: string; key: string };
}

/** `T` from a store in this process, a promise of it from a remote one. */
export type Answer<Remote extends boolean, T> = Remote extends true ? Promise<T> : T;

/** Applies lists of charges atomically. It owns time and expiry. */
export interface Store<Remote extends boolean = boolean> {
  readonly remote: Remote;
  /** Stores with the same namespace reach the same counters. Unset if the counters are this object's own. */
  readonly namespace?: string;
  readonly events: Emitter<StoreEvents>;
  /** Keys held in this process. */
  readonly size: number;
  /** The store that this one wraps. Its keys are included in `size`. */
  readonly inner?: Store;
  /** Called once for each limit, at start-up. Throws if this store cannot enforce it. */
  declare(limit: Limit): void;
  /** Answers with one part for each charge, in order. After `force` and `refund` the figures mean nothing. */
  apply(action: Action, charges: readonly Charge[]): Answer<Remote, Decision>;
}

/** A store that passes on to `inner` everything but `apply`. */
export function wrapStore(inner: Store<true>, apply: Store<true>['apply'], ownSize = () => 0): Store<true> {
  return {
    remote: true,
    inner,
    namespace: inner.namespace,
    events: inner.events,
    get size() {
      return inner.size + ownSize();
    },
    declare: (limit) => inner.declare(limit),
    apply,
  };
}
