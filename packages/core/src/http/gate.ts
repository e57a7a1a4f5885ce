import { after, isPromise, type Maybe } from '../base/maybe';
import { readFlag, readFunction, type Count } from '../base/options';
import { warnOnce, type Advice } from '../base/warn-once';
import type { Decision } from '../engine/decision';
import type { CallOptions } from '../limiter/options';
import type { Keys } from '../limiter/policy';
import { addressKey } from './address';
import { ClientKeys, type Identity, type Stage } from './client-key';
import { Ending } from './ending';
import type { Framework } from './framework';
import { HeaderWriter } from './headers';
import { InFlight } from './in-flight';
import { RateLimitInfo } from './info';
import { noteUncounted, type Issuer } from './issuer';
import { viewOf } from './limiter-view';
import { readSettings, type HttpOptions, type GateSettings } from './options';
import { retryAfterSeconds } from './refusal';
import {
  choosesByRequest,
  createRequestLimiter,
  type RequestContext,
  type RequestLimiter,
} from './request-limiter';

/**
 * `pass`: nothing was counted, so carry on. `gone`: the client hung up while waiting, so do nothing.
 * Otherwise the headers are set, and the adapter carries on or refuses as `decision.allowed` says.
 */
export type Verdict = RateLimitInfo | 'pass' | 'gone';

const CREATED_IN_HANDLER: Advice = {
  code: 'CREATED_IN_HANDLER',
  message:
    'A limiter was created inside a request handler. A new one for each request never limits: create it at start-up.',
};

const LEAKY_MAX_WAIT_MS = 10_000;

/**
 * Turns a request into a verdict in two steps, `identify` and `decide`; `check` takes both. Each is
 * synchronous unless the store or a callback is not, and throws or rejects with whatever a callback does.
 */
export class Gate<Req, Res> {
  /** The limiter as the app sees it. */
  readonly limiter: RequestLimiter<Req, Res>;
  /** The same limiter without `viewOf`, for keys that `this.keys` has made and that need no second reading. */
  readonly bareLimiter: RequestLimiter<Req, Res>;
  readonly keys: ClientKeys<Req, Res>;
  /** Whether an admitted request holds a concurrency slot until its response ends. */
  readonly holdsSlots: boolean;
  /** Whether the gate has anything to do when a response ends. */
  readonly watches: boolean;
  /** Whether the app's own functions choose a request's key, cost or limit. */
  readonly hasCallbacks: boolean;
  readonly #issuer: Issuer;
  readonly #settings: GateSettings<Req, Res>;
  readonly #framework: Framework<Req, Res>;
  readonly #headers: HeaderWriter<Res>;
  /** Whether a request that has met no other limiter has only one limit to describe, and no name to give it. */
  readonly #describesOne: boolean;
  /** Set if nothing but its address bears on a request. */
  readonly #plain: { readonly ipv6Subnet: number | false; readonly cost: number } | undefined;
  readonly #ending: Ending<Req, Res>;
  readonly #needsOptions: boolean;
  readonly #waits: boolean;
  /** True until the turn in which the gate was made ends. A request cannot arrive that soon unless it made it. */
  #newborn: boolean;
  #proxyIsWrong = false;

  constructor(options: HttpOptions<Req, Res>, framework: Framework<Req, Res>) {
    const settings = readSettings(options);
    this.#settings = settings;
    this.#framework = framework;
    const limiter = (this.bareLimiter = createRequestLimiter(options, framework));
    const { limits } = limiter;
    const readsContext = choosesByRequest(options);
    const advise = (req: Req, advice: Advice): void => this.advise(req, advice);
    const names = limits.map((limit) => limit.name);
    this.keys = new ClientKeys(settings, names, {
      addressOf: (req, res) => this.#addressOf(req, res),
      advise,
    });
    const read = (keys: Keys): Keys => this.keys.read(keys);
    this.limiter = viewOf(limiter, read);
    this.#issuer = {
      limiter,
      hasCost: options.cost !== undefined || !!options.limits?.some(({ cost }) => typeof cost === 'function'),
      sendsHeaders: settings.standardHeaders !== false || settings.legacyHeaders,
      dryRun: readFlag('dryRun', options.dryRun),
      limiterFor: (context) => (readsContext ? viewOf(limiter, read, context as never) : this.limiter),
    };
    this.#headers = new HeaderWriter(framework, {
      draft: settings.standardHeaders,
      legacy: settings.legacyHeaders && (framework.legacyReset ?? 'epoch'),
    });
    this.#describesOne = limits.length === 1 && !this.#headers.namesLimits;
    this.#ending = new Ending(settings, limiter, advise);
    this.holdsSlots = this.#ending.holdsSlots;
    this.watches = this.holdsSlots || this.#ending.refunds;
    this.#waits = settings.maxWait !== undefined || limits.some((limit) => limit.algorithm.paced);
    this.#needsOptions = this.#ending.provisional || readsContext;
    this.hasCallbacks =
      readsContext || this.keys.has('by-generator') || !!settings.skip || typeof settings.cost !== 'number';
    const { ipv6Subnet, cost, allowList } = settings;
    const isPlain = !(this.hasCallbacks || this.#waits || this.#needsOptions || allowList);
    this.#plain =
      isPlain && typeof ipv6Subnet !== 'function' ? { ipv6Subnet, cost: cost as number } : undefined;
    this.#newborn = options.store === undefined || (options.limits ?? [options]).some((each) => !each.name);
    void Promise.resolve().then(() => (this.#newborn = false));
    readFunction('observe', options.observe)?.(this.limiter);
  }

  /** With a `stage`, only its limits are charged, and the adapter sees to it that each stage runs once. */
  check(req: Req, res: Res, stage?: Stage): Maybe<Verdict> {
    const plain = this.#plain;
    // Most requests need neither `identify` nor `decide`, which would add a third to their cost.
    if (plain && stage === undefined && !this.#newborn && this.#infoOf(req, res) === undefined) {
      const key = addressKey(this.#addressOf(req, res), plain.ipv6Subnet);
      return this.#charge(req, res, key, plain.cost);
    }
    const identity = this.identify(req, res, stage);
    return isPromise(identity)
      ? identity.then((found) => this.decide(req, res, found))
      : this.decide(req, res, identity);
  }

  /** Who the request comes from. `undefined` if it is skipped, has an allowed address, or is counted already. */
  identify(req: Req, res: Res, stage?: Stage): Maybe<Identity | undefined> {
    this.checkAge(req);
    if (stage === undefined && RateLimitInfo.hasPassed(this.#infoOf(req, res), this.#issuer))
      return undefined;
    if (this.keys.isAllowedAddress(req, res)) return undefined;
    const { skip } = this.#settings;
    if (skip === undefined) return this.keys.of(req, res, stage);
    return after(skip(req, res), (skipped) => (skipped ? undefined : this.keys.of(req, res, stage)));
  }

  /** Charges the request to `identity`, and sets its headers and its `rateLimit`. */
  decide(req: Req, res: Res, identity: Identity | undefined): Maybe<Verdict> {
    if (identity?.keys === undefined) {
      noteUncounted(req, this.#issuer);
      return 'pass';
    }
    const { keys, shownKey } = identity;
    const { cost } = this.#settings;
    const options = this.#needsOptions
      ? { context: { req, res, shownKey }, provisional: this.#ending.provisional }
      : undefined;
    if (typeof cost === 'number') return this.#charge(req, res, keys, cost, options);
    return after(cost(req, res), (price) => this.#charge(req, res, keys, price, options));
  }

  /** Warns if the request that is using this gate has also made it. */
  checkAge(req: Req): void {
    if (this.#newborn) this.advise(req, CREATED_IN_HANDLER);
  }

  advise(req: Req, advice: Advice): void {
    if (this.#framework.advise === undefined) warnOnce(Gate, advice);
    else this.#framework.advise(req, advice);
  }

  #addressOf(req: Req, res: Res): string | undefined {
    const advice = this.#proxyIsWrong ? undefined : this.#framework.checkProxy?.(req);
    if (advice !== undefined) {
      this.#proxyIsWrong = true;
      this.advise(req, advice);
    }
    return this.#framework.address(req, res);
  }

  #infoOf(req: Req, res: Res): RateLimitInfo | undefined {
    const framework = this.#framework;
    const info = framework.getInfo ? framework.getInfo(req, res) : (req as WithInfo).rateLimit;
    return info instanceof RateLimitInfo ? info : undefined;
  }

  #charge(req: Req, res: Res, keys: Keys, cost: Count, options?: RequestOptions<Req, Res>): Maybe<Verdict> {
    if (this.#waits) return this.#wait(req, res, keys, cost, options);
    const decision = this.bareLimiter.consume(keys, cost, options);
    return isPromise(decision)
      ? decision.then((made) => this.#answer(req, res, made, options))
      : this.#answer(req, res, decision, options);
  }

  async #wait(req: Req, res: Res, keys: Keys, cost: Count, options?: RequestOptions<Req, Res>) {
    const hangUp = new AbortController();
    const { signal } = hangUp;
    let waiting = true;
    const leave = (): void => void (waiting && hangUp.abort());
    this.#framework.watch(req, res, { hungUp: leave, ended: leave });
    // Without `maxWait`, requests wait for their turn in a leaky bucket and for nothing else.
    const queue = this.#settings.maxWait === undefined ? 'none' : 'unless-paced';
    const { maxWait = LEAKY_MAX_WAIT_MS } = this.#settings;
    try {
      const decision = await this.bareLimiter.wait(keys, cost, { ...options, maxWait, signal, queue });
      return this.#answer(req, res, decision, options);
    } catch (error) {
      if (signal.aborted && error === signal.reason) return 'gone';
      throw error;
    } finally {
      waiting = false;
    }
  }

  #answer(req: Req, res: Res, decision: Decision, options?: RequestOptions<Req, Res>): Maybe<Verdict> {
    const framework = this.#framework;
    const info = new RateLimitInfo(decision, this.#issuer, req, options?.context, this.#infoOf(req, res));
    if (framework.setInfo) framework.setInfo(req, info, res);
    else (req as WithInfo).rateLimit = info;
    if (decision.allowed && this.watches) {
      framework.watch(req, res, new InFlight((outcome) => this.#ending.close(req, res, decision, outcome)));
    }
    if (framework.policyName === undefined) return this.#describe(res, info);
    return after(framework.policyName(req, res), (name) => {
      RateLimitInfo.rename(info, String(name));
      return this.#describe(res, info);
    });
  }

  #describe(res: Res, info: RateLimitInfo): Verdict {
    const framework = this.#framework;
    if (framework.headersSent?.(res)) return info;
    const { decision, earlier } = info;
    if (earlier === undefined && this.#describesOne) this.#headers.writeOne(res, decision);
    else this.#describeAll(res, info);
    const wait = decision.allowed ? undefined : retryAfterSeconds(decision);
    if (wait !== undefined) framework.setHeader(res, 'Retry-After', String(wait));
    return info;
  }

  #describeAll(res: Res, info: RateLimitInfo): void {
    const { dryRun, sendsHeaders } = this.#issuer;
    const followsEnforced = RateLimitInfo.isEnforced(info.earlier);
    if (dryRun && followsEnforced) return;
    // The first limiter that is enforced takes back the headers of any dry runs before it.
    if (!dryRun && !followsEnforced && info.earlier !== undefined) this.#headers.erase(res);
    if (sendsHeaders) this.#headers.writeAll(res, RateLimitInfo.listingOf(info));
  }
}

type RequestOptions<Req, Res> = CallOptions<RequestContext<Req, Res>>;
type WithInfo = { rateLimit?: unknown };
