import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { createLimiter } from 'sluicegate';
import { redisStore } from 'sluicegate/redis';
import { startRedis, until } from '../../support';

/** Long enough that a busy machine does not look like an outage, and short enough to sit out. */
export const TIMEOUT_MS = 700;

const cleanups: (() => unknown)[] = [];
export const later = (cleanup: () => unknown) => void cleanups.push(cleanup);
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

export async function ownRedis(...args: string[]) {
  const server = await startRedis({ args });
  later(() => server.stop());
  return server;
}

/** Ends an ioredis client with the test. Its errors are expected here. */
export function managed(client) {
  later(() => client.disconnect());
  return client.on('error', () => undefined);
}

export const ioredis = (url = process.env.TEST_REDIS_URL!, options = {}) => managed(new Redis(url, options));

export async function nodeRedis(client) {
  later(() => client.isOpen && client.destroy());
  client.on('error', () => undefined);
  await client.connect();
  return client;
}

/** A limiter of 5 an hour on a prefix of its own, with a record of its store's events. */
export function limiterOn(client, storeOptions = {}, options = {}) {
  const prefix = storeOptions['prefix'] ?? `${randomUUID()}:`;
  const store = redisStore({ client, timeout: '20s', prefix, ...storeOptions });
  const single = 'limits' in options ? {} : { name: 'api', limit: 5, window: '1h' };
  const limiter = createLimiter({ store, ...single, ...options });
  const events: string[] = [];
  const nodes: string[] = [];
  for (const name of ['down', 'up'] as const) {
    limiter.on(name, ({ node }) => (events.push(name), nodes.push(node)));
  }
  const backOnRedis = (key = 'probe') => until(async () => !(await limiter.peek(key)).degraded);
  return { limiter, store, prefix, events, nodes, backOnRedis };
}

export const times = <T>(count: number, make: (i: number) => T) =>
  Promise.all(Array.from({ length: count }, (_, i) => make(i)));

export const admitted = (decisions: { allowed: boolean }[]) =>
  decisions.filter((each) => each.allowed).length;

/** The value, provided that it needs no timer and no I/O. */
export function atOnce<T>(promise: Promise<T>): Promise<T> {
  const turned = new Promise<never>((_, reject) => setImmediate(() => reject(new Error('It had to wait'))));
  return Promise.race([promise, turned]);
}

/** How many script calls the servers get while `work` runs. */
export async function scriptCalls(servers, work: () => Promise<unknown>) {
  for (const server of servers) await server.call('CONFIG', 'RESETSTAT');
  await work();
  const stats = await Promise.all(servers.map((server) => server.call('INFO', 'commandstats')));
  return [...stats.join().matchAll(/cmdstat_eval(?:sha)?:calls=(\d+)/g)].reduce((sum, [, n]) => sum + +n, 0);
}

export function stall(durationMs: number) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, durationMs);
}
