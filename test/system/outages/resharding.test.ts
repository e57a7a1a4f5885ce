// A real Cluster, with the slot of one hash tag held in the middle of its migration.
import { randomUUID } from 'node:crypto';
import keySlot from 'cluster-key-slot';
import { Cluster } from 'ioredis';
import { Cluster as OldCluster } from 'ioredis-5.10';
import { Cluster as ValkeyCluster } from 'iovalkey';
import { createCluster } from 'redis';
import * as redis4 from 'redis4';
import { createLimiter } from 'sluicegate';
import { hashTags, tagIndex } from '../../../packages/redis/src/format';
import { redisStoreWith } from '../../../packages/redis/src/store';
import { admitted, later, limiterOn, managed, nodeRedis, scriptCalls, times } from '../redis/helpers';
import { startCluster, startProxy, type RedisCluster } from '../../support';
import { released } from '../../support/released';

const SLOT = keySlot(hashTags(12)[0]);
/** Keys that are in that slot. */
const KEYS = Array.from({ length: 2000 }, (_, i) => `k${i}`).filter((key) => tagIndex(key, 12) === 0);

let cluster: RedisCluster;
/** The slot's master, and the one that it will move to. */
let from, to;
beforeAll(async () => {
  cluster = await startCluster();
  [from, to] = cluster.nodes;
});
afterAll(() => cluster.stop());
beforeEach(() => from.call('FLUSHALL'));

/** Begins the migration. It ends with the test, unless the function that this returns has ended it. */
async function beginMigration() {
  const [fromId, toId] = await Promise.all([from, to].map((node) => node.call('CLUSTER', 'MYID')));
  await to.call('CLUSTER', 'SETSLOT', SLOT, 'IMPORTING', fromId);
  await from.call('CLUSTER', 'SETSLOT', SLOT, 'MIGRATING', toId);
  async function end() {
    await moveKeys(100_000);
    for (const node of [to, from, cluster.nodes[2]])
      await node.call('CLUSTER', 'SETSLOT', SLOT, 'NODE', toId);
    [from, to] = [to, from];
  }
  let ended;
  const endOnce = () => (ended ??= end());
  later(endOnce);
  return endOnce;
}

/** Returns whether there were any to move. */
async function moveKeys(count: number): Promise<boolean> {
  const keys = await from.call('CLUSTER', 'GETKEYSINSLOT', SLOT, count);
  if (keys.length > 0) await from.call('MIGRATE', to.host, to.port, '', 0, 5000, 'KEYS', ...keys);
  return keys.length > 0;
}

const rootNodes = () => cluster.nodes.map(({ url }) => ({ url }));
const clients = {
  ioredis: (options?) => managed(new Cluster(cluster.seeds, options)),
  'node-redis': (options?) => nodeRedis(createCluster({ rootNodes: rootNodes(), ...options })),
  'ioredis 5.10': () =>
    managed(new OldCluster(cluster.seeds, { enableAutoPipelining: true, keyPrefix: 'app:' })),
  iovalkey: () => managed(new ValkeyCluster(cluster.seeds)),
  'node-redis 4': async () => {
    const client = redis4.createCluster({ rootNodes: rootNodes() }).on('error', () => undefined);
    await client.connect();
    later(() => client.disconnect());
    return client;
  },
};

const usedOf = async (limiter, key) => (await limiter.usage(key)).map(({ used }) => used);

test.each(Object.keys(clients))(
  '%s: Redis decides and counts every request, as new keys arrive',
  async (kind) => {
    const { limiter, events } = limiterOn(await clients[kind](), {}, { limit: 1e6 });
    const rounds: string[][] = [];
    /** Charges 200 new keys, and the first 200 again. */
    async function round() {
      rounds.push(Array.from({ length: 200 }, (_, i) => `${rounds.length}-${i}`));
      const decisions = await Promise.all(
        [...rounds[0], ...rounds.at(-1)].map((key) => limiter.consume(key)),
      );
      expect(decisions.filter((each) => each.degraded).length).toBe(0);
    }
    await round();
    const end = await beginMigration();
    await round();
    await moveKeys(8);
    await round();
    await Promise.all([round(), end()]);
    await round();

    const keys = rounds.flat();
    const used = await times(keys.length, async (i) => (await limiter.peek(keys[i])).used);
    expect(used).toEqual(keys.map((_, i) => (i < 200 ? rounds.length + 1 : 1)));
    expect(events).toEqual([]);
    // Keys share their calls again.
    expect(await scriptCalls([from], () => times(100, (i) => limiter.consume(KEYS[i])))).toBeLessThan(10);
  },
);

describe.each(['ioredis', 'node-redis'])('%s', (kind) => {
  test('a migration is noticed before the client would try again', async () => {
    const { limiter } = limiterOn(await clients[kind]({ retryDelayOnTryAgain: 60_000 }), { timeout: '5s' });
    await limiter.consume(KEYS[0]);
    await beginMigration();
    expect(await limiter.consume(KEYS[0])).toMatchObject({ degraded: false, used: 2 });
  });

  test('stores that start during it admit exactly the limit, of every algorithm', async () => {
    await beginMigration();
    const prefix = `${randomUUID()}:`;
    const pair = await times(2, () => clients[kind]());
    const steady = [
      'sliding-window',
      'sliding-log',
      'sliding-counter',
      'fixed-window',
      'token-bucket',
      'gcra',
    ];
    for (const options of [
      ...steady.map((algorithm) => ({ algorithm, window: '1000d' })),
      { algorithm: 'concurrency', window: undefined },
      { algorithm: 'fixed-window', window: undefined, calendar: 'month' },
    ]) {
      const limiters = pair.map((client) => limiterOn(client, { prefix }, options).limiter);
      const decisions = await times(40, (i) => limiters[i % 2].consume(KEYS[0]));
      expect([options, admitted(decisions), decisions.some((each) => each.degraded)]).toEqual([
        options,
        5,
        false,
      ]);
    }
  });

  test('a request that one limit refuses costs nothing under another, and every change arrives', async () => {
    const limits = [
      { name: 'tight', limit: 3, window: '1h' },
      { name: 'loose', algorithm: 'fixed-window', limit: 50, window: '1h', lockout: '1h' },
    ];
    const { limiter, events } = limiterOn(await clients[kind](), {}, { limits });
    await limiter.consume(KEYS[0]);
    await limiter.consume(KEYS[1]);
    await limiter.reset(KEYS[1]);
    await beginMigration();
    // The first has not moved yet, and the second is new.
    for (const [key, room] of [[KEYS[0], 2] as const, [KEYS[1], 3] as const]) {
      const served = (await times(10, () => limiter.consume(key))).filter((each) => each.allowed);
      expect([served.length, await usedOf(limiter, key)]).toEqual([room, [3, 3]]);
      await Promise.all([
        limiter.refund(served[0]),
        limiter.settle(served[1], 5),
        limiter.adjust(key, { loose: -2 }),
      ]);
      expect(await usedOf(limiter, key)).toEqual([6, 4]);
      const [, fresh] = await Promise.all([limiter.reset(key), limiter.consume(key)]);
      expect([fresh.allowed, await usedOf(limiter, key)]).toEqual([true, [1, 1]]);
      await limiter.block(key, '1h');
      expect((await limiter.usage(key)).map(({ blockedMs }) => blockedMs > 0)).toEqual([true, true]);
    }
    expect(events).toEqual([]);
  });

  /** A limiter whose way to the importing master can fail. */
  async function behindProxy() {
    const proxy = await startProxy(to.port);
    later(() => proxy.stop());
    const map = { [`${to.host}:${to.port}`]: { host: to.host, port: proxy.port } };
    const client = await clients[kind]({ natMap: map, nodeAddressMap: map });
    const made = limiterOn(client, { timeout: '1s' }, { limit: 100 });
    await made.backOnRedis(KEYS[0]);
    return { ...made, proxy };
  }

  test('a refund whose reply is lost is not made twice', async () => {
    const { limiter, proxy, prefix, events, backOnRedis } = await behindProxy();
    const other = limiterOn(await clients[kind](), { prefix }, { limit: 100 }).limiter;
    await beginMigration();
    await limiter.consume(KEYS[0], 50);
    // The credit is the only call that has its terms.
    proxy.cutOnReplyTo('"credit"');
    await limiter.adjust(KEYS[0], -10);
    await backOnRedis(KEYS[0]);
    expect([await usedOf(other, KEYS[0]), events.slice(-2)]).toEqual([[40], ['down', 'up']]);
  });

  test.each(['before', 'during'])('an outage that begins %s it ends, and loses nothing', async (when) => {
    const { limiter, backOnRedis } = limiterOn(await clients[kind](), { timeout: '1s' }, { limit: 100 });
    await backOnRedis(KEYS[0]);
    const charge = await limiter.consume(KEYS[0], 50);
    const master = from;
    if (when === 'during') await beginMigration();
    await master.call('CLIENT', 'PAUSE', 60_000, 'WRITE');
    later(() => master.call('CLIENT', 'UNPAUSE'));
    const [decision] = await Promise.all([limiter.consume(KEYS[0], 3), limiter.settle(charge, 20)]);
    // Valkey holds back CLUSTER SETSLOT along with the scripts, and Redis does not.
    const begun = when === 'before' ? beginMigration() : undefined;
    await Promise.race([begun, new Promise((resolve) => setTimeout(resolve, 500))]);
    await master.call('CLIENT', 'UNPAUSE');
    await begun;
    await backOnRedis(KEYS[0]);
    expect([decision.degraded, await usedOf(limiter, KEYS[0])]).toEqual([true, [23]]);
  });
});

test('a log in format 1 gets no fresh allowance, and a reset reaches it', async () => {
  const client = clients.ioredis();
  const { limiter, prefix } = limiterOn(client);
  const store = released().redisStoreWith({ client, prefix, timeout: '20s' }, { denyCache: false });
  const old = released().createLimiter({ store, name: 'api', limit: 5, window: '1h' });
  for (const key of KEYS.slice(0, 3)) await old.consume(key, 4);
  const end = await beginMigration();
  expect(admitted(await times(5, () => limiter.consume(KEYS[0])))).toBe(1);
  await moveKeys(100_000);
  expect(admitted(await times(5, () => limiter.consume(KEYS[1])))).toBe(1);
  const [, fresh] = await Promise.all([limiter.reset(KEYS[2]), limiter.consume(KEYS[2])]);
  await end();
  expect([fresh.used, (await old.peek(KEYS[2])).remaining]).toEqual([1, 5]);
});

test("a store that starts during it goes by the stored clock, not the server's", async () => {
  const prefix = `${randomUUID()}:`;
  const store = redisStoreWith(
    { client: clients.ioredis(), prefix, timeout: '20s' },
    { clock: () => Date.now() + 86_400_000 },
  );
  await createLimiter({ store, name: 'api', limit: 5, window: '1h' }).consume(KEYS[0]);
  await beginMigration();
  const { resetMs, used } = await limiterOn(clients.ioredis(), { prefix }).limiter.consume(KEYS[0]);
  expect([used, Math.round(resetMs / 600_000)]).toEqual([2, 6]);
});
