import { unsupported } from '../base/errors';
import { after, isPromise, type Maybe } from '../base/maybe';
import type { Advice } from '../base/warn-once';
import { closingsOf, type Decision } from '../engine/decision';
import type { HandlerOutcome } from './framework';
import type { GateSettings } from './options';
import type { RequestLimiter } from './request-limiter';

/** What a gate does once an admitted request has ended: it frees the slots, and refunds or keeps the charge. */
export class Ending<Req, Res> {
  readonly holdsSlots: boolean;
  readonly refunds: boolean;
  /** A lock-out must wait to see whether the requests in flight are refunded. */
  readonly provisional: boolean;

  constructor(
    private readonly settings: GateSettings<Req, Res>,
    private readonly limiter: RequestLimiter<Req, Res>,
    private readonly advise: (req: Req, advice: Advice) => void,
  ) {
    const { limits } = limiter;
    this.holdsSlots = limits.some((limit) => limit.algorithm.holdsSlots);
    this.refunds = settings.skipSuccessfulRequests || settings.skipFailedRequests;
    this.provisional = this.refunds && limits.some((limit) => limit.lockout);
    if (this.refunds && limits.some((limit) => !limit.algorithm.perKey)) {
      const option = settings.skipSuccessfulRequests ? 'skipSuccessfulRequests' : 'skipFailedRequests';
      throw unsupported(option, `${option} needs refunds, which count-min cannot give`);
    }
  }

  close(req: Req, res: Res, decision: Decision, outcome: HandlerOutcome): void {
    const failed = (error: unknown): void => {
      const message = `A request stays charged because of an error after its response: ${String(error)}`;
      this.advise(req, { code: 'REFUND_FAILED', message });
    };
    if (this.holdsSlots) this.limiter.release(decision)?.catch(failed);
    if (this.refunds) this.#refundOrKeep(req, res, decision, outcome).catch(failed);
  }

  async #refundOrKeep(req: Req, res: Res, decision: Decision, outcome: HandlerOutcome): Promise<void> {
    let refund = false;
    try {
      const earned = this.#earnsRefund(req, res, outcome);
      refund = isPromise(earned) ? await earned : earned;
    } finally {
      if (refund) await this.limiter.refund(decision);
      else if (this.provisional) await this.#keep(decision);
    }
  }

  /** Closes a provisional charge, so that a lock-out can start. The handler may still `settle` it afterwards. */
  #keep(decision: Decision): Maybe<unknown> {
    const charges = closingsOf(decision.limits);
    return charges.length > 0 && this.limiter.store.apply({ kind: 'refund', charges });
  }

  #earnsRefund(req: Req, res: Res, outcome: HandlerOutcome): Maybe<boolean> {
    const { skipSuccessfulRequests, skipFailedRequests, requestWasSuccessful } = this.settings;
    if (outcome === 'unanswered') return false;
    if (outcome === 'threw') return skipFailedRequests;
    const succeeded = requestWasSuccessful ? requestWasSuccessful(req, res) : outcome < 400;
    return after(succeeded, (yes) => (yes ? skipSuccessfulRequests : skipFailedRequests));
  }
}
