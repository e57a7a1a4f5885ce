import { callback, Gate, HTTP_OPTIONS, invalidOption, isPromise, pick } from 'sluicegate/internal';
import { PROBLEM_JSON, problemOf, readTable, rejectUnknown, unsupported } from 'sluicegate/internal';
import type { Callback, Given, HttpOptions, Limiter, RateLimitInfo } from 'sluicegate/internal';
import { frameworkOf, type AddressOf } from './framework';
import { infoOf, Passage, type Exchange } from './passage';

// The root of the package needs Node, so what a fetch handler wants from it is here too.
export { addressKey, createLimiter, memoryStore, SluicegateError } from 'sluicegate/internal';
export type { Decision, RateLimitInfo, Store } from 'sluicegate/internal';
export { infoOf, type Exchange };

function fetchOptions<Context>() {
  return {
    /** The client's address, which a Request does not carry. Read it from your platform, not from the client. */
    address: callback<AddressOf<Context>>(),
    /** Makes the refusal, to which the headers are added. Default: problem+json. */
    handler: callback<Callback<Request, Exchange<Context>, Response>>(),
  };
}

export interface RateLimitOptions<Context = unknown>
  extends HttpOptions<Request, Exchange<Context>>, Given<ReturnType<typeof fetchOptions<Context>>> {}

/** A handler may give nothing: Next.js middleware does so to carry on, and Bun's after an upgrade. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type
type Handled = Response | null | undefined | void;

/** A response, or the nothing that the handler gave. */
type Limited<Result> = Promise<Response | Exclude<Result, Response>>;

export interface RateLimit<Context = unknown> {
  /** Answers with a refusal, or with what `next` gives. Callbacks find `context` on their second argument. */
  <Result extends Handled = Response>(
    request: Request,
    next: (info: RateLimitInfo | undefined) => Result | PromiseLike<Result>,
    context?: Context,
  ): Limited<Result>;
  /** Puts a handler under the limit. Its second argument is the `context`. */
  wrap<
    Req extends Request,
    Rest extends [context?: Context, ...more: unknown[]],
    Result extends Handled = Response,
  >(
    handler: (request: Req, ...rest: Rest) => Result | PromiseLike<Result>,
  ): (request: Req, ...rest: Rest) => Limited<Result>;
  readonly limiter: Limiter<boolean, never>;
}

/** What nginx logs for a client that hung up. Nobody is left to read it. */
const CLIENT_GONE = 499;

/**
 * Limits a handler that turns a Request into a Response. The default is 60 requests a minute.
 *
 * @example
 * const limit = rateLimit({ limit: 100, address: (request) => request.headers.get('cf-connecting-ip') });
 * export default { fetch: limit.wrap(() => new Response('Hello')) };
 */
export function rateLimit<Context = unknown>(options: RateLimitOptions<Context>): RateLimit<Context> {
  const table = fetchOptions<Context>();
  rejectUnknown('the options of rateLimit', options, [...HTTP_OPTIONS, ...Object.keys(table)]);
  const { address, handler } = readTable(table, options);
  const gate = new Gate<Request, Passage<Context>>(pick(options, HTTP_OPTIONS), frameworkOf(address));
  if (!(address || options.keyGenerator || options.limits?.every((each) => each.keyGenerator))) {
    const wanted = "a function that gives the client's address, or set keyGenerator";
    throw invalidOption('address', address, wanted);
  }
  const queues = options.maxWait !== undefined && gate.limiter.limits.some((each) => !each.algorithm.paced);
  if (queues && inWorker()) {
    const why = 'a queue cannot outlive the request that began it';
    throw unsupported('maxWait', `In a Cloudflare Worker maxWait needs the leaky-bucket algorithm: ${why}`);
  }

  async function limit(request: Request, next: Parameters<RateLimit>[1], context?: Context) {
    const passage = new Passage(request, context as Context);
    try {
      // Each `await` costs a turn, even of what is no promise.
      const checked = gate.check(request, passage);
      const verdict = isPromise(checked) ? await checked : checked;
      if (verdict === 'gone') return new Response(null, { status: CLIENT_GONE });
      if (verdict !== 'pass' && !verdict.decision.allowed) {
        return passage.finish(handler ? await handler(request, passage) : refusalOf(verdict), false);
      }
      const handled = next(passage.rateLimit);
      const response = isPromise(handled) ? await handled : handled;
      if (response) return passage.finish(response, gate.holdsSlots);
      passage.abandon();
      return response;
    } catch (error) {
      passage.fail();
      throw error;
    } finally {
      passage.leave();
    }
  }

  function wrap<Rest extends [Context?]>(inner: (request: Request, ...rest: Rest) => Handled) {
    return (request: Request, ...rest: Rest) => limit(request, () => inner(request, ...rest), rest[0]);
  }
  return Object.assign(limit, { wrap, limiter: gate.limiter }) as RateLimit<Context>;
}

function refusalOf(info: RateLimitInfo): Response {
  const problem = problemOf(info);
  const init = { status: problem.status, headers: { 'Content-Type': PROBLEM_JSON } };
  return new Response(JSON.stringify(problem), init);
}

function inWorker(): boolean {
  return (globalThis as { navigator?: { userAgent?: string } }).navigator?.userAgent === 'Cloudflare-Workers';
}
