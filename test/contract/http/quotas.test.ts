import { connect } from 'node:net';
import { memoryStore } from 'sluicegate';
import { ALGORITHMS } from 'sluicegate/internal';
import { until } from '../../support';
import { ADAPTERS, FRAMEWORKS } from './adapters';
import { header, start, stoppedClock, useRedis } from './app';

const onRedis = useRedis();
const STORES = [
  ['in memory', () => memoryStore()],
  ['on Redis', () => onRedis()],
] as const;

const hold = { 'x-hold': 1 };
const wrong = { 'x-status': 401 };
const many = <T>(count: number, make: () => T) => Array.from({ length: count }, () => make());
const count = (replies, status) => replies.filter((reply) => reply.status === status).length;

/** Starts an app, and watches its limiter from outside. */
async function watched(adapter, options) {
  let limiter;
  const decisions: { allowed: boolean; delayMs: number }[] = [];
  const observe = (made) => (limiter = made).on('decision', ({ decision }) => decisions.push(decision));
  const app = await start(adapter, { ...options, observe });
  const remaining = async () => (await limiter.peek('127.0.0.1', 0)).remaining;
  return Object.assign(app, {
    limiter,
    decisions,
    remaining,
    reaches: (amount: number) => until(async () => (await remaining()) === amount, { intervalMs: 2 }),
  });
}

const soon = (condition) => until(condition, { intervalMs: 2 });

describe.each(ADAPTERS)('$name', (adapter) => {
  describe.each(STORES)('%s', (where, makeStore) => {
    const on = (options) => watched(adapter, { store: makeStore(), ...options });

    // The leaky bucket and concurrency have tests of their own below, and count-min lives in memory only.
    const plain = Object.values(ALGORITHMS).filter(
      ({ name, paced, holdsSlots }) =>
        !paced && !holdsSlots && (name !== 'count-min' || where === 'in memory'),
    );
    test.each(plain)('$name admits the limit out of a crowd', async ({ name }) => {
      const app = await on({
        algorithm: name,
        limit: 3,
        window: '365d',
        error: name === 'count-min' ? 0.01 : undefined,
      });
      const replies = await Promise.all(many(6, app.get));
      expect([count(replies, 200), count(replies, 429)]).toEqual([3, 3]);
    });

    test('the handler sees its allowance', async () => {
      const app = await on({ limit: 5, window: '1h', cost: 2 });
      const { resetTime, ...info } = JSON.parse((await app.get()).text);
      expect(info).toEqual({ limit: 5, used: 2, remaining: 3, key: '127.0.0.1' });
      expect((Date.parse(resetTime) - Date.now()) / 3_600_000).toBeCloseTo(1, 1);
    });

    test('several limits have their own keys, and are charged all or none', async () => {
      const limits = [
        // Nest charges the limits without a generator first, before authentication.
        {
          name: 'ip',
          limit: 3,
          window: '1h',
          keyGenerator: adapter.kind === 'nest' ? (req) => req.ip : undefined,
        },
        { name: 'user', limit: 1, window: '1h', keyGenerator: async (req) => header('user')(req) },
      ];
      const app = await on({ limits });
      const users = ['a', 'a', 'a', 'b', 'c', 'd'].map((user) => ({ user }));
      expect(await app.statuses(users)).toEqual([200, 429, 429, 200, 200, 429]);
      expect(await app.limiter.peek({ user: 'd' })).toMatchObject({ allowed: true });
    });

    test('a refused or invalid cost is not charged', async () => {
      const app = await on({ limit: 100, cost: header('cost') });
      const costs = [60, 60, 10, -5, 'NaN', 0].map((cost) => ({ cost }));
      expect(await app.statuses(costs)).toEqual([200, 429, 200, 500, 500, 200]);
      expect(await app.remaining()).toBe(30);
    });

    test('a handler settles the true cost, down or into debt', async () => {
      const app = await on({ limit: 100, cost: 10, skipFailedRequests: true });
      await app.get({ 'x-settle': 3 });
      expect(await app.remaining()).toBe(97);
      expect(await app.statuses([{ 'x-settle': 500 }, {}])).toEqual([200, 429]);
    });

    test.each([
      ['at once', (req) => (header('user')(req) === 'pro' ? 3 : 1)],
      ['later', async (req) => (header('user')(req) === 'pro' ? 3 : 1)],
    ])('a limit is chosen for each request, %s', async (_when, limit) => {
      const app = await on({ limit, keyGenerator: header('user') });
      expect(await app.statuses(2, { user: 'free' })).toEqual([200, 429]);
      expect(await app.statuses(4, { user: 'pro' })).toEqual([200, 200, 200, 429]);
    });

    test("a call from outside any request never goes by another client's plan", async () => {
      const limit = (req) => (header('user')(req) === 'pro' ? 100 : 3);
      const app = await on({ limit, keyGenerator: header('user') });
      await app.statuses(10, { user: 'pro' });
      await app.statuses(1, { user: 'free' });
      const { limiter } = app;
      for (const method of ['peek', 'consume', 'wait']) {
        await expect(async () => limiter[method]('pro')).rejects.toMatchObject({ code: 'NO_REQUEST' });
      }
      expect(await app.infos[0].limiter.peek('pro', 0)).toMatchObject({ limit: 100, remaining: 90 });
      await limiter.adjust('pro', 5);
      expect(await limiter.usage('pro')).toMatchObject([{ used: 15 }]);
      await limiter.block('pro', '1h');
      expect(await app.statuses(1, { user: 'pro' })).toEqual([429]);
      await limiter.unblock('pro');
      await limiter.reset('free');
      expect(await app.statuses([{ user: 'pro' }, ...many(3, () => ({ user: 'free' }))])).not.toContain(429);
    });

    test('skipped requests pass uncounted, without headers', async () => {
      const app = await on({ limit: 1, skip: async (req) => header('skip')(req) === 'yes' });
      expect((await app.get({ skip: 'yes' })).headers['ratelimit-limit']).toBeUndefined();
      expect(await app.statuses([{}, {}, { skip: 'yes' }])).toEqual([200, 429, 200]);
    });

    test('dryRun counts and reports, and refuses nobody', async () => {
      const app = await on({ limit: 1, dryRun: true });
      await app.get();
      const { status, headers } = await app.get();
      expect([status, headers['ratelimit-remaining'], headers['retry-after']]).toEqual([200, '0', undefined]);
      expect(app.decisions[1]).toMatchObject({ allowed: true, dryRun: true, reason: 'limit' });
    });

    test('a lock-out outlasts the window, until the key is reset', async () => {
      const app = await on({ limit: 1, window: '1m', lockout: '1h' });
      await app.get();
      expect((await app.get()).headers['retry-after']).toBe('3600');
      await app.limiter.reset('127.0.0.1');
      expect(await app.statuses(1)).toEqual([200]);
    });

    describe('skipSuccessfulRequests', () => {
      const login = { limit: 5, window: '1h', skipSuccessfulRequests: true };

      test('of 50 wrong passwords at once, 5 reach the handler', async () => {
        const app = await on(login);
        const replies = Promise.all(many(50, () => app.get({ ...hold, ...wrong })));
        await soon(() => app.decisions.length === 50 && app.reached.length >= 5);
        app.release();
        expect([count(await replies, 401), app.reached.length, await app.remaining()]).toEqual([5, 5, 0]);
      });

      test('a client that hangs up before each wrong password is answered stays charged', async () => {
        const app = await on(login);
        const requests = many(5, () => app.get({ ...hold, ...wrong }));
        await soon(() => app.reached.length === 5);
        for (const request of requests) request.hangUp();
        await soon(() => app.closed === 5);
        app.release();
        expect(await app.statuses(2)).toEqual([429, 429]);
      });

      test('six right passwords at once start no lock-out, and six wrong ones do', async () => {
        const app = await on({ ...login, lockout: '1d' });
        const replies = Promise.all(many(6, () => app.get(hold)));
        await soon(() => app.decisions.length === 6 && app.reached.length === 5);
        app.release();
        expect(count(await replies, 200)).toBe(5);
        await app.reaches(5);
        expect(await app.statuses(5, wrong)).toEqual([401, 401, 401, 401, 401]);
        await soon(async () => Number((await app.get(wrong)).headers['retry-after']) > 3600);
      });

      test('requestWasSuccessful overrules the status', async () => {
        const app = await on({
          ...login,
          requestWasSuccessful: async (req) => header('good')(req) === 'yes',
        });
        await app.statuses([{}, {}, { good: 'yes', ...wrong }]);
        await app.reaches(3);
      });
    });

    test('skipFailedRequests gives back failures and errors', async () => {
      const app = await on({ limit: 9, skipFailedRequests: true });
      expect(await app.statuses([{}, wrong, { 'x-throw': 1 }])).toEqual([200, 401, 500]);
      await app.reaches(8);
    });

    test.each(['finish', 'error', 'hang-up'])('a concurrency slot is freed once, on %s', async (ending) => {
      const app = await on({ algorithm: 'concurrency', limit: 2 });
      const first = app.get(ending === 'error' ? { ...hold, 'x-throw': 1 } : hold);
      await soon(() => app.reached.length === 1);
      const second = app.get(hold);
      await soon(() => app.reached.length === 2);
      expect(await app.statuses(1)).toEqual([429]);
      if (ending === 'hang-up') {
        first.hangUp();
        await soon(() => app.closed === 2);
      }
      app.release(1);
      await soon(() => app.closed === 2);
      await app.reaches(1);
      const third = app.get(hold);
      await soon(() => app.reached.length === 3);
      expect(await app.statuses(1)).toEqual([429]);
      app.release();
      await Promise.all([second, third]);
      await app.reaches(2);
    });

    test('maxWait delays a request until its turn', async () => {
      const app = await on({ limit: 1, window: 100, maxWait: '20s' });
      const startedAt = Date.now();
      expect(count(await Promise.all(many(3, app.get)), 200)).toBe(3);
      expect(Date.now() - startedAt).toBeGreaterThanOrEqual(195);
    });

    test('a turn beyond maxWait is refused without waiting', async () => {
      const app = await on({ limit: 1, window: '1h', maxWait: '10m' });
      expect(await app.statuses(2)).toEqual([200, 429]);
    });

    test('waiters go in order, and one that hangs up leaves without a charge', async () => {
      const app = await on({ algorithm: 'concurrency', limit: 1, maxWait: '20s' });
      const requests: ReturnType<typeof app.get>[] = [];
      for (const path of ['/first', '/gone', '/second', '/third']) {
        requests.push(app.get(path === '/first' ? hold : {}, path));
        await soon(() => app.arrived === requests.length && app.reached.length === 1);
      }
      requests.splice(1, 1)[0]!.hangUp();
      await soon(() => app.closed === 1);
      app.release();
      expect(count(await Promise.all(requests), 200)).toBe(3);
      expect([app.reached, app.errors]).toEqual([['/first', '/second', '/third'], []]);
      await app.reaches(1);
    });

    test('a leaky bucket refuses, uncharged, a turn more than 10 s away', async () => {
      const app = await on({ algorithm: 'leaky-bucket', limit: 1, window: '1m', burst: 5 });
      expect(await app.statuses(3)).toEqual([200, 429, 429]);
      expect(await app.remaining()).toBe(4);
    });
  });

  test('a leaky bucket serves its burst at an even pace, and refuses the rest', async () => {
    const { store } = stoppedClock();
    const app = await watched(adapter, {
      algorithm: 'leaky-bucket',
      limit: 50,
      window: '1s',
      burst: 6,
      store,
    });
    const startedAt = performance.now();
    const replies = await Promise.all(many(10, app.get));
    expect(performance.now() - startedAt).toBeGreaterThanOrEqual(95);
    expect([count(replies, 200), count(replies, 429)]).toEqual([6, 4]);
    const delays = app.decisions.filter(({ allowed }) => allowed).map(({ delayMs }) => delayMs);
    expect(delays.sort((a, b) => a - b)).toEqual([0, 20, 40, 60, 80, 100]);
  });

  test('a lock-out grows with each repeat, up to its cap', async () => {
    const { store, advance } = stoppedClock();
    const app = await start(adapter, {
      limit: 1,
      window: '1s',
      lockout: { duration: '1m', max: '3m' },
      store,
    });
    for (const seconds of [60, 120, 180]) {
      expect(await app.statuses(1)).toEqual([200]);
      expect((await app.get()).headers['retry-after']).toBe(String(seconds));
      advance(seconds * 1000);
    }
  });
});

// The fetch adapter learns of a hang-up from the request's signal, which is its server's to raise.
test.each(FRAMEWORKS)(
  '$name frees the slots of pipelined requests answered after a hang-up',
  async (adapter) => {
    const app = await watched(adapter, { algorithm: 'concurrency', limit: 20 });
    const socket = connect(app.port, '127.0.0.1');
    socket.write('GET / HTTP/1.1\r\nHost: localhost\r\nX-Hold: 1\r\n\r\n'.repeat(15));
    await app.reaches(5);
    socket.destroy();
    await soon(() => app.closed > 0);
    expect(await app.remaining()).toBe(5);
    app.release();
    await app.reaches(20);
  },
);
