import type { Context, Env, MiddlewareHandler, Next } from 'hono';
import { callback, count, createFetchLimit, HTTP_OPTIONS } from 'sluicegate/internal';
import {
  invalidOption,
  Passage,
  pick,
  PROBLEM_JSON,
  problemOf,
  readTable,
  rejectUnknown,
} from 'sluicegate/internal';
import type { AddressOf, Callback, Exchange, Given, HttpOptions } from 'sluicegate/internal';
import type { Limiter, RateLimitInfo } from 'sluicegate/internal';
import { addressOf, checkNoProxy } from './address';

// The root of the package needs Node, so what a Hono app wants from it is here too.
export { addressKey, createLimiter, memoryStore, SluicegateError } from 'sluicegate/internal';
export type { Decision, Exchange, RateLimitInfo, Store } from 'sluicegate/internal';

declare module 'hono' {
  interface ContextVariableMap {
    /** The answer of the last limiter that the request passed. Unset if none applied. */
    rateLimit: RateLimitInfo | undefined;
  }
}

function honoOptions<C>() {
  return {
    /** How many proxies in front of the app append to `X-Forwarded-For`. Default 0, which ignores it. */
    trustProxy: count(0),
    /** The client's address, on a platform that has its own place for it. */
    address: callback<AddressOf<C, C>>(),
    /** Makes the refusal, to which the headers are added. Default: problem+json. */
    handler: callback<Callback<C, Exchange<C>, Response>>(),
  };
}

export interface RateLimitOptions<E extends Env = Env>
  extends HttpOptions<Context<E>, Exchange<Context<E>>>, Given<ReturnType<typeof honoOptions<Context<E>>>> {}

export type RateLimitMiddleware<E extends Env = Env> = MiddlewareHandler<E> & {
  readonly limiter: Limiter<boolean, never>;
};

/**
 * Makes Hono middleware that limits each client. Default: 60 requests a minute for each address.
 *
 * @example app.use(rateLimit({ limit: 100, window: '15m' }));
 */
export function rateLimit<E extends Env = Env>(options: RateLimitOptions<E> = {}): RateLimitMiddleware<E> {
  const table = honoOptions<Context<E>>();
  rejectUnknown('the options of rateLimit', options, [...HTTP_OPTIONS, ...Object.keys(table)]);
  const { trustProxy, address, handler } = readTable(table, options);
  if (address && trustProxy > 0)
    throw invalidOption('trustProxy', trustProxy, 'left out when address is set');
  const { limit, limiter } = createFetchLimit<Context<E>, Context<E>>(
    pick(options, HTTP_OPTIONS),
    {
      address: address ?? ((c) => addressOf(c, trustProxy)),
      checkProxy: address || trustProxy > 0 ? undefined : checkNoProxy,
      handler(c, exchange) {
        const info = exchange.rateLimit!;
        c.set('rateLimit', info);
        return handler ? handler(c, exchange) : refusalOf(c, info);
      },
    },
    rateLimit,
  );

  async function middleware(c: Context<E>, next: Next): Promise<void> {
    let handled: Response | undefined;
    const response = await limit(c, new Passage(c.req.raw, c), async (info) => {
      if (info !== undefined) c.set('rateLimit', info);
      await next();
      // Hono has turned the error into a response. If a hang-up caused it, that must earn no refund.
      if (c.error !== undefined && c.req.raw.signal.aborted) return undefined;
      return (handled = c.finalized ? c.res : undefined);
    });
    if (!response || response === handled) return;
    // Hono would copy a response that replaces another, and put the other's headers on top.
    if (handled !== undefined) c.res = undefined;
    c.res = response;
  }

  return Object.assign(middleware, { limiter });
}

/** Through the context, so that it has the headers of earlier middleware. */
function refusalOf(c: Context, info: RateLimitInfo): Response {
  const problem = problemOf(info);
  return c.body(JSON.stringify(problem), problem.status as 429 | 503, { 'Content-Type': PROBLEM_JSON });
}
