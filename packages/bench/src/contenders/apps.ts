import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Client } from '../redis';
import { OURS } from '../row';
import { expressStore, FASTIFY_CACHE, flexible } from './peers';
import { WINDOW_MS } from './window';

export interface Guard {
  /** Ours, or the framework's usual limiter. */
  limiter: typeof OURS | 'peer';
  limit: number;
  client: Client | undefined;
}

interface App {
  peer: string;
  /** The fields that both limiters are set to send. */
  fields: string[];
  /** Serves one small JSON route, and returns the port. `proxy` is the address to trust, if any. */
  listen(guard: Guard | undefined, proxy: string | false): Promise<number>;
}

const BODY = { hello: 'world' };
export const DRAFT_6 = ['ratelimit-limit', 'ratelimit-policy', 'ratelimit-remaining', 'ratelimit-reset'];

export const APPS = {
  express: {
    peer: 'express-rate-limit',
    fields: DRAFT_6,
    async listen(guard, proxy) {
      const app = (await import('express')).default().set('trust proxy', proxy);
      if (guard?.limiter === OURS) {
        app.use((await import('sluicegate/express')).rateLimit(await ourOptions(guard)));
      } else if (guard) {
        const { rateLimit } = await import('express-rate-limit');
        const options = { limit: guard.limit, windowMs: WINDOW_MS, store: await expressStore(guard.client) };
        app.use(rateLimit({ ...options, standardHeaders: 'draft-6', legacyHeaders: false }));
      }
      return serve(app.get('/', (_req, res) => void res.json(BODY)));
    },
  },

  fastify: {
    peer: '@fastify/rate-limit',
    fields: ['x-ratelimit-limit', 'x-ratelimit-remaining', 'x-ratelimit-reset'],
    async listen(guard, proxy) {
      const app = (await import('fastify')).fastify({ trustProxy: proxy });
      if (guard?.limiter === OURS) {
        const { rateLimit } = await import('sluicegate/fastify');
        await app.register(rateLimit, {
          ...(await ourOptions(guard)),
          standardHeaders: false,
          legacyHeaders: true,
        });
      } else if (guard) {
        const options = {
          max: guard.limit,
          timeWindow: WINDOW_MS,
          redis: guard.client,
          cache: FASTIFY_CACHE,
        };
        await app.register((await import('@fastify/rate-limit')).fastifyRateLimit, options);
      }
      await app.get('/', (_request, reply) => void reply.send(BODY)).ready();
      return listen(app.server);
    },
  },

  fetch: {
    peer: 'rate-limiter-flexible',
    fields: DRAFT_6,
    async listen(guard) {
      let handler: Handler = () => Response.json(BODY);
      if (guard?.limiter === OURS) {
        const { rateLimit } = await import('sluicegate/fetch');
        handler = rateLimit({ ...(await ourOptions(guard)), address: forwardedFor }).wrap(handler);
      } else if (guard) handler = await behindFlexible(handler, guard);
      return serve((await import('@hono/node-server')).getRequestListener(handler));
    },
  },
} satisfies Record<string, App>;

export type FrameworkName = keyof typeof APPS;

async function ourOptions({ limit, client }: Guard) {
  const { sharedStore } = await import('./ours.js');
  return { limit, window: WINDOW_MS, store: client && (await sharedStore(client)) };
}

type Handler = (request: Request) => Response | Promise<Response>;

const forwardedFor = (request: Request) => request.headers.get('x-forwarded-for')!;

/** No peer wraps a fetch handler, so this is the least that a user of one would write. */
async function behindFlexible(handler: Handler, { limit, client }: Guard): Promise<Handler> {
  const limiter = await flexible(limit, client);
  const policy = `${limit};w=${WINDOW_MS / 1000}`;
  return async (request) => {
    const { remainingPoints, msBeforeNext } = await limiter.consume(forwardedFor(request));
    const response = await handler(request);
    response.headers.set('RateLimit-Policy', policy);
    response.headers.set('RateLimit-Limit', String(limit));
    response.headers.set('RateLimit-Remaining', String(remainingPoints));
    response.headers.set('RateLimit-Reset', String(Math.ceil(msBeforeNext / 1000)));
    return response;
  };
}

const serve = (listener: RequestListener) => listen(createServer(listener));

async function listen(server: Server): Promise<number> {
  // Connections sit idle while the other contenders run.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}
