import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { Redis as Redis5 } from 'ioredis5';
import { createClient } from 'redis';
import { createLimiter } from 'sluicegate';
import { redisStore } from 'sluicegate/redis';
import { redisStoreWith } from '../../../packages/redis/src/store';
import { until } from '../../support';
import { admitted, ioredis, limiterOn, managed, nodeRedis, ownRedis, scriptCalls, times } from './helpers';

const url = process.env.TEST_REDIS_URL!;
const RATES = ['sliding-window', 'sliding-log', 'sliding-counter', 'fixed-window', 'token-bucket'];

describe('options', () => {
  test.each([
    [{ client: undefined }, 'client'],
    [{ client: 'redis://localhost' }, 'client'],
    [{ timeout: 0 }, 'timeout'],
    [{ timeout: 'soon' }, 'timeout'],
    [{ onFailure: 'open' }, 'onFailure'],
    [{ prefix: 7 }, 'prefix'],
    [{ hashTags: 0 }, 'hashTags'],
    [{ lease: 1 }, 'lease'],
    [{ maxQueue: -1 }, 'maxQueue'],
    [{ maxKeys: 'many' }, 'maxKeys'],
    [{ timeOut: 5 }, 'timeOut'],
  ])('%j fails at start-up', (bad, option) => {
    const client = ioredis(url, { lazyConnect: true });
    expect(() => redisStore({ client, ...bad })).toThrow(expect.objectContaining({ option }));
    expect(client.status).toBe('wait');
  });

  test('count-min fails at start-up', () => {
    expect(() => limiterOn(ioredis(), {}, { algorithm: 'count-min' })).toThrow(
      /count-min works in memory only/,
    );
  });
});

describe('names', () => {
  test('unnamed limiters with equal numbers count apart, even on two stores', async () => {
    const client = ioredis();
    const { prefix } = limiterOn(client);
    const [a, b] = [1, 2].map(() => limiterOn(client, { prefix }, { name: undefined, limit: 1 }).limiter);
    expect(admitted([await a.consume('k'), await b.consume('k'), await a.consume('k')])).toBe(2);
  });

  test('one name for a minute and for a day counts apart, and one name and window shares', async () => {
    const client = ioredis();
    const { prefix } = limiterOn(client);
    const make = (window) => limiterOn(client, { prefix }, { name: 'ip', window }).limiter;
    await make('1m').consume('k', 3);
    expect((await make('1d').peek('k')).remaining).toBe(5);
    expect((await make(60_000).peek('k')).remaining).toBe(2);
  });

  test('keys that UTF-8 cannot tell apart stay distinct', async () => {
    const { limiter } = limiterOn(ioredis(), {}, { limit: 1 });
    const keys = ['\ud800', '\ud801', '\ufffd', '"\\ud800"', '😀'];
    expect(admitted(await Promise.all(keys.map((key) => limiter.consume(key))))).toBe(keys.length);
  });
});

describe('batching', () => {
  test('the decisions of one turn share a call, and several limits take one round trip', async () => {
    const server = await ownRedis();
    const limits = ['a', 'b', 'c'].map((name) => ({ name, limit: 100, window: '1m' }));
    const { limiter } = limiterOn(ioredis(server.url), {}, { limits });
    await limiter.peek('warm');
    expect(await scriptCalls([server], () => times(10, (i) => limiter.consume(`k${i}`)))).toBe(1);
  });

  test('a burst far beyond what is in flight is exact, and in order', async () => {
    const { limiter } = limiterOn(ioredis(), {}, { limit: 10_000 });
    await limiter.peek('warm');
    const decisions = await times(20_000, () => limiter.consume('k'));
    expect(decisions.findIndex((decision) => !decision.allowed)).toBe(10_000);
    expect(admitted(decisions)).toBe(10_000);
    expect(decisions.some((decision) => decision.degraded)).toBe(false);
  });

  test('beyond maxQueue, onFailure answers at once and no outage is declared', async () => {
    const { limiter, events } = limiterOn(ioredis(), { maxQueue: 10, onFailure: 'deny' });
    const decisions = await times(25, (i) => limiter.consume(`k${i}`));
    expect(decisions.map(({ reason }) => reason)).toEqual([...Array(10), ...Array(15).fill('unavailable')]);
    expect(events).toEqual([]);
  });

  test('each request continues in its own async context', async () => {
    const { limiter } = limiterOn(ioredis());
    const storage = new AsyncLocalStorage();
    const seen = await times(40, (i) =>
      storage.run(i, () => limiter.consume('k').then(() => storage.getStore())),
    );
    expect(seen).toEqual([...Array(40).keys()]);
  });
});

describe('keys', () => {
  test('every key expires, whatever wrote it', async () => {
    const client = ioredis();
    const limits = [
      ...RATES.map((algorithm) => ({ name: algorithm, algorithm, limit: 2, window: '1m', lockout: '2m' })),
      { name: 'slots', algorithm: 'concurrency', limit: 5 },
    ];
    const { limiter, prefix } = limiterOn(client, {}, { limits });
    await times(3, () => limiter.consume('locked'));
    await limiter.block('blocked', '1m');
    await limiter.settle(await limiter.consume('in debt'), 3);
    await limiter.refund(await limiter.consume('refunded'));
    await limiter.peek('looked at');

    const keys = await client.keys(`${prefix}*`);
    expect(keys.length).toBeGreaterThan(3 * limits.length);
    for (const key of keys) {
      const ttl = await client.pttl(key);
      expect(ttl).toBeGreaterThan(0);
      // The reply to a refund or a block is kept for an hour, in case it is lost.
      expect(ttl).toBeLessThanOrEqual(key.includes('@batch') ? 3_600_000 : 120_000 * (1 + 1 / 16));
    }
  });

  test('nothing is left once the window has passed', async () => {
    const client = ioredis();
    const { limiter, prefix } = limiterOn(client, { timeout: 500 }, { window: 100 });
    await until(async () => !(await limiter.consume('k')).degraded);
    expect(await until(async () => (await client.keys(`${prefix}*`)).length === 0)).toBe(true);
  });

  const damage = {
    'no TTL': (client, key) => client.persist(key),
    'a wrong type': (client, key) => client.multi().del(key).hset(key, 'a', 1).exec(),
    'a few foreign bytes': (client, key) => client.set(key, '17'),
    'many foreign bytes': (client, key) => client.set(key, 'x'.repeat(5000)),
    'half its bytes': async (client, key) => client.set(key, (await client.getBuffer(key)).subarray(0, 40)),
  };
  describe.each(RATES)('%s', (algorithm) => {
    test.each(Object.keys(damage))('a key with %s heals, and its batch is unaffected', async (kind) => {
      const client = ioredis();
      const [prefix, events] = [`${randomUUID()}:`, []];
      let now = Date.UTC(2027, 0, 4);
      const store = redisStoreWith({ client, prefix, timeout: '20s' }, { clock: () => now });
      const limiter = createLimiter({ store, algorithm, limit: 5, window: '1m' });
      limiter.on('down', (event) => events.push(event));
      await limiter.consume('hurt');
      const [key] = await client.keys(`${prefix}*:hurt`);
      await damage[kind](client, key);
      // A log's expiry is left alone for a sixteenth of its window.
      now += 4000;
      const decisions = await Promise.all(['a', 'hurt', 'hurt', 'b'].map((each) => limiter.consume(each)));
      expect(decisions.map(({ remaining }) => remaining)).toEqual(
        kind === 'no TTL' ? [4, 3, 2, 4] : [4, 4, 3, 4],
      );
      expect(await client.pttl(key)).toBeGreaterThan(0);
      expect(events).toEqual([]);
    });
  });

  test.each(Object.keys(damage))("the store's own keys heal from %s", async (kind) => {
    const client = ioredis();
    const { limiter, prefix } = limiterOn(client);
    await limiter.consume('k');
    const own = await client.keys(`${prefix}2:@*`);
    expect(own).toHaveLength(2);
    for (const key of own) await damage[kind](client, key);
    await new Promise((resolve) => setTimeout(resolve, 2));
    expect(await limiter.consume('k')).toMatchObject({ remaining: 3, degraded: false });
    for (const key of own) expect(await client.pttl(key)).toBeGreaterThan(0);
  });
});

describe('clients', () => {
  const clients = {
    'ioredis 5': () => managed(new Redis5(url)),
    'ioredis 5 with keyPrefix': () => managed(new Redis5(url, { keyPrefix: 'app:' })),
    'ioredis 5 with auto-pipelining': () => managed(new Redis5(url, { enableAutoPipelining: true })),
    'ioredis with RESP2': () => ioredis(url, { protocol: 2 }),
    'ioredis with RESP3': () => ioredis(url, { protocol: 3 }),
    'ioredis with keyPrefix': () => ioredis(url, { keyPrefix: 'app:' }),
    'ioredis with stringNumbers': () => ioredis(url, { stringNumbers: true }),
    'ioredis with auto-pipelining': () => ioredis(url, { enableAutoPipelining: true }),
    'ioredis with lazyConnect': () => ioredis(url, { lazyConnect: true }),
    'ioredis with no offline queue': () => ioredis(url, { enableOfflineQueue: false }),
    'node-redis with RESP2': () => nodeRedis(createClient({ url, RESP: 2 })),
    'node-redis with RESP3': () => nodeRedis(createClient({ url, RESP: 3 })),
    'node-redis with keyPrefix': () => nodeRedis(createClient({ url, keyPrefix: 'app:' })),
    'node-redis still connecting': () => {
      const client = createClient({ url });
      void nodeRedis(client);
      return client;
    },
  };

  test.each(Object.keys(clients))('%s: the first requests count on Redis', async (kind) => {
    const { limiter, prefix } = limiterOn(await clients[kind]());
    const decisions = await times(7, () => limiter.consume('k'));
    expect(decisions.map(({ remaining }) => remaining)).toEqual([4, 3, 2, 1, 0, 0, 0]);
    expect(admitted(decisions)).toBe(5);
    const other = limiterOn(ioredis(), { prefix: (kind.includes('keyPrefix') ? 'app:' : '') + prefix });
    expect(await other.limiter.consume('k')).toMatchObject({ allowed: false, degraded: false });
  });

  test('the client is left as it was', async () => {
    const client = ioredis();
    await client.ping();
    const looks = () => [Object.keys(client), JSON.stringify(client.options), client.eventNames()];
    const before = looks();
    await limiterOn(client).limiter.consume('k');
    expect(looks()).toEqual(before);
  });

  test('app clocks an hour apart give the same decisions', async () => {
    const { limiter, prefix } = limiterOn(ioredis(), {}, { window: '1m' });
    await limiter.consume('k', 5);
    for (const offsetMs of [-3_600_000, 3_600_000]) {
      const now = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + offsetMs);
      const decision = await limiterOn(ioredis(), { prefix }, { window: '1m' }).limiter.consume('k');
      now.mockRestore();
      expect(decision).toMatchObject({ allowed: false, degraded: false });
      expect(decision.retryAfterMs).toBeLessThanOrEqual(60_000);
    }
  });
});

test.each(RATES)('%s: a key that is written in place outlasts its state', async (algorithm) => {
  const client = ioredis();
  const { limiter, prefix } = limiterOn(client, {}, { algorithm, limit: 1000, window: '4s' });
  // The rounds span more than the sixteenth of a window by which an expiry is set late.
  for (let round = 0; round < 12; round++) {
    await times(20, (i) => limiter.consume(i, 80));
    const [key] = await client.keys(`${prefix}*:7`);
    const ttlMs = await client.pttl(key);
    // Asked later, so this wait can only have shrunk.
    expect(ttlMs + 2).toBeGreaterThanOrEqual((await limiter.peek(7, 1000)).retryAfterMs);
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
});

test('the clock outlasts every key, or a backward step could bring an expired one to life', async () => {
  const client = ioredis();
  const { limiter, prefix } = limiterOn(client);
  await limiter.consume('k');
  const [[, keyMs], [, clockMs]] = await client
    .multi()
    .pttl(`${prefix}2:api:sw:1hr:k`)
    .pttl(`${prefix}2:@clock`)
    .exec();
  expect(keyMs).toBeGreaterThan(3_600_000);
  expect(clockMs).toBeGreaterThan(keyMs - 1000);
});
