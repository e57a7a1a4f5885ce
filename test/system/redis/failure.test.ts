import { setTimeout as sleep } from 'node:timers/promises';
import { Redis as Redis5 } from 'ioredis5';
import { createClient } from 'redis';
import { createLimiter } from 'sluicegate';
import { redisStore } from 'sluicegate/redis';
import * as time from '../../../packages/core/src/stores/guarded/time';
import { freePort, startProxy, until } from '../../support';
import { admitted, atOnce, ioredis, later, limiterOn, managed, nodeRedis, ownRedis } from './helpers';
import { scriptCalls, stall, TIMEOUT_MS, times } from './helpers';

const quickly = { retryStrategy: () => 20 };
const clients = {
  'ioredis 5': (url) => managed(new Redis5(url, quickly)),
  ioredis: (url) => ioredis(url, quickly),
  'node-redis': (url) => nodeRedis(createClient({ url, socket: { reconnectStrategy: () => 20 } })),
};

async function running(storeOptions = {}, options = {}, kind = 'ioredis') {
  const server = await ownRedis();
  const made = limiterOn(await clients[kind](server.url), { timeout: TIMEOUT_MS, ...storeOptions }, options);
  await made.backOnRedis();
  made.events.length = 0;
  return { server, ...made };
}

async function behindProxy(connect, storeOptions = {}) {
  const proxy = await startProxy(Number(new URL(process.env.TEST_REDIS_URL!).port));
  later(() => proxy.stop());
  const made = limiterOn(await connect(proxy.url), storeOptions);
  await made.backOnRedis();
  const direct = limiterOn(ioredis(), { prefix: made.prefix }).limiter;
  return { proxy, ...made, usedOnRedis: async (key) => 5 - (await direct.peek(key)).remaining };
}

const faults = {
  killed: [(server) => server.kill(), (server) => server.restart()],
  frozen: [(server) => server.freeze(), (server) => server.thaw()],
  'read-only': [
    async (server) => server.call('REPLICAOF', '127.0.0.1', await freePort()),
    (server) => server.call('REPLICAOF', 'NO', 'ONE'),
  ],
  'out of memory': [
    (server) => server.call('CONFIG', 'SET', 'maxmemory', 1),
    (server) => server.call('CONFIG', 'SET', 'maxmemory', 0),
  ],
};

describe.each(['ioredis', 'node-redis'])('%s', (kind) => {
  test.each(Object.keys(faults))(
    'Redis %s: still limited, reported once, and recorded once',
    async (fault) => {
      const { server, limiter, events, backOnRedis } = await running({}, {}, kind);
      const [harm, mend] = faults[fault];
      await harm(server);
      const first = await times(8, () => limiter.consume('k'));
      expect(first.every((decision) => decision.degraded)).toBe(true);
      expect(admitted(first)).toBe(5);
      expect(await atOnce(limiter.consume('k'))).toMatchObject({ allowed: false, degraded: true });
      // Probes come and go meanwhile.
      await sleep(450);
      expect(await atOnce(limiter.consume('new'))).toMatchObject({ allowed: true, degraded: true });

      await mend(server);
      await backOnRedis();
      expect(events).toEqual(['down', 'up']);
      expect(await limiter.consume('k')).toMatchObject({ allowed: false, used: 5, degraded: false });
      expect(await limiter.consume('new')).toMatchObject({ remaining: 3, degraded: false });
    },
  );
});

test('Redis frozen for 5 s, on the default options', async () => {
  const { server, limiter, events, backOnRedis } = await running({ timeout: undefined });
  server.freeze();
  const decisions = [await limiter.consume('k')];
  for (const endsAt = Date.now() + 5000; Date.now() < endsAt; await sleep(50)) {
    decisions.push(await atOnce(limiter.consume('k')));
  }
  expect([admitted(decisions), events]).toEqual([5, ['down']]);
  server.thaw();
  await backOnRedis();
  expect(events.slice(0, 2)).toEqual(['down', 'up']);
});

test('Redis loading its data', async () => {
  const server = await ownRedis('--key-load-delay', '10000', '--rdbcompression', 'no');
  const client = ioredis(server.url, { ...quickly, enableReadyCheck: false });
  const { limiter, events, backOnRedis } = limiterOn(client, { timeout: TIMEOUT_MS });
  await backOnRedis();
  await limiter.consume('saved');
  // While it loads, Redis answers after every 2 MB.
  await times(200, (i) => client.setrange(`filler ${i}`, 200_000, 'x'));
  await server.call('SAVE');
  await server.kill();
  const restarted = server.restart();
  await until(() =>
    client.get('any').then(
      () => false,
      (error) => /LOADING/.test(error.message),
    ),
  );
  const decisions = await times(8, () => limiter.consume('k'));
  expect([admitted(decisions), decisions[0].degraded]).toEqual([5, true]);
  await restarted;
  await backOnRedis();
  expect(events.slice(-2)).toEqual(['down', 'up']);
  expect((await limiter.peek('saved')).remaining).toBe(4);
});

test('Redis down at start, and up later', async () => {
  const server = await ownRedis();
  await server.kill();
  const { limiter, events, nodes, backOnRedis } = limiterOn(clients.ioredis(server.url), {
    timeout: TIMEOUT_MS,
  });
  expect(admitted(await times(8, () => limiter.consume('k')))).toBe(5);
  await server.restart();
  await backOnRedis();
  expect(await limiter.consume('k')).toMatchObject({ allowed: false, used: 5, degraded: false });
  expect([events, nodes]).toEqual([['down', 'up'], Array(2).fill(`127.0.0.1:${server.port}`)]);
});

test('with no listener, an outage draws one warning', async () => {
  const warning = jest.spyOn(process, 'emitWarning').mockImplementation(() => undefined);
  later(() => warning.mockRestore());
  const store = redisStore({ client: ioredis(`redis://:secret@127.0.0.1:${await freePort()}`), timeout: 20 });
  const limiter = createLimiter({ store, limit: 5, window: '1m' });
  for (let i = 0; i < 3; i++) await limiter.consume('k');
  expect(warning.mock.calls).toEqual([
    [expect.not.stringContaining('secret'), expect.objectContaining({ code: 'STORE_DOWN' })],
  ]);
});

test.each([
  ['allow', { allowed: true }],
  ['deny', { allowed: false, reason: 'unavailable', retryAfterMs: 1000 }],
])('onFailure: %s', async (onFailure, expected) => {
  const { server, limiter } = await running({ onFailure });
  await times(6, () => limiter.consume('k'));
  await server.kill();
  await sleep(1000);
  for (const decision of await times(8, () => limiter.consume('k'))) {
    expect(decision).toMatchObject({ ...expected, degraded: true });
  }
});

test('a key that Redis had refused stays refused, at any greater cost too', async () => {
  const { server, limiter } = await running();
  await times(6, () => limiter.consume('k'));
  await limiter.block('blocked', '1h');
  await server.kill();
  await sleep(1000);
  for (const [key, cost] of [
    ['k', 1],
    ['k', 2],
    ['blocked', 1],
    ['blocked', 3],
  ] as const) {
    expect(await limiter.peek(key, cost)).toMatchObject({ allowed: false, degraded: true });
    expect(await limiter.consume(key, cost)).toMatchObject({ allowed: false, degraded: true });
  }
  await limiter.reset('k');
  expect(await limiter.consume('k')).toMatchObject({ allowed: true, remaining: 4, degraded: true });
});

test('flapping adds no more than one limit', async () => {
  const { server, limiter, backOnRedis } = await running();
  const [harm, mend] = faults['out of memory'];
  const decisions = [];
  for (let i = 0; i < 4; i++) {
    await harm(server);
    decisions.push(...(await times(8, () => limiter.consume('k'))));
    await mend(server);
    await backOnRedis();
  }
  expect(admitted(decisions)).toBe(5);
});

test('probes do not thin out while Redis answers them with errors', async () => {
  const due = [];
  const timer = jest
    .spyOn(time, 'setTimeout')
    .mockImplementation((run, delayMs) => (delayMs === 200 ? (due.push(run), {}) : setTimeout(run, delayMs)));
  later(() => timer.mockRestore());
  const server = await ownRedis();
  const client = ioredis(server.url);
  const { limiter } = limiterOn(client);
  await limiter.peek('k');
  await faults['out of memory'][0](server);
  expect((await limiter.consume('k')).degraded).toBe(true);
  const calls = await scriptCalls([server], async () => {
    for (let i = 0; i < 150; i++) {
      (await until(() => due.pop()))();
      await new Promise(setImmediate);
      await client.ping();
      await new Promise(setImmediate);
    }
  });
  expect(calls).toBe(150);
});

test('a refund finds its charge, whoever took it', async () => {
  const { server, limiter, backOnRedis } = await running();
  const [harm, mend] = faults['out of memory'];
  const onRedis = await limiter.consume('k', 2);
  await harm(server);
  const [local] = [await limiter.consume('k', 3), await limiter.refund(onRedis)];
  expect((await limiter.peek('k')).remaining).toBe(2);
  await mend(server);
  await backOnRedis();
  expect((await limiter.peek('k')).remaining).toBe(2);
  await limiter.refund(local);
  expect((await limiter.peek('k')).remaining).toBe(5);
});

test('a slot whose release was lost in an outage comes back, and one still held stays taken', async () => {
  const slots = { algorithm: 'concurrency', limit: 2, window: undefined };
  const { server, limiter } = await running({ lease: '3s' }, slots);
  const [harm, mend] = faults['out of memory'];
  const [lost] = await times(2, () => limiter.consume('k'));
  await harm(server);
  await limiter.refund(lost);
  await mend(server);
  const free = async () => ((decision) => !decision.degraded && decision.remaining)(await limiter.peek('k'));
  expect(await until(free)).toBe(1);
  await sleep(3100);
  expect(await free()).toBe(1);
});

describe.each(Object.keys(clients))('%s', (kind) => {
  test('a stall of our own is no outage', async () => {
    const { limiter, events } = await running({}, { limit: 1000 }, kind);
    // One batch has gone and one has not.
    const asked = times(40, () => limiter.consume('k'));
    stall(TIMEOUT_MS + 300);
    const decisions = await asked;
    expect([admitted(decisions), decisions.some((each) => each.degraded), events]).toEqual([40, false, []]);
    expect((await limiter.peek('k')).remaining).toBe(960);
  });

  test('a reply is lost and the client reconnects: charged once', async () => {
    const { proxy, limiter, usedOnRedis, backOnRedis } = await behindProxy(clients[kind]);
    proxy.cutOnNextReply();
    expect(await limiter.consume('k')).toMatchObject({ remaining: 4, degraded: kind === 'node-redis' });
    await backOnRedis();
    expect([proxy.droppedBytes > 0, await usedOnRedis('k')]).toEqual([true, 1]);
  });

  test('a call that the client resends after an outage changes nothing', async () => {
    const { proxy, limiter, usedOnRedis, backOnRedis } = await behindProxy(clients[kind], {
      timeout: TIMEOUT_MS,
      onFailure: 'deny',
    });
    proxy.dropReplies();
    expect((await limiter.consume('k')).degraded).toBe(true);
    proxy.refuse();
    const direct = ioredis();
    // Its marker would protect it, and get it undone. Only its deadline is left.
    for (const key of await direct.keys(`${limiter.store.namespace}2:@batch*`)) await direct.del(key);
    await sleep(50);
    proxy.restore();
    await backOnRedis();
    expect(await usedOnRedis('k')).toBe(1);
  });

  test('replies vanish from a connection that stays open: no request gets the answer to another', async () => {
    const { proxy, limiter, events, usedOnRedis, backOnRedis } = await behindProxy(clients[kind], {
      timeout: TIMEOUT_MS,
    });
    events.length = 0;
    proxy.dropReplies();
    expect((await limiter.consume('a', 5)).degraded).toBe(true);
    // A probe is lost too, and its timeout comes after the outage has ended.
    const { droppedBytes } = proxy;
    await until(() => proxy.droppedBytes > droppedBytes);
    proxy.restore();
    await backOnRedis();
    await sleep(TIMEOUT_MS);
    expect(events).toEqual(['down', 'up']);
    expect(await limiter.consume('b', 2)).toMatchObject({ remaining: 3, degraded: false });
    expect([await usedOnRedis('a'), await usedOnRedis('b')]).toEqual([5, 2]);
  });

  test('SCRIPT FLUSH under load reaches no request', async () => {
    const { server, limiter, events } = await running({ timeout: '20s' }, { limit: 1e6 }, kind);
    let flushing = true;
    let asked = 0;
    const load = times(100, async () => {
      for (; flushing; asked++) await limiter.consume('k');
    });
    for (let i = 0; i < 5; i++) await server.call('SCRIPT', 'FLUSH');
    flushing = false;
    await load;
    expect([(await limiter.peek('k')).remaining, events]).toEqual([1e6 - asked, []]);
  });
});

test('a client that never settles its lost commands leaves none of ours unsettled', async () => {
  const connect = (url) => managed(new Redis5(url, { ...quickly, autoResendUnfulfilledCommands: false }));
  const { proxy, limiter, usedOnRedis, backOnRedis } = await behindProxy(connect, { timeout: TIMEOUT_MS });
  proxy.cutOnNextReply();
  expect((await limiter.consume('k')).degraded).toBe(true);
  await backOnRedis();
  expect(await usedOnRedis('k')).toBe(1);
});

test('a client that is closed and opened again is used again', async () => {
  const client = ioredis();
  const { limiter, backOnRedis } = limiterOn(client, { timeout: TIMEOUT_MS });
  await backOnRedis();
  await client.quit();
  expect((await limiter.consume('k')).degraded).toBe(true);
  await sleep(450);
  await client.connect();
  await backOnRedis();
  expect(await limiter.consume('k')).toMatchObject({ remaining: 3, degraded: false });
});
