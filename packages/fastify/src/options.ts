import type { FastifyReply, FastifyRequest } from 'fastify';
import { callback, capped, HTTP_OPTIONS, inheritOptions, invalidOption } from 'sluicegate/internal';
import { isMissing, optional, orCallback, readChoice, readCount, readDuration } from 'sluicegate/internal';
import { readFlag, readTable, rejectUnknown, text } from 'sluicegate/internal';
import type { Count, Duration, Given, HttpOptions, Key, Store } from 'sluicegate/internal';
import type { CustomStoreClass } from './custom-store-types';

export const HOOKS = ['onRequest', 'preParsing', 'preValidation', 'preHandler'] as const;
export type RateLimitHook = (typeof HOOKS)[number];

export type GateOptions = HttpOptions<FastifyRequest, FastifyReply>;

export type ByKey<T> = (request: FastifyRequest, key: string) => T;
export type Field = `ratelimit-${'limit' | 'remaining' | 'reset'}`;
export type Switches<Name extends string> = { [name in Name]?: boolean };

export interface RefusalContext {
  statusCode: number;
  ban: boolean;
  /** The wait, in words. */
  after: string;
  max: number;
  /** The wait, in milliseconds. */
  ttl: number;
}

const FIELDS = ['limit', 'remaining', 'reset'].map((field) => `ratelimit-${field}`);
const HEADERS = [...FIELDS, ...FIELDS.map((field) => `x-${field}`), 'retry-after'];

/** An unset flag stays unset, so that a route inherits it. */
const inheritedFlag = optional((option, value: boolean) => readFlag(option, value));

function switches<Name extends string>() {
  return optional((option, value: Switches<Name>) => {
    if (value) rejectUnknown(`the headers of ${option}`, value, HEADERS);
    return value;
  });
}

function readAllowList(option: string, list?: readonly Key[] | ByKey<boolean | PromiseLike<boolean>> | null) {
  if (isMissing(list) || typeof list === 'function' || Array.isArray(list as unknown)) return list;
  throw invalidOption(option, list, 'a list of addresses, CIDR ranges or keys, or a function');
}

/** The options of @fastify/rate-limit that are not those of every adapter. */
const FASTIFY_OPTIONS = {
  /** When the limit is checked. Default `'onRequest'`, or `'preValidation'` if the key needs the body. */
  hook: optional((option, hook: RateLimitHook) => readChoice(option, hook, HOOKS)),
  /** `limit`, but a function is given the request and the key. */
  max: orCallback<ByKey<Count | PromiseLike<Count>>>()(
    optional((option, max: Count) => readCount(option, capped(max))),
  ),
  /** `window`, but a function is given the request and the key. */
  timeWindow: orCallback<ByKey<Duration | PromiseLike<Duration>>>()(
    optional((option, length: Duration) => readDuration(option, length)),
  ),
  /** Clients that pass uncounted: addresses, CIDR ranges and keys, or a function of the request and key. */
  allowList: readAllowList,
  /** After this many refusals in a window, refuses with 403. */
  ban: optional((option, refusals: Count) => readCount(option, refusals, -1)),
  /** The `maxKeys` of a memory store for each limit. */
  cache: optional((option, keys: Count) => readCount(option, keys, 1, 100_000_000)),
  /** An ioredis or node-redis client: short for `store: redisStore({ client })`. */
  redis: (_option: string, client: unknown) => client,
  /** The `prefix` of that store. Default `'fastify-rate-limit-'`. */
  nameSpace: text(),
  /** Lets requests pass while `redis` or a custom store fails. */
  skipOnError: inheritedFlag,
  /** Each refusal starts the wait of one window anew. */
  continueExceeding: inheritedFlag,
  /** Each refusal doubles the wait. */
  exponentialBackoff: inheritedFlag,
  /** Routes with the same id share one allowance. */
  groupId: text(),
  /** `true` sends just `RateLimit-Limit`, `-Remaining` and `-Reset`; `false` sends `X-RateLimit-*` instead. */
  enableDraftSpec: inheritedFlag,
  /** Which headers a refusal has. */
  addHeaders: switches<Field | `x-${Field}` | 'retry-after'>(),
  /** Which headers an admitted request has. */
  addHeadersOnExceeding: switches<Field | `x-${Field}`>(),
  /** Called for each admitted request. */
  onExceeding: callback<ByKey<void>>(),
  /** Called for each refusal. */
  onExceeded: callback<ByKey<void>>(),
  /** Called for each refusal with 403. */
  onBanReach: callback<ByKey<void>>(),
  /** Makes what the error handler gets. */
  errorResponseBuilder: callback<(request: FastifyRequest, context: RefusalContext) => object>(),
};

export interface RateLimitOptions
  extends Omit<GateOptions, 'store' | 'allowList'>, Given<typeof FASTIFY_OPTIONS> {
  /** Default: one memory store for all the routes of this registration. */
  store?: Store | CustomStoreClass;
}

export interface RateLimitPluginOptions extends RateLimitOptions {
  /** `false` limits only the routes that ask for it. */
  global?: boolean;
}

const KNOWN = [...HTTP_OPTIONS, ...Object.keys(FASTIFY_OPTIONS), 'global'];

/** Checks the options of one level, before any are inherited. `max` sets `limit`, and `timeWindow` `window`. */
export function readOptions(given: RateLimitOptions): RateLimitOptions {
  rejectUnknown('the options of rateLimit', given, KNOWN);
  const checked = readTable(FASTIFY_OPTIONS, given);
  const { max, timeWindow } = checked;
  if (max !== undefined && given.limit !== undefined) {
    throw invalidOption('max', given.max, 'left out when limit is set');
  }
  if (timeWindow !== undefined && given.window !== undefined) {
    throw invalidOption('timeWindow', given.timeWindow, 'left out when window is set');
  }
  const twins = { limit: given.limit ?? withReply(max), window: given.window ?? withReply(timeWindow) };
  return Object.fromEntries(setEntries({ ...given, ...checked, ...twins }));
}

function withReply<T>(chosen: number | ByKey<T> | undefined) {
  if (typeof chosen !== 'function') return chosen;
  return (request: FastifyRequest, _reply: FastifyReply, key: string) => chosen(request, key);
}

function setEntries(options: object): [string, unknown][] {
  return Object.entries(options).filter(([, value]) => value !== undefined);
}

/** What an option of a route overrules among this plugin's own options. */
const OVERRULES = {
  limits: ['max', 'timeWindow'],
  limit: ['max'],
  window: ['timeWindow'],
  calendar: ['timeWindow'],
  redis: ['store'],
};

/** A route's options on top of the global ones. */
export function inherit({ groupId, ...global }: RateLimitOptions, own: RateLimitOptions): RateLimitOptions {
  return inheritOptions<RateLimitOptions>(global, own, OVERRULES);
}
