import { setTimeout as sleep } from 'node:timers/promises';
import { admitted, hit, limitOf, remaining, setUp, STORES, timed } from './stores';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
/** The keys of a sketch share their counters, so nothing can be given back to one. */
const keyed = (algorithms) => algorithms.filter((name) => name !== 'count-min');

describe.each(STORES)('$name', (store) => {
  const withSlots = store.algorithms.includes('concurrency') ? test : test.skip;

  describe.each(keyed(store.algorithms))('%s', (algorithm) => {
    test('a refund gives the charge back once, and a refusal or a peek has nothing to give', async () => {
      const { limiter } = setUp(store, limitOf(algorithm, 5));
      await limiter.consume('k', 2);
      const [charged, refused] = await hit(limiter, 2, 'k', 2);
      for (const each of [charged, charged, refused, await limiter.peek('k')]) await limiter.refund(each);
      expect(await remaining(limiter)).toBe(3);
    });

    test('reset forgets one key, and a refund from before it has no effect', async () => {
      const { limiter } = setUp(store, limitOf(algorithm, 5));
      const before = await hit(limiter, 5);
      await limiter.consume('other');
      await limiter.reset('k');
      await limiter.refund(before[0]);
      expect(await admitted(limiter, 6)).toBe(5);
      await limiter.refund(before[4]);
      expect([await remaining(limiter), await remaining(limiter, 'other')]).toEqual([0, 4]);
    });

    test('block refuses a key for that long, or until it is reset', async () => {
      const { limiter, clock } = setUp(store, limitOf(algorithm, 5));
      for (const key of ['k', 'pardoned']) await limiter.block(key, '1h');
      clock.pass(HOUR - 1);
      expect(await limiter.consume('k')).toMatchObject({ reason: 'lockout', remaining: 0, retryAfterMs: 1 });
      await limiter.reset('pardoned');
      expect(await admitted(limiter, 6, 'pardoned')).toBe(5);
      clock.pass(1);
      expect(await admitted(limiter, 6)).toBe(5);
    });

    test('is not charged when another limit refuses', async () => {
      const { limiter } = setUp(store, { limits: [limitOf(algorithm, 5), { limit: 2, window: '1s' }] });
      expect(await admitted(limiter, 9)).toBe(2);
      expect((await limiter.peek('k')).limits[0].remaining).toBe(3);
    });
  });

  test('a caller with endless patience starts no lock-out, however deep the debt', async () => {
    const { limiter } = setUp(store, { algorithm: 'gcra', limit: 1, window: '1d', lockout: '1m' });
    await limiter.adjust('k', 1e12);
    const charges = [{ limit: limiter.limits[0], key: 'k', cost: 1 }];
    const refusal = await limiter.store.apply({ kind: 'consume', charges, patienceMs: Infinity });
    expect(refusal.reason).toBe('limit');
  });

  // Gossip has no fixed window that opens at a hit.
  if (store.algorithms.includes('fixed-window')) {
    test('limiters that share counters each keep their own lockout and alignment', async () => {
      const shared = { name: 'api', algorithm: 'fixed-window', limit: 1, window: '1m' };
      const { limiter: plain, another, clock } = setUp(store, shared);
      const [strict, aligned] = [{ lockout: '1h' }, { align: true }].map((own) =>
        another({ ...shared, ...own }),
      );
      clock.pass(20_000);
      expect(await plain.consume('k')).toMatchObject({ resetMs: MINUTE });
      expect(await aligned.consume('other')).toMatchObject({ resetMs: 40_000 });
      expect(await plain.consume('k')).toMatchObject({ reason: 'limit', retryAfterMs: MINUTE });
      expect(await strict.consume('k')).toMatchObject({ reason: 'lockout', retryAfterMs: HOUR });
    });
  }

  describe.each(keyed(timed(store)))('%s over time', (algorithm) => {
    test('a refund after its window has passed credits nothing', async () => {
      const { limiter, clock } = setUp(store, limitOf(algorithm, 5));
      const old = await limiter.consume('k');
      // The key never falls idle, so only the receipt's time can tell that it is stale.
      for (let step = 0; step < 25; step++, clock.pass(5000)) await hit(limiter, 2);
      const before = await remaining(limiter);
      await limiter.refund(old);
      expect(await remaining(limiter)).toBe(before);
    });

    test('settle gives back an overestimate, and charges an underestimate, once', async () => {
      const { limiter } = setUp(store, limitOf(algorithm, 100));
      const over = await limiter.consume('k', 50);
      for (const cost of [20, 0]) await limiter.settle(over, cost);
      expect(await remaining(limiter)).toBe(80);
      const under = await limiter.consume('k', 0);
      for (const cost of [30, 70]) await limiter.settle(under, cost);
      await limiter.refund(under);
      expect(await remaining(limiter)).toBe(50);
    });

    test('settle may leave a debt, which the wait allows for', async () => {
      const { limiter, clock } = setUp(store, limitOf(algorithm, 100));
      await limiter.settle(await limiter.consume('k'), 250);
      const { retryAfterMs, ...refusal } = await limiter.consume('k');
      expect(refusal).toMatchObject({ reason: 'limit', remaining: 0 });
      expect(retryAfterMs).toBeGreaterThanOrEqual(MINUTE);
      clock.pass(retryAfterMs - 1);
      expect(await admitted(limiter, 1)).toBe(0);
      clock.pass(1);
      expect(await admitted(limiter, 1)).toBe(1);
    });

    test('a lock-out is not extended by refusals', async () => {
      const { limiter, clock } = setUp(store, { ...limitOf(algorithm, 2), lockout: '1h' });
      const [, , refusal] = await hit(limiter, 3);
      expect(refusal).toMatchObject({ reason: 'lockout', retryAfterMs: HOUR, lockoutMs: HOUR });
      clock.pass(HOUR - 1);
      expect((await hit(limiter, 3)).map((each) => each.retryAfterMs)).toEqual([1, 1, 1]);
      clock.pass(1);
      expect(await admitted(limiter, 2)).toBe(2);
    });
  });

  describe('several limits', () => {
    const second = { name: 'second', limit: 10, window: '1s' };
    const day = { name: 'day', limit: 100, window: '1d' };
    const left = (decision) => Object.fromEntries(decision.limits.map((each) => [each.name, each.remaining]));

    test.each([[[second, day]], [[day, second]]])(
      'are charged all or none, in either order',
      async (limits) => {
        const { limiter } = setUp(store, { limits });
        expect(await admitted(limiter, 30)).toBe(10);
        const refusal = await limiter.consume('k');
        expect(refusal).toMatchObject({ name: 'second', refusedBy: ['second'], retryAfterMs: 1000 });
        expect(left(refusal)).toEqual({ second: 0, day: 90 });
      },
    );

    test('name all that refused, with the longest wait', async () => {
      const { limiter } = setUp(store, { limits: [second, { ...day, limit: 10 }] });
      const refusal = (await hit(limiter, 11))[10];
      expect(refusal).toMatchObject({ name: 'day', refusedBy: ['second', 'day'], retryAfterMs: 24 * HOUR });
    });

    test('each have their own key, and one with no key does not apply', async () => {
      const { limiter } = setUp(store, { limits: [second, day] });
      await limiter.consume({ second: 'a', day: 'ann' });
      expect(left(await limiter.consume({ second: 'b', day: 'ann' }))).toEqual({ second: 9, day: 98 });
      expect(left(await limiter.consume({ second: 'a', day: undefined }))).toEqual({ second: 8 });
    });

    test('one with a cost of its own keeps it when the request is settled', async () => {
      const { limiter } = setUp(store, { limits: [{ ...second, cost: 1 }, day] });
      await limiter.settle(await limiter.consume('k', 40), 70);
      expect(left(await limiter.peek('k'))).toEqual({ second: 9, day: 30 });
    });
  });

  describe('throttling, in real time', () => {
    const inOrder = [...Array(12).keys()];

    test('wait lets callers out in order, and no faster than the limit', async () => {
      const options = { algorithm: 'gcra', limit: 1, window: 10 };
      const { limiter } = setUp(store, options, { read: Date.now });
      const startedAt = Date.now();
      const order = [];
      await Promise.all(inOrder.map((i) => limiter.wait('k').then(() => order.push(i))));
      expect(order).toEqual(inOrder);
      expect(Date.now() - startedAt).toBeGreaterThanOrEqual(110);
    });

    withSlots('wrap runs calls in order, within the slots, and frees them all', async () => {
      const { limiter } = setUp(store, limitOf('concurrency', 3));
      const order = [];
      let [running, most] = [0, 0];
      const work = async (i) => {
        order.push(i);
        most = Math.max(most, ++running);
        await sleep(5);
        running--;
      };
      await Promise.all(inOrder.map(limiter.wrap(work, { key: 'k' })));
      expect([order, most <= 3, await remaining(limiter)]).toEqual([inOrder, true, 3]);
    });
  });

  withSlots('a reset shows at once, though a refusal was on its way', async () => {
    const { limiter } = setUp(store, { limits: [limitOf('sliding-window', 1), limitOf('concurrency', 5)] });
    await limiter.consume('k');
    await Promise.all([limiter.consume('k'), limiter.reset('k')]);
    expect(await admitted(limiter, 1)).toBe(1);
  });

  describe('lock-outs', () => {
    const ONE = { limit: 1, window: '1s' };

    test('grow with each repeat up to the cap, and are forgiven after that long without one', async () => {
      const { limiter, clock } = setUp(store, { ...ONE, lockout: { duration: '1m', max: '5m' } });
      const minutes = [];
      for (const quietMs of [0, 0, 0, 5 * MINUTE - 1, 5 * MINUTE, 0]) {
        const { retryAfterMs } = (await hit(limiter, 5))[4];
        minutes.push(retryAfterMs / MINUTE);
        clock.pass(retryAfterMs + quietMs);
      }
      expect(minutes).toEqual([1, 2, 4, 5, 5, 1]);
    });

    test(`report the limit's wait if that is longer, and early retries do not put it off`, async () => {
      const { limiter, clock } = setUp(store, { limit: 1, window: '1h', lockout: '1m' });
      expect((await hit(limiter, 2))[1]).toMatchObject({ reason: 'lockout', retryAfterMs: HOUR });
      clock.pass(HOUR - 1);
      expect((await limiter.consume('k')).retryAfterMs).toBe(1);
      clock.pass(1);
      expect(await admitted(limiter, 1)).toBe(1);
    });

    test('are not started by a peek, a cost that never fits, or a refusal by another limit', async () => {
      const limits = [
        { name: 'login', limit: 2, window: '1s', lockout: '1h' },
        { ...ONE, name: 'ip' },
      ];
      const { limiter, clock } = setUp(store, { limits });
      await hit(limiter, 5);
      await limiter.consume({ login: 'k' });
      await limiter.peek('k');
      await limiter.consume('k', 3);
      clock.pass(1000);
      expect(await admitted(limiter, 1)).toBe(1);
    });

    test.each([
      ['refund', 'limit', undefined],
      ['settle', 'limit', 'lockout'],
    ])('wait for provisional charges: %s', async (close, whileOpen, afterwards) => {
      const { limiter } = setUp(store, { limit: 5, window: '1m', lockout: '1h' });
      const attempt = () => limiter.consume('k', 1, { provisional: true });
      const decisions = await Promise.all(Array.from({ length: 6 }, attempt));
      expect(decisions[5].reason).toBe(whileOpen);
      for (const decision of decisions) await limiter[close](decision);
      expect((await attempt()).reason).toBe(afterwards);
    });

    test('are not held off for ever by a provisional charge that nobody closes', async () => {
      const { limiter, clock } = setUp(store, { ...ONE, lockout: { duration: 1, max: '1h' } });
      // The memory of a first lock-out keeps the key in the store from here on.
      await hit(limiter, 2);
      clock.pass(1000);
      await limiter.consume('k', 1, { provisional: true });
      clock.pass(1000);
      expect((await hit(limiter, 2))[1].reason).toBe('lockout');
    });
  });
});
