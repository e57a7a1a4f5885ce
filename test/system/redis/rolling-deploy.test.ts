// During a deploy, the last release and this code serve the same clients from one Redis.
import { randomUUID } from 'node:crypto';
import { Cluster, Redis } from 'ioredis';
import { createLimiter } from 'sluicegate';
import { redisStoreWith } from '../../../packages/redis/src/store';
import { admitted, times } from './helpers';
import { startCluster, until } from '../../support';
import { released } from '../../support/released';

const VERSIONS = [released(), { createLimiter, redisStoreWith }];

// Nothing is given back while a test runs.
const window = '1000d';
const LOGS = [
  { algorithm: 'sliding-window', limit: 20, window },
  { algorithm: 'sliding-window', limit: 150, window },
  { algorithm: 'sliding-log', limit: 20, window },
];
const OTHERS = [
  ...['sliding-counter', 'fixed-window', 'token-bucket', 'gcra', 'leaky-bucket'].map((algorithm) => ({
    algorithm,
    limit: 20,
    window,
  })),
  { algorithm: 'concurrency', limit: 20 },
];
const QUOTA = { algorithm: 'fixed-window', limit: 500, calendar: 'month', timeZone: 'Europe/Berlin' };

/** Enough to reach every master of a Cluster. */
const KEYS = ['user:7', '203.0.113.7', 'é', 'a', 'b', 'c', 'd', 'e'];

const remainingOf = (limiter) => Promise.all(KEYS.map(async (key) => (await limiter.peek(key)).remaining));
const forAll = (value) => KEYS.map(() => value);
const onEveryKey = (call) => Promise.all(KEYS.map((key) => call(key)));

async function oneServer() {
  return { connect: () => new Redis(process.env.TEST_REDIS_URL!), stop() {} };
}

async function cluster() {
  const { seeds, stop } = await startCluster();
  return { connect: () => new Cluster(seeds), stop };
}

describe.each([
  ['one server', oneServer],
  ['Cluster', cluster],
])('on %s', (_, start) => {
  let redis, clients;
  beforeAll(async () => {
    redis = await start();
    clients = VERSIONS.map(() => redis.connect());
  });
  afterAll(async () => {
    for (const client of clients) client.disconnect();
    await redis.stop();
  });

  /** The same limiter in each version, each on its own connection. By default they go by Redis's clock. */
  function deploy(options, internals = {}) {
    const common = { prefix: `${randomUUID()}:`, timeout: '20s', lease: '1h', onFailure: 'deny' };
    const [old, current] = VERSIONS.map((version, i) => {
      const store = version.redisStoreWith(
        { ...common, client: clients[i] },
        { denyCache: false, ...internals },
      );
      return version.createLimiter({ ...('limits' in options ? {} : { name: 'api' }), ...options, store });
    });
    return { old, current };
  }

  /** How many requests each key gets when it sends twice its limit to each version, all at once. */
  function flood({ old, current }, limit) {
    const either = (i) => (i % 2 === 0 ? old : current);
    return onEveryKey(async (key) => admitted(await times(4 * limit, (i) => either(i).consume(key))));
  }

  test.each(OTHERS)('$algorithm admits exactly its limit', async (options) => {
    expect(await flood(deploy(options, { denyCache: true }), 20)).toEqual(forAll(20));
  });

  test.each(OTHERS)('$algorithm loses no charge while waiters have booked turns', async (options) => {
    const { old, current } = deploy(options);
    await current.consume('k', 15);
    const controller = new AbortController();
    const turn = current.wait('k', 10, { signal: controller.signal });
    await until(async () => !(await current.peek('k')).allowed);
    expect(await old.consume('k', 2)).toMatchObject({ allowed: true, remaining: 3 });
    expect(await old.consume('k', 4)).toMatchObject({ allowed: false, remaining: 3 });
    expect((await current.peek('k')).used).toBe(17);
    controller.abort();
    await expect(turn).rejects.toThrow();
    expect(await current.consume('k', 3)).toMatchObject({ allowed: true, remaining: 0 });
  });

  describe.each(LOGS)('$algorithm of $limit', (options) => {
    const { limit } = options;

    test('admits its limit, and at most twice that', async () => {
      const counts = await flood(deploy(options, { denyCache: true }), limit);
      expect(Math.min(...counts)).toBeGreaterThanOrEqual(limit);
      expect(Math.max(...counts)).toBeLessThanOrEqual(2 * limit);
    });

    test('admits at most twice its limit in any window, and its limit once the old version has gone', async () => {
      const [STEPS_A_WINDOW, OLD_STOPS_AT] = [10, 35];
      let now = Date.UTC(2027, 0, 4);
      const { old, current } = deploy({ ...options, window: '10s' }, { clock: () => now });
      const counts = [];
      for (let step = 0; step < 60; step++, now += 1000) {
        const serving = [...(step < OLD_STOPS_AT ? [old] : []), ...(step >= 5 ? [current] : [])];
        const sent = serving.map((limiter) => times(limit / 5, () => limiter.consume('k')));
        counts.push(admitted((await Promise.all(sent)).flat()));
      }
      const inWindowFrom = (step) => counts.slice(step, step + STEPS_A_WINDOW).reduce((sum, n) => sum + n);
      const windows = counts.map((_, step) => inWindowFrom(step));
      expect(Math.max(...windows)).toBeLessThanOrEqual(2 * limit);
      expect(Math.max(...windows.slice(OLD_STOPS_AT))).toBe(limit);
    });

    test('gives no second allowance to a client that spent its own before the deploy', async () => {
      const both = deploy(options);
      await onEveryKey((key) => both.old.consume(key, limit));
      expect(await flood(both, limit)).toEqual(forAll(0));
    });
  });

  describe.each([...LOGS, ...OTHERS])('$algorithm of $limit', (options) => {
    const { limit } = options;

    test.each(['after', 'before'])(
      'keeps the old count, in a process started %s it was made',
      async (when) => {
        const { old, current } = deploy(options);
        if (when === 'before') await times(100, (i) => current.consume(`early-${i}`));
        for (const cost of [3, 4]) await onEveryKey((key) => old.consume(key, cost));
        expect(await remainingOf(current)).toEqual(forAll(limit - 7));
        await onEveryKey((key) => current.consume(key, 2));
        expect(await remainingOf(current)).toEqual(forAll(limit - 9));
      },
    );

    test('keeps a block made by the old version', async () => {
      const { old, current } = deploy(options);
      await old.consume(KEYS[0]);
      await onEveryKey((key) => old.block(key, '2h'));
      await expectBlockedForTwoHours(current);
    });

    test('shows the old version a block, whichever of them has seen the client', async () => {
      const { old, current } = deploy(options);
      await Promise.all([old.consume(KEYS[0]), current.consume(KEYS[1]), old.consume(KEYS[2])]);
      await current.consume(KEYS[2]);
      await onEveryKey((key) => current.block(key, '2h'));
      await expectBlockedForTwoHours(old);
      await expectBlockedForTwoHours(current);
    });

    test('shows the old version a reset, of use and of a block', async () => {
      const { old, current } = deploy(options);
      await onEveryKey((key) => old.consume(key, limit - 1));
      await Promise.all([current.consume(KEYS[0]), old.block(KEYS[1], '2h'), current.block(KEYS[2], '2h')]);
      await onEveryKey((key) => current.reset(key));
      expect(await remainingOf(old)).toEqual(forAll(limit));
      expect(await remainingOf(current)).toEqual(forAll(limit));
    });
  });

  async function expectBlockedForTwoHours(limiter) {
    for (const { reason, retryAfterMs } of await onEveryKey((key) => limiter.consume(key))) {
      expect([reason, Math.ceil(retryAfterMs / 600_000)]).toEqual(['lockout', 12]);
    }
  }

  test.each([...LOGS, OTHERS[1]])(
    '$algorithm of $limit keeps an old lock-out, and lets it grow',
    async (each) => {
      let now = Date.UTC(2027, 0, 4);
      const lockout = { duration: '10m', max: '1d' };
      const { old, current } = deploy({ ...each, window: '1m', lockout }, { clock: () => now });
      const overspend = (limiter) => limiter.consume('k', each.limit).then(() => limiter.consume('k'));
      await overspend(old);
      now += 60_000;
      expect(await current.consume('k')).toMatchObject({ reason: 'lockout', retryAfterMs: 540_000 });
      now += 540_000;
      expect(await overspend(current)).toMatchObject({ reason: 'lockout', lockoutMs: 1_200_000 });
    },
  );

  describe('a calendar quota', () => {
    const midMonth = { clock: () => Date.UTC(2027, 0, 15) };

    test('loses no charge, refund or settlement of either version', async () => {
      const { old, current } = deploy(QUOTA, midMonth);
      const spend = (key) =>
        times(60, async (i) => {
          const limiter = i % 2 === 0 ? old : current;
          const decision = await limiter.consume(key, 3);
          if (i % 3 === 1) await limiter.refund(decision);
          if (i % 3 === 2) await limiter.settle(decision, 7);
        });
      await onEveryKey(spend);
      // Twenty charges of 3 and twenty of 7 stand.
      expect([await remainingOf(old), await remainingOf(current)]).toEqual([forAll(300), forAll(300)]);
    });

    test('counts exactly what was admitted beside a log', async () => {
      const limits = [
        { ...LOGS[0], name: 'rate' },
        { ...QUOTA, name: 'quota' },
      ];
      const both = deploy({ limits }, midMonth);
      const counts = await flood(both, 20);
      for (const limiter of Object.values(both)) {
        const used = await onEveryKey(async (key) => 500 - (await limiter.peek(key)).limits[1].remaining);
        expect(used).toEqual(counts);
      }
      expect(Math.min(...counts)).toBeGreaterThanOrEqual(20);
    });
  });
});
