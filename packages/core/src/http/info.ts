import type { Maybe } from '../base/maybe';
import type { Count } from '../base/options';
import type { Decision } from '../engine/decision';
import type { Limiter } from '../limiter/limiter';
import type { Listed } from './headers';

/** What a handler sees as `req.rateLimit`: the answer of the last limiter that the request passed. */
export class RateLimitInfo {
  readonly limit: number;
  readonly used: number;
  readonly remaining: number;
  /** When `remaining` next grows. */
  readonly resetTime: Date;
  readonly key: string;
  readonly #decision: Decision;
  readonly #limiter: Limiter<boolean, never>;
  readonly #earlier: RateLimitInfo | undefined;
  #listing: readonly Listed[];

  constructor(decision: Decision, limiter: Limiter<boolean, never>, earlier?: RateLimitInfo) {
    this.limit = decision.limit;
    this.used = decision.limit - decision.remaining;
    this.remaining = decision.remaining;
    this.resetTime = new Date(Date.now() + decision.resetMs);
    this.key = decision.key;
    this.#decision = decision;
    this.#limiter = limiter;
    this.#earlier = earlier;
    this.#listing = earlier === undefined ? [] : earlier.#listing;
  }

  /** The limits that the request's headers describe so far. These two are static to keep them from handlers. */
  static listingOf(info: RateLimitInfo): readonly Listed[] {
    return info.#listing;
  }

  static addToListing(info: RateLimitInfo, limits: readonly Listed[]): readonly Listed[] {
    return (info.#listing = info.#listing.length === 0 ? limits : [...info.#listing, ...limits]);
  }

  /** An older name for `used`. */
  get current(): number {
    return this.used;
  }

  get decision(): Decision {
    return this.#decision;
  }

  get limiter(): Limiter<boolean, never> {
    return this.#limiter;
  }

  /** The answer of the limiter before this one, if several are stacked. */
  get earlier(): RateLimitInfo | undefined {
    return this.#earlier;
  }

  /** Replaces this request's cost with its true one, which may leave the key in debt. */
  settle(cost: Count): Maybe<void> {
    return this.#limiter.settle(this.#decision, cost);
  }
}
