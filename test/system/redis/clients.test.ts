// Clients and servers that are a little unlike the usual ones.
import { Cluster } from 'ioredis';
import { Cluster as OldCluster } from 'ioredis-5.10';
import RedisMock from 'ioredis-mock';
import { Cluster as ValkeyCluster, Redis as Valkey } from 'iovalkey';
import { createClient, createClientPool, createSentinel } from 'redis';
import * as redis4 from 'redis4';
import { redisStore } from 'sluicegate/redis';
import { type RedisCluster, startCluster, startSentinel } from '../../support';
import { admitted, ioredis, later, limiterOn, managed, nodeRedis, ownRedis, times } from './helpers';

const url = process.env.TEST_REDIS_URL!;

async function nodeRedis4(client) {
  await client.on('error', () => undefined).connect();
  later(() => client.disconnect());
  return client;
}

async function expectExact(client) {
  const { limiter, events } = limiterOn(client);
  const decisions = await times(700, (i) => limiter.consume(i % 100));
  expect(decisions.filter(({ degraded }) => degraded)).toEqual([]);
  expect([admitted(decisions), events]).toEqual([500, []]);
}

test.each([
  ['node-redis 4', () => nodeRedis4(redis4.createClient({ url }))],
  ['node-redis 4 with legacyMode', () => nodeRedis4(redis4.createClient({ url, legacyMode: true }))],
  ['a node-redis pool', () => nodeRedis(createClientPool({ url }))],
  ['a node-redis Sentinel client', async () => nodeRedis(await sentinelClient())],
  ['iovalkey', () => managed(new Valkey(url))],
])('%s admits exactly the limit', async (_, open) => expectExact(await open()));

async function sentinelClient() {
  const { name, sentinels, stop } = await startSentinel();
  later(stop);
  return createSentinel({ name, sentinelRootNodes: sentinels });
}

describe('on a Cluster', () => {
  let cluster: RedisCluster;
  beforeAll(async () => void (cluster = await startCluster()));
  afterAll(() => cluster.stop());

  test.each([
    ['ioredis', Cluster],
    ['ioredis 5.10', OldCluster],
    ['iovalkey', ValkeyCluster],
  ])('%s with auto-pipelining takes a burst', (_, Client) =>
    expectExact(managed(new Client(cluster.seeds, { enableAutoPipelining: true, keyPrefix: 'app:' }))),
  );

  test('node-redis 4 takes a burst', async () =>
    expectExact(
      await nodeRedis4(redis4.createCluster({ rootNodes: cluster.nodes.map(({ url }) => ({ url })) })),
    ));
});

describe('refused at start-up', () => {
  const refusal = (advice) =>
    expect.objectContaining({ option: 'client', message: expect.stringMatching(advice) });

  test('ioredis-mock', () => {
    for (const client of [new RedisMock(), new RedisMock.Cluster([url])]) {
      expect(() => redisStore({ client })).toThrow(refusal(/ioredis-mock.*memoryStore/));
    }
  });

  test('a node-redis Sentinel lease', async () => {
    const lease = await (await nodeRedis(await sentinelClient())).acquire();
    expect(() => redisStore({ client: lease })).toThrow(refusal(/lease.*createSentinel/));
  });

  test("node-redis's callback interface", () => {
    expect(() => redisStore({ client: createClient({ url }).legacy() })).toThrow(
      refusal(/node-redis client/),
    );
  });
});

test.each([
  ['ioredis', () => ioredis(), 'sendCommand'],
  ['node-redis', () => nodeRedis(createClient({ url })), 'sendCommand'],
])('%s that throws at once is an outage, which ends', async (_, open, method) => {
  const client = await open();
  const { limiter, events, backOnRedis } = limiterOn(client);
  await limiter.consume('k');
  const down = new Promise<{ error: Error }>((resolve) => limiter.on('down', resolve));
  const broken = jest.spyOn(client, method).mockImplementation(() => {
    throw new Error('not now');
  });
  expect(await limiter.peek('k')).toMatchObject({ degraded: true });
  expect((await down).error.message).toMatch(/not now/);
  broken.mockRestore();
  await backOnRedis();
  expect(events).toEqual(['down', 'up']);
});

test("events give a node-redis pool's address", async () => {
  const server = await ownRedis();
  const pool = await nodeRedis(createClientPool({ url: server.url }));
  const { limiter, nodes } = limiterOn(pool, { timeout: 300 });
  await server.kill();
  await limiter.consume('k');
  expect(nodes).toEqual([`${server.host}:${server.port}`]);
});
