import type { Advice } from '../base/warn-once';
import type { Store } from '../stores/store';
import type { RateLimitInfo } from './info';

/** The status that a handler answered with, or how it ended without one. */
export type HandlerOutcome = number | 'threw' | 'unanswered';

/** Hears what becomes of a request. Either may be called more than once, and only the first call counts. */
export interface Watcher {
  /** The client has gone. The handler may still be at work. */
  hungUp(): void;
  /** The response is complete, or it has begun and the client has gone. */
  ended(outcome: HandlerOutcome): void;
}

/** All that the gate needs to know of a framework. An adapter implements this and sends the refusal. */
export interface Framework<Req, Res> {
  /** The framework's own idea of the client's address, so that its trust-proxy setting rules. */
  address(req: Req, res: Res): string | undefined;
  setHeader(res: Res, name: string, value: string): void;
  /** Tells `watcher` what becomes of the request, and what has already. On Node, call `watchNodeResponse`. */
  watch(req: Req, res: Res, watcher: Watcher): void;

  /** Needed if something else can begin the response while the gate waits for a store. */
  headersSent?(res: Res): boolean;
  /** Lets an enforced limiter take back the headers of a dry-run one before it. */
  removeHeader?(res: Res, name: string): void;
  /** Where a request keeps the answer of the last limiter that it passed. Default: `req.rateLimit`. */
  getInfo?(req: Req, res: Res): unknown;
  setInfo?(req: Req, info: RateLimitInfo, res: Res): void;
  /** What is wrong with the proxy settings, as far as this request shows. */
  checkProxy?(req: Req): Advice | undefined;
  /** Passes advice to `warnOnce`, with the app as its owner. Default: one process warning for each code. */
  advise?(req: Req, advice: Advice): void;
  /** What to call a lone limit in this request's headers and problem, if not its name. */
  policyName?(req: Req, res: Res): string | PromiseLike<string>;

  /** Set if the framework lower-cases the names of headers, which is quick only when there is nothing to change. */
  readonly lowerCaseHeaders?: boolean;
  /** The limit when none is given. Default 60. */
  readonly defaultLimit?: number;
  /** Makes the store when none is given, if a plain memory store will not do. */
  readonly defaultStore?: () => Store;
  /** What `X-RateLimit-Reset` means to this framework's users. Default `'epoch'`. */
  readonly legacyReset?: 'epoch' | 'seconds';
}

/** What a callback threw, in a form that Express and Fastify cannot take for "carry on". */
export function asFailure(thrown: unknown): Error {
  return (thrown as Error) || new Error('A callback of the rate limiter failed without a reason');
}
