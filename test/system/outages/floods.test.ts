// One client cannot hurt another, however long it makes the queue to a real Redis.
import { setTimeout as sleep } from 'node:timers/promises';
import { admitted, ioredis, later, limiterOn, ownRedis, times } from '../redis/helpers';
import { startProxy, until } from '../../support';

async function distant(roundTripMs: number, options, storeOptions = {}) {
  const proxy = await startProxy((await ownRedis()).port, { roundTripMs });
  later(() => proxy.stop());
  const made = limiterOn(ioredis(proxy.url), { timeout: '1s', ...storeOptions }, options);
  await made.backOnRedis();
  return { ...made, proxy };
}

/** A new client every few milliseconds, each asking once, for as long as `flood` lasts. */
async function othersDuring(flood: Promise<unknown>, limiter) {
  let flooding = true;
  void flood.then(() => (flooding = false));
  const asked = [];
  for (; flooding; await sleep(3)) asked.push(limiter.consume(`other ${asked.length}`));
  return (await Promise.all(asked)).filter((each) => !each.allowed || each.degraded);
}

test("what queues behind a key's refusal is not sent", async () => {
  const { limiter, proxy } = await distant(20, { limit: 100 });
  const bytesFor = async (count: number, key: string) => {
    const { sentBytes } = proxy;
    const flood = times(count, () => limiter.consume(key));
    expect(await othersDuring(flood, limiter)).toEqual([]);
    const decisions = await flood;
    expect([admitted(decisions), decisions.some((each) => each.degraded)]).toEqual([100, false]);
    return proxy.sentBytes - sentBytes;
  };
  expect(await bytesFor(24_000, 'large')).toBeLessThan(2 * (await bytesFor(3000, 'small')));
});

test.each([
  ['is admitted', { limit: 1e9 }],
  ['is refused slots, which no cache can answer', { algorithm: 'concurrency', limit: 5, window: undefined }],
])('a flood that %s, and outlasts the timeout, sheds only its own requests', async (_, options) => {
  const { limiter, events } = await distant(100, options);
  const flood = (async () => {
    const first = times(40_000, () => limiter.consume('flood'));
    for (let shed = false; !shed; await sleep(20)) {
      shed = (await Promise.race([limiter.consume('flood'), sleep(0)]))?.reason === 'unavailable';
    }
    await first;
  })();
  expect([await othersDuring(flood, limiter), events]).toEqual([[], []]);
});

test('a flood that fills maxQueue makes room for others', async () => {
  const { limiter } = await distant(0, { limit: 1e9 }, { maxQueue: 1000, timeout: '20s' });
  const flood = times(5000, () => limiter.consume('flood'));
  expect(admitted(await times(200, (i) => limiter.consume(i)))).toBe(200);
  expect((await limiter.peek('flood')).used).toBeLessThanOrEqual(admitted(await flood));
  expect((await flood).at(-1).reason).toBe('unavailable');
});

test('a full queue loses no refund', async () => {
  const { limiter } = await distant(0, { limit: 1e9 }, { maxQueue: 100, timeout: '20s' });
  const decision = await limiter.consume('k', 5);
  await Promise.all([times(5000, (i) => limiter.consume(i)), limiter.refund(decision)]);
  expect((await limiter.peek('k')).used).toBe(0);
});

test.each([
  ['one address that tries many accounts', (i) => ({ all: 'all', address: 'flood', account: i })],
  ['many addresses that try one account', (i) => ({ all: 'all', address: i, account: 'flood' })],
])('%s is one client, beside a limit that everybody shares', async (_, keysOf) => {
  const limits = [
    { name: 'all', limit: 500, window: '1m' },
    { name: 'address', limit: 20, window: '1m', lockout: '1h' },
    { name: 'account', limit: 5, window: '1m', lockout: '1h' },
  ];
  const { limiter } = await distant(0, { limits }, { maxQueue: 1000, timeout: '20s' });
  const flood = times(3000, (i) => limiter.consume(keysOf(i)));
  const others = times(100, (i) => limiter.consume({ all: 'all', address: `at ${i}`, account: `user ${i}` }));
  expect([admitted(await others), (await flood).at(-1).reason]).toEqual([100, 'unavailable']);
});

test("what onFailure 'allow' admits beyond maxQueue is recorded", async () => {
  const { limiter, events } = await distant(
    0,
    { limit: 1e9 },
    { maxQueue: 100, timeout: '20s', onFailure: 'allow' },
  );
  expect((await times(5000, () => limiter.consume('k'))).at(-1)).toMatchObject({
    allowed: true,
    degraded: true,
  });
  await until(async () => (await limiter.peek('k')).used >= 5000);
  expect([(await limiter.peek('k')).used, events]).toEqual([5000, []]);
});
