// A Cluster that hides behind one address, as ElastiCache Serverless does. Apps reach it with a plain client.
import { setTimeout as sleep } from 'node:timers/promises';
import { Cluster } from 'ioredis';
import { createClient } from 'redis';
import { sluicegate } from '../cli/sluicegate';
import { startCluster, startProxy, type RedisServer, startRedis, until } from '../../support';
import { admitted, ioredis, later, limiterOn, managed, nodeRedis, TIMEOUT_MS, times } from './helpers';

let server: RedisServer;
beforeAll(async () => {
  server = await startRedis({ args: ['--cluster-enabled', 'yes', '--cluster-announce-ip', '127.0.0.1'] });
  await server.call('CLUSTER', 'ADDSLOTS', ...Array(16_384).keys());
  await until(async () => /cluster_state:ok/.test(await server.call('CLUSTER', 'INFO')));
});
afterAll(() => server.stop());
beforeEach(() => server.call('FLUSHALL'));

describe.each(['sg:', '{sg}:'])('with the prefix %s', (prefix) => {
  async function cli(args) {
    const result = await sluicegate([
      ...args.split(' '),
      '--redis',
      server.url,
      '--prefix',
      prefix,
      '--json',
    ]);
    expect(result).toMatchObject({ code: 0, stderr: '' });
    return JSON.parse(result.stdout);
  }

  test.each([
    ['ioredis', () => ioredis(server.url)],
    ['node-redis', () => nodeRedis(createClient({ url: server.url }))],
  ])('%s is exact from its first request, and shares counts with a Cluster client', async (_, open) => {
    const { limiter, events } = limiterOn(await open(), { prefix });
    const decisions = await times(700, (i) => limiter.consume(i % 100));
    expect(decisions.filter(({ degraded }) => degraded)).toEqual([]);
    expect([admitted(decisions), events]).toEqual([500, []]);

    const other = limiterOn(managed(new Cluster([server])), { prefix }).limiter;
    expect(admitted(await times(100, (i) => other.consume(i)))).toBe(0);
  });

  test('a store that has decided nothing yet clears what others wrote', async () => {
    const [used, fresh] = [1, 2].map(() => limiterOn(ioredis(server.url), { prefix }));
    await times(50, (i) => used.limiter.consume(i));
    await fresh.store.clear();
    expect(await server.call('KEYS', '*:api:*')).toEqual([]);
  });

  test('the commands reach the keys of a plain client', async () => {
    const app = () => limiterOn(ioredis(server.url), { prefix }).limiter;
    await cli('block api early 1h --limit 5 --window 1h');
    expect(await app().consume('early')).toMatchObject({ allowed: false, degraded: false });

    await app().consume('k', 5);
    expect((await cli('list api')).map(({ key }) => key).sort()).toEqual(['early', 'k']);
    expect(await cli('inspect api k')).toMatchObject([{ remaining: 0 }]);
    await cli('reset api k');
    expect(await app().consume('k')).toMatchObject({ remaining: 4, degraded: false });
  });
});

test('a slot taken by the first request is renewed, and free once released', async () => {
  const options = { algorithm: 'concurrency', limit: 1, window: undefined };
  const { limiter } = limiterOn(ioredis(server.url), { lease: 600 }, options);
  const held = await limiter.consume('k');
  await sleep(900);
  expect(await limiter.peek('k')).toMatchObject({ remaining: 0, degraded: false });
  await limiter.refund(held);
  await server.call('CONFIG', 'RESETSTAT');
  await sleep(600);
  expect(await server.call('INFO', 'commandstats')).not.toMatch(/evalsha/);
  expect(await limiter.peek('k')).toMatchObject({ remaining: 1, degraded: false });
});

test('one that cannot be reached at first, and fails again later, is down and up once each time', async () => {
  const proxy = await startProxy(server.port);
  later(() => proxy.stop());
  proxy.refuse();
  const { limiter, events, backOnRedis } = limiterOn(ioredis(proxy.url), { timeout: TIMEOUT_MS });
  for (const outages of [1, 2]) {
    proxy.refuse();
    expect(await limiter.consume(outages)).toMatchObject({ allowed: true, degraded: true });
    proxy.restore();
    await until(() => events.length === 2 * outages);
    await backOnRedis();
    expect(await limiter.peek(outages)).toMatchObject({ remaining: 4, degraded: false });
    expect(await limiter.consume('k')).toMatchObject({ remaining: 5 - outages, degraded: false });
  }
  expect(events).toEqual(['down', 'up', 'down', 'up']);
});

describe('what is admitted before the Cluster has been reached', () => {
  async function unreached(storeOptions: object, options: object) {
    const proxy = await startProxy(server.port);
    later(() => proxy.stop());
    proxy.refuse();
    return { proxy, ...limiterOn(ioredis(proxy.url), { timeout: TIMEOUT_MS, ...storeOptions }, options) };
  }

  test('holds its slot there, past a lease, until it is released', async () => {
    const options = { algorithm: 'concurrency', limit: 2, window: undefined };
    const { proxy, limiter, backOnRedis } = await unreached({ lease: 600 }, options);
    const [first, second] = await times(2, () => limiter.consume('k'));
    expect(second).toMatchObject({ allowed: true, degraded: true });
    proxy.restore();
    await backOnRedis();
    await sleep(900);
    expect(await limiter.peek('k')).toMatchObject({ remaining: 0, degraded: false });
    await limiter.release(first);
    expect(await limiter.peek('k')).toMatchObject({ remaining: 1, degraded: false });
  });

  test('can be refunded while it is being recorded', async () => {
    const { proxy, limiter, events, backOnRedis } = await unreached({}, { window: '1d' });
    const decisions = await times(5000, (i) => limiter.consume(i));
    proxy.restore();
    await backOnRedis();
    await times(5000, (i) => limiter.refund(decisions[i]));
    await until(() => events.includes('up'));
    await until(async () => (await times(5000, (i) => limiter.usage(i))).every(([{ used }]) => used === 0));
  });
});

test('a Cluster client with a socketTimeout replaces a connection that goes silent', async () => {
  const proxy = await startProxy(server.port);
  later(() => proxy.stop());
  const address = { host: server.host, port: proxy.port };
  const natMap = { [`${server.host}:${server.port}`]: address };
  const client = managed(new Cluster([address], { natMap, redisOptions: { socketTimeout: 1500 } }));
  const { limiter, backOnRedis } = limiterOn(client, { timeout: TIMEOUT_MS });
  await backOnRedis('k');
  await limiter.consume('k');
  proxy.silence();
  expect(await limiter.peek('k')).toMatchObject({ degraded: true });
  await backOnRedis('k');
  expect(await limiter.consume('k')).toMatchObject({ remaining: 3, degraded: false });
});

test('a plain client on a Cluster of several masters is told what to use', async () => {
  const cluster = await startCluster();
  later(() => cluster.stop());
  const { limiter, store } = limiterOn(ioredis(cluster.nodes[0].url));
  const causes = [];
  store.events.on('down', ({ error }) => causes.push(error.message));
  await times(100, (i) => limiter.consume(i));
  expect(causes).toEqual([expect.stringMatching(/MOVED.*needs a Cluster client/)]);
});
