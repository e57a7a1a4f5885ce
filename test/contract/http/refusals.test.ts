import { Redis } from 'ioredis';
import { redisStore } from 'sluicegate/redis';
import { startRedis, until } from '../../support';
import { ADAPTERS, CORS_HEADERS, FRAMEWORKS, sendsProblems } from './adapters';
import { start, stoppedClock, useRedis } from './app';
import { watchWarnings } from './sockets';

const warnings = watchWarnings();
const onRedis = useRedis();
const TYPES = 'https://iana.org/assignments/http-problem-types#';

describe.each(ADAPTERS.filter(sendsProblems))('$name', (adapter) => {
  test('a refusal is problem+json that names the limits that refused', async () => {
    const limits = [1, 1, 9].map((limit, i) => ({ name: `l${i}`, limit, window: '1m' }));
    const app = await start(adapter, { limits, store: stoppedClock().store });
    await app.get();
    const { headers, text } = await app.get();
    expect(headers['content-type']).toBe('application/problem+json');
    expect(JSON.parse(text)).toEqual({
      type: `${TYPES}quota-exceeded`,
      title: 'Too Many Requests',
      status: 429,
      detail: 'Try again in 60 seconds.',
      'violated-policies': ['l0', 'l1'],
    });
  });

  test.each([
    [{ window: '1s' }, 'Try again in 1 second.'],
    [{ window: '15m' }, 'Try again in 15 minutes.'],
    [{ window: '150m' }, 'Try again in 3 hours.'],
    [{ window: 2_354_711_000 }, 'Try again in 28 days.'],
    [{ limit: 0 }, 'You have no allowance for this request. Retrying will not help.'],
    [{ cost: 2 }, 'This request costs more than the limit allows. Retrying will not help.'],
  ])('under %j a person is told %p', async (options, detail) => {
    const app = await start(adapter, { limit: 1, store: stoppedClock().store, ...options });
    await app.get();
    expect(JSON.parse((await app.get()).text).detail).toBe(detail);
  });
});

describe.each(ADAPTERS)('$name', (adapter) => {
  test.each([{ limit: 0 }, { limit: 5, cost: 6 }])('%j is refused with no time to retry', async (options) => {
    const app = await start(adapter, options);
    const { status, headers, text } = await app.get();
    expect([status, headers['retry-after'], app.reached]).toEqual([429, undefined, []]);
    expect(text).toMatch(/retrying will not help/i);
  });

  test('one limiter mounted twice charges once', async () => {
    for (const store of [undefined, onRedis()]) {
      const twice = { limit: 2, store };
      const app = await start(adapter, [twice, { limit: 50 }, twice]);
      expect(await app.statuses(3)).toEqual([200, 200, 429]);
    }
  });

  describe.each(['keyGenerator', 'skip', 'cost', 'limit', 'window'])('when %s fails', (option) => {
    test('the error handler runs, whether it throws, rejects or gives no reason', async () => {
      const error = new Error('No');
      const throwing = () => {
        throw error;
      };
      const ways = [throwing, async () => throwing(), () => Promise.reject()];
      const app = await start(adapter, { [option]: () => ways.shift()!() });
      expect(await app.statuses(3)).toEqual([500, 500, 500]);
      expect([app.errors.slice(0, 2), app.reached]).toEqual([[error, error], []]);
    });
  });

  test('when requestWasSuccessful fails, the charge stands and a warning says so once', async () => {
    const requestWasSuccessful = () => Promise.reject(new Error('No verdict'));
    const app = await start(adapter, { limit: 2, skipSuccessfulRequests: true, requestWasSuccessful });
    expect(await app.statuses(3)).toEqual([200, 200, 429]);
    expect(warnings).toEqual([{ code: 'REFUND_FAILED', message: expect.stringContaining('No verdict') }]);
  });
});

describe.each(FRAMEWORKS)('$name', (adapter) => {
  test('a refusal keeps the CORS headers set before it', async () => {
    const app = await start(adapter, { limit: 0 }, { cors: true });
    expect(await app.get({ origin: 'https://example.com' })).toMatchObject({
      status: 429,
      headers: CORS_HEADERS,
    });
  });

  test('every URL and method that reaches one route shares its allowance', async () => {
    const app = await start(adapter, { limit: 4 }, { route: '/login' });
    const remaining = async (path, method?) =>
      (await app.get({}, path, method)).headers['ratelimit-remaining'];
    expect(await remaining('/login')).toBe('3');
    expect(await remaining('/login/')).toBe('2');
    expect(await remaining('/login?x=1')).toBe('1');
    expect(await remaining('/login', 'HEAD')).toBe('0');
    expect(await remaining('/other')).toBeUndefined();
    expect((await app.get({}, '/login')).status).toBe(429);
  });
});

describe('with a Redis of its own', () => {
  let server, client;
  beforeAll(async () => {
    server = await startRedis();
    client = new Redis(server.url).on('error', () => undefined);
    await client.ping();
  });
  afterEach(() => server.thaw());
  afterAll(() => (client.disconnect(), server.stop()));

  test.each(FRAMEWORKS)('$name: a response sent while Redis answers is the only one', async (adapter) => {
    const store = redisStore({ client, prefix: `${adapter.name}:`, timeout: '20s' });
    const decisions: boolean[] = [];
    const observe = (limiter) => limiter.on('decision', ({ decision }) => decisions.push(decision.allowed));
    let response;
    let asked = 0;
    const cost = () => (asked++, 1);
    const app = await start(
      adapter,
      { limit: 1, store, observe, cost },
      { before: (_req, res) => void (response = res) },
    );
    for (const count of [1, 2]) {
      server.freeze();
      const request = app.get();
      await until(() => asked === count);
      response.writeHead(504).end('Timed out');
      expect(await request).toMatchObject({ status: 504, text: 'Timed out' });
      server.thaw();
      await until(() => decisions.length === count);
    }
    expect([decisions, app.errors, app.reached]).toEqual([[true, false], [], []]);
  });

  test.each(ADAPTERS)('$name: onFailure decides while Redis is frozen', async (adapter) => {
    const under = (onFailure) =>
      start(adapter, {
        limit: 1,
        store: redisStore({ client, prefix: `${onFailure}:`, timeout: 30, onFailure }),
      });
    const [deny, allow, local] = [await under('deny'), await under('allow'), await under('local')];
    server.freeze();
    const { status, headers, text } = await deny.get();
    expect([status, deny.reached]).toEqual([503, []]);
    expect(Number(headers['retry-after'])).toBeGreaterThanOrEqual(1);
    if (sendsProblems(adapter)) {
      expect(JSON.parse(text)).toMatchObject({ type: `${TYPES}temporary-reduced-capacity`, status: 503 });
    }
    expect(await allow.statuses(2)).toEqual([200, 200]);
    expect(await local.statuses(2)).toEqual([200, 429]);
  });
});
