import { invalidOption } from '../base/errors';
import type { Key } from '../base/key';
import { readChoice, readCount, readDuration, readFlag, readFunction, rejectUnknown } from '../base/options';
import type { Count, Duration } from '../base/options';
import type { LimiterOptions } from '../limiter/limiter';
import { LIMITER_OPTIONS } from '../limiter/options';
import type { ListedLimitOptions } from '../limit/limit';
import { DEFAULT_SUBNET } from './address';
import { AllowList } from './allow-list';
import { DRAFTS, type DraftVersion } from './headers';
import { callback, count, flag, optional, orCallback, readTable } from './option-table';
import type { Checked, Given } from './option-table';

export type Callback<Req, Res, T> = (req: Req, res: Res) => T | PromiseLike<T>;
export type KeyGenerator<Req, Res> = Callback<Req, Res, Key | null | undefined>;

/** What each function among a limit's options is given. */
export type RequestArgs<Req, Res> = [req: Req, res: Res, key: string];

function gateOptions<Req, Res>() {
  return {
    /** Who is being limited. Default, and whenever this gives no key: the client's address. */
    keyGenerator: callback<KeyGenerator<Req, Res>>(),
    /** IPv6 addresses that share this many leading bits are one client. Default 56. */
    ipv6Subnet: orCallback<Callback<Req, Res, Count | false>>()((_, bits?: Count | false) =>
      readSubnet(bits === undefined ? DEFAULT_SUBNET : bits),
    ),
    /** Default 1. */
    cost: orCallback<Callback<Req, Res, Count>>()(count(1)),
    /** Lets a request pass uncounted. */
    skip: callback<Callback<Req, Res, boolean>>(),
    /** Clients that pass uncounted: addresses in any spelling, CIDR ranges, or keys. */
    allowList: optional((_option, entries: readonly Key[]) => new AllowList(entries)),
    /** Gives the charge back if the handler answers with a success. */
    skipSuccessfulRequests: flag(),
    /** Gives the charge back if the handler answers with a failure. */
    skipFailedRequests: flag(),
    /** Default: the status is below 400. */
    requestWasSuccessful: callback<Callback<Req, Res, boolean>>(),
    /** Delays a request by up to this long instead of refusing it. Default none, or 10 s with a leaky bucket. */
    maxWait: optional((option, wait: Duration) => readDuration(option, wait, 0)),
    /** Which draft of the IETF `RateLimit` fields to send. Default `true`, which is draft 6. */
    standardHeaders: readDraft,
    /** Also sends `X-RateLimit-*`. */
    legacyHeaders: flag(),
  };
}

type GateTable<Req, Res> = ReturnType<typeof gateOptions<Req, Res>>;

export interface HttpLimitOptions<Req, Res> extends ListedLimitOptions<RequestArgs<Req, Res>> {
  /** This limit's own key. Among several limits, one whose generator gives no key does not apply. */
  keyGenerator?: KeyGenerator<Req, Res>;
}

/** The options that every adapter takes. */
export interface HttpOptions<Req, Res>
  extends Omit<LimiterOptions<RequestArgs<Req, Res>>, 'limits'>, Given<GateTable<Req, Res>> {
  /** Several limits, charged all or none. */
  limits?: readonly HttpLimitOptions<Req, Res>[];
}

export const HTTP_OPTIONS = [...LIMITER_OPTIONS, ...Object.keys(gateOptions())];

/** A gate's own options, checked. The limiter checks the rest. */
export interface GateSettings<Req, Res> extends Checked<GateTable<Req, Res>> {
  /** One for each limit, if there are several and any has a generator of its own. */
  readonly ownKeys: readonly (KeyGenerator<Req, Res> | undefined)[] | undefined;
}

export function readSettings<Req, Res>(options: HttpOptions<Req, Res>): GateSettings<Req, Res> {
  rejectUnknown('the options of rateLimit', options, HTTP_OPTIONS);
  const { limits = [] } = options;
  if (!Array.isArray(limits as unknown) || !limits.every((each) => typeof each === 'object' && each)) {
    throw invalidOption('limits', limits, 'a list of limits');
  }
  const generators = limits.map((each) => readFunction('keyGenerator', each.keyGenerator));
  const settings = readTable(gateOptions<Req, Res>(), options);
  return {
    ...settings,
    keyGenerator: (generators.length === 1 && generators[0]) || settings.keyGenerator,
    ownKeys: generators.length > 1 && generators.some(Boolean) ? generators : undefined,
  };
}

export function readSubnet(value: unknown): number | false {
  return value === false || value === 'false' ? false : readCount('ipv6Subnet', value, 1, 128);
}

function readDraft(option: string, value: boolean | DraftVersion = true): DraftVersion | false {
  const choice = readChoice(option, value, [true, false, 'true', 'false', ...DRAFTS]);
  return DRAFTS.find((draft) => draft === choice) ?? (readFlag(option, choice) && 'draft-6');
}
