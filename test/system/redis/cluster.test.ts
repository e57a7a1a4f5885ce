import keySlot from 'cluster-key-slot';
import { Cluster } from 'ioredis';
import { Cluster as Cluster5 } from 'ioredis5';
import { createCluster } from 'redis';
import { hashTags } from '../../../packages/redis/src/format';
import { type RedisCluster, startCluster, until } from '../../support';
import {
  admitted,
  atOnce,
  later,
  limiterOn,
  managed,
  nodeRedis,
  scriptCalls,
  TIMEOUT_MS,
  times,
} from './helpers';

let cluster: RedisCluster;
beforeAll(async () => void (cluster = await startCluster()));
afterAll(() => cluster.stop());

const rootNodes = () => cluster.nodes.map(({ url }) => ({ url }));
const clients = {
  ioredis: () => managed(new Cluster(cluster.seeds)),
  'ioredis 5': () => managed(new Cluster5(cluster.seeds)),
  'ioredis with keyPrefix and auto-pipelining': () =>
    managed(new Cluster(cluster.seeds, { keyPrefix: 'app:', enableAutoPipelining: true })),
  'ioredis with lazyConnect': () => managed(new Cluster(cluster.seeds, { lazyConnect: true })),
  'node-redis': () => nodeRedis(createCluster({ rootNodes: rootNodes() })),
  'node-redis with keyPrefix': () => nodeRedis(createCluster({ rootNodes: rootNodes(), keyPrefix: 'app:' })),
};

const keysOn = async (node, prefix) =>
  ((await node.call('KEYS', `${prefix}*`)) as string[]).filter((key) => !key.includes('@'));

test.each([1, 3, 12, 100, 1024])('%i hash tags fall evenly over the slots', (count) => {
  const shares = hashTags(count).map((tag) => Math.floor((keySlot(tag) / 16_384) * count));
  expect(shares).toEqual([...Array(count).keys()]);
});

test('a prefix with stray braces fails at start-up', () => {
  expect(() => limiterOn(clients['ioredis with lazyConnect'](), { prefix: 'a{}' })).toThrow(/prefix.*braces/);
});

test.each(Object.keys(clients))('%s admits exactly the limit on every key', async (kind) => {
  const { limiter, events } = limiterOn(await clients[kind]());
  const decisions = await times(800, (i) => limiter.consume(`{x}${i % 100}`));
  expect([admitted(decisions), decisions.some((each) => each.degraded), events]).toEqual([500, false, []]);
});

test('decisions are still batched, and the load is even', async () => {
  const { limiter, prefix } = limiterOn(clients.ioredis());
  await times(200, (i) => limiter.peek(i));
  const load = () => times(3000, (i) => limiter.consume(`10.0.${i >> 8}.${i & 255}`));
  expect(await scriptCalls(cluster.nodes, load)).toBeLessThanOrEqual(3000 / 32 + 12);
  for (const node of cluster.nodes) expect((await keysOn(node, prefix)).length / 1000).toBeCloseTo(1, 0.7);
});

const limits = [
  { name: 'ip', limit: 10, window: '1h' },
  { name: 'user', limit: 100, window: '1d' },
];

test('limits that share a key are atomic, in one call', async () => {
  const { limiter } = limiterOn(clients.ioredis(), {}, { limits });
  await limiter.peek('k');
  expect(await scriptCalls(cluster.nodes, () => limiter.consume('k'))).toBe(1);
  expect(admitted(await times(30, () => limiter.consume('k')))).toBe(9);
  expect((await limiter.peek({ user: 'k' })).remaining).toBe(90);
});

test('limits on different keys never over-admit, and give back what a refusal took', async () => {
  const { limiter } = limiterOn(clients.ioredis(), {}, { limits });
  const decisions = await times(60, (i) => limiter.consume({ ip: 'one', user: `user ${i}` }));
  expect(admitted(decisions)).toBe(10);
  for (const [i, { allowed, refusedBy, limits: parts }] of decisions.entries()) {
    const left = allowed ? 99 : 100;
    expect([refusedBy, parts[1].remaining]).toEqual([allowed ? [] : ['ip'], left]);
    expect((await limiter.peek({ user: `user ${i}` })).remaining).toBe(left);
  }
  await limiter.refund(decisions.find(({ allowed }) => allowed));
  expect((await limiter.peek({ ip: 'one' })).remaining).toBe(1);
});

test.each(['ioredis', 'node-redis'])('%s: a frozen master degrades only its own keys', async (kind) => {
  const { limiter, prefix, events, nodes } = limiterOn(await clients[kind](), { timeout: TIMEOUT_MS });
  const allOnRedis = async () => (await times(120, (i) => limiter.peek(i))).every((each) => !each.degraded);
  await until(allOnRedis);
  await times(120, (i) => limiter.consume(i));
  events.length = nodes.length = 0;
  const frozen = cluster.nodes[1];
  const its = (await keysOn(frozen, prefix)).map((key) => key.split(':').at(-1));
  frozen.freeze();
  later(() => frozen.thaw());

  expect((await limiter.consume(its[0])).degraded).toBe(true);
  // The other tags of that node do not have to find out for themselves.
  await atOnce(Promise.all(its.map((key) => limiter.consume(key))));
  const degraded = (await times(120, (i) => limiter.consume(i))).filter((each) => each.degraded);
  expect(degraded.map(({ key }) => key).sort()).toEqual(its.sort());
  frozen.thaw();
  await until(allOnRedis);
  expect([events, nodes]).toEqual([['down', 'up'], Array(2).fill(`127.0.0.1:${frozen.port}`)]);
});

test('a slot that migrates under load fails no request, and keeps its counters', async () => {
  const { limiter, backOnRedis } = limiterOn(clients.ioredis(), { timeout: TIMEOUT_MS }, { limit: 1e6 });
  await until(async () => !(await times(100, (i) => limiter.peek(i))).some((each) => each.degraded));
  const counts = Array.from({ length: 100 }, () => ({ onRedis: 0, all: 0 }));
  let migrating = true;
  const load = times(100, async (i) => {
    while (migrating) {
      const { allowed, degraded } = await limiter.consume(i);
      counts[i].all++;
      if (allowed && !degraded) counts[i].onRedis++;
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  });

  const [from, to] = cluster.nodes;
  const slot = keySlot(hashTags(12)[0]);
  const [fromId, toId] = await Promise.all([from, to].map((node) => node.call('CLUSTER', 'MYID')));
  await until(() => counts.every(({ all }) => all > 2));
  await to.call('CLUSTER', 'SETSLOT', slot, 'IMPORTING', fromId);
  await from.call('CLUSTER', 'SETSLOT', slot, 'MIGRATING', toId);
  for (let keys; (keys = await from.call('CLUSTER', 'GETKEYSINSLOT', slot, 20)).length > 0;) {
    await from.call('MIGRATE', to.host, to.port, '', 0, 5000, 'KEYS', ...keys);
  }
  for (const node of [to, from, cluster.nodes[2]]) await node.call('CLUSTER', 'SETSLOT', slot, 'NODE', toId);
  migrating = false;
  await load;

  expect(await to.call('CLUSTER', 'COUNTKEYSINSLOT', slot)).toBeGreaterThan(0);
  for (const [i, { onRedis, all }] of counts.entries()) {
    const used = 1e6 - (await backOnRedis(String(i)), await limiter.peek(i)).remaining;
    expect(used).toBeGreaterThanOrEqual(onRedis);
    expect(used).toBeLessThanOrEqual(all);
  }
});
