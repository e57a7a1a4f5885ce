import type { FastifyRequest } from 'fastify';
import { isPromise, seconds, statusOf, type Decision } from 'sluicegate/internal';
import type { ByKey, RateLimitOptions } from './options';
import { isBanned } from './penalties';
import { inWords, refusalOf } from './refusal';

/** Gives the error that refuses a request, or nothing to let it in. `key` is set if a callback is shown it. */
export type Judge = (request: FastifyRequest, decision: Decision, key?: string) => Error | undefined;

const judgePlainly: Judge = (_request, decision) => (decision.allowed ? undefined : refusalOf(decision));

export function judgeOf(options: RateLimitOptions): Judge {
  const { onExceeding, onExceeded, onBanReach, errorResponseBuilder, ban = -1 } = options;
  if (!(onExceeding || onExceeded || errorResponseBuilder) && ban === -1) return judgePlainly;
  return (request, decision, key) => {
    if (decision.allowed) return notify(onExceeding, request, key!);
    notify(onExceeded, request, key!);
    const ban = isBanned(decision);
    if (ban) notify(onBanReach, request, key!);
    const statusCode = ban ? 403 : statusOf(decision);
    const ttl = ttlOf(decision);
    const context = { statusCode, ban, max: decision.limit, ttl, after: inWords(seconds(ttl)) };
    return (errorResponseBuilder?.(request, context) as Error | undefined) || refusalOf(decision, statusCode);
  };
}

/** Nobody waits for these callbacks, and a rejection that goes unhandled would end the process. */
function notify(callback: ByKey<unknown> | undefined, request: FastifyRequest, key: string): undefined {
  const result = callback?.(request, key);
  if (!isPromise(result)) return;
  result.then(undefined, (err: unknown) => request.log.error({ err }, 'A rate limit callback failed'));
}

/** The one time that @fastify/rate-limit reports, for an admission and a refusal alike. */
export function ttlOf({ allowed, resetMs, retryAfterMs, charge }: Decision): number {
  if (allowed) return resetMs;
  return retryAfterMs === Infinity ? charge.limit.windowMs : retryAfterMs;
}
