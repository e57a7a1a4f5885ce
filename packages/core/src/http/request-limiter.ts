/** The limiter behind a gate, whose functions are given a request where a bare limiter's are given a context. */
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

/** Whether any amount of a limit is a function, which needs the request. */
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

/** A `peek` or `block` made outside any request has none to choose by, and gets the value last chosen. */
function fromRequest(option: string, choose: Chooser) {
  let last: unknown = option === 'window' ? DEFAULT_WINDOW : 1;
  return (key: string, context: RequestContext<unknown, unknown> | undefined): unknown => {
    if (context === undefined) return last;
    const chosen = choose(context.req, context.res, context.shownKey ?? key);
    return after(chosen, (value) => (last = option === 'limit' ? roundDown(value) : value));
  };
}

/** A computed limit, such as a share of a plan, may be a fraction. */
function roundDown(limit: unknown): unknown {
  return typeof limit === 'number' ? capped(Math.floor(limit)) : limit;
}
