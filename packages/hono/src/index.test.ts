// What only Hono has. The suite in test/contract/http covers the rest, and runtimes.test.ts the client's address.
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { watchWarnings } from '../../../test/contract/http/sockets';
import { rateLimit, type RateLimitOptions } from '.';

const warnings = watchWarnings();
const PEER = { remoteAddr: { hostname: '192.0.2.1' } };

const appWith = (options: RateLimitOptions) =>
  new Hono().use(rateLimit(options)).get('/', (c) => c.text('ok'));

async function statuses(app: Hono, requests: Record<string, string>[], env: object = PEER) {
  const seen: number[] = [];
  for (const headers of requests) seen.push((await app.request('/', { headers }, env)).status);
  return seen;
}

const forwarded = (...lists: string[]) => lists.map((list) => ({ 'x-forwarded-for': list }));

test('X-Forwarded-For is ignored by default, with one warning', async () => {
  expect(await statuses(appWith({ limit: 1 }), forwarded('1.1.1.1', '2.2.2.2'))).toEqual([200, 429]);
  expect(warnings).toEqual([{ code: 'PROXY_UNTRUSTED', message: expect.stringContaining('trustProxy') }]);
});

test('trustProxy counts proxies from the right', async () => {
  const lists = forwarded('9.9.9.1, 1.1.1.1, 10.0.0.1', '9.9.9.2, 1.1.1.1, 10.0.0.2', '2.2.2.2, 10.0.0.1');
  expect(await statuses(appWith({ limit: 1, trustProxy: '2' }), lists)).toEqual([200, 429, 200]);
});

test.each([{ trustProxy: true }, { trustProxy: 1, address: () => undefined }])(
  '%j fails at start-up',
  (options) => {
    expect(() => rateLimit(options as never)).toThrow(expect.objectContaining({ option: 'trustProxy' }));
  },
);

test('a runtime that gives no address draws one warning, and address cures it', async () => {
  const from = ['1.1.1.1', '2.2.2.2'].map((address) => ({ 'x-real-ip': address }));
  const told = appWith({ limit: 1, address: (c) => c.req.header('x-real-ip') });
  expect([await statuses(told, from, {}), warnings]).toEqual([[200, 200], []]);
  expect(await statuses(appWith({ limit: 1 }), from, {})).toEqual([200, 429]);
  expect(warnings).toMatchObject([{ code: 'NO_ADDRESS' }]);
});

test("the runtime's bindings are found under server, and a binding of that name does not hide them", async () => {
  const app = new Hono().use(rateLimit()).get('/', (c) => c.text(c.get('rateLimit')!.key));
  for (const env of [{ server: PEER }, { ...PEER, server: 'production' }]) {
    expect(await (await app.request('/', {}, env)).text()).toBe('192.0.2.1');
  }
});

test.each<[string, RateLimitOptions]>([
  ['ours', {}],
  ["a handler's", { handler: (c) => c.json({ left: c.get('rateLimit')!.remaining }, 429) }],
])('a refusal, %s, keeps the headers of earlier middleware', async (_whose, options) => {
  const app = new Hono().use(
    (c, next) => (c.header('x-request-id', '7'), next()),
    cors(),
    rateLimit({ limit: 0, ...options }),
  );
  const { status, headers } = await app.request('/', {}, PEER);
  expect([
    status,
    ...['x-request-id', 'access-control-allow-origin', 'ratelimit-remaining'].map((name) =>
      headers.get(name),
    ),
  ]).toEqual([429, '7', '*', '0']);
  expect(headers.get('content-type')).toMatch(/json/);
});

test('an immutable response gets the headers', async () => {
  const app = new Hono()
    .use(rateLimit({ limit: 5 }))
    .get('/', () => Response.redirect('https://example.com/'));
  const { status, headers } = await app.request('/', {}, PEER);
  expect([status, headers.get('location'), headers.get('ratelimit-remaining')]).toEqual([
    302,
    'https://example.com/',
    '4',
  ]);
});

test('a stream holds its slot until it ends', async () => {
  const { readable, writable } = new TransformStream();
  const app = new Hono().use(rateLimit({ algorithm: 'concurrency', limit: 1 }));
  app.get('/stream', (c) => c.body(readable)).get('/', (c) => c.text('ok'));
  const streaming = await app.request('/stream', {}, PEER);
  expect(await statuses(app, [{}])).toEqual([429]);
  await Promise.all([writable.close(), streaming.text()]);
  await new Promise(setImmediate);
  expect(await statuses(app, [{}])).toEqual([200]);
});

test('a handler that throws because its client hung up earns no refund', async () => {
  const client = new AbortController();
  const app = new Hono().use(rateLimit({ limit: 1, skipFailedRequests: true }));
  app.onError((_error, c) => c.body(null, 500));
  app.get('/', () => (client.abort(), Promise.reject(new Error('Aborted'))));
  expect((await app.request('/', { signal: client.signal }, PEER)).status).toBe(500);
  expect(await statuses(app, [{}])).toEqual([429]);
});
