import { serve } from '@hono/node-server';
import { getConnInfo } from '@hono/node-server/conninfo';
import { Hono } from 'hono';
import { infoOf, rateLimit } from 'sluicegate/fetch';
import { warn } from 'sluicegate/internal';
import { until } from '../../../test/support';

const address = () => '192.0.2.1';
const request = (init?) => new Request('http://localhost/', init);
const ok = () => new Response('ok');

/** Limiters used in the turn that made them, test after test, would look like ones made in a handler. */
const started = async (options) => rateLimit({ address, ...options });

test('refuses with problem+json, and tells the handler what is left', async () => {
  const handler = (await started({ limit: 2 })).wrap((req, env) =>
    Response.json([infoOf(req).remaining, env]),
  );
  const same = request();
  expect(await (await handler(same, 'env')).json()).toEqual([1, 'env']);
  expect(await (await handler(same, 'env')).json()).toEqual([0, 'env']);
  const refusal = await handler(same, 'env');
  expect(Object.fromEntries(refusal.headers)).toMatchObject({
    'content-type': 'application/problem+json',
    'ratelimit-remaining': '0',
    'retry-after': '60',
  });
  expect([refusal.status, (await refusal.json()).status]).toEqual([429, 429]);
});

test('handler makes the refusal', async () => {
  const handler = (_, { rateLimit, context }) =>
    new Response(`${context} ${rateLimit.limit}`, { status: 418 });
  const refusal = await (await started({ limit: 0, handler }))(request(), ok, 'limit');
  expect([refusal.status, await refusal.text()]).toEqual([418, 'limit 0']);
  expect(refusal.headers.get('ratelimit-limit')).toBe('0');
});

test.each([
  [{}, /^address must/],
  [{ address: 'x-real-ip' }, /^address must/],
  [{ address, handler: 429 }, /^handler must/],
  [{ address, windowMs: 5 }, /"windowMs"/],
])('%j fails at start-up', (options, message) => expect(() => rateLimit(options)).toThrow(message));

test('an immutable response is copied, and one that cannot be is passed on', async () => {
  const limit = await started({});
  const redirect = await limit(request(), () => Response.redirect('http://localhost/next', 307));
  expect([redirect.status, redirect.headers.get('location')]).toEqual([307, 'http://localhost/next']);
  const fetched = await limit(request(), () => fetch('data:text/plain,far'));
  expect([await fetched.text(), fetched.headers.get('ratelimit-remaining')]).toEqual(['far', '58']);
  const error = Response.error();
  expect(await limit(request(), () => error)).toBe(error);
});

test('nested limiters describe the tighter, and one that is nested in itself charges once', async () => {
  const [loose, tight] = [await started({ limit: 100 }), await started({ limit: 5 })];
  const { headers } = await loose.wrap(tight.wrap(tight.wrap(ok)))(request());
  expect([headers.get('ratelimit-remaining'), headers.get('ratelimit-policy')]).toEqual([
    '4',
    '100;w=60, 5;w=60',
  ]);
});

test.each([undefined, null])(
  'a handler that gives %p has that passed on, and its slot freed',
  async (nothing) => {
    const handler = (await started({ algorithm: 'concurrency', limit: 1 })).wrap(async () => nothing);
    expect([await handler(request()), await handler(request())]).toEqual([nothing, nothing]);
  },
);

test('requestWasSuccessful sees the response', async () => {
  const requestWasSuccessful = (_, { response }) => response.headers.has('set-cookie');
  const limit = await started({ limit: 1, skipSuccessfulRequests: true, requestWasSuccessful });
  const signIn = () => new Response(null, { headers: { 'set-cookie': 'a=1' } });
  const seen = [];
  for (const next of [signIn, signIn, ok, signIn]) seen.push((await limit(request(), next)).status);
  expect(seen).toEqual([200, 200, 200, 429]);
});

describe('a concurrency slot', () => {
  let limit;
  const free = () => limit.limiter.peek('192.0.2.1').remaining;
  beforeEach(async () => {
    limit = await started({ algorithm: 'concurrency', limit: 2 });
    // This one stays taken, so that a slot freed twice would show.
    limit.limiter.consume('192.0.2.1');
  });

  test.each([
    ['ends', ({ source }) => source.close()],
    ['fails', ({ source }) => source.error(new Error('broken'))],
    ['is cancelled', ({ response }) => response.body.cancel()],
    ['loses its client', ({ client }) => client.abort()],
  ])('is held until a streamed body %s, and freed once', async (_, end) => {
    let source;
    const client = new AbortController();
    const body = new ReadableStream({ start: (controller) => void (source = controller) });
    const incoming = request({ signal: client.signal });
    const response = await limit(incoming, () => new Response(body, { status: 201 }));
    expect([response.status, (await limit(request(), ok)).status]).toEqual([201, 429]);
    await end({ source, response, client });
    await until(() => free() === 1);
    client.abort();
    expect([incoming.signal.aborted, free()]).toEqual([true, 1]);
  });

  test('is freed if nobody reads a complete body, which stays readable', async () => {
    const response = await limit(request(), ok);
    await until(() => free() === 1);
    expect(await response.text()).toBe('ok');
  });

  test('is freed when the handler throws, or the body of a HEAD is dropped', async () => {
    await expect(limit(request(), () => Promise.reject(new Error('broken')))).rejects.toThrow('broken');
    await limit(request({ method: 'HEAD' }), () => new Response(new ReadableStream()));
    expect(free()).toBe(1);
  });
});

test('a client that hangs up leaves the queue', async () => {
  const handler = jest.fn(ok);
  const limit = await started({ limit: 1, window: '1h', maxWait: '2h' });
  await limit(request(), handler);
  const client = new AbortController();
  const waiting = limit(request({ signal: client.signal }), handler);
  client.abort();
  expect([(await waiting).status, handler.mock.calls.length]).toEqual([499, 1]);
});

test('limits a Hono app by the address of its socket', async () => {
  const limit = rateLimit({ limit: 3, address: (_, { context }) => getConnInfo(context).remote.address });
  const app = new Hono();
  app.use(async (c, next) => {
    c.res = await limit(c.req.raw, () => next().then(() => c.res), c);
  });
  app.get('/', (c) => c.text(infoOf(c.req.raw).key));
  app.get('/away', () => Response.redirect('http://localhost/'));
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
  try {
    const { port } = await until(() => server.address());
    const seen = [];
    for (const path of ['/', '/away', '/nope', '/']) {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, { redirect: 'manual' });
      seen.push([response.status, response.headers.get('ratelimit-remaining'), await response.text()]);
    }
    expect(seen).toEqual([
      [200, '2', '127.0.0.1'],
      [302, '1', ''],
      [404, '0', '404 Not Found'],
      [429, '0', expect.stringContaining('quota-exceeded')],
    ]);
  } finally {
    server.close();
  }
});

test('a limiter used at once draws no warning, but one for each request does', async () => {
  const warning = jest.spyOn(process, 'emitWarning').mockImplementation(() => {});
  const limit = rateLimit({ address });
  await Promise.all([limit(request(), ok), limit(request(), ok)]);
  expect(warning).not.toHaveBeenCalled();
  for (let i = 0; i < 3; i++) await rateLimit({ address, name: 'api' })(request(), ok);
  expect(warning.mock.calls.map(([, { code }]) => code)).toEqual(['CREATED_IN_HANDLER']);
  warning.mockRestore();
});

test("where emitWarning only throws, as on Next.js's edge runtime, a warning goes to the console", () => {
  const emit = jest.spyOn(process, 'emitWarning').mockImplementation(() => {
    throw new Error('Not supported here');
  });
  const print = jest.spyOn(console, 'warn').mockImplementation(() => {});
  warn('A_CODE', 'Take care');
  expect(print.mock.calls).toEqual([['[A_CODE] SluicegateWarning: Take care']]);
  for (const spy of [emit, print]) spy.mockRestore();
});

test('a whole X-Forwarded-For in place of an address draws one warning', async () => {
  const warning = jest.spyOn(process, 'emitWarning').mockImplementation(() => {});
  const limit = await started({ address: () => '192.0.2.1, 10.0.0.1' });
  for (let i = 0; i < 2; i++) await limit(request(), ok);
  expect(warning.mock.calls).toMatchObject([
    [expect.stringContaining('10.0.0.1'), { code: 'NOT_AN_ADDRESS' }],
  ]);
  warning.mockRestore();
});
