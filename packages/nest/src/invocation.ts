import type { ExecutionContext } from '@nestjs/common';
import type { HandlerOutcome, RateLimitInfo, Watcher } from 'sluicegate/internal';

/** The second argument of every callback on a resolver or gateway, where a controller has a response. */
export interface Invocation {
  /** For the resolver's arguments, or the message. */
  readonly context: ExecutionContext;
  readonly rateLimit: RateLimitInfo | undefined;
  /** What the handler returned, for `requestWasSuccessful`. */
  readonly result: unknown;
}

/** Nest tells nobody when a guard refuses, so a call that has not reached its handler by now never will. */
const GUARDS_PATIENCE_MS = 10_000;

/** One call of a resolver or of a gateway's handler. Many may share a request or a socket, and each counts. */
export class WatchedInvocation implements Invocation {
  rateLimit: RateLimitInfo | undefined = undefined;
  result: unknown = undefined;
  readonly #watchers: Watcher[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(
    readonly context: ExecutionContext,
    /** The HTTP response that will carry the answer, if there is one. */
    readonly response?: object,
  ) {}

  watch(watcher: Watcher): void {
    this.#watchers.push(watcher);
  }

  /** Says that the call has been admitted, and is now up to other guards. */
  awaitHandler(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.ended('unanswered'), GUARDS_PATIENCE_MS).unref();
  }

  reachedHandler(): void {
    clearTimeout(this.#timer);
  }

  hungUp(): void {
    for (const watcher of this.#watchers) watcher.hungUp();
  }

  ended(outcome: HandlerOutcome): void {
    clearTimeout(this.#timer);
    for (const watcher of this.#watchers.splice(0)) watcher.ended(outcome);
  }
}
