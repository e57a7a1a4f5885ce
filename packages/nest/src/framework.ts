/** Nest as the gate sees it: on Express or Fastify, and through controllers, resolvers and gateways. */
import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { expressProxies, fastifyProxies, hopOf, proxyAdvice, warnOnce } from 'sluicegate/internal';
import { watchNodeResponse, type Advice, type Framework, type RateLimitInfo } from 'sluicegate/internal';
import { WatchedInvocation } from './invocation';

/** The request that opened a WebSocket. */
interface Handshake {
  readonly headers?: IncomingHttpHeaders;
  readonly socket?: { readonly remoteAddress?: string };
}

/** Whichever of these Nest has for the client. A subscription's context may give the handshake itself. */
interface Client extends Handshake {
  rateLimit?: RateLimitInfo;
  /** An Express request. */
  readonly app?: object;
  /** A Fastify request. */
  readonly raw?: object;
  readonly server?: { readonly server?: object };
  /** A Socket.IO client. */
  readonly handshake?: Handshake & { readonly address: string };
  /** A ws client, which has its handshake only if the app put it there. */
  readonly _socket?: Handshake['socket'];
  readonly request?: Handshake;
  /** The context of a graphql-ws subscription. */
  readonly extra?: { readonly request?: Handshake };
}

interface FastifyReply {
  readonly raw: ServerResponse;
  header(name: string, value: string): unknown;
  removeHeader(name: string): unknown;
}

const NO_ADDRESS: Advice = {
  code: 'NO_ADDRESS',
  message:
    "A resolver or gateway was not given the client's address, so all its clients share one allowance. " +
    'Put the request in the GraphQL context as req, or set keyGenerator.',
};

type Proxies = Required<Pick<Framework<Client, object>, 'address' | 'checkProxy'>>;

export function nestFramework(socketProxies: number): Framework<Client, object> {
  const express: Proxies = expressProxies();
  const fastify = fastifyProxies() as Proxies;
  const sockets = socketsBehind(socketProxies);
  const proxiesOf = (client: Client): Proxies => (client.app ? express : client.raw ? fastify : sockets);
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
      if (response && 'raw' in response) response.header(name, value);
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

function responseOf(res: object): ServerResponse | FastifyReply | undefined {
  return (res instanceof WatchedInvocation ? res.response : res) as ServerResponse | FastifyReply | undefined;
}

function rawOf(res: object): ServerResponse | undefined {
  const response = responseOf(res);
  return response && 'raw' in response ? response.raw : response;
}

/** A WebSocket's handshake goes past the platform, and so past its setting for proxies. */
function socketsBehind(proxies: number): Proxies {
  const { trustsNone } = proxyAdvice(
    "If there are proxies before your WebSockets, set RateLimitModule's socketProxies to their number.",
  );
  return {
    address(client) {
      const forwarded = hopOf(forwardedTo(client), proxies) ?? client.handshake?.address;
      const peer = client._socket ?? handshakeOf(client).socket;
      if (forwarded === undefined && peer === undefined) warnOnce(NO_ADDRESS, NO_ADDRESS);
      return forwarded ?? peer?.remoteAddress;
    },
    checkProxy: (client) => (proxies === 0 && forwardedTo(client) ? trustsNone : undefined),
  };
}

function handshakeOf(client: Client): Handshake {
  return client.handshake ?? client.request ?? client.extra?.request ?? client;
}

function forwardedTo(client: Client): string | undefined {
  return handshakeOf(client).headers?.['x-forwarded-for'] as string | undefined;
}
