import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { createLimiter, memoryStore } from 'sluicegate';
import { rateLimit } from 'sluicegate/fetch';

const NOW = Date.UTC(2027, 0, 4, 12);
const limiter = () => createLimiter({ limit: 100, window: '1s' });

afterEach(() => jest.useRealTimers());

describe('with the clock stopped', () => {
  beforeEach(() => jest.useFakeTimers({ now: NOW }));

  test.each([
    [{ 'Retry-After': '7' }, 7000],
    [{ 'retry-after': ' 1.5 ' }, 1500],
    [{ 'retry-after': ['7', '7'] }, 7000],
    [{ 'retry-after': 7 }, 7000],
    [{ 'retry-after': '86400' }, 3_600_000],
    [{ 'retry-after': '9'.repeat(400) }, 3_600_000],
    [{ 'retry-after': 'Mon, 04 Jan 2027 12:00:30 GMT' }, 30_000],
    [{ 'retry-after': 'Monday, 04-Jan-27 12:00:30 GMT' }, 30_000],
    [{ 'retry-after': 'Mon Jan  4 12:00:30 2027' }, 30_000],
    [{ 'retry-after': 'Mon, 04 Jan 2027 11:00:30 GMT', date: 'Mon, 04 Jan 2027 11:00:00 GMT' }, 30_000],
    [{ 'retry-after': '2', ratelimit: '"day";r=0;t=60' }, 2000],
    [{ 'retry-after': '0', ratelimit: '"day";r=0;t=60' }, 60_000],
    [{ 'retry-after': 'soon', 'ratelimit-remaining': '0', 'ratelimit-reset': '3' }, 3000],
    [{ ratelimit: '"a;r=0;t=99";r=1;t=5, "b";r=0;t=7, "c";r=0;t=2' }, 7000],
    [{ ratelimit: ['"a";a=0;w=5', '"b";a=3;w=60'] }, 5000],
    [{ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '9' }, 9000],
    [{ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(NOW + 250) }, 250],
  ])('%j pauses the key for %i ms', (headers, pauseMs) => {
    const upstream = limiter();
    expect(upstream.obey('k', headers)).toBe(pauseMs);
    expect(upstream.peek('k')).toMatchObject({ allowed: false, retryAfterMs: pauseMs });
    expect(upstream.peek('other').allowed).toBe(true);
  });

  test.each([
    {},
    ...['', '0', '-5', '1e3', '0x10', 'Infinity', 'NaN', '7 seconds', 'May 2099', '2099-01-01'].map(
      (junk) => ({ 'retry-after': junk }),
    ),
    { 'retry-after': 'Mon, 04 Jan 2027 11:59:00 GMT' },
    { 'retry-after': 'Mon, 99 Foo 2027 12:00:30 GMT' },
    { 'ratelimit-remaining': '', 'ratelimit-reset': '9' },
    { 'ratelimit-remaining': '1', 'ratelimit-reset': '9' },
    { 'ratelimit-remaining': '0' },
    { ratelimit: 'limit=10, remaining=0, reset=-4' },
    { ratelimit: '"a";r=0;t="9"' },
    { ratelimit: '"a;r=0;t=9' },
    { ratelimit: '"slots";r=0' },
    { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(NOW / 1000 - 5) },
  ])('%j is ignored', (headers) => {
    const upstream = limiter();
    expect(upstream.obey('k', headers)).toBe(0);
    expect(upstream.peek('k').allowed).toBe(true);
  });

  const DRAFTS = ['draft-6', 'draft-7', 'draft-8', 'draft-12'];
  const adapters = [...DRAFTS, false].map((standardHeaders) => {
    const style = { standardHeaders, legacyHeaders: !standardHeaders };
    return [style, rateLimit({ limit: 2, window: '30s', keyGenerator: () => 'client', ...style })];
  });

  test.each(adapters)('reads what an adapter writes with %j', async (_, limit) => {
    const handler = limit.wrap(() => new Response('ok'));
    const upstream = limiter();
    const call = async () => upstream.obey('k', await handler(new Request('http://upstream.test/')));
    expect([await call(), await call()]).toEqual([0, 30_000]);
  });

  test('never shortens a pause', () => {
    const upstream = limiter();
    for (const seconds of ['9', '1']) upstream.obey('k', { 'retry-after': seconds });
    expect(upstream.peek('k').retryAfterMs).toBe(9000);
  });

  test.each([
    ['sliding-window', [2250, 2250, 2250]],
    ['leaky-bucket', [2250, 2750, 3250]],
  ])('holds back those who already wait under %s, here and in other processes', async (algorithm, times) => {
    const options = { name: 'api', algorithm, limit: 10, window: '5s' };
    for (const isElsewhere of [false, true]) {
      const store = memoryStore();
      const [here, elsewhere] = [0, 1].map(() => createLimiter({ ...options, store }));
      const start = Date.now();
      const first = here.consume('k', algorithm === 'leaky-bucket' ? 1 : 10);
      const left = Promise.all(times.map(() => here.wait('k').then(() => Date.now() - start)));
      await jest.advanceTimersByTimeAsync(0);
      (isElsewhere ? elsewhere : here).obey('k', { 'retry-after': '2.25' });
      if (algorithm !== 'leaky-bucket') elsewhere.refund(first);
      await jest.advanceTimersByTimeAsync(5000);
      expect(await left).toEqual(times);
    }
  });
});

test("reads Node's response, and its headers", async () => {
  const server = createServer((_req, res) => res.writeHead(429, { 'Retry-After': 3 }).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const [response] = await once(
    get({ host: '127.0.0.1', port: server.address().port, agent: false }),
    'response',
  );
  response.resume();
  server.close();
  const shapes = [response, response.headers, response.headersDistinct, new Headers(response.headers)];
  expect(shapes.map((shape) => limiter().obey('k', shape))).toEqual([3000, 3000, 3000, 3000]);
});

test.each([undefined, 'Retry-After: 3', Promise.resolve(new Response())])('%p is not a response', (value) => {
  expect(() => limiter().obey('k', value)).toThrow(/^response must be an awaited Response/);
});
