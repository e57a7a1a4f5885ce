import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createLimiter, memoryStore } from 'sluicegate';
import { startChild, until } from '../../test/support';
import createApp from './app';

/** 400 characters as JSON, so 100 tokens by the proxy's estimate. */
const messages = [{ content: 'x'.repeat(384) }];
const event = (data) => `data: ${JSON.stringify(data)}\n\n`;
const originOf = (server) => `http://127.0.0.1:${server.address().port}`;

/** The model's responses, which each test writes by hand. */
let calls;
let model;
let proxy;
let used;

beforeEach(async () => {
  calls = [];
  model = createServer((req, res) => (req.resume(), calls.push(res))).listen(0, '127.0.0.1');
  await once(model, 'listening');
  const store = memoryStore({ clock: () => 0 });
  proxy = createApp({ upstream: originOf(model), userOf: () => 'ann', store }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const limits = ['requests', 'input', 'output'].map((name) => ({ name, limit: () => 1, window: '1m' }));
  const meter = createLimiter({ limits, store });
  used = () => meter.usage('ann').map((each) => each.used);
});

afterEach(() => [model, proxy].forEach((server) => server.close().closeAllConnections()));

const post = (body, { signal, origin = originOf(proxy) } = {}) =>
  fetch(`${origin}/v1/chat/completions`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'X-Api-Key': 'key-ann' },
    body: JSON.stringify({ messages, ...body }),
    signal,
  });

/** Starts a call, and waits until its first words have reached the client. */
async function begin(body, options) {
  const index = calls.length;
  const answer = post(body, options);
  const upstream = await until(() => calls[index]);
  upstream.write(event({ text: 'Hello', usage: null }));
  const response = await answer;
  const finish = (input, output) => {
    upstream.end(`${event({ usage: { prompt_tokens: input, completion_tokens: output } })}data: [DONE]\n\n`);
    return response.text();
  };
  return { upstream, response, finish };
}

test('holds the estimates while a stream runs, and settles each by name after it', async () => {
  const call = await begin({ max_tokens: 3000 });
  expect(used()).toEqual([1, 100, 3000]);
  expect((await post({ max_tokens: 3000 })).status).toBe(429);
  expect([used(), calls.length]).toEqual([[1, 100, 3000], 1]);

  expect(await call.finish(120, 900)).toMatch(/^data: .*Hello.*\n\ndata: .*\n\ndata: \[DONE]\n\n$/);
  expect(used()).toEqual([1, 120, 900]);
  expect((await begin({ max_tokens: 3000 })).response.status).toBe(200);
});

test('an estimate that was too low leaves a debt', async () => {
  await (await begin()).finish(25_000, 10);
  expect(used()).toEqual([1, 25_000, 10]);
  expect((await post()).headers.get('retry-after')).toBe('60');
});

test('a client that hangs up stops the model, and pays the estimates', async () => {
  const hangUp = new AbortController();
  const { upstream } = await begin({}, { signal: hangUp.signal });
  hangUp.abort();
  await once(upstream, 'close');
  expect(used()).toEqual([1, 100, 1000]);
});

test('a stream that breaks off is not passed on as whole', async () => {
  const { upstream, response } = await begin();
  upstream.destroy();
  await expect(response.text()).rejects.toThrow();
  expect(used()).toEqual([1, 100, 1000]);
});

test('a call that the model refuses costs a request and no tokens', async () => {
  const answer = post();
  (await until(() => calls[0])).writeHead(500).end();
  expect([(await answer).status, used()]).toEqual([502, [1, 0, 0]]);
});

test.each([-5, 0.5, '9', null])('max_tokens of %p is a bad request', async (maxTokens) => {
  expect([(await post({ max_tokens: maxTokens })).status, used()]).toEqual([400, [0, 0, 0]]);
});

test('runs as a program', async () => {
  const env = { ...process.env, UPSTREAM: originOf(model), PORT: '0' };
  const child = startChild(process.execPath, [join(__dirname, 'main.js')], { env });
  try {
    const call = await begin({}, { origin: (await child.printed(/(http:\S+)\n/))[1] });
    expect(await call.finish(1, 1)).toContain('Hello');
  } finally {
    await child.stop();
  }
});
