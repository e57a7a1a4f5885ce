// The same small app on each adapter, so that one suite can run over them all.
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import cors from 'cors';
import express5 from 'express';
import express4 from 'express4';
import fastify from 'fastify';
import { Hono } from 'hono';
import Koa from 'koa';
import expressLimit from 'sluicegate/express';
import fastifyLimit from 'sluicegate/fastify';
import { infoOf, rateLimit as fetchLimit } from 'sluicegate/fetch';
import { rateLimit as honoLimit } from 'sluicegate/hono';
import { rateLimit as koaLimit } from 'sluicegate/koa';
import { onNest } from './nest';

export interface AppSetup {
  /** The options of each limiter, outermost first. The same object twice is one limiter mounted twice. */
  stack: object[];
  /** If set, the limiters guard this route alone. */
  route?: string;
  /** Makes a new limiter for each request, which is a mistake. */
  perRequest?: boolean;
  trustProxy?: string | boolean;
  cors?: boolean;
  /** Runs ahead of the limiters. */
  before?: (req: IncomingMessage, res: ServerResponse) => unknown;
  /** Gives the status of the response, whose body is the request's `rateLimit`. */
  handle: (req: IncomingMessage, info) => Promise<number>;
  /** Called with whatever reaches the app's error handler, but for a refusal. */
  onError: (error: unknown) => void;
}

export interface Adapter {
  name: string;
  kind: 'express' | 'fastify' | 'fetch' | 'koa' | 'hono' | 'nest';
  /** What a warning about proxies tells the app to set. Unset if the adapter has no such framework under it. */
  proxySetting?: string;
  defaultLimit: number;
  build(setup: AppSetup): Promise<Server>;
}

export const CORS_HEADERS = { 'access-control-allow-origin': '*' };

function makeEach<T>(stack: object[], make: (options) => T): T[] {
  const made = new Map([...new Set(stack)].map((options) => [options, make(options)]));
  return stack.map((options) => made.get(options)!);
}

const onExpress = (express) => async (setup: AppSetup) => {
  const app = express();
  if (setup.trustProxy) app.set('trust proxy', setup.trustProxy);
  if (setup.cors) app.use(cors());
  app.use(async (req, res, next) => (await setup.before?.(req, res), next()));
  const limiters = setup.perRequest
    ? [(req, res, next) => expressLimit(setup.stack[0])(req, res, next)]
    : makeEach(setup.stack, expressLimit);
  if (setup.route) app.get(setup.route, limiters);
  else app.use(limiters);
  app.use((req, res, next) => {
    setup
      .handle(req, req.rateLimit)
      .then((status) => res.status(status).json(req.rateLimit ?? null))
      .catch(next);
  });
  app.use((error, _req, res, _next) => {
    setup.onError(error);
    if (!res.headersSent) res.status(500).end();
  });
  return createServer(app);
};

async function onFastify(setup: AppSetup) {
  const app = fastify({
    trustProxy: setup.trustProxy ?? false,
    routerOptions: { ignoreTrailingSlash: true },
  });
  app.addHook('onRequest', async (request, reply) => {
    if (setup.cors) reply.headers(CORS_HEADERS);
    await setup.before?.(request.raw, reply.raw);
  });
  app.setErrorHandler((error: Error & { statusCode?: number }, _request, reply) => {
    if (error.statusCode === undefined) setup.onError(error);
    reply.code(error.statusCode ?? 500).send({ message: error.message });
  });
  const isGlobal = setup.stack.length === 1 && !setup.route && !setup.perRequest;
  await app.register(fastifyLimit, isGlobal ? setup.stack[0] : { global: false });
  if (setup.perRequest) {
    app.addHook('onRequest', (request, reply) => app.rateLimit(setup.stack[0]).call(app, request, reply));
  } else if (setup.stack.length > 1) {
    for (const hook of makeEach(setup.stack, app.rateLimit)) app.addHook('onRequest', hook);
  }
  const handler = async (request, reply) => {
    const status = await setup.handle(request.raw, request.rateLimit);
    return reply.code(status).send(JSON.stringify(request.rateLimit ?? null));
  };
  if (setup.route) app.get(setup.route, { config: { rateLimit: setup.stack[0] } }, handler);
  app.all('/*', handler);
  await app.ready();
  return app.server;
}

async function onFetch(setup: AppSetup) {
  const address = (request, { context }) =>
    (setup.trustProxy && request.headers.get('x-forwarded-for')?.split(', ').at(-1)) ||
    context.incoming.socket.remoteAddress;
  const make = (options) => fetchLimit({ address, ...options });
  const handler = async (request, { incoming }) => {
    const info = infoOf(request);
    return new Response(JSON.stringify(info ?? null), { status: await setup.handle(incoming, info) });
  };
  const guard = () => makeEach(setup.stack, make).reduceRight((inner, limit) => limit.wrap(inner), handler);
  const guarded = setup.perRequest ? undefined : guard();
  const app = async (request, context) => {
    await setup.before?.(context.incoming, context.outgoing);
    try {
      return await (guarded ?? guard())(request, context);
    } catch (error) {
      setup.onError(error);
      return new Response(null, { status: 500 });
    }
  };
  return createServer(getRequestListener(app, { overrideGlobalObjects: false }));
}

async function onKoa(setup: AppSetup) {
  const app = new Koa({ proxy: !!setup.trustProxy, maxIpsCount: setup.trustProxy === true ? 0 : 1 });
  // Koa also reports here a socket that its client has reset.
  app.on('error', (error) => error.code === 'ECONNRESET' || setup.onError(error));
  app.use(async (ctx, next) => {
    if (setup.cors) ctx.set(CORS_HEADERS);
    await setup.before?.(ctx.req, ctx.res);
    await next();
  });
  const limiters = setup.perRequest
    ? [(ctx, next) => koaLimit(setup.stack[0])(ctx, next)]
    : makeEach(setup.stack, koaLimit);
  const applies = ({ path }) => !setup.route || path.replace(/\/$/, '') === setup.route;
  for (const limiter of limiters) app.use((ctx, next) => (applies(ctx) ? limiter(ctx, next) : next()));
  app.use(async (ctx) => {
    ctx.status = await setup.handle(ctx.req, ctx.state.rateLimit);
    ctx.body = JSON.stringify(ctx.state.rateLimit ?? null);
  });
  return createServer(app.callback());
}

async function onHono(setup: AppSetup) {
  const app = new Hono({ strict: false });
  const make = (options) => honoLimit({ trustProxy: setup.trustProxy ? 1 : 0, ...options });
  app.onError((error, c) => (setup.onError(error), c.body(null, 500)));
  app.use(async ({ env }, next) => (await setup.before?.(env.incoming, env.outgoing), next()));
  app.use(...(setup.perRequest ? [(c, next) => make(setup.stack[0])(c, next)] : makeEach(setup.stack, make)));
  app.all('*', async (c) => {
    const info = c.get('rateLimit');
    return c.json(info ?? null, await setup.handle(c.env.incoming, info));
  });
  return createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
}

const EXPRESS = { kind: 'express', defaultLimit: 5, proxySetting: "'trust proxy'" } as const;
const FASTIFY = { kind: 'fastify', defaultLimit: 1000, proxySetting: 'trustProxy' } as const;
const NEST = { kind: 'nest', defaultLimit: 60 } as const;

export const ADAPTERS: Adapter[] = [
  { name: 'Express 4', ...EXPRESS, build: onExpress(express4) },
  { name: 'Express 5', ...EXPRESS, build: onExpress(express5) },
  { name: 'Fastify', ...FASTIFY, build: onFastify },
  { name: 'fetch', kind: 'fetch', defaultLimit: 60, build: onFetch },
  { name: 'Koa', kind: 'koa', defaultLimit: 60, proxySetting: 'maxIpsCount', build: onKoa },
  { name: 'Hono', kind: 'hono', defaultLimit: 60, build: onHono },
  { name: 'Nest on Express', ...EXPRESS, ...NEST, build: onNest('express') },
  { name: 'Nest on Fastify', ...FASTIFY, ...NEST, build: onNest('fastify') },
];

/** For rows about Node's own response, or a framework's proxy setting. Handlers of a Request have neither. */
export const FRAMEWORKS = ADAPTERS.filter(({ proxySetting }) => proxySetting !== undefined);

/** Whether a refusal is problem+json. On the others it is an error, for the app's own handler to shape. */
export const sendsProblems = ({ kind }: Adapter): boolean => kind !== 'fastify' && kind !== 'nest';
