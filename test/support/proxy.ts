import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { delayLine } from './delay-line';

export interface TcpProxy {
  readonly port: number;
  /** The proxy's address as a Redis URL. */
  readonly url: string;
  /** Bytes of replies thrown away so far. Once it grows, the server has run what it was sent. */
  readonly droppedBytes: number;
  /** Bytes of requests passed on so far. */
  readonly sentBytes: number;
  /** Requests still reach the server, but its replies are thrown away until `restore`. */
  dropReplies(): void;
  /** Throws away the next reply and cuts its connection: the server did the work, and nobody heard. */
  cutOnNextReply(): void;
  /** The same for the next request that contains `text`. */
  cutOnReplyTo(text: string): void;
  /** Every open connection stays open, but carries nothing any more. New ones work. */
  silence(): void;
  /** Cuts every open connection. New ones are accepted. */
  cut(): void;
  /** Cuts every connection, and each new one until `restore`. */
  refuse(): void;
  restore(): void;
  stop(): Promise<void>;
}

/** Starts a TCP proxy to a loopback port, to stand for a network that fails or that adds `roundTripMs`. */
export async function startProxy(
  targetPort: number,
  { roundTripMs = 0 }: { roundTripMs?: number | (() => number) } = {},
): Promise<TcpProxy> {
  const sockets = new Set<Socket>();
  let mode: 'pass' | 'drop' | 'cut-on-reply' | 'refuse' = 'pass';
  let droppedBytes = 0;
  let sentBytes = 0;
  let awaited: string | undefined;

  const server = createServer({ noDelay: true }, (client) => {
    if (mode === 'refuse') return void client.destroy();
    const upstream = connect({ host: '127.0.0.1', port: targetPort, noDelay: true });
    const travel = delayLine(typeof roundTripMs === 'number' ? roundTripMs / 2 : () => roundTripMs() / 2);
    for (const [socket, other] of [
      [client, upstream],
      [upstream, client],
    ] as const) {
      sockets.add(socket);
      socket.on('error', () => undefined); // 'close' follows.
      socket.on('close', () => {
        sockets.delete(socket);
        travel(() => other.destroySoon());
      });
    }
    client.on('data', (request) => {
      sentBytes += request.length;
      if (awaited !== undefined && request.includes(awaited)) [mode, awaited] = ['cut-on-reply', undefined];
      travel(() => upstream.write(request));
    });
    upstream.on('data', (reply) => {
      if (mode === 'pass') return travel(() => client.write(reply));
      droppedBytes += reply.length;
      if (mode !== 'cut-on-reply') return;
      mode = 'pass';
      client.destroy();
      upstream.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const cut = () => sockets.forEach((socket) => socket.destroy());

  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    get droppedBytes() {
      return droppedBytes;
    },
    get sentBytes() {
      return sentBytes;
    },
    dropReplies: () => void (mode = 'drop'),
    cutOnNextReply: () => void (mode = 'cut-on-reply'),
    cutOnReplyTo: (text) => void (awaited = text),
    silence: () => sockets.forEach((socket) => socket.removeAllListeners('data')),
    cut,
    refuse() {
      mode = 'refuse';
      cut();
    },
    restore: () => void (mode = 'pass'),
    stop() {
      cut();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
}
