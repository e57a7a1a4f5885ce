import type { Maybe } from '../base/maybe';
import type { Decision } from '../engine/decision';
import type { Costs } from '../limiter/costs';
import type { Limiter } from '../limiter/limiter';
import { listLimits, printable, type Described } from './headers';
import { settleAmong, uncountedBy, type Issuer } from './issuer';

/** What a handler sees as `req.rateLimit`: the answer of the last limiter that the request passed. */
export class RateLimitInfo {
  readonly limit: number;
  /** True use, which may be above the limit. */
  readonly used: number;
  readonly remaining: number;
  /** When `remaining` next grows. */
  readonly resetTime: Date;
  readonly key: string;
  readonly #decision: Decision;
  readonly #issuer: Issuer;
  readonly #req: unknown;
  readonly #context: unknown;
  readonly #earlier: RateLimitInfo | undefined;
  #alias: string | undefined;

  constructor(decision: Decision, issuer: Issuer, req: unknown, context: unknown, earlier?: RateLimitInfo) {
    this.limit = decision.limit;
    this.used = decision.used;
    this.remaining = decision.remaining;
    this.resetTime = new Date(Date.now() + decision.resetMs);
    this.key = decision.key;
    this.#decision = decision;
    this.#issuer = issuer;
    this.#req = req;
    this.#context = context;
    this.#earlier = earlier;
  }

  // What the gate needs of a request's answers is static, to keep it from handlers.

  static hasPassed(info: RateLimitInfo | undefined, issuer: Issuer): boolean {
    return info !== undefined && (info.#issuer === issuer || RateLimitInfo.hasPassed(info.#earlier, issuer));
  }

  /** Whether any limiter so far is more than a dry run. */
  static isEnforced(info: RateLimitInfo | undefined): boolean {
    return info !== undefined && (!info.#issuer.dryRun || RateLimitInfo.isEnforced(info.#earlier));
  }

  /** Gives a lone limit another name in this request's headers and problem. */
  static rename(info: RateLimitInfo, alias: string): void {
    info.#alias = printable(alias);
  }

  static aliasOf(info: RateLimitInfo): string | undefined {
    return info.#alias;
  }

  /** The limits that the request's headers describe. A dry run is among them only while no limiter is enforced. */
  static listingOf(info: RateLimitInfo): Described[] {
    const isEnforced = RateLimitInfo.isEnforced(info);
    return info
      .#inOrder()
      .filter((each) => each.#issuer.sendsHeaders && !(isEnforced && each.#issuer.dryRun))
      .flatMap((each) => listLimits(each.#decision, each.#alias));
  }

  /** An older name for `used`. */
  get current(): number {
    return this.used;
  }

  get decision(): Decision {
    return this.#decision;
  }

  get limiter(): Limiter<boolean, never> {
    return this.#issuer.limiterFor(this.#context);
  }

  /** The answer of the limiter before this one, if several are stacked. */
  get earlier(): RateLimitInfo | undefined {
    return this.#earlier;
  }

  /**
   * Replaces this request's cost with its true one, which may leave the key in debt. Among stacked limiters,
   * a number goes to the one that has a `cost`, and names to the limits that have them.
   *
   * @example await req.rateLimit.settle({ input: 120, output: 900 });
   */
  settle(cost: Costs): Maybe<void> {
    const charged = uncountedBy(this.#req);
    for (const info of this.#inOrder()) {
      charged.set(info.#issuer, [...(charged.get(info.#issuer) ?? []), ...info.#decision.limits]);
    }
    // As on the limiter, a mistake is a rejection where the answer would be a promise.
    const isRemote = [...charged.keys()].some(({ limiter }) => limiter.store.remote);
    return isRemote
      ? new Promise((resolve) => resolve(settleAmong(charged, cost)))
      : settleAmong(charged, cost);
  }

  #inOrder(): RateLimitInfo[] {
    return this.#earlier === undefined ? [this] : [...this.#earlier.#inOrder(), this];
  }
}
