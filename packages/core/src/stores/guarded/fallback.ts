import { Decision, markDegraded } from '../../engine/decision';
import type { Charge, Op } from '../../engine/op';
import type { Store } from '../store';
import { OVERLOADED } from './remote';

/** What decides while a shared store cannot: this process's own counters, always yes, or always no. */
export type OnFailure = 'local' | 'allow' | 'deny';

const RETRY_MS = 1000;

/**
 * Answers in place of a database. `local` keeps its counters from one outage to the next, so a database that
 * comes and goes hands out no more than one that stays down.
 */
export class Fallback {
  constructor(
    readonly local: Store<false>,
    readonly onFailure: OnFailure,
  ) {}

  answer(op: Op, error?: Error): Decision {
    // Overload is no outage. If it opened the local allowance, a flood would buy more than the limit.
    const counts = this.onFailure === 'local' && !(error === OVERLOADED && op.kind === 'consume');
    if (counts) return markDegraded(this.local.apply(op));
    return markDegraded(Decision.combine(op.charges.map((charge) => this.#fixedAnswer(charge))));
  }

  #fixedAnswer(charge: Charge): Decision {
    return this.onFailure === 'allow'
      ? new Decision(charge, { used: 0, resetMs: 0, waitMs: 0 })
      : new Decision(charge, { used: 0, resetMs: RETRY_MS, waitMs: RETRY_MS }, 'unavailable');
  }
}
