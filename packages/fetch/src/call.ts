import type { RateLimitInfo } from 'sluicegate/internal';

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
  readonly headers: Map<string, string>;
  /** How many of them have yet to answer. At 0, the same Request coming again is a new request. */
  open: number;
}

type Ended = (status: number | undefined) => void;

const byRequest = new WeakMap<Request, Shared>();

/** The answer of the last limiter that a request passed. Unset if none applied. */
export function infoOf(request: Request): RateLimitInfo | undefined {
  return byRequest.get(request)?.info;
}

/** Room for a body that is complete already, so that it ends even if nobody reads it. */
const BUFFERED_CHUNKS = 4;

/** One request's way through one limiter. */
export class Call<Context> implements Exchange<Context> {
  response: Response | undefined = undefined;
  readonly #request: Request;
  readonly #shared: Shared;
  #listeners: Ended[] = [];

  constructor(
    request: Request,
    readonly context: Context,
  ) {
    const shared = byRequest.get(request);
    this.#request = request;
    this.#shared = shared?.open ? shared : { info: undefined, headers: new Map(), open: 0 };
    this.#shared.open++;
    byRequest.set(request, this.#shared);
  }

  static setInfo(request: Request, info: RateLimitInfo): void {
    byRequest.get(request)!.info = info;
  }

  get rateLimit(): RateLimitInfo | undefined {
    return this.#shared.info;
  }

  setHeader(name: string, value: string): void {
    this.#shared.headers.set(name, value);
  }

  onEnd(listener: Ended): void {
    const { signal } = this.#request;
    if (signal.aborted) return listener(undefined);
    const hangUp = (): void => this.end(undefined);
    signal.addEventListener('abort', hangUp);
    this.#listeners.push(listener, () => signal.removeEventListener('abort', hangUp));
  }

  /** `undefined` after a hang-up or an error. Only the first call counts. */
  end(status: number | undefined): void {
    for (const listener of this.#listeners.splice(0)) listener(status);
  }

  /** Adds the headers, and ends the call: now, or with the body if a slot is held until then. */
  finish(response: Response, holdsSlots: boolean): Response {
    this.response = response;
    const { status } = response;
    const body = holdsSlots && this.#listeners.length > 0 && this.#request.method !== 'HEAD' && response.body;
    if (!body) {
      this.end(status);
      return this.#withHeaders(response);
    }
    const { readable, writable } = new TransformStream({}, undefined, { highWaterMark: BUFFERED_CHUNKS });
    const followed = this.#withHeaders(new Response(readable, response));
    body.pipeTo(writable).then(
      () => this.end(status),
      () => this.end(undefined),
    );
    return followed;
  }

  leave(): void {
    this.#shared.open--;
  }

  #withHeaders(response: Response): Response {
    const add = (to: Response): Response => {
      for (const [name, value] of this.#shared.headers) to.headers.set(name, value);
      return to;
    };
    try {
      return add(response);
    } catch {
      // What `fetch` and `Response.redirect` give is immutable. An error or an upgrade cannot be copied either.
      return response.status < 200 ? response : add(new Response(response.body, response));
    }
  }
}
