import type { IncomingHttpHeaders } from 'node:http';
import { hopOf, proxyAdvice, warnOnce, type Advice } from 'sluicegate/internal';

/** The request that opened a WebSocket. */
interface Handshake {
  readonly headers?: IncomingHttpHeaders;
  readonly socket?: { readonly remoteAddress?: string };
}

/** Whichever of these Nest has for the client. A subscription's context may give the handshake itself. */
export interface SocketClient extends Handshake {
  /** A Socket.IO client. */
  readonly handshake?: Handshake & { readonly address: string };
  /** A ws client, which has its handshake only if the app put it there. */
  readonly _socket?: Handshake['socket'];
  readonly request?: Handshake;
  /** The context of a graphql-ws subscription. */
  readonly extra?: { readonly request?: Handshake };
}

const NO_ADDRESS: Advice = {
  code: 'NO_ADDRESS',
  message:
    "A resolver or gateway was not given the client's address, so all its clients share one allowance. " +
    'Put the request in the GraphQL context as req, or set keyGenerator.',
};

/** A WebSocket's handshake goes past the platform, and so past its setting for proxies. */
export function socketsBehind(proxies: number) {
  const { trustsNone } = proxyAdvice(
    "If there are proxies before your WebSockets, set RateLimitModule's socketProxies to their number.",
  );
  return {
    address(client: SocketClient) {
      const forwarded = hopOf(forwardedTo(client), proxies) ?? client.handshake?.address;
      const peer = client._socket ?? handshakeOf(client).socket;
      if (forwarded === undefined && peer === undefined) warnOnce(NO_ADDRESS, NO_ADDRESS);
      return forwarded ?? peer?.remoteAddress;
    },
    checkProxy: (client: SocketClient) => (proxies === 0 && forwardedTo(client) ? trustsNone : undefined),
  };
}

function handshakeOf(client: SocketClient): Handshake {
  return client.handshake ?? client.request ?? client.extra?.request ?? client;
}

function forwardedTo(client: SocketClient): string | undefined {
  return handshakeOf(client).headers?.['x-forwarded-for'] as string | undefined;
}
