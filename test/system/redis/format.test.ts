// What users have in Redis must open in every later release. Never regenerate the JSON files.
import { randomUUID } from 'node:crypto';
import { Cluster } from 'ioredis';
import { createLimiter } from 'sluicegate';
import { redisStore } from 'sluicegate/redis';
import { sluicegate } from '../cli/sluicegate';
import { redisStoreWith } from '../../../packages/redis/src/store';
import { startCluster } from '../../support';
import { CLIENTS, HOUR, MINUTE, SAVED_AT } from './format-1-clients';
import stores from './format-1-stores.json';
import firstValues from './format-1.json';
import secondStore from './format-2-store.json';
import { ioredis, later, managed, times } from './helpers';

/** Puts saved keys into Redis under a prefix of their own. Time stands at `startAt` until it is passed. */
async function restore(keys: Record<string, string>, startAt = SAVED_AT) {
  const client = ioredis();
  const prefix = `${randomUUID()}:`;
  await Promise.all(
    Object.entries(keys).map(([key, value]) =>
      client.set(key.replace('sg:', prefix), Buffer.from(value, 'base64'), 'PX', HOUR),
    ),
  );
  let now = startAt;
  const options = { client, prefix, timeout: '20s', lease: '10m' };
  return {
    pass: (ms) => void (now += ms),
    /** Each is on a store of its own, as in another process. */
    open: (limit) =>
      createLimiter({
        name: 'api',
        ...limit,
        store: redisStoreWith(options, { clock: () => now, denyCache: false }),
      }),
    async keysThatNeverExpire() {
      const names = await client.keys(`${prefix}*`);
      const lives = await Promise.all(names.map((name) => client.pttl(name)));
      return names.filter((_, i) => lives[i] === -1);
    },
    async cli(command, ...args) {
      const where = ['--redis', process.env.TEST_REDIS_URL!, '--prefix', prefix];
      const { code, stdout, stderr } = await sluicegate([command, ...where, '--json', ...args]);
      expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
      return JSON.parse(stdout);
    },
  };
}

const remainingOf = async (limiter, key) => (await limiter.peek(key)).remaining;

describe('single values', () => {
  const THREE_SECONDS_LATER = 1_800_000_003_000;

  test.each(firstValues)('$what', async ({ limit, key, value, remaining, fullInMs }) => {
    const { open } = await restore({ ...stores.clockOfFirstValues, [key]: value }, THREE_SECONDS_LATER);
    const limiter = open({ name: undefined, ...limit });
    const capacity = limit.burst ?? limit.limit;
    expect(await limiter.peek('user:7', capacity)).toMatchObject({ remaining, retryAfterMs: fullInMs });
  });

  test('are listed by name, algorithm and window', async () => {
    const values = Object.fromEntries(firstValues.map(({ key, value }) => [key, value]));
    const { cli } = await restore({ ...stores.clockOfFirstValues, ...values });
    expect((await cli('list')).map((each) => Object.values(each).join(', ')).sort()).toEqual([
      '500-in-1hr-sliding-log, sliding-log, 1hr, 1',
      'api, sliding-counter, 2sec, 1',
      'api, sliding-window, 15min, 1',
      'api, sliding-window, 1min, 1',
      'api, token-bucket, 1min, 1',
      'jobs, concurrency, flight, 1',
      'log in, sliding-window, 1min, 1',
      'quota, fixed-window, month@Europe/Berlin, 1',
    ]);
  });
});

describe.each([
  ['format 1', 'steady', stores.steady],
  ['format 1', 'skewed', stores.skewed],
  ['format 2', 'steady', secondStore],
])('a store in %s whose clock was %s', (_, kind, keys) => {
  const clients = Object.entries(CLIENTS[kind]).map(([key, { limit, expected }]) => {
    const capacity = limit.burst ?? (typeof limit.limit === 'function' ? limit.limit() : limit.limit);
    return { key, limit, capacity, reason: undefined, waitMs: 0, left: expected.remaining, ...expected };
  });

  describe.each(clients)('$key', (client) => {
    const { key, limit, capacity, remaining, resetMs, reason, waitMs, left, fullInMs } = client;

    async function setUp() {
      const saved = await restore(keys);
      return { ...saved, limiter: saved.open(limit) };
    }

    /** Passes the time that is left, checking that the client's use lasts to its end and no longer. */
    async function expectFullAfter(leftMs, { limiter, pass }) {
      pass(leftMs - 1);
      expect(await limiter.peek(key, capacity)).toMatchObject({ allowed: false });
      pass(1);
      expect(await limiter.peek(key, capacity)).toMatchObject({ allowed: true, remaining: capacity });
    }

    test('is read', async () => {
      const { limiter } = await setUp();
      const figures = { limit: capacity, remaining, resetMs, reason, retryAfterMs: waitMs, degraded: false };
      expect(await limiter.peek(key)).toMatchObject(figures);
      expect(await limiter.peek(key)).toMatchObject(figures);
    });

    test('is charged and refunded', async () => {
      const { limiter, open, pass, keysThatNeverExpire } = await setUp();
      pass(waitMs);
      const decision = await limiter.consume(key);
      expect(decision).toMatchObject({ allowed: true, remaining: left - 1, degraded: false });
      expect(await remainingOf(open(limit), key)).toBe(left - 1);
      await limiter.refund(decision);
      expect(await remainingOf(open(limit), key)).toBe(left);
      expect(await limiter.consume(key, left)).toMatchObject({ allowed: true, remaining: 0 });
      expect(await open(limit).consume(key)).toMatchObject({ allowed: false });
      expect(await keysThatNeverExpire()).toEqual([]);
    });

    test.each(['untouched', 'after a request'])('is reset, %s', async (when) => {
      const { limiter, open, keysThatNeverExpire } = await setUp();
      if (when !== 'untouched') await limiter.consume(key);
      await limiter.reset(key);
      expect(await open(limit).peek(key)).toMatchObject({ allowed: true, remaining: capacity });
      expect(await limiter.consume(key, capacity)).toMatchObject({ allowed: true, remaining: 0 });
      expect(await keysThatNeverExpire()).toEqual([]);
    });

    test('is blocked, and keeps its use', async () => {
      const { limiter, pass, keysThatNeverExpire } = await setUp();
      pass(waitMs);
      await limiter.block(key, 1);
      expect(await limiter.consume(key)).toMatchObject({ reason: 'lockout', retryAfterMs: 1 });
      pass(1);
      expect(await limiter.peek(key)).toMatchObject({ allowed: true, remaining: left });
      expect(await keysThatNeverExpire()).toEqual([]);
    });

    test('expires untouched', async () => {
      await expectFullAfter(fullInMs, await setUp());
    });

    test('expires no later for a request that was refused or refunded', async () => {
      const saved = await setUp();
      await saved.limiter.refund(await saved.limiter.consume(key));
      await expectFullAfter(fullInMs, saved);
    });
  });

  test.each(clients.filter(({ key }) => key.endsWith('twice')))(
    '$key is locked out for three times as long again',
    async ({ key, limit, waitMs }) => {
      const { open, pass } = await restore(keys);
      const limiter = open(limit);
      pass(waitMs + HOUR);
      await limiter.consume(key);
      expect(await limiter.consume(key)).toMatchObject({ reason: 'lockout', lockoutMs: 90 * MINUTE });
    },
  );

  test("a long log's entries expire one by one, ahead of a new one", async () => {
    const key = 'long exact log with an expired head';
    const { open, pass } = await restore(keys);
    const limiter = open(CLIENTS[kind][key].limit);
    pass(MINUTE / 2);
    await limiter.consume(key, 5);
    const seen = [];
    for (let minute = 0; minute <= 360; minute++) {
      seen.push(await remainingOf(limiter, key));
      pass(MINUTE);
    }
    expect(seen).toEqual([...Array.from({ length: 360 }, (_, minute) => 275 + 2 * minute), 1000]);
  });

  describe('the command line', () => {
    const byKey = (uses) =>
      Object.fromEntries(
        uses.map(({ key, limit, remaining, reason }) => [key, { limit, remaining, reason }]),
      );
    const usesAfter = (cost) =>
      byKey(
        clients.map(({ key, capacity, remaining, reason = null }) => {
          const left = reason ? 0 : remaining - cost;
          return { key, limit: capacity, remaining: left, reason: reason ?? (left === 0 ? 'limit' : null) };
        }),
      );

    test.each([0, 1])('lists each client once, after %i more requests', async (cost) => {
      const { cli, open } = await restore(keys);
      if (cost > 0) for (const { key, limit } of clients) await open(limit).consume(key, cost);
      const uses = await cli('list', 'api');
      expect(byKey(uses)).toEqual(usesAfter(cost));
      expect(uses).toHaveLength(clients.length);
      expect((await cli('list')).reduce((sum, each) => sum + each.keys, 0)).toBe(clients.length);
    });

    const some = [
      'merged log',
      'long exact log with an expired head',
      'log locked out twice',
      'token bucket',
    ];

    test.each(clients.filter(({ key }) => some.includes(key)))('inspects and resets $key', async (client) => {
      const { key, limit, capacity, remaining, reason = null } = client;
      const { cli, open } = await restore(keys, Date.now());
      const held = (await cli('inspect', 'api', key)).filter((use) => use.held);
      expect(held).toMatchObject([{ key, limit: capacity, remaining, reason }]);
      expect(await remainingOf(open(limit), key)).toBe(remaining);
      expect((await cli('reset', 'api', key)).filter(({ reset }) => reset)).toHaveLength(1);
      expect(await open(limit).peek(key)).toMatchObject({ allowed: true, remaining: capacity });
    });
  });
});

test('a client keeps its hash tag', async () => {
  const cluster = await startCluster();
  later(() => cluster.stop());
  const store = redisStore({ client: managed(new Cluster(cluster.seeds)), timeout: '20s' });
  const limiter = createLimiter({ name: 'api', algorithm: 'gcra', limit: 1, window: '1h', store });
  for (const key of ['user:7', '203.0.113.7', 'é']) await limiter.consume(key);
  await times(200, (i) => limiter.consume(i));

  const keys = (await Promise.all(cluster.nodes.map((node) => node.call('KEYS', '*:api:*')))).flat();
  expect(keys).toEqual(
    expect.arrayContaining([
      'sg:{6e}1:api:gc:1hr:user:7',
      'sg:{6k}1:api:gc:1hr:203.0.113.7',
      'sg:{6j}1:api:gc:1hr:é',
    ]),
  );
  const tags = new Set(keys.map((key) => /{(.+)}/.exec(key)[1]));
  expect(tags).toEqual(new Set('6d 1p b 6e 1q k 6j 9 h 6k 1s i'.split(' ')));
});
