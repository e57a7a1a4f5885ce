import type { Maybe } from '../base/maybe';
import type { Count } from '../base/options';
import type { Decision } from '../engine/decision';
import type { Limiter } from '../limiter/limiter';
import type { Listed } from './headers';

const NOTHING: readonly Listed[] = [];

/** What an answer knows of the gate that gave it. */
export interface Issuer {
  readonly dryRun: boolean;
  /** Its limiter, whose functions choose by the request in `context`. */
  limiterFor(context: unknown): Limiter<boolean, never>;
}

/** What a handler sees as `req.rateLimit`: the answer of the last limiter that the request passed. */
export class RateLimitInfo {
  readonly limit: number;
  readonly used: number;
  readonly remaining: number;
  /** When `remaining` next grows. */
  readonly resetTime: Date;
  readonly key: string;
  readonly #decision: Decision;
  readonly #issuer: Issuer;
  readonly #context: unknown;
  readonly #earlier: RateLimitInfo | undefined;
  #listing: readonly Listed[];

  constructor(decision: Decision, issuer: Issuer, context: unknown, earlier?: RateLimitInfo) {
    this.limit = decision.limit;
    this.used = decision.limit - decision.remaining;
    this.remaining = decision.remaining;
    this.resetTime = new Date(Date.now() + decision.resetMs);
    this.key = decision.key;
    this.#decision = decision;
    this.#issuer = issuer;
    this.#context = context;
    this.#earlier = earlier;
    this.#listing = earlier === undefined ? NOTHING : earlier.#listing;
  }

  // What the gate needs of a request's answers is static, to keep it from handlers.

  static hasPassed(info: RateLimitInfo | undefined, issuer: Issuer): boolean {
    return info !== undefined && (info.#issuer === issuer || RateLimitInfo.hasPassed(info.#earlier, issuer));
  }

  /** Whether any limiter so far is more than a dry run. */
  static isEnforced(info: RateLimitInfo | undefined): boolean {
    return info !== undefined && (!info.#issuer.dryRun || RateLimitInfo.isEnforced(info.#earlier));
  }

  /** The limits that the request's headers describe so far. */
  static listingOf(info: RateLimitInfo): readonly Listed[] {
    return info.#listing;
  }

  static addToListing(info: RateLimitInfo, limits: readonly Listed[]): readonly Listed[] {
    return (info.#listing = info.#listing.length === 0 ? limits : [...info.#listing, ...limits]);
  }

  static clearListing(info: RateLimitInfo): void {
    info.#listing = NOTHING;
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

  /** Replaces this request's cost with its true one, which may leave the key in debt. */
  settle(cost: Count): Maybe<void> {
    return this.limiter.settle(this.#decision, cost);
  }
}
