import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import express from 'express';
import { Redis } from 'ioredis';
import { RedisStore } from 'rate-limit-redis';
import rateLimit from 'sluicegate/express';
import { redisStore } from 'sluicegate/redis';
import { parseList } from 'structured-headers';
import { listen, watchWarnings } from '../../../test/contract/http/sockets';
import { until } from '../../../test/support';

const { MemoryStore } = rateLimit;
const warnings = watchWarnings();
const ME = '127.0.0.1';

function serve(...middleware) {
  const app = express().use(...middleware);
  app.use((req, res) => void res.status(Number(req.headers.status ?? 200)).json(req.rateLimit ?? null));
  app.use((error, _req, res, _next) => void res.status(500).send(error.message));
  return listen(createServer(app));
}

test('the usual set-up of express-rate-limit works through require', async () => {
  const required = require('sluicegate/express');
  const options = { windowMs: 900000, max: 100, message: { error: 'Too many' } };
  const router = express.Router();
  router.use(required({ ...options, standardHeaders: true, legacyHeaders: false }));
  router.use('/api/auth', required({ windowMs: 900000, max: 5 }));
  const app = await serve(router);
  const seen: number[] = [];
  while (seen.length < 6) seen.push((await app.get({}, '/api/auth/login')).status);
  expect(seen).toEqual([200, 200, 200, 200, 200, 429]);
  expect(await app.statuses(94)).not.toContain(429);
  expect(await app.get()).toMatchObject({ status: 429, text: '{"error":"Too many"}' });
});

test.each<[string, object]>([
  ['max', { max: 'abc' }],
  ['windowMs', { windowMs: 0 }],
  ['windowMs', { windowMs: 1000, window: '1s' }],
  ['headers', { headers: 'maybe' }],
  ['statusCode', { statusCode: 42 }],
  ['handler', { handler: 'deny' }],
  ['identifier', { identifier: 'a\nb' }],
  ['identifier', { identifier: 'a', limits: [{ limit: 1, window: '1s' }] }],
  ['retryAfter', { retryAfter: -1 }],
  ['requestPropertyName', { requestPropertyName: '' }],
  ['logger', { logger: console.log }],
  ['trustProxi', { validate: { trustProxi: false } }],
  ['onLimitReached', { onLimitReached() {} }],
  ['store.decrement', { store: { increment() {} } }],
  ['algorithm', { store: new MemoryStore(), algorithm: 'gcra' }],
  ['cost', { store: new MemoryStore(), cost: 2 }],
  ['lockout', { store: new MemoryStore(), lockout: '1m' }],
  ['window', { store: new MemoryStore(), window: () => '1m' }],
  ['calendar', { store: new MemoryStore(), calendar: 'day' }],
  ['limits', { store: new MemoryStore(), limits: [{ limit: 1, window: '1s' }] }],
])('a bad %s fails at start-up', (option, options) => {
  expect(() => rateLimit(options)).toThrow(
    expect.objectContaining({ option, message: expect.stringContaining(option) }),
  );
});

test.each([Infinity, Number.MAX_SAFE_INTEGER])('a limit of %p refuses nobody', async (max) => {
  const app = await serve(rateLimit({ max }), rateLimit({ limit: async () => max }));
  expect(await app.statuses(7)).toEqual(Array(7).fill(200));
});

test('an identifier from the request stays text, in the header and in the problem', async () => {
  const identifier = () => 'a"b\r\né\ud800';
  const { headers, text } = await (
    await serve(rateLimit({ limit: 0, standardHeaders: 'draft-8', identifier }))
  ).get();
  const name = 'a"b%0D%0A%C3%A9%EF%BF%BD';
  expect(parseList(headers.ratelimit as string).map(([item]) => item)).toEqual([name]);
  expect(JSON.parse(text)['violated-policies']).toEqual([name]);
});

test('limiters with their own request property still stack, and charge once', async () => {
  const own = rateLimit({ limit: 2, requestPropertyName: 'own' });
  const app = await serve(own, rateLimit({ limit: 9 }), own);
  const { headers, text } = await app.get();
  expect([headers['ratelimit-remaining'], JSON.parse(text).remaining]).toEqual(['1', 8]);
});

test('getKey counts all the use of a key whose limit is chosen per request', async () => {
  const limiter = rateLimit({
    limit: (req) => Number(req.headers.amount),
    keyGenerator: (req) => req.headers.amount,
  });
  const app = await serve(limiter);
  await app.statuses([{ amount: 5 }, { amount: 5 }, { amount: 5 }, { amount: 1 }]);
  expect([await limiter.getKey('5'), await limiter.getKey('9')]).toMatchObject([{ totalHits: 3 }, undefined]);
});

test('resetKey and getKey do not reject a missing key', async () => {
  const { resetKey, getKey } = rateLimit();
  expect([await resetKey(undefined), await getKey(undefined)]).toEqual([undefined, undefined]);
});

test.each([
  [{ standardHeaders: false }, '60'],
  [{ legacyHeaders: false }, '60'],
  [{ standardHeaders: false, legacyHeaders: false }, undefined],
  [{ standardHeaders: 'false', headers: 'false' }, undefined],
])('with %j, Retry-After is %p', async (options, wait) => {
  const app = await serve(rateLimit({ limit: 1, ...options }));
  await app.get();
  expect((await app.get()).headers['retry-after']).toBe(wait);
});

test.each([
  [{ windowMs: 60_000 }, '5'],
  [{ max: 3, standardHeaders: 'draft-6' }, '3'],
  [{ max: 3, legacyHeaders: false }, undefined],
  [{ limit: 3, window: '1m' }, undefined],
])('with %j, X-RateLimit-Limit is %p, beside RateLimit-Limit', async (options, limit) => {
  const { headers } = await (await serve(rateLimit(options))).get();
  expect([headers['x-ratelimit-limit'], 'ratelimit-limit' in headers]).toEqual([limit, true]);
});

test('ipKeyGenerator keeps text that is no address distinct', () => {
  const keys = ['user-7', 'user-8', '1.2.3.4:80', undefined].map((text) => rateLimit.ipKeyGenerator(text));
  expect(keys).toEqual(['user-7', 'user-8', '1.2.3.4', 'unknown']);
});

test('resetKey and getKey read an address as a request does', async () => {
  const limiter = rateLimit({ limit: 1 });
  const app = await serve(limiter);
  await app.get();
  expect(await limiter.getKey(`::ffff:${ME}`)).toMatchObject({ totalHits: 1 });
  await limiter.resetKey(`::ffff:${ME}`);
  expect(await app.statuses(2)).toEqual([200, 429]);
});

test('an overridden req.ip is the address', async () => {
  const override = (req, _res, next) => (Object.defineProperty(req, 'ip', { value: '9.9.9.9' }), next());
  expect(JSON.parse((await (await serve(override, rateLimit())).get()).text).key).toBe('9.9.9.9');
});

test('a refusal ends a response whose headers were flushed earlier', async () => {
  for (const skip of [undefined, async () => false]) {
    const app = await serve((_req, res, next) => (res.flushHeaders(), next()), rateLimit({ limit: 0, skip }));
    expect(await app.get()).toMatchObject({ status: 200, text: '' });
  }
});

test('in memory, the next middleware runs at once', () => {
  const next = jest.fn();
  const limiter = rateLimit({ validate: false });
  expect(limiter({ ip: ME, headers: {} }, { setHeader() {} }, next)).toBeUndefined();
  expect(next.mock.calls).toEqual([[]]);
});

test('a handler is told 503 when the store is down and set to deny', async () => {
  const client = new Redis(process.env.TEST_REDIS_URL!);
  await client.quit();
  const store = redisStore({ client, onFailure: 'deny', timeout: 20 });
  const handler = (_req, res, _next, { statusCode }) => res.sendStatus(statusCode);
  expect(await (await serve(rateLimit({ store, handler, statusCode: 403 }))).statuses(1)).toEqual([503]);
});

describe('warnings', () => {
  const proxied = { 'x-forwarded-for': '1.2.3.4' };

  test.each([false, { xForwardedForHeader: false }, { default: false }])(
    'validate: %j mutes one',
    async (validate) => {
      await (await serve(rateLimit({ validate }))).get(proxied);
      expect(warnings).toEqual([]);
    },
  );

  test('go to the logger, if there is one', async () => {
    const logger = { warn: jest.fn(), error: jest.fn() };
    await (await serve(rateLimit({ logger, validate: { trustProxy: false } }))).statuses(2, proxied);
    expect([logger.error.mock.calls, warnings]).toMatchObject([[[{ code: 'PROXY_UNTRUSTED' }]], []]);
  });

  test.each([
    ['before', ['BODY_NOT_PARSED']],
    ['after', []],
  ])('about a key from the body, with the limiter %s the parser, are %j', async (order, codes) => {
    const steps = [rateLimit({ keyGenerator: (req) => req.body?.user }), express.json()];
    const app = await serve(order === 'before' ? steps : steps.reverse(), (req, res) => res.json(req.body));
    const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"user":"a"}' };
    expect(await (await fetch(`http://${ME}:${app.port}`, post)).text()).toBe(post.body);
    expect(warnings.map(({ code }) => code)).toEqual(codes);
  });

  test('tell of an ignored Forwarded header', async () => {
    await (await serve(rateLimit())).statuses(2, { forwarded: 'for=1.2.3.4' });
    expect(warnings).toMatchObject([{ code: 'FORWARDED_IGNORED' }]);
  });
});

describe('a store written for express-rate-limit', () => {
  let printed;
  beforeEach(() => void (printed = jest.spyOn(console, 'error').mockImplementation(() => {})));
  afterEach(() => printed.mockRestore());

  test('is shared by two limiters, with a warning unless validate says that it is meant', async () => {
    const store = new MemoryStore();
    const first = rateLimit({ store, limit: 1 });
    rateLimit({ store, validate: { unsharedStore: false } });
    expect(warnings).toEqual([]);
    const apps = [await serve(first), await serve(rateLimit({ store, limit: 1 }))];
    expect(warnings).toMatchObject([{ code: 'STORE_REUSED' }]);
    expect([await apps[0]!.statuses(1), await apps[1]!.statuses(1)]).toEqual([[200], [429]]);
  });

  test('MemoryStore can be emptied by the app', async () => {
    const store = new MemoryStore();
    const app = await serve(rateLimit({ limit: 1, store }));
    expect(await app.statuses(2)).toEqual([200, 429]);
    await store.resetAll();
    expect(await app.statuses(1)).toEqual([200]);
  });

  test('that gives no count is an error, and that gives no reset time waits a window', async () => {
    const answers = [{}, { totalHits: '6' }];
    const app = await serve(
      rateLimit({ store: { increment: () => answers.shift(), decrement() {}, resetKey() {} } }),
    );
    expect(await app.get()).toMatchObject({ status: 500, text: expect.stringContaining('totalHits') });
    expect(await app.get()).toMatchObject({ status: 429, headers: { 'retry-after': '60' } });
  });

  test('that gives no reset time has its refusals refunded under skipFailedRequests', async () => {
    let totalHits = 0;
    const store = {
      increment: () => ({ totalHits: ++totalHits }),
      decrement: () => totalHits--,
      resetKey() {},
    };
    const app = await serve(rateLimit({ limit: 1, store, skipFailedRequests: true }));
    expect([await app.statuses(3), totalHits]).toEqual([[200, 429, 429], 1]);
  });

  test('that fails in init or decrement is printed', async () => {
    const fail = () => Promise.reject(new Error('Broken'));
    const store = Object.assign(new MemoryStore(), { init: fail, decrement: fail });
    await (await serve(rateLimit({ store, skipSuccessfulRequests: true }))).get();
    await until(() => printed.mock.calls.length === 2);
    expect(printed.mock.calls).toEqual(Array(2).fill([expect.any(String), new Error('Broken')]));
  });

  test('that fails after a timeout has answered lets no second response through', async () => {
    const store = Object.assign(new MemoryStore(), { increment: () => Promise.reject(new Error('Slow')) });
    const timeout = (_req, res, next) => (next(), res.sendStatus(504));
    const later = jest.fn();
    const app = await serve(timeout, rateLimit({ store, passOnStoreError: true }), later);
    expect(await app.statuses(1)).toEqual([504]);
    expect([printed.mock.calls, later.mock.calls]).toEqual([[[expect.any(String), new Error('Slow')]], []]);
  });

  test('cannot block a key', async () => {
    const { limiter } = rateLimit({ store: new MemoryStore() });
    await expect(limiter.block(ME, '1m')).rejects.toMatchObject({ code: 'UNSUPPORTED' });
  });

  test('rate-limit-redis shares its window between two apps, on a real Redis', async () => {
    const client = new Redis(process.env.TEST_REDIS_URL!);
    const prefix = `${randomUUID()}:`;
    const make = () => {
      const store = new RedisStore({
        prefix,
        sendCommand: (command, ...args) => client.call(command, ...args),
      });
      return rateLimit({ windowMs: 600_000, limit: 3, skipFailedRequests: true, store });
    };
    try {
      const limiter = make();
      const apps = [await serve(limiter), await serve(make())];
      expect(await limiter.getKey(ME)).toBeUndefined();
      await apps[0]!.get({ status: 500 });
      await until(async () => (await client.get(prefix + ME)) === '0');

      const replies = await Promise.all([...apps, ...apps, ...apps].map((app) => app.get()));
      expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429, 429, 429]);
      expect(await client.get(prefix + ME)).toBe('3');
      expect(await client.pttl(prefix + ME)).toBeGreaterThan(500_000);
      expect(await limiter.getKey(ME)).toEqual({ totalHits: 3, resetTime: expect.any(Date) });
      await limiter.resetKey(ME);
      expect(await apps[1]!.statuses(1)).toEqual([200]);
    } finally {
      await client.quit();
    }
  });
});
