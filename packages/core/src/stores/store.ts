import type { Decision } from '../engine/decision';
import type { Emitter } from '../base/events';
import type { Limit } from '../limit/limit';
import type { Charge, Op } from '../engine/op';

export interface StoreEvents {
  /** A shared store stopped answering. `node` tells the masters of a cluster apart. */
  down: { node: string; error: Error };
  up: { node: string };
  /** A shared store will never hear of this, or may not have: the backlog was full, or has waited too long. */
  dropped: {
    name: string;
    key: string;
    kind: 'charge' | 'refund' | 'credit' | 'reset' | 'block' | 'unblock';
    cost: number;
    reason: 'full' | 'too-old';
  };
  /** Memory was full, and a key that still counted had to be forgotten. */
  evicted: { name: string; key: string };
}

/** `T` from a store in this process, a promise of it from a remote one. */
export type Answer<Remote extends boolean, T> = Remote extends true ? Promise<T> : T;

/** Applies ops atomically. It owns time and expiry. */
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
  /** Answers with one part for each charge, in order. It does not throw: a failure is a rejection or an answer. */
  apply(op: Op): Answer<Remote, Decision>;
  /** A quicker way to `apply` a `consume` of one charge, with no options. */
  consume?(charge: Charge): Answer<Remote, Decision>;
  /** For tests: forgets every key under the store's prefix or table, and all that this process has cached. */
  clear(): Answer<Remote, void>;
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
    clear: () => inner.clear(),
  };
}
