import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { connect, constants } from 'node:http2';
import Fastify from 'fastify';
import fp from 'fastify-plugin';
import { Redis } from 'ioredis';
import { memoryStore } from 'sluicegate';
import rateLimit from 'sluicegate/fastify';
import { until } from '../../../test/support';

const ok = async () => 'ok';
const limited = (options) => ({ config: { rateLimit: options } });
const apps = [];
afterEach(() => Promise.all(apps.splice(0).map((app) => app.close())));

function server(settings = {}) {
  const logs = [];
  const stream = { write: (line) => logs.push(JSON.parse(line)) };
  const app = Fastify({ logger: { level: 'warn', stream }, ...settings });
  apps.push(app);
  return Object.assign(app, { logs });
}

async function serverWith(options, settings = {}) {
  const app = server(settings);
  await app.register(rateLimit, options);
  return app;
}

/** Requests are `'/path'`, `'METHOD /path'` or the options of `inject`. */
async function statuses(app, ...requests) {
  const seen = [];
  for (const request of requests) {
    const [url, method = 'GET'] = typeof request === 'string' ? request.split(' ').reverse() : [];
    seen.push((await app.inject(url ? { method, url } : request)).statusCode);
  }
  return seen;
}

test('the module is the plugin, under every name', () => {
  const loaded = require('sluicegate/fastify');
  for (const name of ['default', 'rateLimit', 'fastifyRateLimit']) expect(loaded[name]).toBe(loaded);
});

describe.each(['after', 'before'])('routes declared %s the plugin', (order) => {
  async function build(options, declare, settings = {}) {
    const app = server(settings);
    if (order === 'before') await declare(app);
    await app.register(rateLimit, options);
    if (order === 'after') await declare(app);
    return app;
  }

  test('share the global limit with each other and with unknown paths', async () => {
    const app = await build({ limit: 3 }, async (app) => {
      app.get('/a', ok);
      await app.register(async (child) => void child.post('/b', ok));
    });
    expect(await statuses(app, '/a', '/nope', 'POST /b', '/a', '/nope')).toEqual([200, 404, 200, 429, 429]);
    expect(app.logs).toEqual([]);
  });

  test('replace the global limit with their own, or with none', async () => {
    const app = await build({ limit: 1 }, (app) => {
      app
        .get('/own', limited({ limit: 2 }), ok)
        .get('/free', limited(false), ok)
        .get('/', ok);
    });
    expect(await statuses(app, '/own', '/own', '/own')).toEqual([200, 200, 429]);
    expect(await statuses(app, '/free', '/free', '/', '/', '/free')).toEqual([200, 200, 200, 429, 200]);
    expect(app.logs).toEqual([]);
  });

  test('are limited only if they ask, when global is false', async () => {
    const app = await build(
      { global: false, limit: 1 },
      (app) => void app.get('/', ok).get('/a', limited({}), ok),
    );
    expect(await statuses(app, '/', '/', '/no', '/no', '/a', '/a')).toEqual([200, 200, 404, 404, 200, 429]);
  });

  test('inherit the window and the key, but not the name', async () => {
    const options = { name: 'api', limit: 1, window: '1h', keyGenerator: (request) => request.query.user };
    const app = await build(options, (app) => void app.get('/', ok).get('/a', limited({ limit: 1 }), ok));
    expect(await statuses(app, '/?user=x', '/a?user=x', '/a?user=y', '/a?user=x')).toEqual([
      200, 200, 200, 429,
    ]);
    expect((await app.inject('/a')).headers['ratelimit-policy']).toBe('1;w=3600');
  });

  test('count apart by method and route, even with one config object', async () => {
    const one = limited({ limit: 1 });
    const app = await build(
      {},
      (app) => void app.get('/a/:id', one, ok).post('/a/:id', one, ok).get('/b', one, ok),
    );
    expect(await statuses(app, '/a/1', 'POST /a/1', '/b', '/a/2')).toEqual([200, 200, 200, 429]);
  });

  test.each([
    { name: 'otp' },
    { groupId: 'one-time é' },
    { groupId: 'otp', cache: 10 },
    { name: 'otp', cache: 10 },
  ])('share one allowance by %j', async (sharing) => {
    const app = await build({}, (app) => {
      for (const url of ['/a', '/b']) app.get(url, limited({ ...sharing, limit: 2 }), ok);
    });
    expect(await statuses(app, '/a', '/b', '/a', '/b')).toEqual([200, 200, 429, 429]);
  });

  test.each([['GET'], [['POST', 'GET']]])('charge HEAD once, to the allowance of %j', async (method) => {
    const app = await build(
      {},
      (app) => void app.route({ method, url: '/', ...limited({ limit: 2 }), handler: ok }),
    );
    expect(await statuses(app, 'HEAD /', '/', 'HEAD /', '/')).toEqual([200, 200, 429, 429]);
  });

  test('have one allowance for every spelling that reaches them', async () => {
    const app = await build({}, (app) =>
      app.register(async (child) => void child.get('/', limited({ limit: 3 }), ok), { prefix: '/login' }),
    );
    const spellings = ['/login', 'HEAD /login/', '/login/?x=1', '/login/', 'HEAD /login'];
    expect(await statuses(app, ...spellings)).toEqual([200, 200, 200, 429, 429]);
  });

  test.each(['preParsing', 'preValidation', 'preHandler'])('can be checked at %s', async (hook) => {
    const bodies = [];
    const keyGenerator = (request) => void bodies.push(request.body);
    const app = await build({}, (app) => void app.post('/', limited({ limit: 1, hook, keyGenerator }), ok));
    const post = { method: 'POST', url: '/', payload: { a: 1 } };
    expect(await statuses(app, post, post)).toEqual([200, 429]);
    expect(bodies).toEqual(Array(2).fill(hook === 'preParsing' ? undefined : { a: 1 }));
  });
});

test('a bad config on an earlier route fails its requests, naming the option', async () => {
  const app = server().get('/', limited({ limit: 'abc' }), ok);
  await app.register(rateLimit);
  for (let i = 0; i < 2; i++) expect((await app.inject('/')).json().message).toMatch(/^limit must be/);
});

test.each([
  [{ limit: 9, algorithm: 'token-bucket', burst: 50 }, { limit: 2 }, '2', '2;w=60'],
  [{ limit: 9, algorithm: 'token-bucket', burst: 50 }, { algorithm: 'fixed-window' }, '9', '9;w=60'],
  [{ limit: 9, window: '1h' }, { algorithm: 'concurrency' }, '9', undefined],
  [{ limit: 9, algorithm: 'fixed-window', calendar: 'day' }, { window: '1s' }, '9', '9;w=1'],
  [{ limit: 9, window: '1h' }, { limits: [{ limit: 2, window: '1s' }] }, '2', '2;w=1'],
  [{ limits: [{ name: 'a', limit: 9, window: '1h' }] }, { limit: 2 }, '2', '2;w=60'],
  [{ limits: [{ name: 'a', limit: 9, window: '1h' }] }, { cost: 2 }, '9', '9;w=3600'],
  [{ max: 9, timeWindow: '1h' }, { limit: 2, window: undefined }, '2', '2;w=3600'],
  [{ limit: 9, window: '1h' }, { max: '2' }, '2', '2;w=3600'],
])('under %j, a route with %j inherits only what fits', async (global, own, limit, policy) => {
  const app = await serverWith(global);
  const { headers } = await app.get('/', limited(own), ok).inject('/');
  expect([headers['ratelimit-limit'], headers['ratelimit-policy']]).toEqual([limit, policy]);
});

test("a guard runs after its route's own hooks, and leaves a shared list of them alone", async () => {
  const app = await serverWith({ limit: 1, keyGenerator: (request) => request.user.id });
  const onRequest = [async (request) => void (request.user = { id: request.query.id })];
  app.get('/a', { onRequest }, ok).get('/b', { onRequest, ...limited(false) }, ok);
  expect(await statuses(app, '/a?id=1', '/a?id=2', '/a?id=1', '/b?id=1')).toEqual([200, 200, 429, 200]);
  // An unknown path has no user, so it goes by address.
  expect(await statuses(app, '/nope', '/nope')).toEqual([404, 429]);
  expect(app.logs).toEqual([]);
});

test('two hooks on one route both apply, and the headers describe the tighter', async () => {
  const app = await serverWith({ global: false });
  app.get('/', { onRequest: [app.rateLimit({ limit: 1 }), app.rateLimit({ limit: 5 })] }, ok);
  app.get('/b', { onRequest: [app.rateLimit({ limit: 5 }), app.rateLimit({ limit: 1 })] }, ok);
  for (const url of ['/', '/b']) {
    const { headers } = await app.inject(url);
    expect(headers['ratelimit-remaining']).toBe('0');
    expect(headers['ratelimit-policy'].split(', ').sort()).toEqual(['1;w=60', '5;w=60']);
    expect(await statuses(app, url)).toEqual([429]);
  }
});

test('the global limit as a hook of the not-found handler charges once', async () => {
  const app = await serverWith({ limit: 2 });
  app.setNotFoundHandler({ preHandler: app.rateLimit() }, (_, reply) => reply.code(404).send());
  expect(await statuses(app, '/a', '/b', '/c')).toEqual([404, 404, 429]);
});

test('a registration in a child scope adds to the outer one, there alone', async () => {
  const app = await serverWith({ limit: 4 });
  app.get('/', ok).register(async (child) => {
    await child.register(rateLimit, { limit: 1, prefix: '/ignored', logLevel: 'warn' });
    child.get('/inner', ok);
  });
  expect(await statuses(app, '/inner', '/inner', '/', '/', '/')).toEqual([200, 429, 200, 200, 429]);
});

test('a refusal reaches the error handler as an Error with no stack frames', async () => {
  const app = await serverWith({ limit: 1 });
  app.setErrorHandler((error, request, reply) =>
    reply
      .code(418)
      .send([error instanceof Error, error.statusCode, error.stack, request.rateLimit.remaining]),
  );
  await app.get('/', ok).inject('/');
  const refusal = await app.inject('/');
  expect(refusal.json()).toEqual([true, 429, 'Error: refused by a rate limit', 0]);
  expect([refusal.statusCode, refusal.headers['retry-after']]).toEqual([418, '60']);
});

test('a limit of 0 promises no retry', async () => {
  const refusal = await (await serverWith({ limit: 0 })).get('/', ok).inject('/');
  expect(refusal.json().message).toMatch(/will not help/);
  expect(refusal.headers).not.toHaveProperty('retry-after');
});

test.each([
  [{ keyGenerator: () => Promise.reject() }, 500],
  [{ limit: 0, errorResponseBuilder: () => undefined }, 429],
])('nothing falsy lets a request in (%#)', async (options, status) => {
  expect(await statuses((await serverWith(options)).get('/', ok), '/')).toEqual([status]);
});

test('on the memory store, the handler runs in the same turn as the hooks before it', async () => {
  const app = server();
  let yielded = false;
  app.addHook('onRequest', (_request, _reply, done) => {
    queueMicrotask(() => (yielded = true));
    done();
  });
  await app.register(rateLimit);
  app.get('/', (request, reply) => void reply.send([yielded, request.rateLimit.limit]));
  expect((await app.inject('/')).json()).toEqual([false, 1000]);
});

test('a client that hangs up in the queue never reaches the handler', async () => {
  const app = await serverWith({ global: false });
  const [handler, skip] = [jest.fn(ok), jest.fn(() => false)];
  const onRequest = app.rateLimit({ limit: 1, window: '1h', maxWait: '2h', skip });
  let request;
  app.addHook('onRequest', async (_, reply) => void (request = reply));
  const url = await app.get('/', { onRequest }, handler).listen({ host: '127.0.0.1', port: 0 });
  await app.inject('/');
  const waiting = get(url).on('error', () => {});
  await until(() => skip.mock.calls.length === 2);
  waiting.destroy();
  await until(() => request.sent);
  expect(handler).toHaveBeenCalledTimes(1);
});

test.each([
  [{ max: 'abc' }, /^max must/],
  [{ timeWindow: 0 }, /^timeWindow must/],
  [{ max: 1, limit: 2 }, /^max must be left out/],
  [{ hook: 'onSend' }, /^hook must/],
  [{ timewindow: 5 }, /"timewindow"/],
  [{ allowList: '127.0.0.1' }, /^allowList must/],
  [{ ban: 'often' }, /^ban must/],
  [{ groupId: 7 }, /^groupId must/],
  [{ onExceeded: true }, /^onExceeded must/],
  [{ addHeaders: { 'x-ratelimit-limits': false } }, /"x-ratelimit-limits"/],
  [{ ban: 1, algorithm: 'concurrency' }, /do not apply to concurrency/],
  [{ store: class {}, algorithm: 'gcra' }, /^algorithm .* custom store/],
  [{ store: class {}, cost: 2 }, /^cost .* custom store/],
  [{ store: class {}, skipFailedRequests: true }, /^skipFailedRequests .* custom store/],
])('%j fails at start-up', async (options, message) => {
  await expect(server().register(rateLimit, options).ready()).rejects.toThrow(message);
});

test('a bad route fails as it is declared', async () => {
  const app = await serverWith({});
  expect(() => app.get('/a', limited(true), ok)).toThrow(/^config.rateLimit must/);
  app.get('/b', limited({ groupId: 'g', max: 1 }), ok);
  expect(() => app.get('/c', limited({ groupId: 'g', max: 2 }), ok)).toThrow(/limit/);
  expect(() => app.get('/d', limited({ groupId: 'g', max: 1, timeWindow: 5 }), ok)).toThrow(/groupId "g"/);
});

test('works when called, and not registered', async () => {
  const app = server();
  await rateLimit(app, { max: 1 });
  expect(await statuses(app.get('/', ok), '/', '/')).toEqual([200, 429]);
});

test.each([
  [{ max: 3 }, '3'],
  [{ timeWindow: '1m' }, '1000'],
  [{ max: 3, legacyHeaders: false }, undefined],
  [{ limit: 3 }, undefined],
])('with %j, X-RateLimit-Limit is %p, beside RateLimit-Limit', async (options, limit) => {
  const { headers } = await (await serverWith(options)).get('/', ok).inject('/');
  expect([headers['x-ratelimit-limit'], 'ratelimit-limit' in headers]).toEqual([limit, true]);
});

test('normalizeIP keeps text that is no address distinct', () => {
  expect(['user-7', 'User-8', 'a/1'].map((text) => rateLimit.normalizeIP(text))).toEqual([
    'user-7',
    'user-8',
    'a/1',
  ]);
});

test('beside a keyGenerator, an allowed address is a key, so a listed proxy does not exempt its clients', async () => {
  const keyGenerator = (request) => request.query.client;
  const app = (await serverWith({ max: 0, keyGenerator, allowList: ['127.0.0.1'] })).get('/', ok);
  expect(await statuses(app, '/?client=127.0.0.1', '/?client=192.0.2.1')).toEqual([200, 429]);
});

describe('a callback that reads the body', () => {
  const posts = (...users) => users.map((user) => ({ method: 'POST', url: '/', payload: { user } }));
  const keyGenerator = (request) => request.body?.user;

  test.each([
    ['finds nothing', { limit: 1, keyGenerator }],
    ['throws', { limit: 1, keyGenerator: (request) => request.body.user }],
    ['is async', { limit: 1, keyGenerator: async (request) => `user:${(await request).body?.user}` }],
    [
      'is one of several',
      {
        limits: [
          { limit: 9, window: '1m' },
          { limit: 1, window: '1m', keyGenerator },
        ],
      },
    ],
  ])('and %s too early is asked again once the body is parsed', async (_what, options) => {
    const app = (await serverWith({ global: false })).post('/', limited(options), ok);
    expect([await statuses(app, ...posts('a', 'b', 'a')), app.logs]).toEqual([[200, 200, 429], []]);
  });

  test('does not delay the limit of a request whose key is elsewhere', async () => {
    const app = await serverWith({
      limit: 0,
      keyGenerator: (request) => request.query.user ?? request.body.user,
    });
    const malformed = {
      method: 'POST',
      url: '/?user=a',
      headers: { 'content-type': 'application/json' },
      body: '{',
    };
    expect(await statuses(app.post('/', ok), malformed)).toEqual([429]);
  });

  test.each([{ hook: 'onRequest', keyGenerator }, { cost: (request) => request.body?.items ?? 1 }])(
    'and cannot be put off draws one warning (%#)',
    async (options) => {
      const app = (await serverWith(options)).post('/', async (request) => request.body);
      for (const post of posts('a', 'b')) expect((await app.inject(post)).json()).toEqual(post.payload);
      expect(app.logs.map(({ code }) => code)).toEqual(['BODY_NOT_PARSED']);
    },
  );
});

describe.each(['GET', 'HEAD'])('the slot of a cancelled HTTP/2 %s', (method) => {
  test.each([
    ['returns nothing', (_reply, answered) => answered.then(() => undefined)],
    [
      'returns its reply, and sends later',
      async (reply, answered) => (answered.then(() => reply.send()), reply),
    ],
  ])('is freed when its handler %s', async (_what, handle) => {
    let limiter, answer, raw;
    const options = { algorithm: 'concurrency', limit: 1, observe: (made) => (limiter = made) };
    const app = await serverWith(options, { http2: true });
    const answered = new Promise((resolve) => (answer = resolve));
    app.get('/', (_request, reply) => ((raw = reply.raw), handle(reply, answered)));
    const client = connect(await app.listen({ host: '127.0.0.1', port: 0 }));
    try {
      const stream = client.request({ ':method': method });
      await until(() => raw);
      stream.close(constants.NGHTTP2_CANCEL);
      await once(raw.stream, 'close');
      await new Promise((resolve) => setImmediate(setImmediate, resolve));
      expect(limiter.peek('127.0.0.1').allowed).toBe(false);
      answer();
      await until(() => limiter.peek('127.0.0.1').allowed);
    } finally {
      client.destroy();
    }
  });
});

describe('the log', () => {
  test.each([
    [false, ['PROXY_UNTRUSTED']],
    [true, ['PROXY_TRUSTS_ALL']],
    [1, ['PROXY_UNTRUSTED']],
    ['127.0.0.1', []],
  ])('with trustProxy %j has %j, once', async (trustProxy, codes) => {
    const app = await serverWith({}, { trustProxy });
    app.get('/a', ok).get('/b', limited({}), ok);
    for (const url of ['/a', '/b', '/a'])
      await app.inject({ url, headers: { 'x-forwarded-for': '192.0.2.7' } });
    expect(app.logs.map((line) => line.code)).toEqual(codes);
  });

  test.each(['rateLimit', 'createRateLimit'])('tells of a %s made in a handler', async (make) => {
    const app = await serverWith({ global: false });
    app.get('/', (request, reply) => app[make]({ limit: 1 })(request, reply).then(ok));
    await app.inject('/');
    expect(app.logs.map((line) => line.code)).toEqual(['CREATED_IN_HANDLER']);
  });

  test('has the rejections of callbacks that nobody waits for', async () => {
    const fail = (message) => () => Promise.reject(new Error(message));
    const callbacks = { onExceeding: fail('in'), onExceeded: fail('out'), onBanReach: fail('ban') };
    const app = await serverWith({ max: 1, ban: 0, ...callbacks });
    expect(await statuses(app.get('/', ok), '/', '/')).toEqual([200, 403]);
    expect(app.logs.map((line) => line.err.message)).toEqual(['in', 'out', 'ban']);
  });

  test("has a store's events once, until the app closes", async () => {
    const store = memoryStore();
    const app = await serverWith({ store });
    await app.get('/', limited({ limit: 1, ban: 1 }), ok).ready();
    store.events.emit('down', { node: 'a', error: new Error('gone') });
    expect(app.logs).toMatchObject([{ node: 'a', err: { message: 'gone' } }]);
    await app.close();
    expect(store.events.active).toBe(false);
  });
});

test('a custom store has its refusals refunded under skipFailedRequests', async () => {
  let current = 0;
  class Counter {
    incr = (_key, done) => done(null, { current: ++current, ttl: 60_000 });
    decr = (_key, done) => done(null, { current: --current, ttl: 60_000 });
  }
  const app = await serverWith({ max: 1, store: Counter, skipFailedRequests: true });
  expect([await statuses(app.get('/', ok), '/', '/', '/'), current]).toEqual([[200, 429, 429], 1]);
});

describe('redis', () => {
  test.each([{}, { ban: 5 }])('is one allowance for three apps in a process, with %j', async (options) => {
    const redis = new Redis(process.env.TEST_REDIS_URL);
    const shared = { redis, nameSpace: `${randomUUID()}:`, max: 1, ...options };
    try {
      await redis.ping();
      const seen = [];
      for (let i = 0; i < 3; i++) {
        const app = (await serverWith(shared)).get('/', ok).get('/own', limited({ max: 1 }), ok);
        seen.push(...(await statuses(app, '/', '/own')));
      }
      expect(seen).toEqual([200, 200, 429, 429, 429, 429]);
    } finally {
      redis.disconnect();
    }
  });

  test('keeps the counters in Redis, under nameSpace, and leaves the client open', async () => {
    const redis = new Redis(process.env.TEST_REDIS_URL);
    const nameSpace = `${randomUUID()}:`;
    try {
      await redis.ping();
      const app = await serverWith({ redis, nameSpace, max: 1 });
      app
        .get('/', ok)
        .get('/a', limited({ groupId: 'g' }), ok)
        .get('/b', limited({ groupId: 'g' }), ok);
      expect(await statuses(app, '/', '/', '/a', '/b')).toEqual([200, 429, 200, 429]);
      await app.close();
      await until(async () => (await redis.keys(`${nameSpace}*127.0.0.1`)).length === 2);
    } finally {
      redis.disconnect();
    }
  });

  test.each([
    [undefined, [200, 429]],
    [true, [200, 200]],
  ])('that is down, with skipOnError %j, gives %j', async (skipOnError, expected) => {
    const redis = new Redis(process.env.TEST_REDIS_URL);
    await redis.quit();
    const app = await serverWith({ redis, skipOnError, max: 1 });
    expect(await statuses(app.get('/', ok), '/', '/')).toEqual(expected);
    expect(app.logs.map((line) => line.msg)).toEqual(['Rate limit store is down']);
  });
});

test.each(['sliding-window', 'fixed-window'])(
  'a later request can refund a manual %s check',
  async (algorithm) => {
    const app = await serverWith({ global: false });
    const check = app.createRateLimit({ max: 2, algorithm });
    app.get('/', async (request) => (await check(request, { refund: 'refund' in request.query })).remaining);
    const left = [];
    for (const url of ['/', '/', '/?refund', '/?refund', '/?refund', '/'])
      left.push((await app.inject(url)).json());
    expect(left).toEqual([1, 0, 1, 2, 2, 1]);
  },
);

describe('a manual check', () => {
  async function checking(options) {
    const app = await serverWith({ global: false });
    const check = app.createRateLimit(options);
    app.get('/', (request) => check(request, { refund: 'refund' in request.query }));
    return async (url, remoteAddress?) => (await app.inject({ url, remoteAddress })).json();
  }

  test('heeds cost and skip', async () => {
    const ask = await checking({ max: 10, cost: () => 4, skip: (request) => 'skip' in request.query });
    const left = [];
    for (const url of ['/', '/?skip', '/', '/?refund']) left.push((await ask(url)).remaining);
    expect(left).toEqual([6, undefined, 2, 6]);
  });

  test.each([['false'], [async () => 128]])('heeds an ipv6Subnet of %p', async (ipv6Subnet) => {
    const ask = await checking({ max: 1, ipv6Subnet });
    for (const key of ['2001:db8::1', '2001:db8::2'])
      expect(await ask('/', key)).toMatchObject({ key, isExceeded: false });
  });

  test.each(['concurrency', 'leaky-bucket'])('fails at start-up with %s', async (algorithm) => {
    await expect(checking({ algorithm })).rejects.toMatchObject({ code: 'UNSUPPORTED', option: 'algorithm' });
  });
});

test('a route that would be left with no limit but the default fails as it is declared', async () => {
  const app = await serverWith({ limits: [{ limit: 2, window: '1s' }] });
  expect(() => app.get('/', limited({ lockout: '1m' }), ok)).toThrow(
    /^lockout must be set on each of limits/,
  );
});

test('a plugin that depends on @fastify/rate-limit loads', async () => {
  const dependent = jest.fn(async () => {});
  await server()
    .register(rateLimit)
    .register(fp(dependent, { dependencies: ['@fastify/rate-limit'] }))
    .ready();
  expect(dependent).toHaveBeenCalled();
});

test.each([Infinity, Number.MAX_SAFE_INTEGER])('a max of %p refuses nobody', async (max) => {
  const app = (await serverWith({ max })).get('/', ok).get('/a', limited({ max: () => max }), ok);
  expect(await statuses(app, '/', '/', '/a', '/a')).toEqual([200, 200, 200, 200]);
});

test('callbacks see a long key whole', async () => {
  const key = 'k'.repeat(500);
  const max = jest.fn(() => Infinity);
  const app = await serverWith({ keyGenerator: () => key, max });
  expect(await statuses(app.get('/', ok), '/')).toEqual([200]);
  expect(max.mock.calls[0][1]).toBe(key);
});

test('exponentialBackoff holds a key for the wait that it announced, then starts again', async () => {
  let now = 0;
  const store = memoryStore({ clock: () => now });
  const app = (await serverWith({ store, max: 1, timeWindow: '1s', exponentialBackoff: true })).get('/', ok);
  const waits = [];
  for (now of [0, 0, 0, 1999, 5999, 5999]) waits.push((await app.inject('/')).headers['retry-after']);
  expect(waits).toEqual([undefined, '1', '2', '4', undefined, '1']);
});

test('an error handler can reword a refusal, and a response schema can shape it', async () => {
  const app = await serverWith({ limit: 0 });
  app.setErrorHandler(
    (error, _request, reply) => void reply.send(Object.assign(error, { message: 'Slow down' })),
  );
  const schema = { response: { 429: { type: 'object', properties: { message: { type: 'string' } } } } };
  app.get('/', ok).get('/shaped', { schema }, ok);
  expect((await app.inject('/')).json()).toEqual({
    statusCode: 429,
    error: 'Too Many Requests',
    message: 'Slow down',
  });
  expect((await app.inject('/shaped')).json()).toEqual({ message: 'Slow down' });
});
