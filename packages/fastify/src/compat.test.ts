// The same apps, with the same requests at the same times, on @fastify/rate-limit and on this plugin.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import peer from '@fastify/rate-limit';
import fc from 'fast-check';
import Fastify from 'fastify';
import { Redis } from 'ioredis';
import ours from 'sluicegate/fastify';
import { redisStore } from 'sluicegate/redis';
import ts from 'typescript';

const ADDRESSES = ['192.0.2.1', '::ffff:192.0.2.1', '192.0.2.2', '2001:DB8:0:1::1', '2001:db8:0:2::1'];
const FIELDS = ['limit', 'remaining', 'reset'].flatMap((f) => [`ratelimit-${f}`, `x-ratelimit-${f}`]);

const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const switches = (names) => some(Object.fromEntries(names.map((name) => [name, fc.boolean()])));

// Strings that name a function stand for it, so that a failing case prints in full.
const limitFields = {
  max: fc.constantFrom(1, 2, 3, 'maxByKey', 'maxLater'),
  timeWindow: fc.constantFrom(1500, '10 seconds', '2m', 'windowByKey'),
  keyGenerator: fc.constantFrom('user', 'userLater', 'userNumber'),
  ipv6Subnet: fc.constantFrom(48, 64, 128),
  allowList: fc.constantFrom(['192.0.2.2', 'x', '2001:db8::'], 'listed', 'listedLater'),
  ban: fc.constantFrom(-1, 0, 2),
  skipOnError: fc.boolean(),
};
const routeFields = {
  ...limitFields,
  hook: fc.constantFrom('onRequest', 'preParsing', 'preValidation', 'preHandler'),
  cache: fc.constant(100),
  continueExceeding: fc.boolean(),
  exponentialBackoff: fc.boolean(),
  onExceeding: fc.constant('nothing'),
  onExceeded: fc.constant('nothing'),
  onBanReach: fc.constant('nothing'),
  errorResponseBuilder: fc.constantFrom('plainObject', 'customError'),
};
const scenarios = fc.record({
  global: some({
    ...routeFields,
    global: fc.boolean(),
    enableDraftSpec: fc.boolean(),
    addHeaders: switches([...FIELDS, 'retry-after']),
    addHeadersOnExceeding: switches(FIELDS),
  }),
  route: some({ ...routeFields, groupId: fc.constant('G') }),
  hook: some(limitFields),
  manual: some(limitFields),
  bursts: fc.array(
    fc.record({
      url: fc.constantFrom(
        '/',
        '/',
        '/own',
        '/own',
        '/free',
        '/hook',
        '/manual',
        '/manual?peek',
        '/manual?undo',
      ),
      remoteAddress: fc.constantFrom(...ADDRESSES),
      user: fc.constantFrom('1', '2'),
      gapsMs: fc.array(fc.constantFrom(0, 0, 0, 0, 1, 700, 1500, 10_000), { minLength: 1, maxLength: 7 }),
    }),
    { minLength: 6, maxLength: 10 },
  ),
});

const FUNCTIONS = {
  maxByKey: (_, key) => (String(key).endsWith('1') ? 1 : 2),
  maxLater: async () => 2,
  windowByKey: async (_, key) => (String(key).endsWith('1') ? 2000 : 5000),
  user: (request) => request.headers.user,
  userLater: async (request) => request.headers.user,
  userNumber: (request) => Number(request.headers.user),
  listed: (_, key) => key === '2',
  listedLater: async (request) => request.ip === '192.0.2.2',
  nothing() {},
  plainObject: (_, context) => ({ ...context, error: 'Slow down' }),
  customError: (_, { statusCode, after }) => Object.assign(new Error(after), { statusCode }),
};

/** A store as users write them, which fails now and then and tells what it is asked. */
const customStore = (calls) =>
  class Custom {
    counts = new Map();
    constructor({ max, timeWindow, continueExceeding, routeInfo }) {
      const shown = (value) => (typeof value === 'function' ? value.name : value);
      this.label = [shown(max), shown(timeWindow), continueExceeding, routeInfo?.method, routeInfo?.url];
    }
    change(by, key, callback, timeWindow, max) {
      calls.push(['store', this.label, by, String(key), timeWindow, max]);
      if (calls.length % 11 === 0) return callback(new Error('The store is down'));
      const current = Math.max(0, (this.counts.get(key) ?? 0) + by);
      this.counts.set(key, current);
      callback(null, { current, ttl: timeWindow - current });
    }
    incr = (...args) => this.change(1, ...args);
    read = (...args) => this.change(0, ...args);
    decr = (...args) => this.change(-1, ...args);
    child = (options) => new Custom(options);
  };

let nowMs = 0;

async function play(plugin, scenario, extra) {
  const calls = [];
  const real = (options) =>
    Object.fromEntries(
      Object.entries(options).map(([option, value]) => {
        if (!FUNCTIONS[value]) return [option, value];
        const logged = (request, second) => {
          calls.push([option, request.url, request.phase, option === 'keyGenerator' ? null : second]);
          return FUNCTIONS[value](request, second);
        };
        return [option, logged];
      }),
    );

  const app = Fastify();
  await app.register(plugin, { max: 2, ...extra(calls), ...real(scenario.global) });
  for (const phase of ['onRequest', 'preParsing', 'preValidation', 'preHandler']) {
    app.addHook(phase, async (request) => void (request.phase = phase));
  }
  const ok = async () => 'ok';
  const free = { config: { rateLimit: false } };
  const check = app.createRateLimit(real(scenario.manual));
  app.get('/', ok).get('/free', free, ok);
  app.get('/own', { config: { rateLimit: real(scenario.route) } }, ok);
  app.get('/hook', { ...free, preHandler: app.rateLimit(real(scenario.hook)) }, ok);
  app.get('/manual', free, async (request) => {
    const result = await check(request, { increment: !('peek' in request.query) });
    return 'undo' in request.query && !result.isExceeded ? check(request, { refund: true }) : result;
  });

  nowMs = 1_800_000_000_000;
  const answers = [];
  // The peer's memory store announces a doubled wait, but forgets it after one window. Its Redis store does not.
  const backsOff = scenario.global.exponentialBackoff || scenario.route.exponentialBackoff;
  for (const { url, remoteAddress, user, gapsMs } of scenario.bursts) {
    for (const gapMs of gapsMs) {
      if (backsOff && url.endsWith('peek')) continue;
      nowMs += backsOff ? Math.min(gapMs, 1) : gapMs;
      const { statusCode, headers, body } = await app.inject({ url, remoteAddress, headers: { user } });
      answers.push({ url, statusCode, headers: { ...headers, date: undefined }, body });
    }
  }
  await app.close();
  return { answers, calls };
}

/** The options that undo the documented differences. */
const restored = (scenario) => ({
  algorithm: 'fixed-window',
  ipv6Subnet: 64,
  ...(scenario.global.enableDraftSpec === undefined && { standardHeaders: false, legacyHeaders: true }),
});

describe('against @fastify/rate-limit', () => {
  const realNow = Date.now;
  beforeEach(() => void (Date.now = () => nowMs));
  afterEach(() => void (Date.now = realNow));

  test.each([
    ['the memory store', () => ({}), 60],
    ['a custom store', (calls) => ({ store: customStore(calls) }), 120],
  ])(
    'statuses, headers, bodies and callbacks are equal on %s',
    async (_, store, numRuns) => {
      const seen = new Set();
      const property = fc.asyncProperty(scenarios, async (scenario) => {
        const expected = await play(peer, scenario, store);
        const actual = await play(ours, scenario, (calls) => ({ ...store(calls), ...restored(scenario) }));
        expect(actual).toEqual(expected);
        for (const { statusCode } of actual.answers) seen.add(statusCode);
        for (const [option] of actual.calls) seen.add(option);
      });
      await fc.assert(property, {
        seed: 11,
        numRuns: Number(process.env.RUNS ?? numRuns),
        endOnFailure: true,
      });
      const callbacks = ['max', 'timeWindow', 'allowList', 'onExceeding', 'onExceeded', 'onBanReach'];
      expect([...seen]).toEqual(
        expect.arrayContaining([200, 429, 403, 'errorResponseBuilder', ...callbacks]),
      );
    },
    120_000,
  );

  test.each([{}, { ban: 1 }, { continueExceeding: true }, { exponentialBackoff: true, ban: 2 }])(
    'statuses and waits are equal on Redis with %j',
    async (options) => {
      Date.now = realNow;
      const redis = new Redis(process.env.TEST_REDIS_URL);
      const hours = async (plugin, extra) => {
        const app = Fastify();
        await app.register(plugin, {
          redis,
          nameSpace: randomUUID(),
          max: 2,
          timeWindow: '1h',
          ...options,
          ...extra,
        });
        app.get('/', async () => 'ok');
        const seen = [];
        for (let i = 0; i < 7; i++) {
          const { statusCode, headers } = await app.inject('/');
          seen.push([
            statusCode,
            headers['x-ratelimit-remaining'],
            Math.round(headers['retry-after'] / 3600),
          ]);
        }
        await app.close();
        return seen;
      };
      try {
        await redis.ping();
        const store = redisStore({ client: redis, prefix: randomUUID(), timeout: '10s' });
        expect(await hours(ours, { store, algorithm: 'fixed-window', legacyHeaders: true })).toEqual(
          await hours(peer, {}),
        );
      } finally {
        redis.disconnect();
      }
    },
  );

  test.each(ADDRESSES)('normalizeIP(%j) is equal', (address) => {
    for (const bits of [32, 56, 64, 128])
      expect(ours.normalizeIP(address, bits)).toBe(peer.normalizeIP(address, bits));
  });
});

const TYPED_APP = `
  import Fastify, { type FastifyRequest, type RouteOptions } from 'fastify';
  import rateLimit, { fastifyRateLimit, normalizeIP } from 'PLUGIN';
  import type { CreateRateLimitOptions, errorResponseBuilderContext, FastifyRateLimitOptions } from 'PLUGIN';
  import type { FastifyRateLimitStore, FastifyRateLimitStoreCtor, RateLimitHook } from 'PLUGIN';
  import type { RateLimitOptions, RateLimitPluginOptions } from 'PLUGIN';

  class Store implements FastifyRateLimitStore {
    constructor(readonly options: FastifyRateLimitOptions) {}
    incr(key: string, done: (error: Error | null, result?: { current: number; ttl: number }) => void, ms: number) {
      done(null, { current: key.length, ttl: ms });
    }
    child(route: RouteOptions & { path: string; prefix: string }) {
      return new Store({ ...this.options, ...route });
    }
  }
  const store: FastifyRateLimitStoreCtor = Store;
  const hook: RateLimitHook = 'preHandler';
  const manual: CreateRateLimitOptions = { store, skipOnError: true, max: async (_, key) => key.length, ban: 2 };
  const route: RateLimitOptions = { ...manual, hook, groupId: 'g', timeWindow: (request) => request.ip.length };
  const global: RateLimitPluginOptions = {
    global: true, max: 3, timeWindow: '1 minute', cache: 10, redis: {}, nameSpace: 'n', ipv6Subnet: 64,
    continueExceeding: true, exponentialBackoff: true, enableDraftSpec: true,
    allowList: (request, key) => request.ip === key,
    keyGenerator: async (request) => normalizeIP(request.ip, 64),
    addHeaders: { 'x-ratelimit-limit': false, 'retry-after': true },
    addHeadersOnExceeding: { 'ratelimit-reset': false },
    onExceeding: (request, key) => request.log.info(key),
    onExceeded: (request: FastifyRequest, key: string) => request.log.info(key),
    onBanReach: async (request, key) => request.log.info(key),
    errorResponseBuilder: (_, context: errorResponseBuilderContext) => ({ wait: context.after, ban: context.ban }),
  };

  const app = Fastify();
  app.register(rateLimit, global).register(fastifyRateLimit, { allowList: ['a'], max: (_, key) => key.length });
  app.register(import('PLUGIN'), { max: 1 });
  app.setNotFoundHandler({ preHandler: app.rateLimit() }, async () => '');
  app.get('/a', { config: { rateLimit: route } }, async () => '');
  app.get<{ Querystring: { q: string } }>('/b', { onRequest: app.rateLimit(route) }, async (r) => r.query.q);
  const check = app.createRateLimit(manual);
  app.get('/c', { config: { rateLimit: false } }, async (request) => {
    const limit = await check(request, { increment: false, refund: false });
    return limit.isAllowed ? limit.key : limit.isBanned || limit.ttlInSeconds + limit.timeWindow;
  });
  Fastify({ http2: true }).register(rateLimit, { max: 1 });
  // @ts-expect-error
  app.get('/d', { config: { rateLimit: { max: true } } }, async () => '');
`;

test.each([
  ['@fastify/rate-limit', ['app.cts']],
  ['sluicegate/fastify', ['app.cts', 'app.mts']],
])(
  'an app written for the types of @fastify/rate-limit compiles with %s',
  (name, files) => {
    const paths = files.map((file) => join(__dirname, '../../..', file));
    const options = {
      strict: true,
      module: ts.ModuleKind.Node16,
      skipLibCheck: true,
      noEmit: true,
      types: ['node'],
    };
    const host = ts.createCompilerHost(options);
    const { readFile } = host;
    host.readFile = (path) => (paths.includes(path) ? TYPED_APP.replaceAll('PLUGIN', name) : readFile(path));
    const errors = ts.getPreEmitDiagnostics(ts.createProgram(paths, options, host));
    expect(ts.formatDiagnostics(errors, host)).toBe('');
  },
  120_000,
);
