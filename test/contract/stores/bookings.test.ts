import Redis from 'ioredis';
import { createLimiter } from 'sluicegate';
import { redisStore } from 'sluicegate/redis';
import { startProxy, until } from '../../support';
import { admitted, hit, limitOf, setUp, STORES, uniquePrefix } from './stores';

// The stores' clock stands still here, so waiters stay booked until a test moves it.

describe.each(STORES)('$name', (subject) => {
  describe.each(subject.algorithms.filter((name) => name !== 'count-min'))('%s', (algorithm) => {
    const options = { name: 'api', ...limitOf(algorithm, 10, 1000) };

    /** Of ten units two are free, and another limiter waits for eight. */
    async function booked() {
      const { limiter, another, clock } = setUp(subject, options);
      const [spent] = await hit(limiter, 1, 'k', 8);
      const waiting = another(options);
      const controller = new AbortController();
      const turn = waiting.wait('k', 8, { signal: controller.signal }).catch((error) => error.name);
      await until(async () => !(await limiter.peek('k')).allowed);
      return { limiter, waiting, clock, spent, turn, controller };
    }

    test('consume cannot take a turn that is booked, and the waiter does', async () => {
      const { limiter, waiting, clock, spent, turn } = await booked();
      const refusal = await limiter.consume('k');
      expect(refusal).toMatchObject({ allowed: false, reason: 'limit', used: 8 });
      expect(refusal.retryAfterMs).toBeGreaterThan(0);
      await waiting.refund(spent);
      expect(await admitted(waiting, 5)).toBe(2);
      // On a busy machine the admission may come too late to use. A leaky bucket cannot take back a turn that
      // others have followed, so there the waiter then needs time to pass.
      const ticking = algorithm === 'leaky-bucket' ? setInterval(() => clock.pass(100), 50) : undefined;
      expect(await turn.finally(() => clearInterval(ticking))).toMatchObject({ allowed: true });
    });

    test('an abort gives the booking back', async () => {
      const { limiter, controller, turn } = await booked();
      controller.abort();
      expect(await turn).toBe('AbortError');
      await until(async () => (await limiter.peek('k')).allowed);
      expect(await admitted(limiter, 5)).toBe(2);
    });

    test('a booking that is not renewed lapses, and outlasts the use, a block and its lifting', async () => {
      const { limiter, store, clock } = setUp(subject, options);
      const [limit] = limiter.limits;
      const booking = { limitId: limit.id, units: 10, forMs: 2000 };
      await store.apply({ kind: 'peek', charges: [{ limit, key: 'k', cost: 10 }], booker: 1, booking });
      await limiter.block('k', 100);
      await limiter.unblock('k');
      clock.pass(1999);
      expect(await admitted(limiter, 1)).toBe(0);
      clock.pass(1000);
      expect(await admitted(limiter, 11)).toBe(10);
    });
  });

  test('a booking starts no lock-out, and charges none of the other limits', async () => {
    const limits = [
      { name: 'api', limit: 10, window: '1h', lockout: '1d' },
      { name: 'day', limit: 100, window: '1d' },
    ];
    const { limiter, another } = setUp(subject, { limits });
    await limiter.consume('k', 8);
    const controller = new AbortController();
    const turn = another({ limits }).wait('k', 8, { signal: controller.signal });
    await until(async () => !(await limiter.peek('k')).allowed);
    expect(await limiter.consume('k')).toMatchObject({ reason: 'limit', refusedBy: ['api'] });
    expect(await limiter.usage('k')).toMatchObject([{ used: 8, blockedMs: 0 }, { used: 8 }]);
    controller.abort();
    await expect(turn).rejects.toThrow();
  });

  test('those who wait under a low cap hold up nobody who has a higher one', async () => {
    const options = { name: 'db', algorithm: 'concurrency', limit: (_key, cap) => cap };
    const { limiter, another } = setUp(subject, options);
    await limiter.consume('k', 1, { context: 2 });
    const controller = new AbortController();
    const turn = another(options).wait('k', 2, { context: 2, signal: controller.signal });
    await until(async () => !(await limiter.peek('k', 1, { context: 2 })).allowed);
    expect((await limiter.consume('k', 2, { context: 3 })).allowed).toBe(true);
    controller.abort();
    await expect(turn).rejects.toThrow();
  });
});

test('an outage lets no waiter past a refusal that Redis has given', async () => {
  const proxy = await startProxy(Number(new URL(process.env.TEST_REDIS_URL).port));
  const client = new Redis(proxy.url).on('error', () => undefined);
  const store = redisStore({ client, prefix: uniquePrefix(), timeout: '2s' });
  store.events.on('down', () => undefined);
  const limiter = createLimiter({ limit: 1, window: '10m', store });
  try {
    await limiter.consume('k');
    const apply = jest.spyOn(store, 'apply');
    const controller = new AbortController();
    const turn = limiter.wait('k', { signal: controller.signal }).catch((error) => error.name);
    await until(() => apply.mock.calls.length >= 2);
    await apply.mock.results[1].value;
    proxy.refuse();
    const asked = apply.mock.calls.length;
    await until(() => apply.mock.calls.length > asked);
    expect(await apply.mock.results[asked].value).toMatchObject({ allowed: false, degraded: true });
    controller.abort();
    expect(await turn).toBe('AbortError');
    expect((await limiter.consume('k')).allowed).toBe(false);
  } finally {
    client.disconnect();
    await proxy.stop();
  }
});
