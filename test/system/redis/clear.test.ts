import { Cluster } from 'ioredis';
import { createClient, createCluster } from 'redis';
import { startCluster, startRedis } from '../../support';
import { admitted, ioredis, limiterOn, managed, nodeRedis, times } from './helpers';

const ACL = '+eval +evalsha +time +mget +getrange +strlen +set +setrange +pexpire +del +info';
const limits = [
  { name: 'log', limit: 1, window: '1h' },
  { name: 'month', limit: 1, algorithm: 'fixed-window', calendar: 'month' },
];

let server;
let cluster;
beforeAll(async () => void ([server, cluster] = await Promise.all([startRedis(), startCluster()])));
afterAll(() => Promise.all([server.stop(), cluster.stop()]));

const nodes = () => [server, ...cluster.nodes];
const allKeys = async () => (await Promise.all(nodes().map((node) => node.call('KEYS', '*')))).flat().sort();
const rootNodes = () => cluster.nodes.map(({ url }) => ({ url }));
beforeEach(() => Promise.all(nodes().map((node) => node.call('FLUSHALL'))));

test.each([
  ['ioredis', () => ioredis(server.url)],
  ['ioredis with keyPrefix', () => ioredis(server.url, { keyPrefix: 'a?p:' })],
  ['node-redis', () => nodeRedis(createClient({ url: server.url }))],
  ['ioredis on Cluster', () => managed(new Cluster(cluster.seeds, { keyPrefix: 'app:' }))],
  ['node-redis on Cluster', () => nodeRedis(createCluster({ rootNodes: rootNodes(), keyPrefix: 'app:' }))],
])('%s: clear deletes all keys of its store, over many pages, and no others', async (_, open) => {
  const client = await open();
  // The first is what the prefix would match as a pattern, and the second begins with it.
  for (const prefix of ['t-\\:', '[t]*\\:1:']) await limiterOn(client, { prefix }).limiter.consume('k');
  await client.set('[t]*\\:1:session', 'not ours');
  const others = await allKeys();

  const { limiter, store } = limiterOn(client, { prefix: '[t]*\\:' }, { limits });
  const keys = ['\ud800', 'é/"\n', ...Array(1200).keys()];
  await times(keys.length, (i) => limiter.consume(keys[i]));
  expect(admitted([await limiter.consume(keys[0])])).toBe(0);
  await store.clear();
  expect(await allKeys()).toEqual(others);
  expect(admitted(await times(2, () => limiter.consume(keys[0])))).toBe(1);
});

test(`clear needs SCAN beside the app's commands, and says so`, async () => {
  await server.call('ACL', 'SETUSER', 'app', 'on', '>secret', '~sg:*', ...ACL.split(' '));
  const client = ioredis(server.url, { username: 'app', password: 'secret' });
  const { limiter, store } = limiterOn(client, { prefix: 'sg:' });
  await limiter.consume('k');
  await expect(store.clear()).rejects.toThrow(/SCAN/);
  await server.call('ACL', 'SETUSER', 'app', '+scan');
  await store.clear();
  expect(await allKeys()).toEqual([]);
});
