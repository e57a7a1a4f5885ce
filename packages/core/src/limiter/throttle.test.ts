import { AsyncLocalStorage } from 'node:async_hooks';
import { getEventListeners } from 'node:events';
import { createLimiter, memoryStore } from 'sluicegate';
import { wrapStore } from 'sluicegate/internal';

const DAY = 86_400_000;
const ONE_A_SECOND = { limit: 1, window: '1s' };
const LEAKY = { algorithm: 'leaky-bucket', limit: 5, window: '1s', burst: 6 };
const range = (length) => Array.from({ length }, (_, i) => i);
const pass = (ms) => jest.advanceTimersByTimeAsync(ms);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

let log;
beforeEach(() => {
  jest.useFakeTimers({ now: 0 });
  log = [];
});
afterEach(() => jest.useRealTimers());

describe.each([
  ['answers at once', (inner) => inner],
  // It ignores leads, so that turns come at the same round times on both. fleet.test.ts covers them.
  ['answers later', (inner) => wrapStore(inner, async (op) => inner.apply({ ...op, leadMs: 0 }))],
])('on a store that %s', (_, wrapped) => {
  /** `wait` logs who left the queue, when, and why if not admitted. */
  function setUp(options) {
    const inner = memoryStore();
    const apply = jest.spyOn(inner, 'apply');
    const limiter = createLimiter({ ...options, store: wrapped(inner) });
    const wait = (label, { key = 'k', cost = 1, ...rest } = {}) =>
      limiter.wait(key, cost, rest).then(
        (decision) => (log.push([label, Date.now(), decision.reason].join(' ').trim()), decision),
        (error) => log.push(`${label} ${Date.now()} ${error.name}`),
      );
    return { limiter, wait, apply };
  }

  describe('wait', () => {
    test('serves first come, first served, and a cheap request does not overtake a dear one', async () => {
      const { wait } = setUp({ algorithm: 'token-bucket', limit: 10, window: '1s' });
      [8, 5, 1, 10, 1].forEach((cost, i) => wait(i, { cost }));
      await pass(2000);
      expect(log).toEqual(['0 0', '1 300', '2 400', '3 1400', '4 1500']);
    });

    test('keeps other keys, and the same key under another limit, out of the queue', async () => {
      const { wait } = setUp({ limits: ['ip', 'user'].map((name) => ({ ...ONE_A_SECOND, name })) });
      [{ ip: 'x' }, { ip: 'x' }, { ip: 'y' }, { user: 'x' }].forEach((key, i) => wait(i, { key }));
      await pass(1000);
      expect(log.sort()).toEqual(['0 0', '1 1000', '2 0', '3 0']);
    });

    test('refuses, uncharged, as soon as the turn is known to come after maxWait', async () => {
      const { wait, limiter } = setUp(ONE_A_SECOND);
      [0, 999, '1s', '1.5s'].forEach((maxWait, i) => wait(i, { maxWait }));
      await pass(100);
      const late = wait(4, { maxWait: 100 });
      await pass(1900);
      expect(log).toEqual(['0 0', '1 0 limit', '4 100 limit', '2 1000', '3 1000 limit']);
      expect((await late).retryAfterMs).toBe(900);
      expect((await limiter.peek('k')).remaining).toBe(1);
    });

    test('a higher priority goes first, and equals keep their order', async () => {
      const { wait } = setUp(ONE_A_SECOND);
      wait('first');
      await pass(1);
      [0, -1, 5, 0, '5', 0.5].forEach((priority, i) => wait(i, { priority }));
      await pass(6000);
      expect(log).toEqual(['first 0', '2 1000', '4 2000', '5 3000', '0 4000', '3 5000', '1 6000']);
    });

    test('a higher priority that fits goes at once, and takes the last seat of a full queue', async () => {
      const { wait } = setUp({ limit: 10, window: '1s', maxQueue: 2 });
      range(3).forEach((i) => wait(i, { cost: 8 }));
      await pass(10);
      wait('urgent', { priority: 1, maxWait: 0 });
      await pass(10);
      wait('dear', { cost: 8, priority: 1 });
      await pass(3000);
      expect(log).toEqual(['0 0', 'urgent 10', '2 20 queue-full', 'dear 1000', '1 2000']);
    });

    test.each([
      ['a newcomer', true, ['0 0', '1 10', '2 10', '3 10', 'new 10']],
      ['nobody else', false, ['0 0', '1 1000', '2 1000', '3 1000']],
    ])('those who wait go when their limit is raised and %s comes', async (_, comes, expected) => {
      let limit = 1;
      const { wait } = setUp({ limit: async () => limit, window: '1h' });
      range(4).forEach((i) => wait(i));
      await pass(10);
      limit = 10;
      if (comes) wait('new', { maxWait: 0 });
      await pass(1000);
      expect(log).toEqual(expected);
    });

    test('a limit function that throws during the wait rejects that caller', async () => {
      const limit = jest.fn(() => 1);
      const { wait } = setUp({ limit, window: '1s' });
      range(3).forEach((i) => wait(i));
      await pass(10);
      limit.mockImplementationOnce(() => JSON.parse('{'));
      await pass(1000);
      expect(log).toEqual(['0 0', '1 1000 SyntaxError', '2 1000']);
    });

    test('does not keep waiting what can never fit, or will not queue', async () => {
      const { wait } = setUp(ONE_A_SECOND);
      range(2).forEach((i) => wait(i));
      await pass(10);
      wait('dear', { cost: 2 });
      wait('hasty', { queue: 'none' });
      await pass(0);
      expect(log.sort()).toEqual(['0 0', 'dear 10 never-fits', 'hasty 10 limit']);
    });

    test('bounds the queue over all keys, shares it among them, and has room again as it drains', async () => {
      const { wait } = setUp({ ...ONE_A_SECOND, maxQueue: 2 });
      range(4).forEach((i) => wait(i));
      await pass(1);
      range(3).forEach((i) => wait(`other${i}`, { key: 'other' }));
      await pass(1000);
      wait(4);
      await pass(3000);
      expect(log).toEqual([
        '0 0',
        '3 0 queue-full',
        'other0 1',
        '2 1 queue-full',
        'other2 1 queue-full',
        '1 1000',
        'other1 1001',
        '4 2000',
      ]);
    });

    test('a tenant that fills the queue gets no other refused, and loses only its last calls', async () => {
      const { limiter } = setUp(ONE_A_SECOND);
      const leave = new AbortController();
      const call = limiter.wrap(() => 'served', { key: (tenant) => tenant, signal: leave.signal });
      const calls = (tenant, count) =>
        Promise.all(range(count).map(() => call(tenant).catch((error) => error.cause?.reason ?? 'waiting')));
      const flood = calls('greedy', 10_001);
      await pass(1);
      const others = [calls('a', 3), calls('b', 3)];
      await pass(2000);
      leave.abort();
      expect((await Promise.all(others)).flat()).toEqual(Array(6).fill('served'));
      const runs = { served: 3, waiting: 9994, 'queue-full': 4 };
      expect(await flood).toEqual(Object.entries(runs).flatMap(([fate, count]) => Array(count).fill(fate)));
    });

    test('keys that all overflow the queue end with equal shares', async () => {
      const { wait } = setUp({ ...ONE_A_SECOND, maxQueue: 9 });
      for (const key of 'abc') range(20).forEach(() => wait(key, { key }));
      await pass(20_000);
      const served = log.filter((line) => !line.endsWith('queue-full')).map(([key]) => key);
      expect(served.sort().join('')).toBe('aaaabbbbcccc');
    });

    test.each([
      ['is used up', { limit: 1, window: '1d' }],
      ['can never fit', { limit: 0, window: '1d' }],
      ['locks out', { limit: 1, window: '1d', lockout: '1d' }],
      ['is a full leaky bucket', { algorithm: 'leaky-bucket', limit: 1, window: '1d' }],
    ])('does not wait for a dry-run limit that %s', async (_, soft) => {
      const { wait } = setUp({ limits: [ONE_A_SECOND, { ...soft, dryRun: true }] });
      range(3).forEach((i) => wait(i, { maxWait: '5s' }));
      await pass(3000);
      expect(log.map((line) => line.split(' ', 2).join(' '))).toEqual(['0 0', '1 1000', '2 2000']);
    });

    test('does not count against the bound those who need not wait', async () => {
      const { wait } = setUp({ limit: 100, window: '1s', maxQueue: 1 });
      const decisions = Promise.all(range(101).map((i) => wait(i)));
      await pass(1000);
      expect((await decisions).filter((decision) => !decision.allowed)).toEqual([]);
    });

    test('sits out 30 days, asking less and less often', async () => {
      const { wait, apply, limiter } = setUp({ limit: 1, window: '30d' });
      await limiter.consume('k');
      await pass(0);
      // Stops the store's sweeper, which would run once for each second of those days.
      jest.clearAllTimers();
      apply.mockClear();
      wait(1);
      await pass(30 * DAY);
      expect(log).toEqual([`1 ${30 * DAY}`]);
      expect(apply.mock.calls.length).toBeLessThan(1000);
    });

    test('an abort leaves at once, costs nothing, and lets nobody out early', async () => {
      const { wait } = setUp(ONE_A_SECOND);
      const controllers = range(5).map(() => new AbortController());
      controllers.forEach(({ signal }, i) => wait(i, { signal }));
      await pass(300);
      controllers[1].abort();
      controllers[3].abort();
      await pass(3000);
      expect(log).toEqual(['0 0', '1 300 AbortError', '3 300 AbortError', '2 1000', '4 2000']);
    });

    test('a signal that is aborted already, or while the store answers, costs nothing', async () => {
      const { wait, limiter } = setUp(ONE_A_SECOND);
      const controller = new AbortController();
      wait(0, { signal: controller.signal });
      controller.abort();
      wait(1, { signal: controller.signal });
      await pass(1);
      expect(log).toEqual([expect.stringContaining('AbortError'), expect.stringContaining('AbortError')]);
      expect((await limiter.peek('k')).remaining).toBe(1);
    });

    test('many waiters share one listener on a signal, and leave no timer behind', async () => {
      const { wait } = setUp({ limit: 1, window: '1h' });
      const controller = new AbortController();
      range(100).forEach((i) => wait(i, { signal: controller.signal }));
      await pass(0);
      expect(getEventListeners(controller.signal, 'abort')).toHaveLength(1);
      const timers = jest.getTimerCount();
      controller.abort();
      await pass(0);
      expect(log.filter((line) => line.endsWith('AbortError'))).toHaveLength(99);
      expect(jest.getTimerCount()).toBe(timers - 1);
    });

    test('a refund or a reset moves the queue at once', async () => {
      const { wait, limiter } = setUp({
        limits: [
          { name: 'user', limit: 1, window: '1h' },
          { limit: 9, window: 1 },
        ],
      });
      const [first] = range(3).map((i) => wait(i));
      await pass(10);
      await limiter.refund(await first);
      await pass(10);
      await limiter.reset({ user: 'k' });
      await pass(10);
      expect(log).toEqual(['0 0', '1 10', '2 20']);
    });

    test('waiting starts no lock-out, and giving up does', async () => {
      const { wait } = setUp({ ...ONE_A_SECOND, lockout: '1m' });
      range(2).forEach((i) => wait(i));
      await pass(1000);
      wait(2, { maxWait: 10 });
      wait(3);
      await pass(60_000);
      expect(log).toEqual(['0 0', '1 1000', '2 1000 lockout', '3 61000']);
    });

    test('reports one decision for each call, however often it asked', async () => {
      const { wait, limiter } = setUp(ONE_A_SECOND);
      const seen = [];
      limiter.on('decision', ({ decision }) => seen.push(decision.allowed));
      range(3).forEach((i) => wait(i));
      await pass(2000);
      expect(seen).toEqual([true, true, true]);
    });

    test('each caller continues in its own context', async () => {
      const { wait } = setUp(ONE_A_SECOND);
      const storage = new AsyncLocalStorage();
      const seen = Promise.all(
        range(3).map((i) => storage.run(i, () => wait(i).then(() => storage.getStore()))),
      );
      await pass(2000);
      expect(await seen).toEqual([0, 1, 2]);
    });

    test('an error of the store reaches one caller, and the queue goes on', async () => {
      const { wait, apply } = setUp(ONE_A_SECOND);
      apply.mockImplementationOnce(() => JSON.parse('{'));
      range(2).forEach((i) => wait(i));
      await pass(0);
      expect(log).toEqual(['0 0 SyntaxError', '1 0']);
    });

    test.each([
      ['one key', () => 'k'],
      ['a key each, behind one global limit', (i) => ({ all: 'all', user: i })],
    ])('asks the store a few times a waiter, however many wait: %s', async (_, keyOf) => {
      const all = { name: 'all', algorithm: 'gcra', limit: 100, window: '1s', burst: 1 };
      const { wait, apply } = setUp({ limits: [all, { name: 'user', limit: 1000, window: '1s' }] });
      range(200).forEach((i) => wait(i, { key: keyOf(i) }));
      await pass(2000);
      expect(log).toEqual(range(200).map((i) => `${i} ${i * 10}`));
      expect(apply.mock.calls.length).toBeLessThanOrEqual(3 * 200);
    });

    test('behind other keys on a shared limit, deadlines hold and an abort passes the turn on', async () => {
      const { wait } = setUp({
        limits: [
          { ...ONE_A_SECOND, name: 'all' },
          { name: 'user', limit: 9, window: 1 },
        ],
      });
      const controller = new AbortController();
      const options = [{}, { signal: controller.signal }, {}, {}, { maxWait: 2500 }];
      options.forEach((each, i) => wait(i, { key: { all: 'all', user: i }, ...each }));
      await pass(100);
      controller.abort();
      await pass(5000);
      expect(log).toEqual(['0 0', '1 100 AbortError', '2 1000', '3 2000', '4 2000 limit']);
    });

    test.each([
      [{ maxwait: 1 }],
      [{ maxWait: -1 }],
      [{ queue: true }],
      [{ priority: 'high' }],
      [{ signal: new AbortController() }],
    ])('rejects the options %p', async (options) => {
      const { limiter } = setUp(ONE_A_SECOND);
      await expect(limiter.wait('k', 1, options)).rejects.toMatchObject({
        option: Object.keys(options)[0],
      });
    });
  });

  describe('a leaky bucket', () => {
    const paced = (count) => range(count).map((i) => `${i} ${i * 200}`);

    test('releases at an even pace, beyond its burst too', async () => {
      const { wait } = setUp(LEAKY);
      range(10).forEach((i) => wait(i));
      await pass(2000);
      expect(log).toEqual(paced(10));
    });

    test.each([
      [{ queue: 'unless-paced' }, 6],
      [{ maxWait: 500 }, 3],
      [{ maxWait: 1300 }, 7],
    ])(
      'with %p serves %i of ten, and refuses the rest without sitting out their wait',
      async (options, count) => {
        const { wait } = setUp(LEAKY);
        range(10).forEach((i) => wait(i, options));
        await pass(3000);
        expect(log.filter((line) => !line.endsWith('limit'))).toEqual(paced(count));
        const refusedAt = count > LEAKY.burst ? 200 : 0;
        expect(log.filter((line) => line.endsWith(` ${refusedAt} limit`))).toHaveLength(10 - count);
      },
    );

    test('keeps its pace, and its order, through a stall of the event loop', async () => {
      const { wait } = setUp({ algorithm: 'leaky-bucket', limit: 10, window: '1s' });
      // No timer that is set now fires for 450 ms.
      const setTimer = setTimeout;
      globalThis.setTimeout = (ring, ms) => setTimer(ring, Math.max(ms, 450));
      range(10).forEach((i) => wait(i));
      await pass(0);
      globalThis.setTimeout = setTimer;
      await pass(2000);
      expect(log).toEqual(['0 0', ...range(9).map((i) => `${i + 1} ${500 + i * 100}`)]);
    });

    test('gives a higher priority the next turn, unless that would make someone miss a deadline', async () => {
      const { wait } = setUp(LEAKY);
      [undefined, 250, undefined, undefined].forEach((maxWait, i) => wait(i, { maxWait }));
      await pass(10);
      wait('urgent', { priority: 1 });
      await pass(1000);
      expect(log).toEqual(['0 0', '1 200', 'urgent 400', '2 600', '3 800']);
    });

    test('an abort never lets two out together, and only the last turn is given again', async () => {
      const { wait } = setUp(LEAKY);
      const controllers = range(4).map(() => new AbortController());
      controllers.forEach(({ signal }, i) => wait(i, { signal }));
      await pass(50);
      controllers[1].abort();
      controllers[3].abort();
      await pass(0);
      wait(4);
      await pass(1000);
      expect(log).toEqual(['0 0', '1 50 AbortError', '3 50 AbortError', '2 400', '4 600']);
    });
  });

  describe('wrap', () => {
    const SLOT = { algorithm: 'concurrency', limit: 1 };

    test('passes on this, the arguments and the result, and takes the key and cost from them', async () => {
      const { limiter } = setUp({ limit: 10, window: '1s' });
      function read(tenant, rows) {
        return [this.table, tenant, rows];
      }
      const db = {
        table: 't',
        read: limiter.wrap(read, { key: (tenant) => tenant, cost: (_, rows) => rows }),
      };
      expect(await db.read('acme', 4)).toEqual(['t', 'acme', 4]);
      expect((await limiter.peek('acme')).remaining).toBe(6);
    });

    test.each([
      ['alone', SLOT],
      ['beside a rate limit', { limits: [SLOT, { limit: 100, window: '1s' }] }],
    ])('hands a slot straight on when the function returns or throws: %s', async (_, options) => {
      const run = setUp(options).limiter.wrap(async (i) => {
        log.push(`${i} ${Date.now()}`);
        await sleep(7);
        if (i === 1) throw new Error('Failed');
      });
      const results = Promise.allSettled(range(4).map(run));
      await pass(100);
      expect(log).toEqual(['0 0', '1 7', '2 14', '3 21']);
      expect((await results)[1].reason.message).toBe('Failed');
    });

    test.each([0, 20, 70])('waits %i ms for a slot, then rejects with the decision', async (maxWait) => {
      const fn = jest.fn(() => sleep(1000));
      const run = setUp(SLOT).limiter.wrap(fn, { maxWait });
      run();
      const failure = run().catch((error) => [error.code, error.cause.reason, Date.now()]);
      await pass(1000);
      expect(await failure).toEqual(['REFUSED', 'limit', maxWait]);
      expect(fn).toHaveBeenCalledTimes(1);
    });

    test('notices a slot that another limiter freed', async () => {
      const { limiter, wait } = setUp({ ...SLOT, name: 'db' });
      const other = createLimiter({ ...SLOT, name: 'db', store: limiter.store });
      const held = await other.consume('k');
      wait(0);
      await pass(120);
      await other.release(held);
      await pass(100);
      expect(log).toEqual(['0 128']);
    });

    test('takes the priority from the arguments', async () => {
      const job = (rank) => (log.push(rank), sleep(5));
      const run = setUp(SLOT).limiter.wrap(job, { priority: (rank) => rank });
      run(0);
      await pass(1);
      [1, 3, 2].forEach((rank) => run(rank));
      await pass(100);
      expect(log).toEqual([0, 3, 2, 1]);
    });

    test('checks its options before the first call', () => {
      const { limiter } = setUp(SLOT);
      expect(() => limiter.wrap(undefined)).toThrow(/^fn must be a function/);
      expect(() => limiter.wrap(sleep, { maxWait: 'soon' })).toThrow(/^maxWait must be/);
      expect(() => limiter.wrap(sleep, { cost: -1 })).toThrow(/^A cost must be/);
      expect(() => limiter.wrap(sleep, { key: { nobody: 1 } })).toThrow('"nobody"');
    });
  });
});

test('the options of wait may stand in place of its cost', async () => {
  const limiter = createLimiter(ONE_A_SECOND);
  expect(await limiter.wait('k', { maxWait: 0 })).toMatchObject({ allowed: true, remaining: 0 });
  expect(await limiter.wait('k', { maxWait: 999 })).toMatchObject({ allowed: false, retryAfterMs: 1000 });
});
