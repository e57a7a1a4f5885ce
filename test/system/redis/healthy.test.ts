import { once } from 'node:events';
import { Redis as Redis5 } from 'ioredis5';
import { createClient } from 'redis';
import { until } from '../../support';
import { admitted, ioredis, later, limiterOn, managed, nodeRedis, ownRedis, stall, times } from './helpers';

// Trouble on our own side, with a Redis that is well, must open no second allowance.

const url = process.env.TEST_REDIS_URL!;
const connected = (client) => once(client, 'ready').then(() => client);
const clients = {
  'ioredis 5': (at = url) => connected(managed(new Redis5(at))),
  'ioredis with auto-pipelining': (at = url) => connected(ioredis(at, { enableAutoPipelining: true })),
  'node-redis': (at = url) => nodeRedis(createClient({ url: at })),
};
const exact = (decisions) => [admitted(decisions), decisions.some((each) => each.degraded)];

test.each(['cold', 'warm'])('a %s burst beyond maxQueue admits the limit and no more', async (start) => {
  const { limiter, events } = limiterOn(ioredis(), { maxQueue: 100 });
  if (start === 'warm') await limiter.peek('k');
  const decisions = await times(3000, () => limiter.consume('k'));
  expect([admitted(decisions), events]).toEqual([5, []]);
  expect(decisions.at(-1)).toMatchObject({ reason: 'unavailable', retryAfterMs: 1000, degraded: true });
});

test("onFailure 'allow' admits what is beyond maxQueue", async () => {
  const { limiter } = limiterOn(ioredis(), { maxQueue: 100, onFailure: 'allow' });
  expect(admitted(await times(130, () => limiter.consume('k')))).toBe(5 + 30);
});

test('a first call on a busy event loop, to a server that lacks the script, is no outage', async () => {
  const { url: own } = await ownRedis();
  const { limiter, events } = limiterOn(await clients['node-redis'](own), { timeout: undefined });
  let busy = true;
  const work = () => busy && (stall(300), setImmediate(work));
  setImmediate(work);
  const decisions = await times(8, () => limiter.consume('k'));
  busy = false;
  expect([...exact(decisions), events]).toEqual([5, false, []]);
});

test('a stall that outlasts the marker of a batch not yet written degrades nothing', async () => {
  const apps = [];
  for (const connect of Object.values(clients)) apps.push(limiterOn(await connect(), { timeout: 400 }));
  for (const { backOnRedis } of apps) await backOnRedis();
  const asked = apps.map(({ limiter }) => times(40, () => limiter.consume('k')));
  stall(2500);
  expect((await Promise.all(asked)).map(exact)).toEqual(apps.map(() => [5, false]));
});

test("an app's fake timers neither hang a request nor time it out, and leave the deadline working", async () => {
  const server = await ownRedis();
  const { limiter, events } = limiterOn(await clients['ioredis 5'](server.url), { timeout: '1s' });
  jest.useFakeTimers({ doNotFake: ['Date'] });
  later(() => jest.useRealTimers());
  const decisions = [];
  for (let i = 0; i < 8; i++) {
    const asked = limiter.consume('k');
    await Promise.resolve();
    jest.advanceTimersByTime(60_000);
    decisions.push(await asked);
  }
  expect([...exact(decisions), events]).toEqual([5, false, []]);
  await limiter.peek('k');
  jest.useRealTimers();
  server.freeze();
  await until(async () => (await limiter.consume('new')).degraded);
});
