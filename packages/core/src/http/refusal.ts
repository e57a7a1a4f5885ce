import type { Decision } from '../engine/decision';
import { seconds } from './headers';
import { RateLimitInfo } from './info';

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

export function problemOf(info: RateLimitInfo, status: number = statusOf(info.decision)): Problem {
  const { decision } = info;
  const unavailable = decision.reason === 'unavailable';
  const alias = RateLimitInfo.aliasOf(info);
  return {
    type: TYPES + (unavailable ? 'temporary-reduced-capacity' : 'quota-exceeded'),
    title: unavailable ? 'Service Unavailable' : 'Too Many Requests',
    status,
    detail: detailOf(decision),
    'violated-policies': alias === undefined ? decision.refusedBy : [alias],
  };
}

function detailOf(decision: Decision): string {
  const wait = retryAfterSeconds(decision);
  if (wait !== undefined) return `Try again in ${waitInWords(wait)}.`;
  const why =
    decision.limit === 0
      ? 'You have no allowance for this request'
      : 'This request costs more than the limit allows';
  return `${why}. Retrying will not help.`;
}

const UNITS = Object.entries({ days: 86_400, hours: 3600, minutes: 60 });

/** In the largest unit of which there are two, and rounded up, so that it is never too soon. */
function waitInWords(waitSeconds: number): string {
  const [unit, length] = UNITS.find(([, each]) => waitSeconds >= 2 * each) ?? ['seconds', 1];
  return waitSeconds === 1 ? '1 second' : `${Math.ceil(waitSeconds / length)} ${unit}`;
}
