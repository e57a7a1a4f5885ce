import type { Context } from 'hono';
import { hopOf, inWorker, proxyAdvice, warnOnce, type Advice } from 'sluicegate/internal';

/** What each runtime passes to `app.fetch` after the request, which Hono keeps as `c.env`. */
interface Bindings {
  /** @hono/node-server. */
  readonly incoming?: {
    readonly headers?: Record<string, string | undefined>;
    readonly socket?: { readonly remoteAddress?: string };
  };
  /** Bun. */
  requestIP?(request: Request): { readonly address: string } | null;
  /** Deno. */
  readonly remoteAddr?: { readonly hostname?: string };
  /** An app with bindings of its own puts the runtime's here. */
  readonly server?: Bindings;
}

const NO_ADDRESS: Advice = {
  code: 'NO_ADDRESS',
  message:
    "This runtime does not tell Hono the client's address, so all clients share one allowance. " +
    "Pass the server's second argument on to app.fetch, or set trustProxy, address or keyGenerator.",
};

const { trustsNone } = proxyAdvice('If there are proxies, set the trustProxy option to their number.');

/** The client's address: as the furthest of `trustProxy` proxies saw it, or else as the runtime does. */
export function addressOf(c: Context, trustProxy: number): string | undefined {
  return (trustProxy > 0 && hopOf(forwardedTo(c), trustProxy)) || peerOf(c);
}

/** For an app that trusts no proxy. Cloudflare sends the header itself, and `peerOf` already sees past it. */
export function checkNoProxy(c: Context): Advice | undefined {
  return forwardedTo(c) === undefined || inWorker() ? undefined : trustsNone;
}

/** On Node, asking Hono would first copy all the request's headers. */
function forwardedTo(c: Context): string | undefined {
  const headers = (c.env as Bindings | undefined)?.incoming?.headers;
  return headers ? headers['x-forwarded-for'] : c.req.header('x-forwarded-for');
}

function peerOf(c: Context): string | undefined {
  // Cloudflare overwrites this header. Anywhere else it is the client's own word.
  if (inWorker()) return c.req.header('cf-connecting-ip');
  const env: Bindings | undefined = c.env;
  const runtime = isRuntime(env?.server) ? env.server : env;
  if (!isRuntime(runtime)) return void warnOnce(NO_ADDRESS, NO_ADDRESS);
  const { incoming, remoteAddr } = runtime;
  return incoming?.socket?.remoteAddress ?? remoteAddr?.hostname ?? runtime.requestIP?.(c.req.raw)?.address;
}

function isRuntime(bindings: Bindings | undefined): bindings is Bindings {
  return (bindings?.incoming ?? bindings?.remoteAddr ?? bindings?.requestIP) !== undefined;
}
