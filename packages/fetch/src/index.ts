import { callback, createFetchLimit, HTTP_OPTIONS, invalidOption, Passage } from 'sluicegate/internal';
import { pick, readTable, rejectUnknown } from 'sluicegate/internal';
import type { AddressOf, Callback, Exchange, Given, Handled, HttpOptions } from 'sluicegate/internal';
import type { Limiter, RateLimitInfo } from 'sluicegate/internal';

// The root of the package needs Node, so what a fetch handler wants from it is here too.
export { addressKey, createLimiter, memoryStore, SluicegateError } from 'sluicegate/internal';
export type { Decision, RateLimitInfo, Store } from 'sluicegate/internal';
export { infoOf, type Exchange } from 'sluicegate/internal';

function fetchOptions<Context>() {
  return {
    /** The client's address, which a Request does not carry. Read it from your platform, not from the client. */
    address: callback<AddressOf<Request, Context>>(),
    /** Makes the refusal, to which the headers are added. Default: problem+json. */
    handler: callback<Callback<Request, Exchange<Context>, Response>>(),
  };
}

export interface RateLimitOptions<Context = unknown>
  extends HttpOptions<Request, Exchange<Context>>, Given<ReturnType<typeof fetchOptions<Context>>> {}

/** A response, or the nothing that the handler gave. */
type Answered<Result> = Promise<Response | Exclude<Result, Response>>;

export interface RateLimit<Context = unknown> {
  /** Answers with a refusal, or with what `next` gives. Callbacks find `context` on their second argument. */
  <Result extends Handled = Response>(
    request: Request,
    next: (info: RateLimitInfo | undefined) => Result | PromiseLike<Result>,
    context?: Context,
  ): Answered<Result>;
  /** Puts a handler under the limit. Its second argument is the `context`. */
  wrap<
    Req extends Request,
    Rest extends [context?: Context, ...more: unknown[]],
    Result extends Handled = Response,
  >(
    handler: (request: Req, ...rest: Rest) => Result | PromiseLike<Result>,
  ): (request: Req, ...rest: Rest) => Answered<Result>;
  readonly limiter: Limiter<boolean, never>;
}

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
  const platform = readTable(table, options);
  const { address } = platform;
  const { limit, limiter } = createFetchLimit<Request, Context>(
    pick(options, HTTP_OPTIONS),
    platform,
    rateLimit,
  );
  if (!(address || options.keyGenerator || options.limits?.every((each) => each.keyGenerator))) {
    const wanted = "a function that gives the client's address, or set keyGenerator";
    throw invalidOption('address', address, wanted);
  }

  function run(request: Request, next: Parameters<RateLimit>[1], context?: Context) {
    return limit(request, new Passage(request, context as Context), next);
  }
  function wrap<Rest extends [Context?]>(inner: (request: Request, ...rest: Rest) => Handled) {
    return (request: Request, ...rest: Rest) => run(request, () => inner(request, ...rest), rest[0]);
  }
  return Object.assign(run, { wrap, limiter }) as RateLimit<Context>;
}
