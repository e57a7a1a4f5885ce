// The failure tests prove nothing unless these tools really break what they say they break.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Cluster, Redis } from 'ioredis';
import { program, startChild, startCluster, startProxy, startRedis, startSentinel, until } from '.';

const cleanups: (() => unknown)[] = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

async function started<T extends { stop(): unknown }>(starting: T | Promise<T>) {
  const thing = await starting;
  cleanups.push(() => thing.stop());
  return thing;
}

function connected<T extends Redis | Cluster>(client: T) {
  client.on('error', () => undefined);
  cleanups.push(() => client.disconnect());
  return client;
}

test('a server can be frozen, thawed, killed and restarted empty', async () => {
  const server = await started(startRedis());
  const client = connected(new Redis(server.url, { commandTimeout: 200 }));
  await server.call('SET', 'key', 1);
  await until(() => client.ping());
  server.freeze();
  await expect(client.ping()).rejects.toThrow('timed out');
  server.thaw();
  expect(await server.call('GET', 'key')).toBe('1');
  await server.kill();
  await expect(server.call('PING')).rejects.toThrow();
  await server.restart();
  expect(await server.call('GET', 'key')).toBeNull();
});

test('a server that cannot start says why', async () => {
  await expect(startRedis({ args: ['--no-such-option', '1'] })).rejects.toThrow('no-such-option');
});

test('a server ends with the process that started it, even one killed outright', async () => {
  const script = `require('./redis').startRedis().then(async (server) => {
    console.log(server.url, 'in', (await server.call('CONFIG', 'GET', 'dir'))[1]);
    setInterval(() => {}, 1000);
  })`;
  const parent = await started(
    startChild(process.execPath, ['-r', 'ts-node/register', '-e', script], { cwd: __dirname }),
  );
  const [, url, dir] = await parent.printed(/(redis:\S+) in (.+)\n/);
  cleanups.push(() => rmSync(dir!, { recursive: true }));
  const client = connected(new Redis(url!, { retryStrategy: null }));
  expect(await client.ping()).toBe('PONG');
  parent.signal('SIGKILL');
  await until(() => client.status === 'end');
});

test('the proxy loses a reply after the server did the work', async () => {
  const server = await started(startRedis());
  const proxy = await started(startProxy(server.port));
  const client = connected(new Redis(proxy.url));
  await client.ping();
  proxy.cutOnNextReply();
  expect(await client.incr('resent')).toBe(2);

  const before = proxy.droppedBytes;
  proxy.dropReplies();
  const reply = client.incr('resent');
  await until(() => proxy.droppedBytes > before);
  proxy.restore();
  proxy.cut();
  expect(await reply).toBe(4);
});

test('the proxy delays every round trip, and keeps replies in order', async () => {
  const server = await started(startRedis());
  const proxy = await started(startProxy(server.port, { roundTripMs: 60 }));
  const client = connected(new Redis(proxy.url));
  await client.ping();
  const replies = [];
  for (let i = 0; i < 3; i++) {
    const sentAt = performance.now();
    replies.push(client.incr('n').then((count) => [count, performance.now() - sentAt >= 60]));
    await sleep(10);
  }
  expect(await Promise.all(replies)).toEqual([1, 2, 3].map((count) => [count, true]));
});

test('a Cluster spreads keys over three masters', async () => {
  const cluster = await started(startCluster());
  const client = connected(new Cluster(cluster.seeds));
  for (const key of ['a', 'b', 'c']) await client.set(key, 1);
  expect(await Promise.all(cluster.nodes.map((node) => node.call('DBSIZE')))).toEqual([1, 1, 1]);
});

test('sentinels promote the replica when the master dies', async () => {
  const set = await started(startSentinel());
  expect(await set.currentMaster()).toBe(set.master);
  await set.master.kill();
  await until(async () => (await set.currentMaster()) === set.replica, { timeoutMs: 40_000 });
  expect(await set.replica.call('SET', 'key', 1)).toBe('OK');
}, 60_000);

test('a program that cannot be had is an error that says what to install', () => {
  const { PATH } = process.env;
  cleanups.push(() => (process.env.PATH = PATH));
  process.env.PATH = join(__dirname, 'nowhere');
  expect(() => program('redis-server', '1.0')).toThrow('conda install -c conda-forge redis-server=1.0');
});
