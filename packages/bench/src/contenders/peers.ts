import { createRequire } from 'node:module';
import type { Options, Store } from 'express-rate-limit';
import type { RedisReply } from 'rate-limit-redis';
import type { IRateLimiterStoreOptions, RateLimiterAbstract } from 'rate-limiter-flexible';
import { masters, type Client } from '../redis';
import type { Contender } from './contender';
import { WINDOW_MS } from './window';

type Make = (limit: number, client: Client | undefined) => Promise<Contender>;

/** The middlewares have no call for a bare decision, so they are timed at their stores, which flatters them. */
export const PEERS = {
  async 'express-rate-limit'(limit, client) {
    const store = await expressStore(client);
    await store.init!({ windowMs: WINDOW_MS } as Options);
    return {
      decide: (key) => store.increment(key),
      admits: ({ totalHits }: { totalHits: number }) => totalHits <= limit,
      close: () => store.shutdown?.(),
    };
  },

  async '@fastify/rate-limit'(limit, client) {
    const admits = ({ current }: Count) => current <= limit;
    if (client) {
      const store = new (fastifyStore('RedisStore'))(false, false, client);
      const decide = (key: string) =>
        new Promise<Count>((resolve, reject) =>
          store.incr(key, (error, count) => (error ? reject(error) : resolve(count)), WINDOW_MS, limit),
        );
      return { decide, admits };
    }
    const store = new (fastifyStore('LocalStore'))(false, false, FASTIFY_CACHE);
    let last: Count;
    const keep = (_error: unknown, count: Count) => void (last = count);
    return { sync: true, decide: (key) => (store.incr(key, keep, WINDOW_MS, limit), last), admits };
  },

  async 'rate-limiter-flexible'(limit, client) {
    const limiter = await flexible(limit, client);
    return { ...rejecting(limiter), close: (keys) => keys.forEach((key) => void limiter.delete(key)) };
  },

  async 'rate-limiter-flexible, blocking in memory'(limit, client) {
    return rejecting(await flexible(limit, client, { keyPrefix: 'block', inMemoryBlockOnConsumed: limit }));
  },

  async 'rate-limiter-flexible, union'(limit, client) {
    const { RateLimiterUnion } = await import('rate-limiter-flexible');
    const parts = await Promise.all(
      [1, 2, 3].map((n) =>
        flexible(limit * n, client, { keyPrefix: `u${n}`, duration: (WINDOW_MS * n) / 1000 }),
      ),
    );
    const close = (keys: string[]) => parts.forEach((part) => keys.forEach((key) => void part.delete(key)));
    return { ...rejecting(new RateLimiterUnion(...parts)), close };
  },

  /** Runs an empty job in one of `limit` slots, whatever the key. */
  async bottleneck(limit, client) {
    const { default: Bottleneck } = await import('bottleneck');
    const connection = new Bottleneck.IORedisConnection({ client });
    const limiter = new Bottleneck({ connection, maxConcurrent: limit });
    await limiter.ready();
    return { decide: () => limiter.schedule(async () => true), admits: (ran: boolean) => ran };
  },

  async hitlimit(limit) {
    const store = (await import('@joint-ops/hitlimit/stores/memory')).memoryStore();
    return {
      sync: true,
      decide: (key) => store.hit(key, WINDOW_MS, limit),
      admits: ({ count }: { count: number }) => count <= limit,
      close: () => store.shutdown?.(),
    };
  },
} satisfies Record<string, Make>;

export type Peer = keyof typeof PEERS;

/** With its default of 5,000 keys it would forget clients, and so stop limiting them. */
export const FASTIFY_CACHE = 1_000_000;

interface Count {
  current: number;
}

interface FastifyStore {
  incr(key: string, done: (error: Error | null, count: Count) => void, windowMs: number, max: number): void;
}

function fastifyStore(name: string): new (...options: unknown[]) => FastifyStore {
  return createRequire(__filename)(`@fastify/rate-limit/store/${name}`);
}

export async function expressStore(client: Client | undefined): Promise<Store> {
  if (!client) return new (await import('express-rate-limit')).MemoryStore();
  const { RedisStore } = await import('rate-limit-redis');
  // On a Cluster, every master must be given the script.
  const sendCommand = (command: string, ...args: string[]) =>
    (command === 'SCRIPT'
      ? Promise.all(masters(client).map((master) => master.call(command, ...args))).then(([sha]) => sha)
      : client.call(command, ...args)) as Promise<RedisReply>;
  return new RedisStore({ sendCommand });
}

export async function flexible(
  points: number,
  storeClient: Client | undefined,
  more: Partial<IRateLimiterStoreOptions> = {},
): Promise<RateLimiterAbstract> {
  const { RateLimiterMemory, RateLimiterRedis } = await import('rate-limiter-flexible');
  const options = { points, duration: WINDOW_MS / 1000, ...more };
  return storeClient ? new RateLimiterRedis({ ...options, storeClient }) : new RateLimiterMemory(options);
}

export function rejecting(limiter: { consume(key: string): Promise<unknown> }): Contender {
  return { decide: (key) => limiter.consume(key), admits: () => true, rejectsRefusals: true };
}
