import type { Advice } from '../../base/warn-once';
import { proxyAdvice } from './advice';
import { KnownRoutes, stockIpTest } from './known-routes';

/** The part of Express's request that says where it comes from. An app's own tests may give less. */
interface ExpressRequest {
  readonly ip?: string;
  readonly app?: { readonly settings?: Record<string, unknown> };
  readonly headers?: Record<string, unknown>;
  readonly socket?: { readonly remoteAddress?: string };
}

const { trustsNone, trustsAll } = proxyAdvice(
  "Set 'trust proxy' to the number of proxies in front of this app, or to their addresses.",
);

const FORWARDED: Advice = {
  code: 'FORWARDED_IGNORED',
  message: 'Express ignores the Forwarded header. Have the proxy send X-Forwarded-For, or set keyGenerator.',
};

const STOCK_IP = /^functionip\(\)\{\w+=this\.app\.get\('trustproxyfn'\)returnproxyaddr\(this,trust\)\}$/;

/** What Express makes of a list of addresses, and of a number of hops. */
const STOCK_TRUST =
  /^function trust \(addr\) \{\s+if \(!isip\(addr\)\)|^function\(a, i\)\{ return i < val \}$/;

/**
 * Express changes the prototype of each request, which leaves it with a shape of its own. V8's caches then miss on
 * every `req.name`, which costs several times as much as this plain look-up.
 */
const read: <Name extends keyof ExpressRequest>(req: ExpressRequest, name: Name) => ExpressRequest[Name] =
  Reflect.get;

/** The `address` and `checkProxy` of a framework that runs on Express. */
export function expressProxies() {
  const hasStockIp = stockIpTest(STOCK_IP);
  /** Each sub-app has its own function of trust, and a new one whenever its setting changes. */
  const routesByTrust = new WeakMap<object, KnownRoutes | null>();

  function routesOf(app: ExpressRequest['app']): KnownRoutes | null {
    const trust = app?.settings?.['trust proxy fn'];
    if (typeof trust !== 'function') return null;
    let routes = routesByTrust.get(trust);
    if (routes === undefined) {
      const isFixed = trust !== app?.settings?.['trust proxy'] && STOCK_TRUST.test(String(trust));
      routesByTrust.set(trust, (routes = isFixed ? new KnownRoutes() : null));
    }
    return routes;
  }

  return {
    address(req: ExpressRequest): string | undefined {
      const routes = hasStockIp(req) ? routesOf(read(req, 'app')) : null;
      if (routes === null) return req.ip ?? req.socket?.remoteAddress;
      return routes.addressOf(
        req,
        read(req, 'socket')?.remoteAddress,
        read(req, 'headers')?.['x-forwarded-for'],
      );
    },
    checkProxy(req: ExpressRequest): Advice | undefined {
      const headers = read(req, 'headers');
      const trust = read(req, 'app')?.settings?.['trust proxy'];
      if (trust === true) return trustsAll;
      if (headers?.['x-forwarded-for'] !== undefined) return trust ? undefined : trustsNone;
      return headers?.forwarded === undefined ? undefined : FORWARDED;
    },
  };
}
