import type { Decision } from '../engine/decision';
import type { Charge } from '../engine/op';

/** What a key has used of one limit. */
export interface Usage {
  readonly name: string;
  /** True use, which may be above the limit. */
  readonly used: number;
  /** Until more is remaining; 0 if nothing is used. */
  readonly resetMs: number;
  /** Until a block or lock-out ends; 0 if there is none. */
  readonly blockedMs: number;
  /** Set if the shared store did not answer, so that these are only the figures that this process has. */
  readonly degraded?: true;
}

/** What a store's answer says of one of its charges. In an outage the answer may leave some out. */
export function usageIn(decision: Decision, { limit: { name } }: Charge): Usage {
  const part = decision.limits.find((each) => each.name === name);
  const { used = 0, resetMs = 0, blockedMs = 0, degraded = true } = part ?? {};
  return { name, used, resetMs, blockedMs, ...(degraded && { degraded }) };
}
