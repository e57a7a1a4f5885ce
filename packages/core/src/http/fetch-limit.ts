/** What the adapters for handlers from Request to Response share. `Req` is what their callbacks are given. */
import { show, unsupported } from '../base/errors';
import { isPromise } from '../base/maybe';
import { warnOnce } from '../base/warn-once';
import { memoryStore } from '../stores/memory';
import type { Framework } from './framework';
import { Gate } from './gate';
import type { RateLimitInfo } from './info';
import type { Callback, HttpOptions } from './options';
import { Passage, type Exchange } from './passage';
import { PROBLEM_JSON, problemOf } from './refusal';

/** A handler may give nothing: Next.js middleware does so to carry on, and Bun's after an upgrade. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type
export type Handled = Response | null | undefined | void;

export type AddressOf<Req, Context> = (req: Req, exchange: Exchange<Context>) => string | null | undefined;

interface FetchPlatform<Req, Context> extends Pick<Framework<Req, Passage<Context>>, 'checkProxy'> {
  readonly address: AddressOf<Req, Context> | undefined;
  /** Makes the refusal. Default: problem+json. */
  readonly handler: Callback<Req, Exchange<Context>, Response> | undefined;
}

/** A Worker has 128 MB, and its timers end with their request, so old keys go only when the store is full. */
const MAX_KEYS = 100_000;

/** What nginx logs for a client that hung up. Nobody is left to read it. */
export const CLIENT_GONE = 499;

export function createFetchLimit<Req extends object, Context>(
  options: HttpOptions<Req, Exchange<Context>>,
  platform: FetchPlatform<Req, Context>,
  /** Each warning is given once for this, since a mistaken app makes a limiter for every request. */
  adapter: object,
) {
  const { handler } = platform;
  const gate = new Gate<Req, Passage<Context>>(options, frameworkOf(platform, adapter));
  const queues = options.maxWait !== undefined && gate.limiter.limits.some((each) => !each.algorithm.paced);
  if (queues && inWorker()) {
    const why = 'a queue cannot outlive the request that began it';
    throw unsupported('maxWait', `In a Cloudflare Worker maxWait needs the leaky-bucket algorithm: ${why}`);
  }

  /** Answers with a refusal, or with what `next` gives. */
  async function limit(
    req: Req,
    passage: Passage<Context>,
    next: (info: RateLimitInfo | undefined) => Handled | PromiseLike<Handled>,
  ): Promise<Handled> {
    try {
      // Each `await` costs a turn, even of what is no promise.
      const checked = gate.check(req, passage);
      const verdict = isPromise(checked) ? await checked : checked;
      if (verdict === 'gone') return new Response(null, { status: CLIENT_GONE });
      if (verdict !== 'pass' && !verdict.decision.allowed) {
        return passage.finish(handler ? await handler(req, passage) : refusalOf(verdict), false);
      }
      const handled = next(passage.rateLimit);
      const response = isPromise(handled) ? await handled : handled;
      if (response) return passage.finish(response, gate.holdsSlots);
      passage.abandon();
      return response;
    } catch (error) {
      passage.fail();
      throw error;
    } finally {
      passage.leave();
    }
  }

  return { limit, limiter: gate.limiter };
}

export function inWorker(): boolean {
  return (globalThis as { navigator?: { userAgent?: string } }).navigator?.userAgent === 'Cloudflare-Workers';
}

function refusalOf(info: RateLimitInfo): Response {
  const problem = problemOf(info);
  const init = { status: problem.status, headers: { 'Content-Type': PROBLEM_JSON } };
  return new Response(JSON.stringify(problem), init);
}

function frameworkOf<Req extends object, Context>(
  { address, checkProxy }: FetchPlatform<Req, Context>,
  adapter: object,
): Framework<Req, Passage<Context>> {
  const limiter = Symbol();
  return {
    defaultStore: () => memoryStore({ maxKeys: MAX_KEYS }),
    address(req, passage) {
      const found = address?.(req, passage) ?? undefined;
      if (found !== undefined && (typeof found !== 'string' || found.includes(','))) {
        const problem = `address gave ${show(found)}, so such requests share one allowance`;
        const message = `${problem}. It must return one IP address as text, and cannot be async.`;
        warnOnce(adapter, { code: 'NOT_AN_ADDRESS', message });
      }
      return found;
    },
    checkProxy,
    advise(req, advice) {
      if (advice.code !== 'CREATED_IN_HANDLER' || isRepeat(req, limiter)) warnOnce(adapter, advice);
    },
    getInfo: (_req, passage) => passage.rateLimit,
    setInfo: (_req, info, passage) => passage.setInfo(info),
    lowerCaseHeaders: true,
    setHeader: (passage, name, value) => passage.setHeader(name, value),
    removeHeader: (passage, name) => passage.removeHeader(name),
    watch: (_req, passage, watcher) => passage.watch(watcher),
  };
}

/** The first request that reached a limiter in the turn that made it. */
let firstEarly: { request: WeakRef<object>; limiter: symbol } | undefined;

/** A script may call its handler as soon as it has made it. Only new limiters for new requests are a mistake. */
function isRepeat(request: object, limiter: symbol): boolean {
  firstEarly ??= { request: new WeakRef(request), limiter };
  return firstEarly.limiter !== limiter && firstEarly.request.deref() !== request;
}
