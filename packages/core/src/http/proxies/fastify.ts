import type { Advice } from '../../base/warn-once';
import { proxyAdvice } from './advice';
import { KnownRoutes, stockIpTest } from './known-routes';

/** The part of Fastify's request that says where it comes from. */
interface FastifyRequest {
  readonly ip?: string;
  readonly server: object;
  readonly raw: {
    readonly headers: Record<string, unknown>;
    readonly socket?: { readonly remoteAddress?: string };
  };
}

interface Trust {
  readonly of: 'none' | 'some' | 'all';
  /** Unset if the app's trust may vary, or there is nothing to save. */
  readonly routes?: KnownRoutes;
}

const { trustsNone, trustsAll } = proxyAdvice(
  "Set Fastify's trustProxy to your proxy's address or network, not to true or a number.",
);

const STOCK_IP = /^get\(\)\{\w+=proxyAddr\.all\(this\.raw,proxyFn\)returnaddrs\[addrs\.length-1\]\}$/;

/** The `address` and `checkProxy` of a framework that runs on Fastify. Make them anew for each app. */
export function fastifyProxies() {
  const hasStockIp = stockIpTest(STOCK_IP);
  let trust: Trust | undefined;
  return {
    address(request: FastifyRequest): string | undefined {
      const { routes } = (trust ??= trustOf(request));
      if (routes === undefined || !hasStockIp(request)) return request.ip;
      const { socket, headers } = request.raw;
      return routes.addressOf(request, socket?.remoteAddress, headers['x-forwarded-for']);
    },
    checkProxy(request: FastifyRequest): Advice | undefined {
      const { of } = (trust ??= trustOf(request));
      if (of === 'all') return trustsAll;
      return of === 'none' && request.raw.headers['x-forwarded-for'] ? trustsNone : undefined;
    },
  };
}

/** What a setting means differs between versions, so this asks how far a long chain of strangers is believed. */
function trustOf(request: FastifyRequest): Trust {
  const chain = Array<string>(16).fill('192.0.2.1');
  const raw = { socket: { remoteAddress: chain[0] }, headers: { 'x-forwarded-for': chain.join() } };
  const believed = Reflect.get(request, 'ips', { raw }) as string[] | undefined;
  const setting = settingOf(request.server);
  if (believed === undefined || (typeof setting === 'number' && believed.length === 1)) return { of: 'none' };
  if (believed.length > chain.length) return { of: 'all' };
  const isFixed = setting !== undefined && typeof setting !== 'function';
  return { of: 'some', routes: isFixed ? new KnownRoutes() : undefined };
}

/** `trustProxy`, which Fastify keeps under a symbol of its root instance. Unset if it is not found there. */
function settingOf(app: object | null): unknown {
  if (app === null) return undefined;
  const key = Object.getOwnPropertySymbols(app).find(({ description }) => description === 'fastify.options');
  return key === undefined ? settingOf(Object.getPrototypeOf(app)) : Reflect.get(app, key)?.trustProxy;
}
