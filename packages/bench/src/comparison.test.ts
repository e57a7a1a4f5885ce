// Each row of the README's comparison, observed afresh.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { createLimiter } from 'sluicegate';
import { redisStore } from 'sluicegate/redis';
import { startProxy, startRedis } from '../../../test/support';
import { PEERS } from './contenders/peers';
import { WINDOW_MS } from './contenders/window';

const root = join(__dirname, '../../..');
const NAMES = ['Sluicegate', 'express-rate-limit', '@fastify/rate-limit', 'rate-limiter-flexible'];
const homeOf = (name) => (name === 'Sluicegate' ? root : join(__dirname, '../node_modules', name));
const manifestOf = (name) => JSON.parse(readFileSync(join(homeOf(name), 'package.json'), 'utf8'));

const readme = readFileSync(join(root, 'README.md'), 'utf8');
const section = readme.split('\n## ').find((text) => text.startsWith('Beside other limiters'));
const [header, , ...rows] = section.match(/^\|.*\|$/gm).map((line) => line.split(/ *\| */).slice(1, -1));

let server;
const clients = [];
beforeAll(async () => (server = await startRedis()));
afterEach(() => clients.splice(0).forEach((client) => client.disconnect()));
afterAll(() => server.stop());

async function connect(url) {
  const client = new Redis(url).on('error', () => undefined);
  clients.push(client);
  await once(client, 'ready');
  return client;
}

/** Gives a function that says whether one more request is admitted. */
async function open(name, limit, client?, timeout?) {
  if (name === 'Sluicegate') {
    const store = client && redisStore({ client, timeout });
    const limiter = createLimiter({ limit, window: WINDOW_MS, store });
    return async (key) => (await limiter.consume(key)).allowed;
  }
  const { decide, admits, rejectsRefusals } = await PEERS[name](limit, client);
  return (key) =>
    Promise.resolve(decide(key)).then(admits, (error) => {
      if (rejectsRefusals && !(error instanceof Error)) return false;
      throw error;
    });
}

async function admitted(ask, key, count) {
  let total = 0;
  for (let i = 0; i < count; i++) total += Number(await ask(key));
  return total;
}

/** Long enough that a busy machine is not taken for an outage. */
const PATIENT = '10s';

const OBSERVE = {
  async "Limit 10: admitted of 20 sent across a window's end"(name) {
    jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] });
    try {
      const ask = await open(name, 10);
      await ask('k');
      jest.advanceTimersByTime(WINDOW_MS - 10);
      const before = await admitted(ask, 'k', 10);
      jest.advanceTimersByTime(20);
      return before + (await admitted(ask, 'k', 10));
    } finally {
      jest.useRealTimers();
    }
  },

  async 'Charges for one request whose Redis reply is lost'(name) {
    const proxy = await startProxy(server.port);
    try {
      const ask = await open(name, 10, await connect(proxy.url), PATIENT);
      await ask('loads the script');
      proxy.cutOnNextReply();
      await ask('lost');
      expect(proxy.droppedBytes).toBeGreaterThan(0);
      return 10 - (await admitted(ask, 'lost', 10));
    } finally {
      await proxy.stop();
    }
  },

  async 'Answers within 2 s while Redis is frozen'(name) {
    const frozen = await startRedis();
    try {
      const ask = await open(name, 10, await connect(frozen.url));
      await ask('k');
      frozen.freeze();
      const answer = ask('k');
      const inTime = await Promise.race([answer, sleep(2000, false, { ref: false })]);
      frozen.thaw();
      expect(await answer).toBe(true);
      return inTime;
    } finally {
      await frozen.stop();
    }
  },

  async 'Redis keeps only a count for each client'(name) {
    const client = await connect(server.url);
    const key = randomUUID();
    await admitted(await open(name, 10, client, PATIENT), key, 3);
    const stored = await client.keys(`*${key}*`);
    expect(stored).toHaveLength(1);
    return (await client.get(stored[0])) === '3';
  },

  'Ships stores for MySQL, MongoDB and DynamoDB'(name) {
    const shipped = name === 'Sluicegate' ? Object.keys(manifestOf(name).exports) : filesOf(name);
    return [/mysql/i, /mongo/i, /dynamo/i].every((kind) => kind.test(shipped.join()));
  },

  'Direct dependencies': (name) => Object.keys(manifestOf(name).dependencies ?? {}).length,
};

const filesOf = (name) => readdirSync(homeOf(name), { recursive: true });

test('the table has these rows and columns, and names the versions installed', () => {
  expect(header.slice(1)).toEqual(NAMES);
  expect(rows.map(([label]) => label)).toEqual(Object.keys(OBSERVE));
  for (const name of NAMES.slice(1)) {
    expect(section).toContain(`${name} ${manifestOf(name).version.replace(/\.\d+$/, '')}`);
  }
});

test.each(rows)('%s', async (label, ...cells) => {
  const seen = [];
  // Only the row that waits has a server for each, and so can run them side by side.
  if (label.includes('frozen')) seen.push(...(await Promise.all(NAMES.map(OBSERVE[label]))));
  else for (const name of NAMES) seen.push(await OBSERVE[label](name));
  expect(seen.map((value) => ({ true: 'yes', false: 'no' })[value] ?? String(value))).toEqual(cells);
});
