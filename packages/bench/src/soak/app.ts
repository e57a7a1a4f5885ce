// One app process: `app.js <framework> <port> <Redis port>`, with default options on the store and the client.
import express from 'express';
import { fastify } from 'fastify';
import { Redis } from 'ioredis';
import type { RateLimitInfo } from 'sluicegate';
import { rateLimit as middleware } from 'sluicegate/express';
import { rateLimit as plugin } from 'sluicegate/fastify';
import { redisStore } from 'sluicegate/redis';
import { heldBytes } from '../heap';
import { LIMIT, WINDOW_MS } from './settings';

const host = '127.0.0.1';
const [framework, port, redisPort] = process.argv.slice(2);

const client = new Redis(Number(redisPort), host).on('error', () => undefined);
const options = {
  name: 'soak',
  limit: LIMIT,
  window: WINDOW_MS,
  store: redisStore({ client }),
  keyGenerator: (req: { headers: Record<string, unknown> }) => String(req.headers['x-client']),
};

/** The body of an admitted request says who admitted it. */
const decider = (info: RateLimitInfo | undefined) => (info!.decision.degraded ? 'process' : 'redis');

async function start(): Promise<void> {
  if (framework === 'express') {
    const app = express();
    app.get('/memory', async (_req, res) => void res.send(String(await heldBytes())));
    app.get('/', middleware(options), (req, res) => void res.send(decider(req.rateLimit)));
    await new Promise((resolve) => app.listen(Number(port), host, resolve));
  } else {
    const app = fastify();
    await app.register(plugin, options);
    app.get('/memory', { config: { rateLimit: false } }, async () => String(await heldBytes()));
    app.get('/', async (request) => decider(request.rateLimit));
    await app.listen({ port: Number(port), host });
  }
  console.log('Listening');
}

void start();
