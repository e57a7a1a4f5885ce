import { admitted, Clock, hit, limitOf, setUp, STORES, timed } from './stores';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const MONTH = { name: 'month', algorithm: 'fixed-window', calendar: 'month', limit: 100 };
const keyed = (algorithms) => algorithms.filter((name) => name !== 'count-min');
const used = async (limiter, key = 'k') => (await limiter.usage(key)).map((each) => each.used);
const failure = async (call) => {
  try {
    await call();
  } catch (error) {
    return error;
  }
};

describe.each(STORES)('$name', (store) => {
  describe.each(store.algorithms)('%s', (algorithm) => {
    test('usage charges nothing, and an unknown key has used nothing', async () => {
      const { limiter } = setUp(store, { ...limitOf(algorithm, 5), name: 'api' });
      expect(await limiter.usage('k')).toEqual([{ name: 'api', used: 0, resetMs: 0, blockedMs: 0 }]);
      const { resetMs } = await limiter.consume('k', 3);
      for (let i = 0; i < 2; i++) {
        expect(await limiter.usage('k')).toEqual([{ name: 'api', used: 3, resetMs, blockedMs: 0 }]);
      }
    });

    test('a dry-run limit counts above its amount, but only what the others admit', async () => {
      const soft = { ...limitOf(algorithm, 2), name: 'soft', dryRun: true };
      const { limiter } = setUp(store, { limits: [soft, { name: 'hard', limit: 5, window: '1m' }] });
      const decisions = await hit(limiter, 7);
      expect(decisions[1]).toMatchObject({ allowed: true, reason: undefined, name: 'hard', delayMs: 0 });
      const over = { allowed: true, dryRun: true, refusedBy: ['soft'], name: 'hard', remaining: 2 };
      expect(decisions[2]).toMatchObject(over);
      expect(decisions[6]).toMatchObject({ allowed: false, refusedBy: ['hard'] });
      expect(await used(limiter)).toEqual([5, 5]);
    });

    test('clear forgets every key, and leaves the limit working', async () => {
      const { limiter, store: cleared } = setUp(store, limitOf(algorithm, 2));
      const neighbour = setUp(store, limitOf(algorithm, 2)).limiter;
      await Promise.all([hit(limiter, 3), hit(limiter, 1, 'other'), hit(neighbour, 1)]);
      await cleared.clear();
      expect(cleared.size).toBe(0);
      expect([await used(limiter, 'other'), await used(neighbour)]).toEqual([[0], [1]]);
      expect(await admitted(limiter, 3)).toBe(2);
    });
  });

  describe.each(keyed(store.algorithms))('%s', (algorithm) => {
    test('a shorter block does not cut a longer one short, and a block of 0 does nothing', async () => {
      const { limiter, clock } = setUp(store, limitOf(algorithm, 5));
      await limiter.block('free', 0);
      expect(await admitted(limiter, 1, 'free')).toBe(1);
      for (const duration of ['2h', '1s', 0]) await limiter.block('k', duration);
      clock.pass(2 * HOUR - 1);
      expect(await limiter.consume('k')).toMatchObject({ allowed: false, blockedMs: 1, blockedBy: 'block' });
      clock.pass(1);
      expect(await admitted(limiter, 1)).toBe(1);
    });

    test('unblock lifts a block and keeps the use', async () => {
      const { limiter } = setUp(store, limitOf(algorithm, 5));
      const { resetMs } = await limiter.consume('k', 3);
      await limiter.block('k', '1h');
      expect(await admitted(limiter, 1)).toBe(0);
      expect(await limiter.usage('k')).toMatchObject([{ used: 3, resetMs, blockedMs: HOUR }]);
      await limiter.unblock('k');
      expect(await limiter.usage('k')).toMatchObject([{ used: 3, resetMs, blockedMs: 0 }]);
      expect(await admitted(limiter, 5)).toBe(2);
    });

    test('a refund from before clear gives nothing back after it', async () => {
      const { limiter, store: cleared } = setUp(store, limitOf(algorithm, 5));
      const old = await limiter.consume('k');
      await cleared.clear();
      await limiter.consume('k');
      await limiter.refund(old);
      expect(await used(limiter)).toEqual([1]);
    });
  });

  describe.each(keyed(timed(store)))('%s over time', (algorithm) => {
    test('adjust records use above the limit, and gives it back down to 0', async () => {
      const options = { ...limitOf(algorithm, 10), name: 'api' };
      const { limiter, another } = setUp(store, options);
      const worker = another(options);
      await limiter.consume('k', 4);
      await worker.adjust('k', 21);
      expect(await limiter.consume('k')).toMatchObject({ allowed: false, used: 25, remaining: 0 });
      await worker.adjust('k', '-17');
      expect(await admitted(limiter, 5)).toBe(2);
      await worker.adjust('k', -1000);
      expect(await used(limiter)).toEqual([0]);
      expect(await admitted(limiter, 15)).toBe(10);
    });

    test('a credit reaches back over earlier charges', async () => {
      const { limiter, clock } = setUp(store, limitOf(algorithm, 10, '1d'));
      for (let i = 0; i < 3; i++, clock.pass(20 * MINUTE)) await limiter.consume('k', 3);
      await limiter.adjust('k', -7);
      expect(await used(limiter)).toEqual([2]);
    });

    test('unblock lifts a lock-out, and the next starts short again', async () => {
      const lockout = { duration: '1h', max: '1d' };
      const { limiter, clock } = setUp(store, { ...limitOf(algorithm, 1, '1s'), lockout });
      await hit(limiter, 2);
      clock.pass(MINUTE);
      expect(await limiter.peek('k')).toMatchObject({ blockedBy: 'lockout', blockedMs: HOUR - MINUTE });
      await limiter.unblock('k');
      expect(await hit(limiter, 2)).toMatchObject([{ allowed: true }, { lockoutMs: HOUR }]);
    });

    test('usage and adjust go by the amounts of the last request, and choose none', async () => {
      const [limit, window] = [jest.fn(() => 10), jest.fn(() => '1d')];
      const { limiter, clock } = setUp(store, { algorithm, limit, window });
      await limiter.consume('k', 4);
      clock.pass(HOUR);
      await limiter.adjust('k', 3);
      clock.pass(HOUR);
      expect(await used(limiter)).toEqual([7]);
      expect([limit.mock.calls.length, window.mock.calls.length]).toEqual([1, 1]);
    });

    test('a refund from under another window gives back no more than it took', async () => {
      const { limiter } = setUp(store, {
        algorithm,
        limit: (_, plan) => plan[0],
        window: (_, plan) => plan[1],
      });
      const first = await limiter.consume('k', 1, { context: [10, '1s'] });
      const flood = async () => {
        const attempt = () => limiter.consume('k', 1, { context: [100, '1h'] });
        return (await Promise.all(Array.from({ length: 120 }, attempt))).filter((each) => each.allowed)
          .length;
      };
      expect(await flood()).toBe(99);
      await limiter.refund(first);
      expect(await flood()).toBeLessThanOrEqual(1);
    });

    test('that refund gives back no more when it comes late', async () => {
      const options = { algorithm, limit: (_, plan) => plan[0], window: (_, plan) => plan[1] };
      const { limiter, clock } = setUp(store, options);
      const first = await limiter.consume('k', 1, { context: [10, '1s'] });
      const hourly = { context: [100, '1h'] };
      await limiter.consume('k', 99, hourly);
      clock.pass(5000);
      const before = await limiter.peek('k', 0, hourly);
      await limiter.refund(first);
      expect((await limiter.peek('k', 0, hourly)).remaining).toBeLessThanOrEqual(before.remaining + 1);
    });
  });

  test(`adjust does not guess the rate of a bucket that goes by plan`, async () => {
    const bucket = { name: 'api', algorithm: 'token-bucket', window: '1m' };
    const { limiter, another, clock } = setUp(store, { ...bucket, limit: (_key, plan) => plan.perMinute });
    expect(await failure(() => limiter.adjust('k', 500))).toMatchObject({ option: 'context' });
    await limiter.adjust('k', 500, { context: { perMinute: 100 } });
    await limiter.adjust('k', 100);
    clock.pass(2 * MINUTE);
    expect(await used(limiter)).toEqual([400]);

    const fixedRate = another({ ...bucket, name: 'other', limit: 100, burst: () => 5 });
    await fixedRate.adjust('k', 500);
    clock.pass(MINUTE);
    expect(await used(fixedRate)).toEqual([400]);
  });

  describe('a month from each billing day', () => {
    const BILLED = { ...MONTH, anchor: (_, { anchor }) => anchor, timeZone: (_, { zone }) => zone };
    const at = (time) => new Clock(Date.parse(time));
    const endOf = (clock, { resetMs }) => new Date(clock.now + resetMs).toISOString().slice(0, 13);

    test('ends at midnight where each customer is', async () => {
      const { limiter, clock } = setUp(store, BILLED, at('2027-03-01T12:00Z'));
      const customers = [
        { anchor: '2026-12-31', zone: 'Europe/Berlin' },
        { anchor: '2026-06-15', zone: 'America/New_York' },
        {},
      ];
      const decisions = await Promise.all(
        customers.map((context, key) => limiter.consume(key, 1, { context })),
      );
      expect(decisions.map((each) => endOf(clock, each))).toEqual([
        '2027-03-30T22',
        '2027-03-15T04',
        '2027-04-01T00',
      ]);
    });

    test('keeps its end and its use when the anchor and zone change, which apply after it', async () => {
      const { limiter, clock } = setUp(store, BILLED, at('2027-01-20T00:00Z'));
      await limiter.consume('k', 100, { context: { anchor: '2027-01-15' } });
      const moved = { context: { anchor: '2027-01-22', zone: 'Asia/Tokyo' } };
      clock.pass(5 * DAY);
      const refusal = await limiter.consume('k', 1, moved);
      expect([refusal.allowed, endOf(clock, refusal)]).toEqual([false, '2027-02-15T00']);
      clock.pass(refusal.retryAfterMs);
      const fresh = await limiter.consume('k', 1, moved);
      expect([fresh.used, endOf(clock, fresh)]).toEqual([1, '2027-02-21T15']);
    });

    test('is started by adjust only with a context', async () => {
      const { limiter, clock } = setUp(store, BILLED, at('2027-01-20T00:00Z'));
      const needsContext = { code: 'INVALID_OPTION', option: 'context' };
      expect(await failure(() => limiter.adjust('k', 5))).toMatchObject(needsContext);
      await limiter.block('k', '1h');
      expect(await failure(() => limiter.adjust('k', 5))).toMatchObject(needsContext);
      await limiter.adjust('k', -5);
      await limiter.adjust('k', 5, { context: { anchor: '2027-01-15' } });
      await limiter.adjust('k', 2);
      const [usage] = await limiter.usage('k');
      expect([usage.used, endOf(clock, usage)]).toEqual([7, '2027-02-15T00']);
    });

    test('is started by a late settle at the right anchor', async () => {
      const { limiter, clock } = setUp(store, BILLED, at('2027-01-14T23:59Z'));
      const decision = await limiter.consume('k', 1, { context: { anchor: '2026-01-15' } });
      clock.pass(2 * MINUTE);
      await limiter.settle(decision, 9);
      const [usage] = await limiter.usage('k');
      expect([usage.used, endOf(clock, usage)]).toEqual([8, '2027-02-15T00']);
    });
  });

  test('a calendar week starts on Monday', async () => {
    const { limiter, clock } = setUp(store, { ...MONTH, calendar: 'week' }, new Clock(Date.UTC(2027, 0, 9)));
    expect((await limiter.consume('k', 100)).resetMs).toBe(2 * DAY);
    clock.pass(2 * DAY);
    expect(await limiter.consume('k')).toMatchObject({ used: 1, resetMs: 7 * DAY });
  });

  test('burst goes by plan, and an upgrade keeps the use', async () => {
    const options = { algorithm: 'token-bucket', limit: 1, window: '1h', burst: async (_, burst) => burst };
    const { limiter } = setUp(store, options);
    const flood = async (context) => {
      const decisions = await Promise.all(
        Array.from({ length: 30 }, () => limiter.consume('k', 1, { context })),
      );
      return decisions.filter((each) => each.allowed).length;
    };
    expect([await flood(3), await flood('20')]).toEqual([3, 17]);
  });

  describe('requests, input tokens and output tokens', () => {
    const limits = [
      { name: 'requests', limit: 10, window: '1m' },
      { name: 'input', limit: 1000, window: '1m', cost: (_, call) => call.input },
      { name: 'output', limit: 1000, window: '1m', cost: async (_, call) => call.output },
    ];
    const context = { input: 100, output: 500 };

    test('are one decision, each at its own cost', async () => {
      const { limiter } = setUp(store, { limits });
      for (let i = 0; i < 2; i++) await limiter.consume('k', 1, { context });
      expect((await limiter.consume('k', 1, { context })).refusedBy).toEqual(['output']);
      expect(await used(limiter)).toEqual([2, 200, 1000]);
    });

    test('are settled by name, up and down at once, and only once', async () => {
      const { limiter } = setUp(store, { limits });
      const decision = await limiter.consume('k', 1, { context });
      expect(await failure(() => limiter.settle(decision, 900))).toMatchObject({ code: 'INVALID_COST' });
      for (const input of [1200, 5]) await limiter.settle(decision, { input, output: '40' });
      expect(await used(limiter)).toEqual([1, 1200, 40]);
    });

    test('are adjusted by name, and blocked and unblocked together, with no request', async () => {
      const { limiter } = setUp(store, { limits });
      await limiter.consume('k', 1, { context });
      await limiter.adjust('k', { input: 7, output: -200, requests: undefined });
      await limiter.block('k', '1h');
      await limiter.unblock('k');
      expect(await limiter.usage({ output: 'k' })).toMatchObject([{ name: 'output', blockedMs: 0 }]);
      expect(await used(limiter)).toEqual([1, 107, 300]);
    });
  });
});
