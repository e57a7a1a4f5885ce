/** Nest as the gate sees it: on Express or Fastify, and through controllers, resolvers and gateways. */
import type { ServerResponse } from 'node:http';
import { expressProxies, fastifyProxies, warnOnce, watchNodeResponse } from 'sluicegate/internal';
import type { Framework, RateLimitInfo } from 'sluicegate/internal';
import { WatchedInvocation } from './invocation';
import { socketsBehind, type SocketClient } from './sockets';

/** A platform's request, or a WebSocket's client. */
interface Caller extends SocketClient {
  rateLimit?: RateLimitInfo;
  /** An Express request. */
  readonly app?: object;
  /** A Fastify request. */
  readonly raw?: object;
  readonly server?: { readonly server?: object };
}

interface FastifyReply {
  readonly raw: ServerResponse;
  header(name: string, value: string): unknown;
  removeHeader(name: string): unknown;
}

type PlatformResponse = FastifyReply | (ServerResponse & { readonly raw?: undefined });

type Proxies = Required<Pick<Framework<Caller, object>, 'address' | 'checkProxy'>>;

export function nestFramework(socketProxies: number): Framework<Caller, object> {
  const express: Proxies = expressProxies();
  const fastify = fastifyProxies() as Proxies;
  const sockets = socketsBehind(socketProxies);
  const proxiesOf = (client: Caller): Proxies => (client.app ? express : client.raw ? fastify : sockets);
  return {
    address: (client, res) => proxiesOf(client).address(client, res),
    checkProxy: (client) => proxiesOf(client).checkProxy(client),
    advise(client, advice) {
      // Only the module makes gates, and each of them once.
      if (advice.code === 'CREATED_IN_HANDLER') return;
      warnOnce(client.app ?? client.server?.server ?? sockets, advice);
    },
    getInfo: (client, res) => (res instanceof WatchedInvocation ? res : client).rateLimit,
    setInfo(client, info, res) {
      if (!(res instanceof WatchedInvocation)) return void (client.rateLimit = info);
      res.rateLimit = info;
      // A resolver's last argument, `@Info()`, is all that it does not share with the rest of its request.
      if (res.context.getType<string>() === 'graphql') res.context.getArgs().at(-1).rateLimit = info;
    },
    headersSent,
    setHeader(res, name, value) {
      const response = responseOf(res);
      if (response?.raw) response.header(name, value);
      else response?.setHeader(name, value);
    },
    removeHeader: (res, name) => void responseOf(res)?.removeHeader(name),
    watch(_client, res, watcher) {
      if (res instanceof WatchedInvocation) res.watch(watcher);
      else watchNodeResponse(rawOf(res)!, watcher);
    },
  };
}

export function headersSent(res: object): boolean {
  return rawOf(res)?.headersSent ?? false;
}

function responseOf(res: object): PlatformResponse | undefined {
  return (res instanceof WatchedInvocation ? res.response : res) as PlatformResponse | undefined;
}

function rawOf(res: object): ServerResponse | undefined {
  const response = responseOf(res);
  return response?.raw ? response.raw : response;
}
