import { Gate, HTTP_OPTIONS, invalidOption, PROBLEM_JSON, problemOf } from 'sluicegate/internal';
import { memoryStore, readFunction, rejectUnknown, show, unsupported, warn } from 'sluicegate/internal';
import type { Callback, Framework, HttpOptions, Limiter, RateLimitInfo } from 'sluicegate/internal';
import { Call, infoOf, type Exchange } from './call';

// The root of the package needs Node, so what a fetch handler wants from it is here too.
export { addressKey, createLimiter, memoryStore, SluicegateError } from 'sluicegate/internal';
export type { Decision, RateLimitInfo, Store } from 'sluicegate/internal';
export { infoOf, type Exchange };

export interface RateLimitOptions<Context = unknown> extends HttpOptions<Request, Exchange<Context>> {
  /** The client's address, which a Request does not carry. Read it from your platform, not from the client. */
  address?: (request: Request, exchange: Exchange<Context>) => string | null | undefined;
  /** Makes the refusal, to which the headers are added. Default: problem+json. */
  handler?: Callback<Request, Exchange<Context>, Response>;
}

export interface RateLimit<Context = unknown> {
  /** Answers with a refusal, or with what `next` gives. Callbacks find `context` on their second argument. */
  (
    request: Request,
    next: (info: RateLimitInfo | undefined) => Response | PromiseLike<Response>,
    context?: Context,
  ): Promise<Response>;
  /** Puts a handler under the limit. Its second argument is the `context`. */
  wrap<Req extends Request, Rest extends [context?: Context, ...more: unknown[]]>(
    handler: (request: Req, ...rest: Rest) => Response | PromiseLike<Response>,
  ): (request: Req, ...rest: Rest) => Promise<Response>;
  readonly limiter: Limiter<boolean, never>;
}

/** What nginx logs for a client that hung up. Nobody is left to read it. */
const CLIENT_GONE = 499;

/** A Worker has 128 MB, and its timers end with their request, so old keys go only when the store is full. */
const MAX_KEYS = 100_000;

/**
 * Limits a handler that turns a Request into a Response. The default is 60 requests a minute.
 *
 * @example
 * const limit = rateLimit({ limit: 100, address: (request) => request.headers.get('cf-connecting-ip') });
 * export default { fetch: limit.wrap(() => new Response('Hello')) };
 */
export function rateLimit<Context = unknown>(options: RateLimitOptions<Context>): RateLimit<Context> {
  rejectUnknown('the options of rateLimit', options, [...HTTP_OPTIONS, 'address', 'handler']);
  const { address, handler, ...common } = options;
  readFunction('handler', handler);
  const gate = new Gate<Request, Call<Context>>(common, frameworkOf(readFunction('address', address)));
  if (!(address || common.keyGenerator || common.limits?.every((each) => each.keyGenerator))) {
    throw invalidOption(
      'address',
      address,
      "a function that gives the client's address, or set keyGenerator",
    );
  }
  if (
    common.maxWait !== undefined &&
    inWorker() &&
    gate.limiter.limits.some((each) => !each.algorithm.paced)
  ) {
    const why = 'a queue cannot outlive the request that began it';
    throw unsupported('maxWait', `In a Cloudflare Worker maxWait needs the leaky-bucket algorithm: ${why}`);
  }
  const holdsSlots = gate.limiter.limits.some((each) => each.algorithm.holdsSlots);

  const limit = async (...[request, next, context]: Parameters<RateLimit<Context>>): Promise<Response> => {
    const call = new Call(request, context as Context);
    try {
      const verdict = await gate.check(request, call);
      if (verdict === 'gone') return new Response(null, { status: CLIENT_GONE });
      if (verdict === 'pass' || verdict.decision.allowed) {
        return call.finish(await next(call.rateLimit), holdsSlots);
      }
      if (handler !== undefined) return call.finish(await handler(request, call), false);
      const problem = problemOf(verdict.decision);
      const init = { status: problem.status, headers: { 'Content-Type': PROBLEM_JSON } };
      return call.finish(new Response(JSON.stringify(problem), init), false);
    } catch (error) {
      call.end(undefined);
      throw error;
    } finally {
      call.leave();
    }
  };
  const wrap: RateLimit<Context>['wrap'] =
    (inner) =>
    (request, ...rest) =>
      limit(request, () => inner(request, ...rest), rest[0]);
  return Object.assign(limit, { wrap, limiter: gate.limiter });
}

function inWorker(): boolean {
  return (globalThis as { navigator?: { userAgent?: string } }).navigator?.userAgent === 'Cloudflare-Workers';
}

const advised = new Set<string>();

function adviseOnce(code: string, message: string): void {
  if (!advised.has(code)) warn(code, message);
  advised.add(code);
}

/** The first request that reached a limiter in the turn that made it. */
let firstEarly: { request: WeakRef<Request>; limiter: symbol } | undefined;

/** A script may call its handler as soon as it has made it. Only new limiters for new requests are a mistake. */
function isRepeat(request: Request, limiter: symbol): boolean {
  firstEarly ??= { request: new WeakRef(request), limiter };
  return firstEarly.limiter !== limiter && firstEarly.request.deref() !== request;
}

function frameworkOf<Context>(
  address: RateLimitOptions<Context>['address'],
): Framework<Request, Call<Context>> {
  const limiter = Symbol();
  return {
    defaultLimit: 60,
    defaultStore: () => memoryStore({ maxKeys: MAX_KEYS }),
    legacyReset: 'epoch',
    address(request, call) {
      const found = address?.(request, call) ?? undefined;
      if (found !== undefined && (typeof found !== 'string' || found.includes(','))) {
        const problem = `address gave ${show(found)}, so such requests share one allowance`;
        adviseOnce(
          'NOT_AN_ADDRESS',
          `${problem}. It must return one IP address as text, and cannot be async.`,
        );
      }
      return found;
    },
    advise(request, { code, message }) {
      if (code !== 'CREATED_IN_HANDLER' || isRepeat(request, limiter)) adviseOnce(code, message);
    },
    getInfo: infoOf,
    setInfo: (request, info) => Call.setInfo(request, info as RateLimitInfo),
    headersSent: () => false,
    setHeader: (call, name, value) => call.setHeader(name, value),
    onEnd: (_request, call, callback) => call.onEnd(callback),
  };
}
