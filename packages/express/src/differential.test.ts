// Random options and requests go through express-rate-limit and through ours, and all that can be seen must agree.
import { createServer } from 'node:http';
import express5 from 'express';
import * as peer from 'express-rate-limit';
import express4 from 'express4';
import fc from 'fast-check';
import ours from 'sluicegate/express';
import { parseList } from 'structured-headers';
import { listen } from '../../../test/contract/http/sockets';

let now = 0;
beforeEach(() => void jest.spyOn(Date, 'now').mockImplementation(() => now));
afterEach(() => jest.restoreAllMocks());

const nameOf = (call: string) => call.match(/\w+/)![0];
const amountOf = (req) => Number(req.headers.amount);

/** For each option of the peer, the values to try. A function is recorded whenever it is called. */
const VALUES = {
  windowMs: [30_000, 90_000, 900_000, 3_600_000, 7_200_000, 172_800_000],
  limit: [1, 2, amountOf, async (req) => amountOf(req)],
  max: [1, 3, amountOf],
  message: [
    'Slow down',
    '',
    { error: 'Too many' },
    (req) => `Not now, ${req.path}`,
    async () => ({ late: true }),
  ],
  statusCode: [200, 403, 503],
  handler: [
    (_req, res, _next, options) => res.status(options.statusCode).json({ said: String(options.message) }),
    (_req, _res, next) => next(),
    (_req, _res, next) => next(new Error('Passed on')),
    async () => Promise.reject(new Error('Rejected')),
    (req, res, _next, options) => (res.set('Retry-After', '7'), res.status(429).json(options.windowMs)),
  ],
  legacyHeaders: [true, false],
  headers: [true, false],
  standardHeaders: [true, false, 'draft-6', 'draft-7', 'draft-8', 'draft-8'],
  identifier: ['basic', async (req) => `plan-${req.headers.user}`],
  retryAfter: [0, 120, async (req) => amountOf(req) * 10],
  requestPropertyName: ['quota'],
  skip: [(req) => req.path === '/health', async (req) => req.headers.user === 'b'],
  skipFailedRequests: [true, false],
  skipSuccessfulRequests: [true, false],
  requestWasSuccessful: [(_req, res) => res.statusCode < 500, async (req) => req.headers.user === 'a'],
  keyGenerator: [(req) => req.headers.user, async (req) => `${req.headers.user}${req.path}`],
  ipv6Subnet: [48, 64, false, () => 64, async () => 32],
  store: ['MemoryStore', 'promises', 'callbacks'],
  passOnStoreError: [true, false],
  validate: [false, true, { default: false, trustProxy: true }],
};

const choices = Object.fromEntries(
  Object.entries(VALUES).map(([name, values]) => [name, fc.constantFrom<unknown>(...values)]),
);
const step = fc.record({
  waitMs: fc.constantFrom(0, 0, 0, 0, 0, 1, 2800, 30_500, 60_000),
  path: fc.constantFrom('/', '/', '/health'),
  headers: fc.record({
    'x-forwarded-for': fc.constantFrom('1.2.3.4', '::ffff:1.2.3.4', '2001:db8::1', '2001:db8:0:1::1'),
    user: fc.constantFrom('a', 'a', 'b'),
    amount: fc.constantFrom(1, 2, 3),
    status: fc.constantFrom(200, 200, 404, 500),
  }),
  storeFails: fc.constantFrom(true, ...Array(9).fill(false)),
  resets: fc.constantFrom(true, ...Array(14).fill(false)),
});

/** A third-party store, which fails on request. */
function foreignStore(kind, windowMs, current) {
  const inner = new peer.MemoryStore();
  inner.init({ windowMs });
  const increment = async (key) =>
    current().storeFails ? Promise.reject(new Error('Down')) : inner.increment(key);
  const rest = { decrement: (key) => inner.decrement(key), resetKey: (key) => inner.resetKey(key) };
  if (kind === 'promises') return { increment, get: (key) => inner.get(key), ...rest };
  const incr = (key, done) =>
    increment(key).then((hits) => done(undefined, hits.totalHits, hits.resetTime), done);
  return { incr, ...rest };
}

/** One side of the comparison: an app, and a record of what it does. */
function side(library, express, chosen) {
  const calls = new Set<string>();
  const property = chosen.requestPropertyName ?? 'rateLimit';
  const windowMs = chosen.windowMs ?? 60_000;
  const state = { step: undefined as never, info: undefined as never, refused: false };
  // The peer counts refusals, so its `used` goes past the limit.
  const shown = (info) => info && { ...info, used: Math.min(info.used, info.limit) };
  const recorded =
    (name, fn) =>
    (req, res, ...rest) => {
      const seesInfo = ['handler', 'message', 'identifier', 'retryAfter'].includes(name);
      const { statusCode, skipFailedRequests, requestPropertyName, limit } = rest[1] ?? {};
      const given = [
        statusCode,
        skipFailedRequests,
        requestPropertyName,
        typeof limit === 'function' || limit,
      ];
      calls.add(JSON.stringify([name, req.url, res.req === req, seesInfo && shown(req[property]), given]));
      return fn(req, res, ...rest);
    };
  const options = Object.fromEntries(
    Object.entries(chosen).map(([name, value]) => [
      name,
      typeof value === 'function' && name !== 'message' ? recorded(name, value) : value,
    ]),
  );
  if (typeof chosen.message === 'function' && !chosen.handler)
    options.message = recorded('message', chosen.message);
  const log = (error) => void (error.message === 'Down' && calls.add('logger'));
  options.logger = { error: log, warn: log };
  if (chosen.store === 'MemoryStore') options.store = new library.MemoryStore();
  else if (chosen.store) options.store = foreignStore(chosen.store, windowMs, () => state.step);

  // The differences on purpose: the algorithm, the default headers and body, and refusals costing nothing.
  if (library === ours) options.algorithm = 'fixed-window';
  else {
    options.standardHeaders ??= true;
    if ((chosen.headers ?? chosen.windowMs ?? chosen.max) === undefined) options.legacyHeaders ??= false;
    const limit = chosen.limit ?? chosen.max ?? 5;
    if (chosen.skipFailedRequests || chosen.skipSuccessfulRequests || typeof limit === 'function') {
      const store = (options.store ??= new peer.MemoryStore());
      options.store = forgiving(store, state, () =>
        typeof limit === 'function' ? amountOf(state.step) : limit,
      );
    }
  }

  const limiter = library.rateLimit(options);
  const app = express().set('trust proxy', 1).set('etag', false);
  app.use((req, res, next) => (res.on('finish', () => (state.info = req[property])), next()));
  app.use(limiter, (req, res) =>
    res.status(Number(req.headers.status)).json(shown(req[property]) ?? 'skipped'),
  );
  app.use((error, _req, res, _next) => res.status(500).send(error.message));
  return { app, limiter, calls, state };
}

/** Makes a store of the peer's take back a refused hit, and nothing else for that request. */
function forgiving(store, state, limitOf) {
  const increment = (key) =>
    store.incr
      ? new Promise((resolve, reject) =>
          store.incr(key, (error, totalHits, resetTime) =>
            error ? reject(error) : resolve({ totalHits, resetTime }),
          ),
        )
      : store.increment(key);
  return {
    init: (options) => store.init?.(options),
    get: store.get?.bind(store),
    resetKey: (key) => store.resetKey(key),
    decrement: (key) => state.refused || store.decrement(key),
    async increment(key) {
      const hits = await increment(key);
      state.refused = hits.totalHits > limitOf();
      if (state.refused) await store.decrement(key);
      return hits;
    },
  };
}

/** The peer's draft 8 has other spacing, and a `pk` that gives the client's address away. */
function comparable({ status, headers: { date, ...headers }, text }, ownBody: boolean) {
  for (const name of ['ratelimit', 'ratelimit-policy']) {
    if (!headers[name]?.startsWith('"')) continue;
    headers[name] = parseList(headers[name]).map(([item, parameters]) => [
      item,
      [...parameters].filter(([key]) => key !== 'pk'),
    ]);
  }
  const isDefault =
    text.startsWith('Too many requests') || headers['content-type'] === 'application/problem+json';
  if (ownBody || !isDefault) return { status, headers, text };
  return { status, headers: { ...headers, 'content-type': 'default', 'content-length': 'default' } };
}

test('every option that the peer fills in is tried', async () => {
  const init = jest.fn();
  peer.rateLimit({ store: Object.assign(new peer.MemoryStore(), { init }) });
  expect([...Object.keys(VALUES), 'logger']).toEqual(
    expect.arrayContaining(Object.keys(init.mock.calls[0][0])),
  );
});

test.each([
  ['Express 4', express4, 4],
  ['Express 5', express5, 5],
])(
  '%s: statuses, headers, bodies and callbacks equal those of express-rate-limit',
  async (_name, express, seed) => {
    let serving;
    const { get } = await listen(createServer((req, res) => serving.app(req, res)));
    const called = new Set<string>();
    const sequences = fc.array(step, { minLength: 10, maxLength: 10 });

    const agree = fc.asyncProperty(
      fc.record(choices, { requiredKeys: [] }),
      sequences,
      async (chosen, steps) => {
        now = 1_800_000_000_000;
        const sides = [side(peer, express, chosen), side(ours, express, chosen)];
        for (const each of steps) {
          now += each.waitMs;
          const seen: object[] = [];
          for (serving of sides) {
            const { state, calls, limiter } = serving;
            Object.assign(state, { step: each, refused: false });
            calls.clear();
            const reply = await get(each.headers, each.path);
            const { key, limit } = state.info ?? {};
            const hits = key && chosen.store !== 'callbacks' ? await limiter.getKey(key) : undefined;
            if (key && each.resets) await limiter.resetKey(key);
            // Calls that only one side makes, to no effect: the peer asks whether a refusal succeeded and for the
            // subnet of a mapped IPv4 address, and ours asks for the limit before a store that then fails.
            const idle = [
              sides[0]!.state.info?.used > limit && 'requestWasSuccessful',
              each.headers['x-forwarded-for'].startsWith('::ffff:') && 'ipv6Subnet',
              ...(each.storeFails ? ['limit', 'max'] : []),
            ];
            seen.push({
              ...comparable(reply, chosen.message !== undefined),
              calls: [...calls].filter((call) => !idle.includes(nameOf(call))).sort(),
              hits: hits && [Math.min(hits.totalHits, limit), hits.resetTime.getTime()],
            });
            for (const call of calls) called.add(nameOf(call));
          }
          expect(seen[1]).toEqual(seen[0]);
        }
      },
    );
    await fc.assert(agree, { seed, numRuns: 80, endOnFailure: true });

    const callbacks = Object.keys(VALUES).filter((name) =>
      VALUES[name].some((value) => typeof value === 'function'),
    );
    expect([...called].sort()).toEqual([...callbacks, 'logger'].sort());
  },
  120_000,
);

test('the exports are those of the peer', () => {
  expect(Object.keys(ours).sort()).toEqual(Object.keys(require('express-rate-limit')).sort());
  for (const name of ['SECOND', 'MINUTE', 'HOUR', 'DAY']) expect(ours[name]).toBe(peer[name]);
});

test('ipKeyGenerator gives the keys of the peer, so a shared store keeps its counts', () => {
  const subnets = fc.option(fc.integer({ min: 1, max: 128 }), { nil: undefined });
  const global = fc.array(fc.constantFrom('0', '0', '1', 'ab', 'F00D'), { minLength: 7, maxLength: 7 });
  const addresses = fc.oneof(
    fc.ipV4(),
    fc.ipV4().map((ip) => `::ffff:${ip}`),
    global.map((groups) => `2001:${groups.join(':')}`),
  );
  const agree = fc.property(addresses, subnets, (ip, bits) => {
    expect(ours.ipKeyGenerator(ip, bits)).toBe(peer.ipKeyGenerator(ip, bits));
  });
  fc.assert(agree, { seed: 1, numRuns: 500 });
});
