import { Decision } from '../engine/decision';
import { wrapStore, type Action, type Charge, type Store } from './store';

/** What decides while a shared store cannot: this process's own counters, always yes, or always no. */
export type OnFailure = 'local' | 'allow' | 'deny';

/** The rejection of a store that is answering, but cannot keep up. */
export const OVERLOADED = new Error('More decisions are waiting than the store can make in time');

const RETRY_MS = 1000;

/**
 * Answers in place of `remote` whenever that rejects. `local` keeps its counters from one outage to the next,
 * so a store that comes and goes hands out no more than one that stays down.
 */
export function withFallback(remote: Store<true>, local: Store<false>, onFailure: OnFailure): Store<true> {
  function standIn(action: Action, charges: readonly Charge[], error?: unknown): Decision {
    // Overload is no outage. If it opened the local allowance, a flood would buy more than the limit.
    const counts = onFailure === 'local' && !(error === OVERLOADED && action === 'consume');
    const decision = counts ? local.apply(action, charges) : Decision.combine(charges.map(fixedAnswer));
    for (const part of [decision, ...decision.limits]) part.degraded = true;
    return decision;
  }

  function fixedAnswer(charge: Charge): Decision {
    return onFailure === 'allow'
      ? new Decision(charge, undefined, charge.limit.capacity, 0, 0)
      : new Decision(charge, 'unavailable', 0, RETRY_MS, RETRY_MS);
  }

  return wrapStore(remote, (action, charges) => {
    // A refund goes to whoever took the charge. One that cannot be delivered is dropped, never replayed.
    if (action === 'refund' && charges[0]!.options!.receipt!.degraded) {
      return Promise.resolve(standIn(action, charges));
    }
    if (action === 'reset') local.apply(action, charges);
    return remote
      .apply(action, charges)
      .catch((error) => standIn(action === 'refund' ? 'peek' : action, charges, error));
  });
}
