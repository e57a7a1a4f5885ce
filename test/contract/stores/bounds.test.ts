import fc from 'fast-check';
import { limitOf, setUp, STORES, timed } from './stores';

/** The model: every admission, kept for ever. */
class Ledger {
  entries = [];
  /** What was spent after `from`, up to and at `to`. */
  spent(from, to = Infinity) {
    return this.entries.reduce((sum, { time, cost }) => (time > from && time <= to ? sum + cost : sum), 0);
  }
}

/** Bursts, trickles and pauses. Gaps are shares of the window, and costs are shares of the limit. */
const traffic = (limits) =>
  fc
    .record({
      limit: limits,
      windowMs: fc.constantFrom(1000, 1001, 60_000, 86_400_000),
      steps: fc.array(
        fc.record({
          gap: fc.constantFrom(0, 0, 0, 0.001, 0.003, 0.007, 0.01, 0.03, 0.1, 0.25, 0.5, 0.999, 1),
          share: fc.constantFrom(0, 0, 0.01, 0.07, 0.1, 0.3, 0.5, 1),
        }),
        { minLength: 40, maxLength: 80 },
      ),
    })
    .map(({ limit, windowMs, steps }) => ({
      limit,
      windowMs,
      steps: steps.map(({ gap, share }) => ({
        gapMs: Math.round(gap * windowMs),
        cost: Math.max(1, Math.floor(share * limit)),
      })),
    }));

const SMALL = fc.integer({ min: 1, max: 100 });
const LARGE = fc.constantFrom(101, 250, 9973, 1e6);
const ANY = fc.oneof(SMALL, LARGE);

describe.each(STORES)('$name', (store) => {
  /** Plays traffic, and shows `check` each decision with the ledger as it was before it. */
  function holds(algorithm, limits, check) {
    const property = fc.asyncProperty(traffic(limits), async ({ limit, windowMs, steps }) => {
      const { limiter, clock } = setUp(store, limitOf(algorithm, limit, windowMs));
      const ledger = new Ledger();
      for (const { gapMs, cost } of steps) {
        clock.pass(gapMs);
        const time = clock.now;
        const decision = await limiter.consume('k', cost);
        await check({ decision, ledger, time, cost, limit, windowMs, limiter, clock });
        if (decision.allowed) ledger.entries.push({ time, cost, turn: time + decision.delayMs });
      }
    });
    return fc.assert(property, { seed: 7, numRuns: store.name === 'memory' ? 25 : 4 });
  }

  test.each([
    ['sliding-window', 'up to a limit of 100', SMALL],
    ['sliding-log', 'at any limit', ANY],
  ])('%s equals a list of timestamps %s', (algorithm, _, limits) =>
    holds(algorithm, limits, ({ decision, ledger, time, cost, limit, windowMs }) => {
      const left = limit - ledger.spent(time - windowMs);
      expect([decision.allowed, decision.remaining]).toEqual(
        cost <= left ? [true, left - cost] : [false, left],
      );
    }),
  );

  test('sliding-window above 100 never admits more, and frees a unit at most 1% of a window late', () =>
    holds('sliding-window', LARGE, ({ decision, ledger, time, cost, limit, windowMs }) => {
      if (decision.allowed) expect(ledger.spent(time - windowMs) + cost).toBeLessThanOrEqual(limit);
      else expect(ledger.spent(time - 1.01 * windowMs) + cost).toBeGreaterThan(limit);
    }));

  test.each([
    [101, 1, 4],
    [1000, 3, 2],
    [100_000, 500, 3],
  ])('sliding-window at %i admits 98% of what the list does under overload', async (limit, cost, gapMs) => {
    const { limiter, clock } = setUp(store, { limit, window: 1000 });
    const [ours, exact] = [new Ledger(), new Ledger()];
    for (let ms = 0; ms < (store.name === 'memory' ? 10_000 : 3000); ms += gapMs, clock.pass(gapMs)) {
      if ((await limiter.consume('k', cost)).allowed) ours.entries.push({ time: ms, cost });
      if (exact.spent(ms - 1000) + cost <= limit) exact.entries.push({ time: ms, cost });
    }
    expect(ours.spent(-1) / exact.spent(-1)).toBeGreaterThanOrEqual(0.98);
    expect(ours.spent(-1)).toBeLessThanOrEqual(exact.spent(-1));
  });

  test.each(store.algorithms.filter((name) => ['fixed-window', 'count-min'].includes(name)))(
    '%s admits the limit in each window, which opens at a hit',
    (algorithm) =>
      holds(algorithm, ANY, ({ decision, ledger, time, cost, limit, windowMs }) => {
        const opening = (at, hit) => (hit.time >= at + windowMs ? hit.time : at);
        const openedAt = [...ledger.entries, { time }].reduce(opening, -Infinity);
        expect(decision.allowed).toBe(ledger.spent(openedAt - 1) + cost <= limit);
      }),
  );

  test('sliding-counter admits while this window and the weighted last are within the limit', () =>
    holds('sliding-counter', ANY, ({ decision, ledger, time, cost, limit, windowMs }) => {
      const start = time - (time % windowMs);
      const weighted = ledger.spent(start - windowMs - 1, start - 1) * (start + windowMs - time);
      expect(decision.allowed).toBe(weighted <= (limit - cost - ledger.spent(start - 1)) * windowMs);
    }));

  test.each(['token-bucket', 'gcra', 'leaky-bucket'])(
    '%s admits just what keeps every span within the burst plus the rate times its length',
    (algorithm) =>
      holds(algorithm, ANY, ({ decision, ledger, time, cost, limit, windowMs }) => {
        const within = ({ time: from }) =>
          (ledger.spent(from - 1) + cost - limit) * windowMs <= (time - from) * limit;
        expect(decision.allowed).toBe(ledger.entries.every(within));
      }),
  );

  test('leaky-bucket spaces turns by what each request costs, to the millisecond', () =>
    holds('leaky-bucket', ANY, ({ decision, ledger, time, limit, windowMs }) => {
      const last = ledger.entries.at(-1);
      if (!decision.allowed || last === undefined) return;
      const earliest = Math.max(time, last.turn + (last.cost * windowMs) / limit);
      expect(Math.abs(time + decision.delayMs - earliest)).toBeLessThan(1);
    }));

  test('concurrency holds at most the limit, and refuses only what would exceed it', () => {
    const steps = fc.array(fc.tuple(fc.boolean(), fc.nat(4)), { minLength: 60, maxLength: 80 });
    const property = fc.asyncProperty(steps, async (moves) => {
      const { limiter } = setUp(store, limitOf('concurrency', 7));
      const held = [];
      for (const [takes, number] of moves) {
        if (!takes) for (const each of held.splice(number, 1)) await limiter.release(each);
        else {
          const used = held.reduce((sum, each) => sum + each.charge.cost, 0);
          const decision = await limiter.consume('k', number);
          expect(decision.allowed).toBe(used + number <= 7);
          if (decision.allowed) held.push(decision);
        }
      }
    });
    return fc.assert(property, { seed: 7, numRuns: 6 });
  });

  describe.each(timed(store))('%s', (algorithm) => {
    test('admits a retry after retryAfterMs, and not a millisecond sooner', async () => {
      let refusals = 0;
      await holds(algorithm, ANY, async ({ decision, cost, limiter, clock }) => {
        if (decision.allowed) return;
        refusals++;
        clock.pass(decision.retryAfterMs - 1);
        const early = await limiter.consume('k', cost);
        clock.pass(1);
        expect([early.retryAfterMs, (await limiter.consume('k', cost)).allowed]).toEqual([1, true]);
      });
      expect(refusals).toBeGreaterThan(20);
    });

    test('has more remaining after resetMs, and not a millisecond sooner', () =>
      holds(algorithm, ANY, async ({ decision, limiter, clock }) => {
        if (decision.allowed) return;
        clock.pass(decision.resetMs - 1);
        const early = await limiter.peek('k');
        clock.pass(1);
        const grown = (await limiter.peek('k')).remaining > decision.remaining;
        expect([early.remaining, grown]).toEqual([decision.remaining, true]);
      }));
  });
});
