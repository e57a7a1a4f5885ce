import type { HandlerOutcome, Watcher } from './framework';
import type { RateLimitInfo } from './info';

/** The second argument of every callback, where other frameworks have a response. */
export interface Exchange<Context = unknown> {
  /** Whatever came with the request: Hono's context, a Worker's `env`. */
  readonly context: Context;
  readonly rateLimit: RateLimitInfo | undefined;
  /** Set once the handler has answered, for `requestWasSuccessful`. */
  readonly response: Response | undefined;
}

/** What the limiters stacked on one request have in common. */
interface Shared {
  info: RateLimitInfo | undefined;
  /** Names and values in turn. A later value for a name replaces an earlier one. */
  readonly headers: string[];
  /** How many of the limiters have yet to answer. At 0, the same Request coming again is a new request. */
  open: number;
}

const SHARED = Symbol('sluicegate.shared');

type WithShared = Request & { [SHARED]?: Shared };

/** The answer of the last limiter that a request passed. Unset if none applied. */
export function infoOf(request: Request): RateLimitInfo | undefined {
  return (request as WithShared)[SHARED]?.info;
}

/** Room for a body that is complete already, so that it ends even if nobody reads it. */
const BUFFERED_CHUNKS = 4;

/** One request's way through one limiter. */
export class Passage<Context> implements Exchange<Context> {
  response: Response | undefined = undefined;
  readonly #request: Request;
  readonly #shared: Shared;
  #watchers: Watcher[] | undefined;
  #onAbort: (() => void) | undefined;

  constructor(
    request: WithShared,
    readonly context: Context,
  ) {
    const shared = request[SHARED];
    this.#request = request;
    this.#shared = shared?.open ? shared : (request[SHARED] = { info: undefined, headers: [], open: 0 });
    this.#shared.open++;
  }

  get rateLimit(): RateLimitInfo | undefined {
    return this.#shared.info;
  }

  setInfo(info: RateLimitInfo): void {
    this.#shared.info = info;
  }

  setHeader(name: string, value: string): void {
    this.#shared.headers.push(name, value);
  }

  removeHeader(name: string): void {
    const { headers } = this.#shared;
    for (let i = headers.length - 2; i >= 0; i -= 2) if (headers[i] === name) headers.splice(i, 2);
  }

  watch(watcher: Watcher): void {
    const { signal } = this.#request;
    (this.#watchers ??= []).push(watcher);
    if (signal.aborted) return watcher.hungUp();
    signal.addEventListener('abort', (this.#onAbort ??= () => this.#hangUp()));
  }

  /** Adds the headers, and ends the passage: now, or with the body if a slot is held until then. */
  finish(response: Response, holdsSlots: boolean): Response {
    this.response = response;
    const { status } = response;
    const streams = holdsSlots && this.#watchers !== undefined && this.#request.method !== 'HEAD';
    const body = streams && !this.#request.signal.aborted && bodyToFollow(response);
    const end = (): void => this.#end(status);
    if (!body) {
      end();
      return this.#withHeaders(response);
    }
    const { readable, writable } = new TransformStream({}, undefined, { highWaterMark: BUFFERED_CHUNKS });
    const followed = this.#withHeaders(new Response(readable, response));
    body.pipeTo(writable).then(end, end);
    return followed;
  }

  /** The handler gave no response. */
  abandon(): void {
    this.#end('unanswered');
  }

  /** A handler that passes the request's signal on throws when its client hangs up, and that earns no refund. */
  fail(): void {
    if (this.#watchers !== undefined) this.#end(this.#request.signal.aborted ? 'unanswered' : 'threw');
  }

  leave(): void {
    this.#shared.open--;
  }

  #hangUp(): void {
    if (this.response !== undefined) return this.#end(this.response.status);
    for (const watcher of this.#watchers ?? []) watcher.hungUp();
  }

  #end(outcome: HandlerOutcome): void {
    if (this.#watchers === undefined) return;
    if (this.#onAbort !== undefined) this.#request.signal.removeEventListener('abort', this.#onAbort);
    for (const watcher of this.#watchers.splice(0)) watcher.ended(outcome);
  }

  #withHeaders(response: Response): Response {
    try {
      return this.#setHeaders(response);
    } catch {
      // What `fetch` and `Response.redirect` give is immutable. An error or an upgrade cannot be copied either.
      return response.status < 200 ? response : this.#setHeaders(new Response(response.body, response));
    }
  }

  #setHeaders(response: Response): Response {
    const fields = this.#shared.headers;
    const { headers } = response;
    for (let i = 0; i < fields.length; i += 2) headers.set(fields[i]!, fields[i + 1]!);
    return response;
  }
}

/**
 * Bun works out a missing content type from the body, and no longer can once that has been made a stream.
 * Reading the headers first keeps a Blob's type. A string must be left alone, which is safe since it is complete,
 * and only Bun's description of the response tells it from a stream.
 */
function bodyToFollow(response: Response): Response['body'] {
  const { Bun } = globalThis as { Bun?: { inspect(value: unknown): string } };
  const untyped = Bun !== undefined && !response.headers.has('content-type');
  return untyped && /Blob \([^)]*\)\s*\}$/.test(Bun.inspect(response)) ? null : response.body;
}
