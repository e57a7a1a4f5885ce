import type { Decision } from '../engine/decision';
import { policyName, seconds } from './headers';

export const PROBLEM_JSON = 'application/problem+json';

const TYPES = 'https://iana.org/assignments/http-problem-types#';

/** RFC 9457 problem details, with the types that the RateLimit drafts define. */
export interface Problem {
  type: string;
  title: string;
  status: number;
  detail: string;
  'violated-policies': readonly string[];
}

/** 503 if the fault is ours, else 429. */
export function statusOf({ reason }: Decision): 429 | 503 {
  return reason === 'unavailable' ? 503 : 429;
}

/** The value of `Retry-After`: at least 1, since clients take 0 as absent. Unset if no wait can help. */
export function retryAfterSeconds({ retryAfterMs }: Decision): number | undefined {
  return retryAfterMs === Infinity ? undefined : Math.max(1, seconds(retryAfterMs));
}

export function problemOf(decision: Decision, status: number = statusOf(decision)): Problem {
  const unavailable = decision.reason === 'unavailable';
  const wait = retryAfterSeconds(decision);
  return {
    type: TYPES + (unavailable ? 'temporary-reduced-capacity' : 'quota-exceeded'),
    title: unavailable ? 'Service Unavailable' : 'Too Many Requests',
    status,
    detail:
      wait === undefined
        ? 'This request costs more than the limit allows. Retrying will not help.'
        : `Try again in ${wait} second${wait === 1 ? '' : 's'}.`,
    'violated-policies': decision.limits.length === 1 ? [policyName(decision)] : decision.refusedBy,
  };
}
