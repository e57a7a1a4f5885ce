import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Client } from '../redis';
import { OURS } from '../sample';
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

type HonoModules = typeof import('hono') & typeof import('hono-rate-limiter');

const BODY = { hello: 'world' };
export const DRAFT_6 = ['ratelimit-limit', 'ratelimit-policy', 'ratelimit-remaining', 'ratelimit-reset'];
const LEGACY = ['x-ratelimit-limit', 'x-ratelimit-remaining', 'x-ratelimit-reset'];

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
    fields: LEGACY,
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

  koa: {
    peer: 'koa-ratelimit',
    fields: LEGACY,
    async listen(guard, proxy) {
      const app = new (await import('koa')).default({ proxy: proxy !== false, maxIpsCount: 1 });
      if (guard?.limiter === OURS) {
        const { rateLimit } = await import('sluicegate/koa');
        app.use(rateLimit({ ...(await ourOptions(guard)), standardHeaders: false, legacyHeaders: true }));
      } else if (guard) {
        const { default: rateLimit } = await import('koa-ratelimit');
        app.use(rateLimit({ driver: 'memory', db: new Map(), max: guard.limit, duration: WINDOW_MS }));
      }
      return serve(app.use((ctx) => void (ctx.body = BODY)).callback());
    },
  },

  hono: {
    peer: 'hono-rate-limiter',
    fields: DRAFT_6,
    async listen(guard) {
      // Through `require`, as ours is, since Hono has one set of types for each way of loading it.
      // eslint-disable-next-line @typescript-eslint/no-require-imports
      const { Hono, rateLimiter } = { ...require('hono'), ...require('hono-rate-limiter') } as HonoModules;
      const app = new Hono();
      if (guard?.limiter === OURS) {
        const { rateLimit } = await import('sluicegate/hono');
        app.use(rateLimit({ ...(await ourOptions(guard)), trustProxy: 1 }));
      } else if (guard) {
        app.use(
          rateLimiter({
            limit: guard.limit,
            windowMs: WINDOW_MS,
            keyGenerator: (c) => c.req.header('x-forwarded-for')!,
          }),
        );
      }
      return serve(
        (await import('@hono/node-server')).getRequestListener(app.get('/', (c) => c.json(BODY)).fetch),
      );
    },
  },

  'nest-express': nestOn('express'),
  'nest-fastify': nestOn('fastify'),
  'nest-by-user': nestOn('fastify', true),
} satisfies Record<string, App>;

/** In memory only: the throttler ships no other storage. */
function nestOn(platform: 'express' | 'fastify', byUser = false): App {
  return {
    peer: '@nestjs/throttler',
    fields: LEGACY,
    async listen(guard, proxy) {
      const { nestServer, withOurs, withThrottler } = await import('./nest.js');
      const limiter = guard ? (guard.limiter === OURS ? withOurs : withThrottler)(guard.limit, byUser) : {};
      return listen(await nestServer(platform, proxy, limiter, BODY));
    },
  };
}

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
