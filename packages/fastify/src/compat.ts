/** The options and decorators of @fastify/rate-limit, in the gate's terms. Those not used add no work. */
import type { FastifyReply, FastifyRequest } from 'fastify';
import {
  addressKey,
  after,
  capped,
  HTTP_OPTIONS,
  invalidOption,
  isMissing,
  isPromise,
  memoryStore,
  readCost,
  readCount,
  readDuration,
  readFlag,
  readFunction,
  readKey,
  readSubnetChoice,
  rejectUnknown,
  seconds,
  show,
  SluicegateError,
  statusOf,
  subnetKey,
  unsupported,
} from 'sluicegate/internal';
import type { Charge, Chosen, Count, Decision, Duration, Key, Maybe, Store } from 'sluicegate/internal';
import { banned, fromCustomStore, withPenalties } from './compat-stores';
import type { CustomStore, CustomStoreClass } from './compat-stores';
import type { FastifyFramework } from './framework';
import { Guard, type Plan } from './guard';
import type { GateOptions, RateLimitOptions } from './options';
import { inWords, refusalOf } from './refusal';

type ByKey = [request: FastifyRequest, key: string];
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

export interface CompatOptions {
  /** `limit`, but a function is given the request and the key. */
  max?: Chosen<Count, ByKey>;
  /** `window`, but a function is given the request and the key. */
  timeWindow?: Chosen<Duration, ByKey>;
  /** Keys that pass uncounted. */
  allowList?: readonly string[] | ((...args: ByKey) => boolean | PromiseLike<boolean>);
  /** After this many refusals in a window, refuses with 403. */
  ban?: Count;
  /** The `maxKeys` of a memory store for each limit. */
  cache?: Count;
  /** An ioredis or node-redis client: short for `store: redisStore({ client })`. */
  redis?: unknown;
  /** The `prefix` of that store. Default `'fastify-rate-limit-'`. */
  nameSpace?: string;
  /** Lets requests pass while `redis` or a custom store fails. */
  skipOnError?: boolean;
  /** Each refusal starts the wait of one window anew. */
  continueExceeding?: boolean;
  /** Each refusal doubles the wait. */
  exponentialBackoff?: boolean;
  /** Routes with the same id share one allowance. */
  groupId?: string;
  /** `true` sends just `RateLimit-Limit`, `-Remaining` and `-Reset`; `false` sends `X-RateLimit-*` instead. */
  enableDraftSpec?: boolean;
  /** Which headers a refusal has. */
  addHeaders?: Switches<Field | `x-${Field}` | 'retry-after'>;
  /** Which headers an admitted request has. */
  addHeadersOnExceeding?: Switches<Field | `x-${Field}`>;
  /** Called for each admitted request. */
  onExceeding?: (...args: ByKey) => void;
  /** Called for each refusal. */
  onExceeded?: (...args: ByKey) => void;
  /** Called for each refusal with 403. */
  onBanReach?: (...args: ByKey) => void;
  /** Makes what the error handler gets. */
  errorResponseBuilder?: (request: FastifyRequest, context: RefusalContext) => object;
}

export type ManualCheck = (
  request: FastifyRequest,
  options?: { increment?: boolean; refund?: boolean },
) => Promise<
  | { isAllowed: true; key: string }
  | {
      /** Says only that the key is not on the `allowList`. The verdict is `isExceeded`. */
      isAllowed: false;
      key: string;
      max: number;
      timeWindow: number;
      remaining: number;
      ttl: number;
      ttlInSeconds: number;
      isExceeded: boolean;
      isBanned: boolean;
    }
>;

const FLAGS = ['skipOnError', 'continueExceeding', 'exponentialBackoff', 'enableDraftSpec'] as const;
const CALLBACKS = ['onExceeding', 'onExceeded', 'onBanReach', 'errorResponseBuilder'] as const;
const SWITCHES = ['addHeaders', 'addHeadersOnExceeding'] as const;
const OTHERS = ['max', 'timeWindow', 'allowList', 'ban', 'cache', 'redis', 'nameSpace', 'groupId', 'hook'];
const KNOWN = [...HTTP_OPTIONS, ...FLAGS, ...CALLBACKS, ...SWITCHES, ...OTHERS, 'global'];
const FIELDS = ['limit', 'remaining', 'reset'].map((field) => `ratelimit-${field}`);
const HEADERS = [...FIELDS, ...FIELDS.map((field) => `x-${field}`), 'retry-after'];

/** An address as a key: IPv4 as it is, and IPv6 as the first address of its network. */
export function normalizeIP(ip: string, ipv6Subnet: number | false = 56): string {
  return withoutBits(addressKey(ip, ipv6Subnet));
}

function withoutBits(key: string): string {
  return key.replace(/\/\d+$/, '');
}

/** Checks the options of one level, before any are inherited. `max` and `timeWindow` gain their twins. */
export function readOptions(given: RateLimitOptions): RateLimitOptions {
  rejectUnknown('the options of rateLimit', given, KNOWN);
  const options = { ...given };
  const { max, timeWindow, allowList, ban, cache } = given;
  if (max !== undefined) {
    if (given.limit !== undefined) throw invalidOption('max', max, 'left out when limit is set');
    options.limit = typeof max === 'function' ? byKey(max) : readCount('max', capped(max));
  }
  if (timeWindow !== undefined) {
    if (given.window !== undefined)
      throw invalidOption('timeWindow', timeWindow, 'left out when window is set');
    options.window =
      typeof timeWindow === 'function' ? byKey(timeWindow) : readDuration('timeWindow', timeWindow);
  }
  if (!isMissing(allowList) && typeof allowList !== 'function' && !Array.isArray(allowList)) {
    throw invalidOption('allowList', allowList, 'a list of keys or a function');
  }
  if (ban !== undefined) options.ban = readCount('ban', ban, -1);
  if (cache !== undefined) options.cache = readCount('cache', cache, 1, 100_000_000);
  for (const name of FLAGS) if (given[name] !== undefined) options[name] = readFlag(name, given[name]);
  for (const name of CALLBACKS) readFunction(name, given[name]);
  for (const name of SWITCHES) if (given[name]) rejectUnknown(`the headers of ${name}`, given[name], HEADERS);
  for (const name of ['groupId', 'nameSpace'] as const) {
    if (typeof (given[name] ?? '') !== 'string') throw invalidOption(name, given[name], 'a string');
  }
  return options;
}

/** The key as callbacks know it: unshortened, and with any `groupId` on its end. Set before they run. */
const shownKeys = new WeakMap<FastifyRequest, string>();
/** The user's function behind each one that `byKey` made. */
const originals = new WeakMap<object, unknown>();

function byKey<T>(choose: (...args: ByKey) => T | PromiseLike<T>) {
  const chooser = (request: FastifyRequest) => choose(request, shownKeys.get(request)!);
  originals.set(chooser, choose);
  return chooser;
}

/** Makes the guards of one registration, and holds the stores that they share. */
export class Translator {
  readonly #stores = new Map<unknown, Map<string, unknown>>();
  readonly #groups = new Map<string, string>();
  readonly #options = new WeakMap<Guard, RateLimitOptions>();

  constructor(
    private readonly defaults: RateLimitOptions,
    private readonly isGlobal: boolean,
  ) {}

  /** `route` is unset for the global limit. */
  guard(options: RateLimitOptions, base: FastifyFramework, route?: object): Guard {
    const { groupId, hook } = options;
    const { framework, ...headers } = headersOf(options, base);
    const own = Object.entries(options).filter(([name]) => HTTP_OPTIONS.includes(name));
    const gate: GateOptions = {
      ...Object.fromEntries(own),
      ...headers,
      ...keysOf(options),
      ...this.#storeOf(options, route),
    };
    if (groupId) {
      gate.scope = `group ${groupId}`;
      if (gate.limits === undefined) gate.name ??= encodeURIComponent(groupId);
      else
        gate.limits = gate.limits.map((each, i) => ({
          name: `${encodeURIComponent(groupId)}-${i}`,
          ...each,
        }));
    }
    const guard = new Guard({ options: gate, framework, hook, judge: judgeOf(options) });
    if (groupId) this.#join(groupId, guard);
    this.#options.set(guard, options);
    return guard;
  }

  manualCheck(guard: Guard): ManualCheck {
    const options = this.#options.get(guard)!;
    const { gate } = guard;
    const { limiter } = gate;
    const { skip, cost = 1 } = options;
    const { algorithm } = limiter.limits[0]!;
    if (options.limits !== undefined) throw unsupported('limits', 'createRateLimit checks a single limit');
    if (algorithm.holdsSlots || algorithm.paced) {
      throw unsupported(
        'algorithm',
        `createRateLimit cannot keep to the algorithm ${algorithm.name}: use rateLimit`,
      );
    }
    const receipts = new WeakMap<FastifyRequest, Decision[]>();

    /** With no charge of its own, a request gives back the key's latest, which a charge of 0 finds. */
    async function giveBack(request: FastifyRequest, free: Charge, price: Count): Promise<Decision> {
      const { store } = limiter;
      const receipt = receipts.get(request)?.pop() ?? (await store.apply('consume', [free]));
      const back = receipt.redeem(readCost(price));
      const refunded = back && (await store.apply('refund', [back]));
      // Only a custom store answers a refund with figures, and it may have no other way to tell them.
      return (typeof options.store === 'function' && refunded) || store.apply('peek', [free]);
    }

    return async (request, { increment = true, refund = false } = {}) => {
      const reply = undefined as unknown as FastifyReply;
      gate.checkAge(request);
      const { key, shown, listed } = await identify(options, request, reply);
      if (listed || (await skip?.(request, reply))) return { isAllowed: true, key: shown };
      const charged = key ?? (await gate.keys.address(request, reply));
      const price = typeof cost === 'function' ? await cost(request, reply) : cost;
      const call = { context: { req: request, res: reply } };
      const consumes = increment && !refund;
      shownKeys.set(request, shown);
      let decision = await limiter[consumes ? 'consume' : 'peek'](charged, refund ? 0 : price, call);
      if (consumes) receipts.set(request, [...(receipts.get(request) ?? []), decision]);
      if (refund) decision = await giveBack(request, decision.charge, price);
      const ttl = ttlOf(decision);
      return {
        isAllowed: false,
        key: shown,
        max: decision.limit,
        timeWindow: decision.charge.limit.windowMs,
        remaining: decision.remaining,
        ttl,
        ttlInSeconds: seconds(ttl),
        isExceeded: !decision.allowed,
        isBanned: banned.has(decision),
      };
    };
  }

  #join(groupId: string, { gate }: Guard): void {
    const allowance = gate.limiter.limits.map((limit) => `${limit.id}=${limit.capacity}`).join();
    if ((this.#groups.get(groupId) ?? allowance) !== allowance) {
      const message = `The routes with groupId ${show(groupId)} share one allowance, so need the same limit and window`;
      throw new SluicegateError('CONFLICTING_LIMITS', message, 'groupId');
    }
    this.#groups.set(groupId, allowance);
  }

  #storeOf(options: RateLimitOptions, route?: object): GateOptions {
    const { store: given, ban = -1, continueExceeding = false, exponentialBackoff = false } = options;
    if (typeof given === 'function') {
      return fromCustomStore(this.#customStore(given, options, route), options, Number(ban));
    }
    const store = given ?? this.#builtInStore(options);
    if (ban === -1 && !continueExceeding && !exponentialBackoff) return { store };
    if (options.limits !== undefined) {
      throw unsupported(
        'limits',
        'ban, continueExceeding and exponentialBackoff need one limit: use lockout',
      );
    }
    return {
      store: withPenalties(store, { ban: Number(ban), continueExceeding, exponentialBackoff }),
      // The wrapper numbers its unnamed limits apart from those of the store inside it.
      scope: options.scope ?? 'strict',
    };
  }

  #builtInStore({ redis, nameSpace, skipOnError, cache, groupId, name }: RateLimitOptions): Store {
    if (!redis) {
      const make = (): Store => memoryStore({ maxKeys: cache });
      if (groupId) return this.#once('group', groupId, make);
      if (cache === undefined) return this.#once('memory', '', make);
      return name === undefined ? make() : this.#once('name', name, make);
    }
    const prefix = nameSpace ?? 'fastify-rate-limit-';
    const onFailure = skipOnError ? 'allow' : 'local';
    return this.#once(redis, onFailure + prefix, () => {
      // eslint-disable-next-line @typescript-eslint/no-require-imports -- most apps never load it
      const { redisStore } = require('sluicegate/redis') as typeof import('sluicegate/redis');
      return redisStore({ client: redis as never, prefix, onFailure });
    });
  }

  #customStore(Class: CustomStoreClass, options: RateLimitOptions, routeInfo?: object): CustomStore {
    const parent = this.#once(Class, '', () => new Class(this.#storeParams(this.defaults)));
    if (routeInfo === undefined) return parent;
    const child = (): CustomStore => parent.child({ ...this.#storeParams(options), routeInfo } as never);
    return options.groupId ? this.#once(parent, options.groupId, child) : child();
  }

  #storeParams({ limit = 1000, window = 60_000, store, scope, ...options }: RateLimitOptions): object {
    const theirs = (value: object): unknown => originals.get(value) ?? value;
    return {
      global: this.isGlobal,
      hook: 'onRequest',
      allowList: null,
      ban: -1,
      ...Object.fromEntries(FLAGS.map((name) => [name, false])),
      ...options,
      max: typeof limit === 'function' ? theirs(limit) : readCount('limit', limit),
      timeWindow: typeof window === 'function' ? theirs(window) : readDuration('window', window),
    };
  }

  #once<T>(owner: unknown, id: string, make: () => T): T {
    const made = this.#stores.get(owner) ?? new Map<string, unknown>();
    if (!made.has(id)) this.#stores.set(owner, made.set(id, make()));
    return made.get(id) as T;
  }
}

interface Identity {
  /** Unset if the client's address is the key. */
  readonly key: Key | undefined;
  readonly shown: string;
  readonly listed: boolean;
}

function identify(options: RateLimitOptions, request: FastifyRequest, reply: FastifyReply): Maybe<Identity> {
  const { keyGenerator, groupId, allowList, store, ipv6Subnet } = options;
  return after(keyGenerator?.(request, reply), (found) => {
    const own = isMissing(found) ? undefined : found;
    if (typeof own === 'object') readKey(own);
    const plain =
      own ?? after(subnetKey(request.ip, readSubnetChoice(ipv6Subnet), request, reply), withoutBits);
    return after(plain as Maybe<string>, (client) => {
      const shown = groupId ? client + groupId : client;
      const listed = typeof allowList === 'function' ? allowList(request, shown) : allowList?.includes(shown);
      const key = typeof store === 'function' ? shown : own;
      return after(listed, (yes) => ({ key, shown, listed: Boolean(yes) }));
    });
  });
}

/** The gate asks `skip` before it asks for the key, so the key is worked out there, once. */
function keysOf(options: RateLimitOptions): GateOptions {
  const { allowList, onExceeding, onExceeded, onBanReach, limit, window, store, skip } = options;
  const chosen = [limit, window].some((each) => typeof each === 'function' && originals.has(each));
  if (!(chosen || allowList || onExceeding || onExceeded || onBanReach || typeof store === 'function'))
    return {};
  readFunction('skip', skip);
  readFunction('keyGenerator', options.keyGenerator);
  const keys = new WeakMap<FastifyRequest, Key | undefined>();
  return {
    keyGenerator: (request) => keys.get(request),
    skip: (request, reply) =>
      after(skip?.(request, reply), (skipped) => {
        if (skipped) return true;
        return after(identify(options, request, reply), ({ key, shown, listed }) => {
          keys.set(request, key);
          shownKeys.set(request, shown);
          return listed;
        });
      }),
  };
}

/** Any of the header options asks for exactly the headers of @fastify/rate-limit, unless ours say more. */
function headersOf(options: RateLimitOptions, base: FastifyFramework): GateOptions & Pick<Plan, 'framework'> {
  const { enableDraftSpec, addHeaders, addHeadersOnExceeding, standardHeaders, legacyHeaders } = options;
  if (enableDraftSpec === undefined && !addHeaders && !addHeadersOnExceeding) return { framework: base };
  const policy = { 'ratelimit-policy': standardHeaders !== undefined };
  const refused: Switches<string> = { ...policy, ...addHeaders };
  const admitted: Switches<string> = { ...policy, ...addHeadersOnExceeding };
  return {
    standardHeaders: standardHeaders ?? enableDraftSpec ?? false,
    legacyHeaders: legacyHeaders ?? !enableDraftSpec,
    framework: {
      ...base,
      setHeader(reply, name, value) {
        const switches = reply.request.rateLimit!.decision.allowed ? admitted : refused;
        if (switches[name.toLowerCase()] ?? true) base.setHeader(reply, name, value);
      },
    },
  };
}

function judgeOf(options: RateLimitOptions): Plan['judge'] {
  const { onExceeding, onExceeded, onBanReach, errorResponseBuilder, ban = -1 } = options;
  if (!(onExceeding || onExceeded || errorResponseBuilder) && ban === -1) return undefined;
  return (request, decision) => {
    const key = shownKeys.get(request)!;
    if (decision.allowed) return notify(onExceeding, request, key);
    notify(onExceeded, request, key);
    const ban = banned.has(decision);
    if (ban) notify(onBanReach, request, key);
    const statusCode = ban ? 403 : statusOf(decision);
    const ttl = ttlOf(decision);
    const context = { statusCode, ban, max: decision.limit, ttl, after: inWords(seconds(ttl)) };
    return (errorResponseBuilder?.(request, context) as Error | undefined) || refusalOf(decision, statusCode);
  };
}

/** Nobody waits for these callbacks, and a rejection that goes unhandled would end the process. */
function notify(callback: ((...args: ByKey) => unknown) | undefined, ...[request, key]: ByKey): undefined {
  const result = callback?.(request, key);
  if (!isPromise(result)) return;
  result.then(undefined, (err: unknown) => request.log.error({ err }, 'A rate limit callback failed'));
}

function ttlOf({ allowed, resetMs, retryAfterMs, charge }: Decision): number {
  if (allowed) return resetMs;
  return retryAfterMs === Infinity ? charge.limit.windowMs : retryAfterMs;
}
