import { invalidOption, unsupported } from '../base/errors';
import type { Key } from '../base/key';
import type { Chosen, LimitOptions } from '../limit/limit';
import { Limiter } from '../limiter/limiter';
import { LIMITER_OPTIONS, type LimiterOptions } from '../limiter/options';
import { after } from '../base/maybe';
import { readChoice, readCount, readDuration, readFlag, readFunction, rejectUnknown } from '../base/options';
import { MAX_COUNT, type Count, type Duration } from '../base/options';
import type { ChooserArgs, ListedLimitOptions } from '../limiter/policy';
import type { Framework } from './framework';
import { DRAFTS, type Draft, type HeaderStyle } from './headers';

export type Callback<Req, Res, T> = (req: Req, res: Res) => T | PromiseLike<T>;
export type KeyGenerator<Req, Res> = Callback<Req, Res, Key | null | undefined>;
type Args<Req, Res> = [req: Req, res: Res, key: string];

export interface HttpLimitOptions<Req, Res> extends ListedLimitOptions<Args<Req, Res>> {
  /** This limit's own key. Among several limits, one whose generator gives no key does not apply. */
  keyGenerator?: KeyGenerator<Req, Res>;
}

/** The options that every adapter takes. */
export interface HttpOptions<Req, Res> extends Omit<LimiterOptions<Args<Req, Res>>, 'limits'> {
  /** Several limits, charged all or none. */
  limits?: readonly HttpLimitOptions<Req, Res>[];
  /** Who is being limited. Default, and whenever this gives no key: the client's address. */
  keyGenerator?: KeyGenerator<Req, Res>;
  /** IPv6 addresses that share this many leading bits are one client. Default 56. */
  ipv6Subnet?: Chosen<Count | false, [req: Req, res: Res]>;
  /** Default 1. */
  cost?: Chosen<Count, [req: Req, res: Res]>;
  /** Lets a request pass uncounted. */
  skip?: Callback<Req, Res, boolean>;
  /** Gives the charge back once the response has succeeded. A hang-up stays charged. */
  skipSuccessfulRequests?: boolean;
  /** Gives the charge back if the response fails or the client hangs up. */
  skipFailedRequests?: boolean;
  /** Default: the status is below 400. */
  requestWasSuccessful?: Callback<Req, Res, boolean>;
  /** Delays a request by up to this long instead of refusing it. Default none, or 10 s with a leaky bucket. */
  maxWait?: Duration;
  /** Which draft of the IETF `RateLimit` fields to send. Default `true`, which is draft 6. */
  standardHeaders?: boolean | Draft;
  /** Also sends `X-RateLimit-*`. */
  legacyHeaders?: boolean;
}

const GATE_OPTIONS = [
  'keyGenerator',
  'ipv6Subnet',
  'cost',
  'skip',
  'skipSuccessfulRequests',
  'skipFailedRequests',
  'requestWasSuccessful',
  'maxWait',
  'standardHeaders',
  'legacyHeaders',
];

export const HTTP_OPTIONS = [...LIMITER_OPTIONS, ...GATE_OPTIONS];

const LEAKY_MAX_WAIT_MS = 10_000;

/** A request, as the limiter's `context`. */
export interface Exchange<Req, Res> {
  readonly req: Req;
  readonly res: Res;
}

/** A gate's options, checked. */
export interface Settings<Req, Res> {
  readonly limiter: Limiter<boolean, Exchange<Req, Res>>;
  readonly keyGenerator: KeyGenerator<Req, Res> | undefined;
  /** One for each limit, if there are several and any has a generator of its own. */
  readonly ownKeys: readonly (KeyGenerator<Req, Res> | undefined)[] | undefined;
  readonly ipv6Subnet: number | false | Callback<Req, Res, Count | false>;
  readonly cost: number | Callback<Req, Res, Count>;
  readonly skip: Callback<Req, Res, boolean> | undefined;
  readonly skipSuccessful: boolean;
  readonly skipFailed: boolean;
  readonly wasSuccessful: Callback<Req, Res, boolean> | undefined;
  /** Unset if requests are never delayed. */
  readonly maxWaitMs: number | undefined;
  /** Requests wait for their turn in a leaky bucket, and for nothing else. */
  readonly onlyPaced: boolean;
  readonly headers: HeaderStyle;
}

export function readSubnet(value: unknown): number | false {
  return value === false || value === 'false' ? false : readCount('ipv6Subnet', value, 1, 128);
}

export function readSubnetChoice<Req, Res>(
  given: HttpOptions<Req, Res>['ipv6Subnet'] = 56,
): Settings<Req, Res>['ipv6Subnet'] {
  return typeof given === 'function' ? given : readSubnet(given);
}

export function readSettings<Req, Res>(
  options: HttpOptions<Req, Res>,
  framework: Framework<Req, Res>,
): Settings<Req, Res> {
  rejectUnknown('the options of rateLimit', options, HTTP_OPTIONS);
  const { limits, cost = 1, maxWait, standardHeaders = true } = options;
  const isList =
    Array.isArray(limits as unknown) && limits!.every((each) => typeof each === 'object' && each);
  if (limits !== undefined && !isList) throw invalidOption('limits', limits, 'a list of limits');
  const generators = limits?.map((each) => readFunction('keyGenerator', each.keyGenerator)) ?? [];
  const draft = readChoice('standardHeaders', standardHeaders, [true, false, 'true', 'false', ...DRAFTS]);
  const checked = {
    keyGenerator:
      (generators.length === 1 && generators[0]) || readFunction('keyGenerator', options.keyGenerator),
    ownKeys: generators.length > 1 && generators.some(Boolean) ? generators : undefined,
    ipv6Subnet: readSubnetChoice(options.ipv6Subnet),
    cost: typeof cost === 'function' ? cost : readCount('cost', cost),
    skip: readFunction('skip', options.skip),
    skipSuccessful: readFlag('skipSuccessfulRequests', options.skipSuccessfulRequests),
    skipFailed: readFlag('skipFailedRequests', options.skipFailedRequests),
    wasSuccessful: readFunction('requestWasSuccessful', options.requestWasSuccessful),
    headers: {
      draft: DRAFTS.find((each) => each === draft) ?? (readFlag('standardHeaders', draft) && 'draft-6'),
      legacy: readFlag('legacyHeaders', options.legacyHeaders) && framework.legacyReset,
    },
  } as const;
  const maxWaitMs = maxWait === undefined ? undefined : readDuration('maxWait', maxWait, 0);

  const limiter = new Limiter<boolean, Exchange<Req, Res>>(limiterOptions(options, framework));
  if ((checked.skipSuccessful || checked.skipFailed) && limiter.limits.some((limit) => limit.sketch)) {
    const option = checked.skipSuccessful ? 'skipSuccessfulRequests' : 'skipFailedRequests';
    throw unsupported(option, `${option} needs refunds, which count-min cannot give`);
  }
  const onlyPaced = maxWaitMs === undefined && limiter.limits.some((limit) => limit.algorithm.paced);
  return { ...checked, limiter, onlyPaced, maxWaitMs: onlyPaced ? LEAKY_MAX_WAIT_MS : maxWaitMs };
}

function limiterOptions<Req, Res>(
  options: HttpOptions<Req, Res>,
  { defaultLimit, defaultStore }: Framework<Req, Res>,
): LimiterOptions<ChooserArgs<Exchange<Req, Res>>> {
  const own = Object.fromEntries(Object.entries(options).filter(([name]) => LIMITER_OPTIONS.includes(name)));
  own.store ??= defaultStore?.();
  if (options.limits !== undefined) {
    return {
      ...own,
      limits: options.limits.map(({ limit, window, ...each }) => ({
        ...each,
        ...amounts({ limit, window }),
        keyGenerator: undefined,
      })),
    };
  }
  const timeless = options.algorithm === 'concurrency' || options.calendar !== undefined;
  const { limit = defaultLimit, window = timeless ? undefined : '1m' } = options;
  return { ...own, ...amounts({ limit, window }) };
}

function amounts<Req, Res>({
  limit,
  window,
}: LimitOptions<Args<Req, Res>>): Pick<LimitOptions<ChooserArgs<Exchange<Req, Res>>>, 'limit' | 'window'> {
  return { limit: fromRequest(limit, 1, roundDown), window: fromRequest(window, '1m') };
}

/** Apps say "no limit" with `Infinity` or `Number.MAX_SAFE_INTEGER`. */
export function capped(limit: Count): Count {
  return typeof limit === 'number' ? Math.min(limit, MAX_COUNT) : limit;
}

/** A computed limit, such as a share of a plan, may be a fraction. */
function roundDown(limit: Count): Count {
  return typeof limit === 'number' ? capped(Math.floor(limit)) : limit;
}

/** A `peek` or `block` made outside any request has none to choose by, and gets the value last chosen. */
function fromRequest<Req, Res>(
  chosen: Chosen<number | string, Args<Req, Res>> | undefined,
  last: number | string,
  tidy = (value: number | string) => value,
): Chosen<number | string, ChooserArgs<Exchange<Req, Res> | undefined>> | undefined {
  if (typeof chosen !== 'function') return chosen;
  return (key, exchange) =>
    exchange === undefined
      ? last
      : after(chosen(exchange.req, exchange.res, key), (value) => (last = tidy(value)));
}
