import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import express from 'express';
import { rateLimit } from 'sluicegate/express';
import { memoryStore } from 'sluicegate';
import request from 'supertest';
import { until } from '../../test/support';
import createApp from './app';

const MINUTE = 60_000;
const RIGHT = 'open sesame';
let now;
let server;
let checkPassword;

beforeEach(async () => {
  now = 0;
  checkPassword = jest.fn(async (_account, password) => password === RIGHT);
  const app = createApp({ checkPassword, store: memoryStore({ clock: () => now }) });
  server = app.set('trust proxy', 1).listen(0, '127.0.0.1');
  await until(() => server.listening);
});
afterEach(() => void server.close());

/** `'in'`, `'failed'`, or the minutes to wait. */
async function attempt(email, password = 'guess', address = '192.0.2.1') {
  const { status, headers } = await request(server)
    .post('/login')
    .set('X-Forwarded-For', address)
    .type('form')
    .send({ email, password });
  if (status === 429) return Number(headers['retry-after']) / 60;
  return { '/': 'in', '/login?failed': 'failed' }[headers.location];
}

async function times(count, act) {
  const outcomes = [];
  for (let i = 0; i < count; i++) outcomes.push(await act(i));
  return outcomes;
}

const failed = (count) => Array(count).fill('failed');

test('failures that redirect count against the account, in any spelling and from any address', async () => {
  const spellings = ['a@example.com', 'A@Example.COM', ' a@example.com\n', 'ａ@example.com'];
  const outcomes = await times(6, (i) => attempt(spellings[i % 4], 'guess', `192.0.2.${i}`));
  expect(outcomes).toEqual([...failed(5), 15]);
  expect(await attempt('a@example.com', RIGHT)).toBe(15);
  expect(await attempt('b@example.com', RIGHT)).toBe('in');
});

test('an address cannot try many accounts, nor start afresh by signing in to its own', async () => {
  expect(await times(19, (i) => attempt(`${i}@example.com`))).toEqual(failed(19));
  expect(await times(3, () => attempt('own@example.com', RIGHT))).toEqual(['in', 'in', 'in']);
  expect(await times(2, (i) => attempt(`${i}@example.com`))).toEqual(['failed', 15]);
  expect(await attempt('0@example.com', RIGHT, '192.0.2.2')).toBe('in');
});

test("a success clears the account's failures", async () => {
  await times(4, () => attempt('a@example.com'));
  expect(await attempt('a@example.com', RIGHT)).toBe('in');
  expect(await times(6, () => attempt('a@example.com'))).toEqual([...failed(5), 15]);
});

test('each lock-out is twice the last, up to a day', async () => {
  const waits = await times(9, async () => {
    const wait = (await times(6, () => attempt('a@example.com'))).pop();
    now += wait * MINUTE;
    return wait;
  });
  expect(waits).toEqual([15, 30, 60, 120, 240, 480, 960, 1440, 1440]);
});

test('of many guesses at once, five are checked', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  checkPassword.mockImplementation(() => held);
  let refused = 0;
  const guesses = Array.from({ length: 15 }, () => attempt('a@example.com').then(() => refused++));
  await until(() => refused === 10);
  release(false);
  await Promise.all(guesses);
  expect(checkPassword).toHaveBeenCalledTimes(5);
});

test('a request with no usable account still counts against its address', async () => {
  const outcomes = await times(21, (i) =>
    attempt(i % 2 ? ['a@example.com', 'b@example.com'] : undefined, RIGHT),
  );
  expect(outcomes).toEqual([...failed(20), 15]);
});

test('the guide, pasted again for one-time codes, counts them apart from passwords', async () => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync(join(__dirname, '../../docs/login.md'), 'utf8'));
  const app = express();
  const given = { app, express, rateLimit, store: memoryStore(), accountOf: (req) => req.body.email };
  const paste = (text, check) =>
    new Function(...Object.keys(given), 'checkPassword', text)(...Object.values(given), check);
  const checkCode = jest.fn(async () => false);
  paste(code, checkPassword);
  paste(code.replace("'/login'", "'/otp'"), checkCode);
  const post = (path) =>
    request(app).post(path).type('form').send({ email: 'a@example.com', password: RIGHT });
  for (let round = 0; round < 4; round++) {
    await times(4, () => post('/otp'));
    expect((await post('/login')).headers.location).toBe('/');
  }
  expect(checkCode).toHaveBeenCalledTimes(5);
});
