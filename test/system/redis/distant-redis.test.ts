// Distance is not an outage: a Redis that always answers in 150 ms makes every decision, with default options.
import { once } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { admitted, ioredis, later, limiterOn, ownRedis, times } from './helpers';
import { startProxy } from '../../support';

const LIMIT = 5;

/** A new store on a connected client, and a server that has yet to see the script. */
async function distantLimiter() {
  const proxy = await startProxy((await ownRedis()).port, { roundTripMs: 150 });
  later(() => proxy.stop());
  const client = ioredis(proxy.url);
  await once(client, 'ready');
  return limiterOn(client, { timeout: undefined }, { limit: LIMIT });
}

async function inTurn(count, decide) {
  const decisions = [];
  for (let i = 0; i < count; i++) decisions.push(await decide(i));
  return decisions;
}

// In each kind of traffic, every key asks eight times.

const lone = (limiter) => inTurn(8, () => limiter.consume('k'));

const callersWhoWait = async (limiter) =>
  (await times(64, (caller) => inTurn(8, () => limiter.consume(caller)))).flat();

/** A rush, with each request in its own turn of the event loop, and then about one a millisecond. */
async function arrivals(limiter) {
  const asked = [];
  for (let i = 0; i < 800; i++) {
    asked.push(limiter.consume(i % 100));
    await (i < 100 ? nextTurn() : sleep(1));
  }
  return Promise.all(asked);
}

async function expectAllDecidedByRedis({ limiter, events }, traffic) {
  const decisions = await traffic(limiter);
  expect([decisions.filter((each) => each.degraded).length, events]).toEqual([0, []]);
  expect(admitted(decisions)).toBe((decisions.length / 8) * LIMIT);
}

test('a lone request at a time', async () => {
  await expectAllDecidedByRedis(await distantLimiter(), lone);
});

test('64 callers who each wait for an answer', async () => {
  await expectAllDecidedByRedis(await distantLimiter(), callersWhoWait);
});

test('requests that arrive whatever the answers do', async () => {
  const app = await distantLimiter();
  await app.limiter.peek('first');
  await expectAllDecidedByRedis(app, arrivals);
});

// A store's first decision takes three round trips, which is longer than its timeout.
test("the same from a store's first request on", async () => {
  await expectAllDecidedByRedis(await distantLimiter(), arrivals);
});
