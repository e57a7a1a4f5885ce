import { parseDictionary, parseItem, parseList } from 'structured-headers';
import { ADAPTERS } from './adapters';
import { header, start, stoppedClock } from './app';

const ours = ({ headers }) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => /ratelimit|retry-after/.test(name)));
const list = (field) =>
  parseList(field).map(([value, parameters]) => [value, Object.fromEntries(parameters)]);
const dictionary = (field) =>
  Object.fromEntries([...parseDictionary(field)].map(([name, [value]]) => [name, value]));
const draft6 = ({ headers }) =>
  ['limit', 'remaining', 'reset'].map((name) => parseItem(headers[`ratelimit-${name}`])[0]);

const limits = [
  { name: 'day', limit: 100, window: '1d' },
  { name: 'burst', limit: 2, window: '10s' },
];

describe.each(ADAPTERS)('$name', (adapter) => {
  const timed = async (options) => {
    const { store, advance } = stoppedClock();
    return { ...(await start(adapter, { store, ...options })), advance };
  };

  test('sends draft 6 by default, and Retry-After: 58 with 57.2 s left', async () => {
    const app = await timed({ limit: 1, window: '1m' });
    const fields = { 'ratelimit-limit': '1', 'ratelimit-remaining': '0', 'ratelimit-policy': '1;w=60' };
    expect(ours(await app.get())).toEqual({ ...fields, 'ratelimit-reset': '60' });
    app.advance(2800);
    const refusal = await app.get();
    expect(refusal.status).toBe(429);
    expect(ours(refusal)).toEqual({ ...fields, 'ratelimit-reset': '58', 'retry-after': '58' });
    app.advance(57_199);
    expect((await app.get()).headers['retry-after']).toBe('1');
    app.advance(1);
    expect(await app.statuses(1)).toEqual([200]);
  });

  test.each([true, 'draft-6', 'draft-7'])(
    '%p gives the tightest limit and all policies',
    async (standardHeaders) => {
      const reply = await (await timed({ limits, standardHeaders })).get();
      if (standardHeaders === 'draft-7') {
        expect(dictionary(reply.headers.ratelimit)).toEqual({ limit: 2, remaining: 1, reset: 10 });
        expect(Object.keys(ours(reply))).toHaveLength(2);
      } else expect(draft6(reply)).toEqual([2, 1, 10]);
      expect(list(reply.headers['ratelimit-policy'])).toEqual([
        [100, { w: 86_400 }],
        [2, { w: 10 }],
      ]);
    },
  );

  test('draft 6 lists no two policies with the same quota', async () => {
    const app = await timed({ limits: ['1s', '1h', '1m'].map((window) => ({ limit: 5, window })) });
    expect(list((await app.get()).headers['ratelimit-policy'])).toEqual([[5, { w: 3600 }]]);
  });

  test.each([
    ['draft-8', 'r', 't'],
    ['draft-12', 'a', 'w'],
  ])('%s gives every limit by name, and no key', async (standardHeaders, left, reset) => {
    const more = [
      { name: 'flight', algorithm: 'concurrency', limit: 7 },
      { name: 'quick', limit: 9, window: 250 },
    ];
    const reply = await (await timed({ limits: [...limits, ...more], standardHeaders })).get();
    expect(Object.keys(ours(reply))).toHaveLength(2);
    expect(list(reply.headers['ratelimit-policy'])).toEqual([
      ['day', { q: 100, w: 86_400 }],
      ['burst', { q: 2, w: 10 }],
      ['flight', { q: 7, qu: 'concurrent-requests' }],
      ['quick', { q: 9 }],
    ]);
    expect(list(reply.headers.ratelimit)).toEqual([
      ['day', { [left]: 99, [reset]: 86_400 }],
      ['burst', { [left]: 1, [reset]: 10 }],
      ['flight', { [left]: 6 }],
      ['quick', { [left]: 8, [reset]: 1 }],
    ]);
  });

  test('the largest limit is a valid structured integer', async () => {
    expect(draft6(await (await timed({ limit: 1e12 - 1 })).get())).toEqual([1e12 - 1, 1e12 - 2, 60]);
  });

  test.each([
    ['a window under a second', { limit: 10, window: 100 }, 10, undefined],
    ['a window of a second and a half', { limit: 10, window: 1500 }, 10, undefined],
    ['a month', { limit: 10, algorithm: 'fixed-window', calendar: 'month' }, 10, undefined],
    ['a day', { limit: 10, algorithm: 'fixed-window', calendar: 'day' }, 10, 86_400],
    ['a burst that refills in 5 s', { algorithm: 'token-bucket', limit: 10, window: '1s', burst: 50 }, 50, 5],
    ['a burst that refills in 0.5 s', { algorithm: 'gcra', limit: 10, window: '1s', burst: 5 }, 5, undefined],
  ])('the policy of %s is true, or left out', async (_what, options, q, w) => {
    const { headers } = await (await timed(options)).get();
    expect([headers['ratelimit-limit'], headers['ratelimit-policy']]).toEqual([`${q}`, w && `${q};w=${w}`]);
    const named = await (await timed({ ...options, name: 'a', standardHeaders: 'draft-8' })).get();
    expect(list(named.headers['ratelimit-policy'])).toEqual([['a', { q, w }]]);
  });

  test.each(['draft-6', 'draft-8'])('%s leaves out a limit of Infinity', async (standardHeaders) => {
    const unlimited = { name: 'plan', limit: () => Infinity, window: '1h' };
    const alone = await (await timed({ ...unlimited, standardHeaders, legacyHeaders: true })).get();
    expect([alone.status, ours(alone)]).toEqual([200, {}]);
    const beside = await (await timed({ limits: [unlimited, limits[1]], standardHeaders })).get();
    expect(list(beside.headers['ratelimit-policy'])).toHaveLength(1);
  });

  test('the policy follows a limit and window chosen for the request', async () => {
    const app = await timed({ limit: header('amount'), window: header('window') });
    const policy = async (headers) => (await app.get(headers)).headers['ratelimit-policy'];
    expect(await policy({ amount: 3, window: '10s' })).toBe('3;w=10');
    expect(await policy({ amount: 8, window: '1h' })).toBe('8;w=3600');
  });

  test('standardHeaders: false leaves only Retry-After', async () => {
    const app = await timed({ limit: 1, standardHeaders: false });
    expect([ours(await app.get()), ours(await app.get())]).toEqual([{}, { 'retry-after': '60' }]);
  });

  test("legacyHeaders adds X-RateLimit-*, with the framework's usual meaning of reset", async () => {
    const app = await timed({ limit: 3, legacyHeaders: true });
    const origin = () => (adapter.kind === 'fastify' ? 0 : Math.ceil(Date.now() / 1000));
    const earliest = origin() + 60;
    const { headers } = await app.get();
    expect(headers).toMatchObject({
      'x-ratelimit-limit': '3',
      'x-ratelimit-remaining': '2',
      'ratelimit-limit': '3',
    });
    expect(Number(headers['x-ratelimit-reset'])).toBeGreaterThanOrEqual(earliest);
    expect(Number(headers['x-ratelimit-reset'])).toBeLessThanOrEqual(origin() + 60);
  });

  test.each([
    [100, 5],
    [5, 100],
  ])('stacked limiters of %d and %d describe the tighter, and list both', async (...amounts) => {
    const { store } = stoppedClock();
    const app = await start(
      adapter,
      amounts.map((limit) => ({ limit, store })),
    );
    const reply = await app.get();
    expect(draft6(reply)).toEqual([5, 4, 60]);
    expect(list(reply.headers['ratelimit-policy'])).toEqual(amounts.map((limit) => [limit, { w: 60 }]));
    expect(await app.statuses(4)).toEqual([200, 200, 200, 200]);
    const refusal = await app.get();
    expect([refusal.status, ...draft6(refusal)]).toEqual([429, 5, 0, 60]);
  });

  test('stacked limiters with one name are listed under two', async () => {
    const app = await start(
      adapter,
      [1, 2].map((limit) => ({ name: 'ip', limit, window: `${limit}m`, standardHeaders: 'draft-8' })),
    );
    expect(list((await app.get()).headers.ratelimit).map(([name]) => name)).toEqual(['ip', 'ip-2']);
  });

  test("a limiter without headers stays out of the next one's", async () => {
    const app = await start(adapter, [{ limit: 2, standardHeaders: false }, { limit: 50 }]);
    expect((await app.get()).headers).toMatchObject({
      'ratelimit-limit': '50',
      'ratelimit-policy': '50;w=60',
    });
  });

  test.each(['before', 'after'])(
    'a dry run %s an enforced limiter stays out of its headers',
    async (order) => {
      const stack = [
        { limit: 1, dryRun: true, standardHeaders: 'draft-8', legacyHeaders: true },
        { limit: 50 },
      ];
      const app = await start(adapter, order === 'before' ? stack : stack.reverse());
      await app.get();
      expect(ours(await app.get())).toEqual({
        'ratelimit-limit': '50',
        'ratelimit-remaining': '48',
        'ratelimit-reset': expect.any(String),
        'ratelimit-policy': '50;w=60',
      });
    },
  );

  test.each(['say "hi"', 'back\\slash', 'a, b;q=1'])('the name %p survives a parser', async (name) => {
    const { headers } = await (await timed({ name, limit: 1, standardHeaders: 'draft-8' })).get();
    expect(list(headers.ratelimit)).toEqual([[name, { r: 0, t: 60 }]]);
  });

  test.each(['two\nlines', 'é'])('the name %j fails at start-up', async (name) => {
    await expect(start(adapter, { name })).rejects.toMatchObject({ option: 'name' });
  });
});
