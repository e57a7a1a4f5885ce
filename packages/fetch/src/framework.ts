import { memoryStore, show, warnOnce, type Framework } from 'sluicegate/internal';
import { Passage, type Exchange } from './passage';

export type AddressOf<Context> = (request: Request, exchange: Exchange<Context>) => string | null | undefined;

/** A Worker has 128 MB, and its timers end with their request, so old keys go only when the store is full. */
const MAX_KEYS = 100_000;

export function frameworkOf<Context>(address?: AddressOf<Context>): Framework<Request, Passage<Context>> {
  const limiter = Symbol();
  return {
    defaultStore: () => memoryStore({ maxKeys: MAX_KEYS }),
    address(request, passage) {
      const found = address?.(request, passage) ?? undefined;
      if (found !== undefined && (typeof found !== 'string' || found.includes(','))) {
        const problem = `address gave ${show(found)}, so such requests share one allowance`;
        const message = `${problem}. It must return one IP address as text, and cannot be async.`;
        warnOnce(Passage, { code: 'NOT_AN_ADDRESS', message });
      }
      return found;
    },
    advise(request, advice) {
      if (advice.code !== 'CREATED_IN_HANDLER' || isRepeat(request, limiter)) warnOnce(Passage, advice);
    },
    getInfo: (_request, passage) => passage.rateLimit,
    setInfo: (_request, info, passage) => passage.setInfo(info),
    setHeader: (passage, name, value) => passage.setHeader(name, value),
    watch: (_request, passage, watcher) => passage.watch(watcher),
  };
}

/** The first request that reached a limiter in the turn that made it. */
let firstEarly: { request: WeakRef<Request>; limiter: symbol } | undefined;

/** A script may call its handler as soon as it has made it. Only new limiters for new requests are a mistake. */
function isRepeat(request: Request, limiter: symbol): boolean {
  firstEarly ??= { request: new WeakRef(request), limiter };
  return firstEarly.limiter !== limiter && firstEarly.request.deref() !== request;
}
