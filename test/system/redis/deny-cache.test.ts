import { createLimiter } from 'sluicegate';
import { redisStoreWith } from '../../../packages/redis/src/store';
import { admitted, ioredis, ownRedis, scriptCalls, times } from './helpers';

async function setUp(options = {}) {
  const server = await ownRedis();
  const time = { now: 1_800_000_000_000 };
  const single = 'limits' in options ? {} : { name: 'api', limit: 5, window: '1m' };
  const [here, elsewhere] = [1, 2].map(() => {
    const store = redisStoreWith({ client: ioredis(server.url), timeout: '20s' }, { clock: () => time.now });
    return createLimiter({ store, ...single, ...options });
  });
  return { server, time, here, elsewhere };
}

test.each([{}, { lockout: '10m' }])('hammering costs about a call a second, with %j', async (options) => {
  const { server, time, here } = await setUp(options);
  await here.consume('k', 5);
  const endsAt = time.now + (await here.consume('k')).retryAfterMs;
  const calls = await scriptCalls([server], async () => {
    for (let i = 0; i < 1000; i++) {
      time.now += 10;
      const decisions = await times(3, () => here.consume('k'));
      expect(decisions.map(({ retryAfterMs }) => retryAfterMs)).toEqual(Array(3).fill(endsAt - time.now));
    }
  });
  expect(calls).toBeGreaterThanOrEqual(10);
  expect(calls).toBeLessThanOrEqual(12);
});

test('a refusal is not repeated once its wait is over', async () => {
  const { time, here } = await setUp({ window: 300 });
  await here.consume('k', 5);
  expect((await here.consume('k')).retryAfterMs).toBe(300);
  time.now += 299;
  expect((await here.consume('k')).retryAfterMs).toBe(1);
  time.now += 1;
  expect((await here.consume('k')).allowed).toBe(true);
});

test('a refused cost does not refuse a smaller one', async () => {
  const { here } = await setUp({ limit: 100 });
  const decisions = [await here.consume('k', 60), await here.consume('k', 60), await here.consume('k', 10)];
  expect(decisions.map(({ allowed }) => allowed)).toEqual([true, false, true]);
  expect(await here.consume('k', 60)).toMatchObject({ allowed: false, remaining: 30 });
});

test('a refusal under a small plan does not refuse a larger one', async () => {
  const { here } = await setUp({ limit: (_key, plan) => plan });
  await here.consume('k', 1, { context: 1 });
  expect((await here.consume('k', 1, { context: 1 })).allowed).toBe(false);
  expect((await here.consume('k', 1, { context: 2 })).allowed).toBe(true);
});

test('a concurrency refusal is never held', async () => {
  const { here, elsewhere } = await setUp({ algorithm: 'concurrency', limit: 1, window: undefined });
  const slot = await elsewhere.consume('k');
  expect((await here.consume('k')).allowed).toBe(false);
  await elsewhere.refund(slot);
  expect((await here.consume('k')).allowed).toBe(true);
});

test.each(['reset', 'refund'])('a %s shows at once here, and within a second elsewhere', async (undo) => {
  const { time, here, elsewhere } = await setUp();
  const charge = await here.consume('k', 5);
  expect(admitted([await here.consume('k'), await elsewhere.consume('k')])).toBe(0);
  await (undo === 'reset' ? here.reset('k') : here.refund(charge));
  expect((await here.consume('k')).allowed).toBe(true);
  time.now += 1000;
  expect((await elsewhere.consume('k')).allowed).toBe(true);
});

test('a refusal that was on its way does not outlive a reset', async () => {
  const { here } = await setUp();
  await here.consume('k', 5);
  await Promise.all([here.consume('k'), here.reset('k')]);
  expect((await here.consume('k')).allowed).toBe(true);
});

test('one refused limit refuses every request under it, and charges the others nothing', async () => {
  const limits = [
    { name: 'ip', limit: 1, window: '1m' },
    { name: 'user', limit: 5, window: '1m' },
  ];
  const { server, here } = await setUp({ limits });
  await times(2, () => here.consume({ ip: 'a', user: 'first' }));
  const calls = await scriptCalls([server], async () => {
    expect((await here.consume({ ip: 'a', user: 'second' })).refusedBy).toEqual(['ip']);
  });
  expect(calls).toBe(0);
  expect((await here.peek({ user: 'second' })).remaining).toBe(5);
});
