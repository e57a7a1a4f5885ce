import { admitted, hit, limitOf, remaining, setUp, STORES, timed } from './stores';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

describe.each(STORES)('$name', (store) => {
  describe.each(store.algorithms)('%s', (algorithm) => {
    const start = (limit) => setUp(store, limitOf(algorithm, limit));

    test('admits exactly the limit of 100 hits in one millisecond, for each key', async () => {
      const { limiter } = start(5);
      const decisions = await hit(limiter, 100);
      expect(decisions.slice(0, 6).map((each) => each.remaining)).toEqual([4, 3, 2, 1, 0, 0]);
      expect(decisions.map((each) => each.reason)).toEqual([...Array(5), ...Array(95).fill('limit')]);
      expect(await admitted(limiter, 9, 'other')).toBe(5);
    });

    test('a refused request costs nothing', async () => {
      const { limiter } = start(100);
      expect(await limiter.consume('k', 60)).toMatchObject({ allowed: true, remaining: 40 });
      expect(await limiter.consume('k', 60)).toMatchObject({ allowed: false, remaining: 40 });
      expect(await limiter.consume('k', 10)).toMatchObject({ allowed: true, remaining: 30 });
    });

    test('a peek, or a cost of 0, charges nothing', async () => {
      const { limiter } = start(2);
      expect(await limiter.peek('k')).toMatchObject({ allowed: true, remaining: 2, resetMs: 0 });
      expect(await admitted(limiter, 5, 'k', 0)).toBe(5);
      expect(await admitted(limiter, 5)).toBe(2);
      expect(await limiter.peek('k')).toMatchObject({ allowed: false, reason: 'limit' });
      expect(await admitted(limiter, 1, 'k', 0)).toBe(1);
    });

    test.each([6, 2 ** 32 + 1, 1e300])(
      'a cost of %p never fits in 5, and no wait is promised',
      async (cost) => {
        const { limiter } = start(5);
        const refusal = { allowed: false, reason: 'never-fits', retryAfterMs: Infinity, remaining: 5 };
        expect(await limiter.consume('k', cost)).toMatchObject({ ...refusal, degraded: false });
        expect(await admitted(limiter, 6)).toBe(5);
      },
    );

    test('a negative, NaN or infinite cost is an error, and changes nothing', async () => {
      const { limiter } = start(5);
      await limiter.consume('k', 2);
      for (const cost of [-1, NaN, Infinity, -Infinity, 0.5, '', null]) {
        await expect(async () => limiter.consume('k', cost)).rejects.toMatchObject({ code: 'INVALID_COST' });
      }
      expect(await remaining(limiter)).toBe(3);
    });

    test('a limit of 0 refuses the first request, even a free one', async () => {
      const { limiter } = start(0);
      for (const cost of [1, 0]) expect((await limiter.consume('k', cost)).reason).toBe('never-fits');
    });

    test('a limit that goes from 10 to 100 or to 3 with 5 used leaves 95 or 0', async () => {
      let amount = 10;
      const { limiter } = start(() => amount);
      await limiter.consume('k', 5);
      amount = 100;
      expect(await remaining(limiter)).toBe(95);
      amount = 3;
      expect(await limiter.consume('k')).toMatchObject({ allowed: false, remaining: 0 });
    });

    test('the largest limit counts to the last unit', async () => {
      const { limiter } = start(1e12);
      await limiter.consume('k', 1e12 - 3);
      expect(await admitted(limiter, 5)).toBe(3);
    });
  });

  describe.each(timed(store))('%s over time', (algorithm) => {
    const start = (limit, window) => setUp(store, limitOf(algorithm, limit, window));
    /** A sliding counter still weighs a window during the next. */
    const windows = algorithm === 'sliding-counter' ? 2 : 1;

    test.each([100 * 60_000, 3653 * DAY])('a key idle for %i ms has one fresh allowance', async (idleMs) => {
      const { limiter, clock } = start(5, '1m');
      await hit(limiter, 5);
      clock.pass(idleMs);
      expect(await admitted(limiter, 20)).toBe(5);
    });

    test('a clock that steps back an hour gives nothing, and freezes nobody out', async () => {
      const { limiter, clock } = start(5, '1m');
      await hit(limiter, 5);
      clock.pass(-HOUR);
      expect(await remaining(limiter)).toBe(0);
      expect(await admitted(limiter, 5)).toBe(0);
      clock.pass(11_999);
      expect(await admitted(limiter, 5)).toBe(0);
      clock.pass(windows * 60_000 - 11_999);
      expect(await admitted(limiter, 10)).toBe(5);
    });

    test('a window of 30 days still limits', async () => {
      const { limiter, clock } = start(1, '30d');
      await limiter.consume('k');
      clock.pass(30 * DAY - 1);
      expect(await admitted(limiter, 1)).toBe(0);
      clock.pass((windows - 1) * 30 * DAY + 1);
      expect(await admitted(limiter, 2)).toBe(1);
    });

    test.each([
      [1e9, DAY],
      [1e6, 1000],
    ])('%i in %i ms neither overflows nor drifts', async (limit, windowMs) => {
      const { limiter, clock } = start(limit, windowMs);
      for (let round = 0; round < 10; round++) {
        expect(await limiter.consume('k', limit - 1)).toMatchObject({ allowed: true, remaining: 1 });
        expect(await admitted(limiter, 2)).toBe(1);
        expect((await limiter.peek('k', limit)).retryAfterMs).toBe(windows * windowMs);
        clock.pass(windows * windowMs);
      }
    });
  });

  describe('the default algorithm', () => {
    test('does not admit twice the limit around a boundary', async () => {
      const { limiter, clock } = setUp(store, { limit: 10, window: '1s' });
      const counts = [await admitted(limiter, 1)];
      clock.pass(990);
      counts.push(await admitted(limiter, 9));
      clock.pass(20);
      counts.push(await admitted(limiter, 10));
      expect(counts).toEqual([1, 9, 1]);
    });

    test('the wait for a dear request allows for the cheap ones admitted since it was last refused', async () => {
      const { limiter, clock } = setUp(store, { limit: 10, window: '1m' });
      await limiter.consume('k', 5);
      expect((await limiter.consume('k', 10)).retryAfterMs).toBe(60_000);
      clock.pass(500);
      await limiter.consume('k');
      expect(await limiter.consume('k', 10)).toMatchObject({ remaining: 4, retryAfterMs: 60_000 });
    });

    test('stays exact on a key that is never idle, whatever it has spent in all', async () => {
      const { limiter, clock } = setUp(store, { limit: 1e12, window: 3000 });
      const third = 333_333_333_333;
      const left = new Set();
      for (let step = 0; step < (limiter.store.namespace ? 300 : 40_000); step++, clock.pass(1000)) {
        const decision = await limiter.consume('k', third);
        if (step >= 2) left.add(decision.remaining);
      }
      expect([...left]).toEqual([1]);
    });
  });

  describe('keys and names', () => {
    const ONE = { limit: 1, window: '1m' };

    test('awkward keys are distinct and harmless', async () => {
      const { limiter } = setUp(store, ONE);
      const long = 'x'.repeat(2 ** 20);
      const keys = [
        '',
        ' ',
        'k',
        'K',
        '__proto__',
        'constructor',
        '{x}',
        '{x}y',
        '*',
        'a\r\nb',
        'a\0',
        'é',
        '😀',
      ];
      for (const key of [...keys, long, `${long}y`]) expect(await admitted(limiter, 2, key)).toBe(1);
    });

    test('name and key cannot run together', async () => {
      const { limiter, another } = setUp(store, { ...ONE, name: 'a:b' });
      const other = another({ ...ONE, name: 'a' });
      expect(await admitted(limiter, 2, 'c')).toBe(1);
      for (const key of ['b:c', 'b:sw:1min:c']) expect(await admitted(other, 2, key)).toBe(1);
    });

    test.each([
      ['unnamed, with equal numbers', {}, {}, 1],
      ['of one name, with different windows', { name: 'ip' }, { window: '1d' }, 1],
      ['of one name, with different algorithms', { name: 'ip' }, { algorithm: 'sliding-log' }, 1],
      ['of one name, algorithm and window', { name: 'ip' }, { window: 60_000 }, 0],
    ])('two limiters %s', async (_, both, second, left) => {
      const { limiter, another } = setUp(store, { ...ONE, ...both });
      await limiter.consume('k');
      expect(await admitted(another({ ...ONE, ...both, ...second }), 2)).toBe(left);
    });
  });
});
