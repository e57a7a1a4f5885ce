// One app process: `app.js <framework> <port> <Redis port>`, with default options on the store and the client.
import { setTimeout as sleep } from 'node:timers/promises';
import express from 'express';
import { fastify } from 'fastify';
import { Redis } from 'ioredis';
import type { RateLimitInfo } from 'sluicegate';
import { rateLimit as middleware } from 'sluicegate/express';
import { rateLimit as plugin } from 'sluicegate/fastify';
import { redisStore } from 'sluicegate/redis';
import { heldBytes } from '../heap';
import { FLOOD, JOB_MS, JOBS, LIMIT, LOGIN, RUDE_KEY, TOKENS, WINDOW_MS } from './settings';

const host = '127.0.0.1';
const [framework, port, redisPort] = process.argv.slice(2);

const client = new Redis(Number(redisPort), host).on('error', () => undefined);
const shared = {
  store: redisStore({ client }),
  keyGenerator: (req: { headers: Record<string, unknown> }) => String(req.headers['x-client']),
};
const rate = { limit: LIMIT, window: WINDOW_MS };
const rude = { running: 0, most: 0 };

async function runJob({ decision }: RateLimitInfo): Promise<void> {
  const count = decision.key === RUDE_KEY ? 1 : 0;
  rude.most = Math.max(rude.most, (rude.running += count));
  await sleep(JOB_MS);
  rude.running -= count;
}

function flood({ limiter, decision }: RateLimitInfo): Promise<unknown> {
  return Promise.all(Array.from({ length: FLOOD }, () => limiter.consume(decision.key)));
}

const routes: { path: string; limit: object; work?: (info: RateLimitInfo) => unknown }[] = [
  { path: '/', limit: { name: 'soak', ...rate } },
  { path: '/login', limit: LOGIN },
  { path: '/tokens', limit: TOKENS, work: (info) => info.settle(1) },
  { path: '/job', limit: JOBS, work: runJob },
  { path: '/flood', limit: { name: 'flood', limit: LIMIT, window: 500 }, work: flood },
];

/** The body of an admitted request says who admitted it. */
async function handle({ work }: (typeof routes)[number], info: RateLimitInfo): Promise<string> {
  await work?.(info);
  return info.decision.degraded ? 'process' : 'redis';
}

const gauges = { '/memory': heldBytes, '/rude': async () => rude.most };

async function start(): Promise<void> {
  if (framework === 'express') {
    const app = express();
    for (const [path, read] of Object.entries(gauges))
      app.get(path, async (_req, res) => void res.send(String(await read())));
    for (const route of routes) {
      const limit = middleware({ ...shared, ...route.limit });
      app.get(route.path, limit, async (req, res) => void res.send(await handle(route, req.rateLimit!)));
    }
    await new Promise((resolve) => app.listen(Number(port), host, resolve));
  } else {
    const app = fastify();
    for (const [path, read] of Object.entries(gauges)) app.get(path, async () => String(await read()));
    for (const route of routes) {
      await app.register(async (scope) => {
        await scope.register(plugin, { ...shared, ...route.limit });
        scope.get(route.path, (request) => handle(route, request.rateLimit!));
      });
    }
    await app.listen({ port: Number(port), host });
  }
  console.log('Listening');
}

void start();
