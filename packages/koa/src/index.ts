import type { Context, Next, Response } from 'koa';
import { asFailure, callback, checkWatchingBodies, Gate, handlerReturned } from 'sluicegate/internal';
import {
  HTTP_OPTIONS,
  isPromise,
  pick,
  PROBLEM_JSON,
  problemOf,
  readTable,
  rejectUnknown,
} from 'sluicegate/internal';
import type { Given, HttpOptions, Limiter, RateLimitInfo } from 'sluicegate/internal';
import { KOA } from './framework';

export type { RateLimitInfo };

declare module 'koa' {
  interface DefaultState {
    /** The answer of the last limiter that the request passed. Unset if none applied. */
    rateLimit?: RateLimitInfo;
  }
}

const KOA_OPTIONS = {
  /** Writes the refusal, whose status and headers are set already. Default: problem+json. */
  handler: callback<(ctx: Context) => unknown>(),
};

export interface RateLimitOptions extends HttpOptions<Context, Response>, Given<typeof KOA_OPTIONS> {}

export interface RateLimitMiddleware {
  (ctx: Context, next: Next): Promise<void>;
  readonly limiter: Limiter<boolean, never>;
}

/**
 * Makes Koa middleware that limits each client. Default: 60 requests a minute for each address.
 *
 * @example app.use(rateLimit({ limit: 100, window: '15m' }));
 */
export function rateLimit(options: RateLimitOptions = {}): RateLimitMiddleware {
  rejectUnknown('the options of rateLimit', options, [...HTTP_OPTIONS, ...Object.keys(KOA_OPTIONS)]);
  const { handler } = readTable(KOA_OPTIONS, options);
  const gate = new Gate<Context, Response>(pick(options, HTTP_OPTIONS), KOA);
  const check = checkWatchingBodies(gate, (ctx) => ctx.request);

  async function refuse(ctx: Context, info: RateLimitInfo): Promise<void> {
    const problem = problemOf(info);
    ctx.status = problem.status;
    if (handler) return void (await handler(ctx));
    ctx.set('Content-Type', PROBLEM_JSON);
    ctx.body = JSON.stringify(problem);
  }

  async function middleware(ctx: Context, next: Next): Promise<void> {
    try {
      const { headerSent } = ctx;
      const checked = check(ctx, ctx.response);
      const verdict = isPromise(checked) ? await checked : checked;
      // Whoever began a response in the meantime, such as a timeout, owns it.
      if (verdict === 'gone' || ctx.headerSent !== headerSent) return;
      await (verdict === 'pass' || verdict.decision.allowed ? next() : refuse(ctx, verdict));
    } catch (error) {
      // Koa does not answer an error once the client has gone.
      if (gate.watches) handlerReturned(ctx.res);
      throw asFailure(error);
    }
  }

  return Object.assign(middleware, { limiter: gate.limiter });
}
