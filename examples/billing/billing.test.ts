// Two processes of the example on one Redis. They load the built package.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startChild, startRedis, until } from '../../test/support';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** Ten days from now, so that no month ends during a test. Tokyo is nine hours ahead of UTC all year. */
const billingDay = new Date(Date.now() + 10 * DAY).toISOString().slice(0, 10);
const renews = Date.parse(billingDay) - 9 * HOUR;
const PLAN_OF = { upgrader: 'free', heavy: 'pro', credited: 'free', suspect: 'free', steady: 'pro' };

let redis;
let dir;
let servers = [];

beforeAll(async () => {
  redis = await startRedis();
  dir = mkdtempSync(join(tmpdir(), 'sluicegate-billing-'));
  const customers = Object.entries(PLAN_OF).map(([id, plan]) => {
    return { id, apiKey: `key-${id}`, plan, billingDay, timeZone: 'Asia/Tokyo' };
  });
  writeFileSync(join(dir, 'customers.json'), JSON.stringify(customers));
  servers = await Promise.all([start(), start()]);
});

afterAll(async () => {
  await Promise.all(servers.map(({ child }) => child.stop()));
  await redis.stop();
  rmSync(dir, { recursive: true });
});

async function start() {
  const settings = { REDIS_URL: redis.url, REDIS_TIMEOUT: '2s', ADMIN_TOKEN: 'secret', PORT: '0' };
  const env = { ...process.env, ...settings, CUSTOMERS: join(dir, 'customers.json') };
  const child = startChild(process.execPath, [join(__dirname, 'server.js')], { env });
  return { child, origin: (await child.printed(/(http:\S+)\n/))[1] };
}

const get = (path, id, server = 0) =>
  fetch(servers[server % 2].origin + path, { headers: { 'X-Api-Key': `key-${id}` } });
const usage = async (id, server = 0) => (await get('/usage', id, server)).json();

/** How many of `count` requests, sent at once to both processes, are served. */
async function served(id, count) {
  const responses = await Promise.all(Array.from({ length: count }, (_, i) => get('/api/forecast', id, i)));
  expect(responses.filter(({ status }) => status !== 200 && status !== 429)).toEqual([]);
  return responses.filter(({ ok }) => ok).length;
}

async function support(id, action, body = {}, token = 'secret') {
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  const url = `${servers[0].origin}/admin/${id}/${action}`;
  return (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).status;
}

/** The other process may repeat a refusal for up to a second. A refusal costs nothing. */
const servedAgain = (id) => until(async () => (await get('/api/forecast', id, 1)).ok);

test('a free plan stops at its quota, and an upgrade keeps the use and the billing day', async () => {
  expect(await usage('upgrader')).toMatchObject({ used: 0, renews: null });
  expect(await served('upgrader', 30)).toBe(20);
  const logs = () => servers.map(({ child }) => child.output()).join();
  await until(() => logs().includes('"key":"upgrader","refusedBy":["cap"],"reason":"limit","used":20'));

  expect(await support('upgrader', 'plan', { plan: 'pro' })).toBe(204);
  expect(await served('upgrader', 10)).toBe(10);
  const after = await usage('upgrader', 1);
  expect(after).toMatchObject({ used: 30, included: 50, overage: 0 });
  expect(Math.abs(Date.parse(after.renews) - renews)).toBeLessThan(10_000);
});

test('a paid plan runs into overage, as far as its cap', async () => {
  expect(await served('heavy', 70)).toBe(70);
  expect(await usage('heavy')).toMatchObject({ used: 70, overage: 20 });
  expect(await served('heavy', 150)).toBe(130);
  expect(await usage('heavy')).toMatchObject({ used: 200, overage: 150 });
});

test('a credit made on one process is spent on both', async () => {
  await served('credited', 22);
  expect(await support('credited', 'credit', { requests: 5 }, 'guess')).toBe(401);
  expect(await support('credited', 'credit', { requests: 5 })).toBe(204);
  expect(await usage('credited', 1)).toMatchObject({ used: 15 });
  await servedAgain('credited');
  expect(await served('credited', 10)).toBe(4);
});

test('a block refuses on both processes, and lifting it keeps the month', async () => {
  await served('suspect', 8);
  expect(await support('suspect', 'block')).toBe(204);
  expect(await served('suspect', 4)).toBe(0);
  const blocked = await usage('suspect', 1);
  expect(blocked).toMatchObject({ used: 8, blocked: true });
  expect(Math.abs(Date.parse(blocked.renews) - renews)).toBeLessThan(10_000);

  expect(await support('suspect', 'unblock')).toBe(204);
  await servedAgain('suspect');
  expect(await usage('suspect')).toMatchObject({ used: 9, blocked: false });
});

test('after Redis has been frozen, the use on record is the requests served, less a credit', async () => {
  let total = await served('steady', 10);
  redis.freeze();
  try {
    // The first of these have reached Redis and time out. The rest are never sent.
    for (const count of [20, 20]) total += await served('steady', count);
    expect(await support('steady', 'credit', { requests: 3 })).toBe(204);
    expect((await get('/usage', 'steady')).status).toBe(503);
  } finally {
    redis.thaw();
  }
  total += await served('steady', 20);
  expect(total).toBe(70);

  const recorded = () => Promise.all([0, 1].map(async (server) => (await usage('steady', server)).used));
  await until(async () => (await recorded()).every((used) => used >= 67));
  expect(await served('steady', 2)).toBe(2);
  expect(await recorded()).toEqual([69, 69]);
});
