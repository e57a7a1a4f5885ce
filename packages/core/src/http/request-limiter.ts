/** The limiter behind a gate, whose functions are given a request where a bare limiter's are given a context. */
import { SluicegateError } from '../base/errors';
import type { Key } from '../base/key';
import { after } from '../base/maybe';
import { MAX_COUNT, type Count } from '../base/options';
import { LIMIT_OPTIONS } from '../limit/limit';
import { Limiter } from '../limiter/limiter';
import { LIMITER_OPTIONS } from '../limiter/options';
import type { Framework } from './framework';
import { pick } from './option-table';
import type { HttpOptions } from './options';

/** A request, as the limiter's `context`. */
export interface RequestContext<Req, Res> {
  readonly req: Req;
  readonly res: Res;
  /** What the functions of a limit are told that the key is, if not the key itself. */
  readonly shownKey?: Key;
}

export type RequestLimiter<Req, Res> = Limiter<boolean, RequestContext<Req, Res>>;

const DEFAULT_LIMIT = 60;
const DEFAULT_WINDOW = '1m';

export function createRequestLimiter<Req, Res>(
  options: HttpOptions<Req, Res>,
  { defaultLimit = DEFAULT_LIMIT, defaultStore }: Framework<Req, Res>,
): RequestLimiter<Req, Res> {
  // The gate calls `observe`, with the limiter as the app sees it.
  const { observe, ...given } = pick(options, LIMITER_OPTIONS);
  const shared = { ...given, store: options.store ?? defaultStore?.() };
  if (options.limits !== undefined) {
    const limits = options.limits.map(({ keyGenerator, ...limit }) => withRequests(limit));
    return new Limiter({ ...shared, limits });
  }
  const timeless = options.algorithm === 'concurrency' || options.calendar !== undefined;
  const defaults = { limit: defaultLimit, window: timeless ? undefined : DEFAULT_WINDOW };
  return new Limiter({ ...shared, ...withRequests({ ...defaults, ...pick(options, LIMIT_OPTIONS) }) });
}

/** Whether any option of a limit is a function, which needs the request. */
export function choosesByRequest<Req, Res>(options: HttpOptions<Req, Res>): boolean {
  const limits = options.limits?.map(({ keyGenerator, ...limit }) => limit) ?? [pick(options, LIMIT_OPTIONS)];
  return limits.some((limit) => Object.values(limit).some((value) => typeof value === 'function'));
}

/** Apps say "no limit" with `Infinity` or `Number.MAX_SAFE_INTEGER`. */
export function capped(limit: Count): Count {
  return typeof limit === 'number' ? Math.min(limit, MAX_COUNT) : limit;
}

type Chooser = (req: unknown, res: unknown, key: Key) => unknown;

/** A limit's options, with every function among them called as `(req, res, key)`. */
function withRequests(limit: object): object {
  const entries = Object.entries(limit).map(([option, value]) => [
    option,
    typeof value === 'function' ? fromRequest(option, value) : value,
  ]);
  return Object.fromEntries(entries);
}

function fromRequest(option: string, choose: Chooser) {
  return (key: string, context: RequestContext<unknown, unknown> | undefined): unknown => {
    if (context === undefined) {
      const message = `${option} is chosen by a request, and this call has none. Use req.rateLimit.limiter, or usage(key)`;
      throw new SluicegateError('NO_REQUEST', message, option);
    }
    const chosen = choose(context.req, context.res, context.shownKey ?? key);
    return option === 'limit' || option === 'burst' ? after(chosen, roundDown) : chosen;
  };
}

/** A computed limit, such as a share of a plan, may be a fraction. */
function roundDown(limit: unknown): unknown {
  return typeof limit === 'number' ? capped(Math.floor(limit)) : limit;
}
