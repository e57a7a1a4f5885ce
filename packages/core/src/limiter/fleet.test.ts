import { createLimiter, memoryStore } from 'sluicegate';
import { wrapStore } from 'sluicegate/internal';

// Several processes in simulated time: limiters that reach one memory store, each at its own distance.

const RATES = [
  'sliding-window',
  'sliding-log',
  'sliding-counter',
  'fixed-window',
  'token-bucket',
  'gcra',
  'leaky-bucket',
];
const range = (length) => Array.from({ length }, (_, i) => i);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const pass = (ms) => jest.advanceTimersByTimeAsync(ms);
const sleep = (ms) => ms > 0 && new Promise((resolve) => setTimeout(resolve, ms));

let shared;
/** When each caller was let go. */
let departures;
beforeEach(() => {
  jest.useFakeTimers({ now: 0 });
  shared = memoryStore();
  departures = [];
});
afterEach(() => jest.useRealTimers());

function processAt(roundTripMs, options) {
  const self = { units: 0, calls: 0, isDead: false, stalledUntil: 0, limiter: undefined, backlog };
  const store = wrapStore(shared, async (op) => {
    if (self.isDead) return new Promise(() => undefined);
    self.calls++;
    await sleep(roundTripMs / 2);
    const decision = shared.apply(op);
    await sleep(roundTripMs / 2);
    await sleep(self.stalledUntil - Date.now());
    return decision;
  });
  self.limiter = createLimiter({ name: 'upstream', ...options, store });

  /** Keeps `depth` calls waiting. */
  function backlog(depth, { cost = 1, jobMs = () => 0, key = () => 'k' } = {}) {
    const job = async () => {
      self.units += cost;
      departures.push(Date.now());
      await sleep(jobMs());
    };
    const call = self.limiter.wrap(job, { key, cost });
    const again = () => call().then(again);
    range(depth).forEach(again);
    return self;
  }
  return self;
}

/** Lets the first burst go by, and then expects equal shares of nearly all of `allowance`. */
async function expectFairShares(fleet, forMs, allowance) {
  await pass(2500);
  for (const each of fleet) each.units = 0;
  await pass(forMs);
  const units = fleet.map((each) => each.units);
  expect(sum(units) / allowance).toBeGreaterThanOrEqual(0.9);
  expect(Math.min(...units) / (sum(units) / fleet.length)).toBeGreaterThanOrEqual(0.7);
}

function mostWithin(spanMs) {
  return Math.max(
    ...departures.map((from) => departures.filter((at) => at >= from && at < from + spanMs).length),
  );
}

describe.each(RATES)('%s', (algorithm) => {
  test.each([
    ['equal costs', [1, 1, 1]],
    ['a dear call nearby', [8, 1, 1]],
    ['a dear call far away', [1, 2, 8]],
  ])('three processes get equal shares, with %s', async (_, costs) => {
    const limit = { algorithm, limit: 60, window: 1000 };
    const fleet = [0, 6, 20].map((tripMs, i) => processAt(tripMs, limit).backlog(100, { cost: costs[i] }));
    await expectFairShares(fleet, 8000, 480);
  });

  test('three processes share a limit that is smaller than the fleet', async () => {
    const limit = { algorithm, limit: 2, window: 500 };
    const fleet = [0, 6, 20].map((tripMs) => processAt(tripMs, limit).backlog(10));
    // A sliding counter rounds the last window's share up, so of two it admits one.
    await expectFairShares(fleet, 15_000, algorithm === 'sliding-counter' ? 30 : 60);
  });

  test('processes whose callers each have a key of their own share a global limit', async () => {
    const limits = [
      { name: 'all', algorithm, limit: 200, window: 1000 },
      { name: 'user', limit: 5, window: 1000 },
    ];
    let users = 0;
    const key = () => ({ all: 'all', user: users++ });
    const fleet = [0, 20].map((tripMs) =>
      processAt(tripMs, { name: undefined, limits }).backlog(150, { key }),
    );
    await expectFairShares(fleet, 3000, 600);
  });

  test.each(['wait', 'consume'])(
    'a cost of 8 is served while another process keeps calling %s for 1',
    async (method) => {
      const limit = { algorithm, limit: 10, window: 300 };
      const near = processAt(0, limit);
      if (method === 'wait') near.backlog(20);
      else setInterval(() => near.limiter.consume('k'), 1);
      await pass(1000);
      const served = jest.fn();
      void processAt(10, limit).limiter.wait('k', 8).then(served);
      await pass(1200);
      expect(served).toHaveBeenCalledWith(expect.objectContaining({ allowed: true }));
    },
  );

  test('the turns of a process that dies go to the others within three seconds, at few calls', async () => {
    const limit = { algorithm, limit: 100, window: 200 };
    const [living, dying] = [0, 6].map((tripMs) => processAt(tripMs, limit).backlog(150));
    await pass(500);
    dying.isDead = true;
    await pass(700);
    living.calls = 0;
    await pass(1000);
    expect(living.calls).toBeLessThan(70);
    await pass(1300);
    living.units = 0;
    await pass(1000);
    expect(living.units).toBeGreaterThanOrEqual(450);
  });
});

describe('concurrency', () => {
  test.each([1, 2, 3, 10])('three processes share %i slots, with jobs of ten round trips', async (limit) => {
    let seed = 1;
    const jobMs = () => 90 + ((seed = (seed * 48_271) % 2_147_483_647) % 21);
    const fleet = [0, 4, 10].map((tripMs) =>
      processAt(tripMs, { algorithm: 'concurrency', limit }).backlog(30, { jobMs }),
    );
    await expectFairShares(fleet, 30_000 / Math.sqrt(limit), 300 * Math.sqrt(limit));
  });

  test('a call that needs most of the slots is served', async () => {
    const limit = { algorithm: 'concurrency', limit: 10 };
    processAt(0, limit).backlog(30, { jobMs: () => 100 });
    await pass(1000);
    const served = jest.fn();
    void processAt(10, limit).limiter.wait('k', 8).then(served);
    await pass(600);
    expect(served).toHaveBeenCalledWith(expect.objectContaining({ allowed: true }));
  });
});

test.each([
  ['a rate', { limit: 1, window: '1h' }, 65],
  ['a slot', { algorithm: 'concurrency', limit: 1 }, 330],
])('a minute of waiting for %s takes as few calls for 1,000 waiters as for one', async (_, limit, most) => {
  const fleet = [1, 1000].map((depth) => {
    const each = processAt(2, limit);
    void each.limiter.consume(depth);
    return each.backlog(depth, { key: () => depth });
  });
  await pass(60_000);
  expect(fleet[1].calls).toBe(fleet[0].calls);
  expect(fleet[1].calls).toBeLessThanOrEqual(most);
});

test.each([1000, 60_000])(
  'an admission from before a stall does not crowd the next window of %i ms',
  async (window) => {
    const only = processAt(2, { limit: 10, window });
    only.stalledUntil = 700;
    only.backlog(10);
    await pass(4 * window);
    expect(departures.length).toBeGreaterThanOrEqual(30);
    expect(mostWithin(window - 1)).toBe(10);
  },
);

describe.each(['sliding-window', 'sliding-log'])('%s never lets more than its limit go', (algorithm) => {
  const limit = { algorithm, limit: 10, window: 1000 };

  test.each([5, 15, 21, 30])('when the first answers take %i ms', async (stallMs) => {
    const only = processAt(2, limit);
    only.stalledUntil = stallMs;
    only.backlog(10);
    await pass(4000);
    expect(mostWithin(1000)).toBe(10);
  });

  test('when one stall follows another', async () => {
    const only = processAt(2, limit);
    only.stalledUntil = 300;
    setTimeout(() => (only.stalledUntil = 700), 301);
    only.backlog(10);
    await pass(4000);
    expect(departures.length).toBeGreaterThanOrEqual(30);
    expect(mostWithin(1000)).toBe(10);
  });

  test('when a near process follows a far one', async () => {
    for (const tripMs of [0, 6, 40]) processAt(tripMs, limit).backlog(10);
    await pass(10_000);
    expect(departures.length).toBeGreaterThanOrEqual(90);
    expect(mostWithin(1000)).toBe(10);
  });
});

test('a window of 100 ms is still 90% used', async () => {
  await expectFairShares([processAt(0, { limit: 10, window: 100 }).backlog(30)], 3000, 300);
});

test('a store that is far away is not taken for a stall for long', async () => {
  const { limiter } = processAt(150, { limit: 100, window: 1000 });
  const waits = (async () => {
    while (departures.length < 10) departures.push((await limiter.wait('k')).allowed && Date.now());
  })();
  await pass(3000);
  await waits;
  expect(departures[9] - departures[4]).toBe(5 * 150);
});
