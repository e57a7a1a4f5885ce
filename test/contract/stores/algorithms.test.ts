import { admitted, Clock, hit, remaining, setUp, STORES } from './stores';

const HOUR = 3_600_000;

describe.each(STORES)('$name', (store) => {
  describe.each(['token-bucket', 'gcra', 'leaky-bucket'])('%s', (algorithm) => {
    test('at 1 a second, emptied and asked again at 200 ms, says to wait 800', async () => {
      const { limiter, clock } = setUp(store, { algorithm, limit: 1, window: '1s' });
      await limiter.consume('k');
      clock.pass(200);
      expect(await limiter.consume('k')).toMatchObject({ allowed: false, retryAfterMs: 800, resetMs: 800 });
    });

    test('holds burst, and refills at the rate', async () => {
      const { limiter, clock } = setUp(store, { algorithm, limit: 10, window: '1s', burst: 50 });
      expect(await limiter.consume('k', 51)).toMatchObject({ reason: 'never-fits', limit: 50 });
      expect(await admitted(limiter, 60)).toBe(50);
      clock.pass(1250);
      expect(await admitted(limiter, 60)).toBe(12);
      clock.pass(50);
      expect(await admitted(limiter, 60)).toBe(1);
    });
  });

  test('a bucket of 3 a second, never allowed to fill, does not drift', async () => {
    const { limiter, clock } = setUp(store, { algorithm: 'token-bucket', limit: 3, window: '1s' });
    const steps = limiter.store.namespace ? 2000 : 1_000_000;
    const startedAt = clock.now;
    let count = await admitted(limiter, 3);
    for (let step = 0; step < steps; step++) {
      clock.pass(100 + (step % 200));
      const decision = limiter.consume('k');
      if ((limiter.store.remote ? await decision : decision).allowed) count++;
    }
    expect(count).toBe(3 + Math.floor(((clock.now - startedAt) * 3) / 1000));
  });

  test('a leaky bucket gives ten at once turns at 0, 200 ... 1000 ms, and refuses four', async () => {
    const { limiter } = setUp(store, { algorithm: 'leaky-bucket', limit: 5, window: '1s', burst: 6 });
    const turns = (await hit(limiter, 10)).map(({ reason, delayMs }) => reason ?? delayMs);
    expect(turns).toEqual([0, 200, 400, 600, 800, 1000, 'limit', 'limit', 'limit', 'limit']);
  });

  test('a sliding counter weighs the last window by how much of it is still in reach', async () => {
    const { limiter, clock } = setUp(store, { algorithm: 'sliding-counter', limit: 100, window: '1m' });
    await limiter.consume('k', 80);
    clock.pass(75_000);
    expect(await remaining(limiter)).toBe(40);
  });

  describe('fixed-window', () => {
    const algorithm = 'fixed-window';

    test.each([
      [false, 60_000],
      [true, 45_000],
    ])('with align: %p, a hit at 15 s past the minute opens a window of %i ms', async (align, resetMs) => {
      const { limiter, clock } = setUp(store, { algorithm, limit: 2, window: '1m', align });
      clock.pass(15_000);
      expect((await limiter.consume('k')).resetMs).toBe(resetMs);
      clock.pass(resetMs - 1);
      expect(await admitted(limiter, 3)).toBe(1);
      clock.pass(1);
      expect(await admitted(limiter, 3)).toBe(2);
    });

    test.each([
      ['day', undefined, '2027-01-04T00:00Z', [24, 24]],
      ['day', 'Asia/Kathmandu', '2027-01-04T00:00+05:45', [24, 24]],
      ['day', 'Europe/Berlin', '2027-03-27T00:00+01:00', [24, 23, 24]],
      ['day', 'Europe/Berlin', '2027-10-30T00:00+02:00', [24, 25, 24]],
      ['day', 'Australia/Lord_Howe', '2024-10-05T00:00+10:30', [24, 23.5, 24]],
      // Midnight did not happen on the second of these days, and then happened twice.
      ['day', 'America/Havana', '2024-03-09T00:00-05:00', [24, 23, 24]],
      ['day', 'America/Havana', '2024-11-02T00:00-04:00', [24, 25, 24]],
      ['day', 'UTC', '2028-02-28T00:00Z', [24, 24, 24]],
      ['month', 'UTC', '2026-12-01T00:00Z', [31 * 24, 31 * 24, 28 * 24]],
      ['month', 'America/New_York', '2028-02-01T00:00-05:00', [29 * 24, 31 * 24 - 1, 30 * 24]],
    ])('a calendar %s in %s from %s lasts %p hours', async (calendar, timeZone, from, hours) => {
      const options = { algorithm, limit: 2, calendar, timeZone };
      const { limiter, clock } = setUp(store, options, new Clock(Date.parse(from)));
      for (const length of hours) {
        expect(await limiter.consume('k')).toMatchObject({ remaining: 1, resetMs: length * HOUR });
        clock.pass(length * HOUR - 1);
        expect((await hit(limiter, 2)).map((each) => each.retryAfterMs)).toEqual([0, 1]);
        expect((await limiter.consume('latecomer')).resetMs).toBe(1);
        clock.pass(1);
      }
    });
  });

  describe('concurrency', () => {
    test('a slot is freed once, however often it is released', async () => {
      const { limiter } = setUp(store, { algorithm: 'concurrency', limit: 2 });
      const [first, , refusal] = await hit(limiter, 3);
      for (const decision of [first, first, refusal]) await limiter.release(decision);
      await limiter.refund(first);
      expect(await admitted(limiter, 3)).toBe(1);
    });

    test('beside a rate limit it counts requests, and a release leaves the rate charged', async () => {
      const limits = [
        { algorithm: 'concurrency', limit: 2 },
        { limit: 100, window: '1m' },
      ];
      const { limiter } = setUp(store, { limits });
      const decision = await limiter.consume('k', 30);
      expect(decision.limits.map((each) => each.remaining)).toEqual([1, 70]);
      await limiter.release(decision);
      expect((await limiter.peek('k')).limits.map((each) => each.remaining)).toEqual([2, 70]);
    });
  });
});
