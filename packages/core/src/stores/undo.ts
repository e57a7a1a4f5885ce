import { Decision } from '../engine/decision';
import type { Refund } from '../engine/op';

/**
 * The engine charges all or none only among records that one store holds. Where a request's limits are kept
 * apart and another has refused it, this gives one limit's charge back, and answers as if none had been taken.
 */
export function undone(part: Decision, giveBack: (refund: Refund) => void): Decision {
  const refund = Decision.redeem(part);
  if (refund === undefined) return part;
  giveBack(refund);
  const used = Math.max(0, part.used - refund.cost);
  const figures = { used, resetMs: used === 0 ? 0 : part.resetMs, waitMs: part.retryAfterMs };
  return Object.assign(new Decision(part.charge, figures, part.reason), { degraded: part.degraded });
}
