import type { Decision } from '../engine/decision';
import type { Limiter } from '../limiter/limiter';
import type { CallOptions } from '../limiter/options';
import { after, isPromise, type Maybe } from '../base/maybe';
import type { Count } from '../base/options';
import type { Keys } from '../limiter/policy';
import { ClientKeys } from './client-key';
import type { Advice, Framework } from './framework';
import { setPolicyName, writeHeaders } from './headers';
import { RateLimitInfo } from './info';
import { readSettings, type Exchange, type HttpOptions, type Settings } from './options';
import { retryAfterSeconds } from './refusal';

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

/** Limiters whose limits are not to be shown, even in the headers of one stacked after them. */
const silent = new WeakSet<object>();

/** Turns a request into a verdict. It is synchronous unless the store or a callback is not. */
export class Gate<Req, Res> {
  readonly limiter: Limiter<boolean, Exchange<Req, Res>>;
  readonly keys: ClientKeys<Req, Res>;
  readonly #settings: Settings<Req, Res>;
  readonly #framework: Framework<Req, Res>;
  readonly #refunds: boolean;
  readonly #holdsSlots: boolean;
  /** A lock-out must wait to see whether the requests in flight are refunded. */
  readonly #provisional: boolean;
  readonly #needsOptions: boolean;
  /** True until the turn in which the gate was made ends. A request cannot arrive that soon unless it made it. */
  #newborn: boolean;

  constructor(options: HttpOptions<Req, Res>, framework: Framework<Req, Res>) {
    const settings = (this.#settings = readSettings(options, framework));
    const { limits } = (this.limiter = settings.limiter);
    this.#framework = framework;
    this.keys = new ClientKeys(settings, framework);
    this.#refunds = settings.skipSuccessful || settings.skipFailed;
    this.#holdsSlots = limits.some((limit) => limit.algorithm.holdsSlots);
    this.#provisional = this.#refunds && limits.some((limit) => limit.lockout);
    this.#needsOptions = this.#provisional || limits.some((limit) => limit.varies);
    if (!settings.headers.draft && !settings.headers.legacy) silent.add(this.limiter);
    this.#newborn = options.store === undefined || (options.limits ?? [options]).some((each) => !each.name);
    void Promise.resolve().then(() => (this.#newborn = false));
  }

  /** Warns if the request that is using this gate has also made it. */
  checkAge(req: Req): void {
    if (this.#newborn) this.#framework.advise(req, CREATED_IN_HANDLER);
  }

  /** Throws or rejects with whatever a callback does. */
  check(req: Req, res: Res): Maybe<Verdict> {
    this.checkAge(req);
    for (let info = this.#infoOf(req); info !== undefined; info = info.earlier) {
      if (info.limiter === this.limiter) return 'pass';
    }
    const { skip } = this.#settings;
    if (skip === undefined) return this.#identify(req, res);
    return after(skip(req, res), (skipped) => (skipped ? 'pass' : this.#identify(req, res)));
  }

  #infoOf(req: Req): RateLimitInfo | undefined {
    const info = this.#framework.getInfo(req);
    return info instanceof RateLimitInfo ? info : undefined;
  }

  #identify(req: Req, res: Res): Maybe<Verdict> {
    const { cost } = this.#settings;
    const found = this.keys.of(req, res);
    if (typeof found === 'string' && typeof cost === 'number') return this.#decide(req, res, found, cost);
    return after(found, (keys) => {
      if (keys === undefined) return 'pass';
      return after(typeof cost === 'number' ? cost : cost(req, res), (price) =>
        this.#decide(req, res, keys, price),
      );
    });
  }

  #decide(req: Req, res: Res, keys: Keys, cost: Count): Maybe<Verdict> {
    const options = this.#needsOptions
      ? { context: { req, res }, provisional: this.#provisional }
      : undefined;
    if (this.#settings.maxWaitMs !== undefined) return this.#wait(req, res, keys, cost, options);
    const decision = this.limiter.consume(keys, cost, options);
    return isPromise(decision)
      ? decision.then((made) => this.#answer(req, res, made))
      : this.#answer(req, res, decision);
  }

  async #wait(
    req: Req,
    res: Res,
    keys: Keys,
    cost: Count,
    options?: CallOptions<Exchange<Req, Res>>,
  ): Promise<Verdict> {
    const { maxWaitMs: maxWait, onlyPaced } = this.#settings;
    const hangUp = new AbortController();
    const { signal } = hangUp;
    let waiting = true;
    this.#framework.onEnd(req, res, () => waiting && hangUp.abort());
    try {
      const queue = onlyPaced ? 'none' : 'unless-paced';
      const decision = await this.limiter.wait(keys, cost, { ...options, maxWait, signal, queue });
      return this.#answer(req, res, decision);
    } catch (error) {
      if (signal.aborted && error === signal.reason) return 'gone';
      throw error;
    } finally {
      waiting = false;
    }
  }

  #answer(req: Req, res: Res, decision: Decision): Maybe<Verdict> {
    const framework = this.#framework;
    const info = new RateLimitInfo(decision, this.limiter, this.#infoOf(req));
    framework.setInfo(req, info);
    if (decision.allowed && (this.#refunds || this.#holdsSlots)) {
      framework.onEnd(req, res, (status) => this.#close(req, res, decision, status));
    }
    if (framework.policyName === undefined) return this.#describe(res, info);
    return after(framework.policyName(req, res), (name) => {
      setPolicyName(decision, String(name));
      return this.#describe(res, info);
    });
  }

  #describe(res: Res, info: RateLimitInfo): Verdict {
    const framework = this.#framework;
    if (framework.headersSent(res)) return info;
    const { decision } = info;
    let parts = decision.limits;
    for (let each = info.earlier; each !== undefined; each = each.earlier) {
      if (!silent.has(each.limiter)) parts = [...each.decision.limits, ...parts];
    }
    writeHeaders(res, framework.setHeader, this.#settings.headers, parts);
    const wait = decision.allowed ? undefined : retryAfterSeconds(decision);
    if (wait !== undefined) framework.setHeader(res, 'Retry-After', String(wait));
    return info;
  }

  #close(req: Req, res: Res, decision: Decision, status: number | undefined): void {
    const failed = (error: unknown): void => {
      const message = `A request stays charged because of an error after its response: ${String(error)}`;
      this.#framework.advise(req, { code: 'REFUND_FAILED', message });
    };
    if (this.#holdsSlots) this.limiter.release(decision)?.catch(failed);
    if (this.#refunds) this.#judge(req, res, decision, status).catch(failed);
  }

  async #judge(req: Req, res: Res, decision: Decision, status: number | undefined): Promise<void> {
    const { skipSuccessful, skipFailed, wasSuccessful } = this.#settings;
    let refund = false;
    try {
      const judged = status !== undefined && (wasSuccessful ? wasSuccessful(req, res) : status < 400);
      refund = (isPromise(judged) ? await judged : judged) ? skipSuccessful : skipFailed;
    } finally {
      if (refund) await this.limiter.refund(decision);
      else if (this.#provisional) await this.limiter.settle(decision);
    }
  }
}
