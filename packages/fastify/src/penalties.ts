/** `ban`, `continueExceeding` and `exponentialBackoff`, which @fastify/rate-limit has in its own stores. */
import {
  after,
  defineLimit,
  mapAll,
  MAX_COUNT,
  MAX_DURATION_MS,
  sized,
  unsupported,
} from 'sluicegate/internal';
import type { Decision, Limit, Maybe, Store } from 'sluicegate/internal';

/** Marks the refusal of a key that has been refused more than `ban` times. */
export function banIf(decision: Decision, banned: boolean): Decision {
  return banned ? Object.assign(decision, { banned }) : decision;
}

export function isBanned(decision: Decision): boolean {
  return 'banned' in decision;
}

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
    const forMs = (algorithm.opensAtHit && refusal.resetMs) || windowMs;
    return after(strikes(action, refusal.key, 1, forMs), (count) =>
      after(renews && action === 'consume' ? renew(refusal, count) : refusal, (final) =>
        banIf(final, ban !== -1 && count > ban),
      ),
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
      const { name, holdsSlots, perKey } = limit.algorithm;
      if (holdsSlots || !perKey) {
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
