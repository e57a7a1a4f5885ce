// The examples as a reader starts them. They load the built package.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startChild } from '../test/support';

const children = [];
afterEach(() => Promise.all(children.splice(0).map((child) => child.stop())));

async function start(file, env = {}) {
  const child = startChild(process.execPath, [join(__dirname, file)], {
    env: { ...process.env, PORT: '0', LIMIT: '20', ...env },
  });
  children.push(child);
  return (await child.printed(/(http:\S+)\n/))[1];
}

const logIn = (origin, password) =>
  fetch(`${origin}/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ password }),
  });

function twoServers() {
  const env = {
    REDIS_URL: process.env.TEST_REDIS_URL,
    REDIS_PREFIX: `${randomUUID()}:`,
    REDIS_TIMEOUT: '10s',
  };
  return [start('two-servers/server.js', env), start('two-servers/server.js', env)];
}

// The second figure is how many of the eight logins the global limit counts too.
test.each([
  ['Express', 8, () => [start('express/app.js')]],
  ['Fastify', 0, () => [start('fastify/app.mjs')]],
  ['two servers on Redis', 8, twoServers],
])('%s: five wrong passwords lock out, and the global limit is exact', async (_, counted, startAll) => {
  const origins = await Promise.all(startAll());
  const origin = (i) => origins[i % origins.length];

  const logins = [await logIn(origin(0), 'open sesame')];
  // The first goes to the same server, which sends the refund to Redis ahead of it.
  for (let i = 0; i < 6; i++) logins.push(await logIn(origin(i), 'guess'));
  logins.push(await logIn(origin(0), 'open sesame'));
  expect(logins.map(({ status }) => status)).toEqual([204, 401, 401, 401, 401, 401, 429, 429]);
  expect(Number(logins[7].headers.get('retry-after'))).toBeGreaterThan(15 * 60);

  const responses = await Promise.all(Array.from({ length: 30 }, (_, i) => fetch(origin(i))));
  const count = (status) => responses.filter((response) => response.status === status).length;
  expect([count(200), count(429)]).toEqual([20 - counted, 10 + counted]);
});

test('the login example checks a real password', async () => {
  const origin = await start('login/main.js');
  for (const [password, location] of [
    ['guess', '/login?failed'],
    ['open sesame', '/'],
  ]) {
    const body = new URLSearchParams({ email: 'User@example.com', password });
    const { headers } = await fetch(`${origin}/login`, { method: 'POST', body, redirect: 'manual' });
    expect(headers.get('location')).toBe(location);
  }
});

test('the demo shows five 200s, then a 429 with its headers, and exits', async () => {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [join(__dirname, 'demo.js')]);
  expect(stdout.match(/(?<=-> )\d+/g)).toEqual(['200', '200', '200', '200', '200', '429']);
  expect(stdout).toMatch(/ratelimit-remaining: 0\n.*retry-after: \d+\n/s);
  expect(stderr).toBe('');
});
