// What only Koa has. The suite in test/contract/http covers the rest.
import { createServer } from 'node:http';
import Koa from 'koa';
import { listen, watchWarnings } from '../../../test/contract/http/sockets';
import { until } from '../../../test/support';
import { rateLimit } from '.';

const warnings = watchWarnings();

function serve(middleware: Koa.Middleware[], settings = {}) {
  const app = Object.assign(new Koa(settings), { silent: true });
  for (const each of [...middleware, (ctx) => (ctx.body = 'ok')]) app.use(each);
  return listen(createServer(app.callback()));
}

test('a handler writes the refusal, over its status and headers', async () => {
  const handler = async (ctx) => (ctx.body = { left: ctx.state.rateLimit.remaining });
  const app = await serve([rateLimit({ limit: 1, handler })]);
  await app.get();
  expect(await app.get()).toMatchObject({
    status: 429,
    text: '{"left":0}',
    headers: { 'retry-after': '60' },
  });
});

test("a key comes from what earlier middleware put in the context, and the middleware's limiter resets it", async () => {
  const limit = rateLimit({ limit: 1, keyGenerator: (ctx) => ctx.state.user });
  const app = await serve([(ctx, next) => ((ctx.state.user = ctx.get('user')), next()), limit]);
  expect(await app.statuses([{ user: 'ada' }, { user: 'bob' }, { user: 'ada' }])).toEqual([200, 200, 429]);
  await limit.limiter.reset('ada');
  expect(await app.statuses(1, { user: 'ada' })).toEqual([200]);
});

test('a key read from the body before its parser draws a warning', async () => {
  const app = await serve([rateLimit({ keyGenerator: (ctx) => ctx.request.body?.name })]);
  await app.get({ 'content-type': 'application/json' }, '/', 'POST');
  expect(warnings).toMatchObject([{ code: 'BODY_NOT_PARSED' }]);
});

test("a proxy's own header, which holds one address, draws no warning", async () => {
  const app = await serve([rateLimit({ limit: 1 })], { proxy: true, proxyIpHeader: 'X-Real-IP' });
  const from = ['192.0.2.1', '192.0.2.2', '192.0.2.1'].map((address) => ({ 'x-real-ip': address }));
  expect([await app.statuses(from), warnings]).toEqual([[200, 200, 429], []]);
});

test('a handler that throws after its client has gone frees its slot', async () => {
  const limit = rateLimit({ algorithm: 'concurrency', limit: 1 });
  const remaining = async () => (await limit.limiter.peek('127.0.0.1', 0)).remaining;
  const app = await serve([
    limit,
    (ctx) => new Promise((_, fail) => ctx.res.on('close', () => fail(new Error()))),
  ]);
  const request = app.get();
  await until(async () => (await remaining()) === 0);
  request.hangUp();
  await until(async () => (await remaining()) === 1);
});
