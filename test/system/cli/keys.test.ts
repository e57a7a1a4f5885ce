import express from 'express';
import { Cluster, Redis } from 'ioredis';
import { createLimiter } from 'sluicegate';
import { rateLimit } from 'sluicegate/express';
import { redisStore } from 'sluicegate/redis';
import request from 'supertest';
import { startCluster, startRedis, until } from '../../support';
import { sluicegate } from './sluicegate';

const PASSWORD = 'hunter2/@';
let prefixes = 0;

async function single() {
  const server = await startRedis();
  return { nodes: [server], stop: server.stop, open: () => new Redis(server.url, { password: PASSWORD }) };
}

async function cluster() {
  const { nodes, seeds, stop } = await startCluster();
  return { nodes, stop, open: () => new Cluster(seeds, { redisOptions: { password: PASSWORD } }) };
}

/** A Redis with a password and without KEYS, and for each test a prefix that needs escaping in a pattern. */
function useRedis(start) {
  let redis, client, url;
  beforeAll(async () => {
    redis = await start();
    for (const node of redis.nodes) await node.call('ACL', 'SETUSER', 'default', `>${PASSWORD}`, '-keys');
    client = redis.open();
    url = redis.nodes[0].url.replace('//', `//:${encodeURIComponent(PASSWORD)}@`);
  });
  afterAll(() => (client.disconnect(), redis.stop()));

  return (options = {}) => {
    const prefix = `[t*${++prefixes}]:`;
    const store = redisStore({ client, prefix, timeout: '10s', ...options });
    const cli = (...args) => sluicegate([args[0], '--redis', url, '--prefix', prefix, ...args.slice(1)]);
    const json = async (name, ...args) => {
      const { code, stdout, stderr } = await cli(name, '--json', ...args);
      expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
      return JSON.parse(stdout);
    };
    const limiter = (limit) => createLimiter({ name: 'api', limit: 3, window: '1h', store, ...limit });
    return { client, prefix, store, cli, json, limiter };
  };
}

function appOn(options) {
  const app = express().set('trust proxy', 1);
  app.use(rateLimit({ name: 'api', limit: 2, window: '1h', ...options }), (_, res) => res.end());
  return async (address) => (await request(app).get('/').set('X-Forwarded-For', address)).status;
}

describe.each([
  ['one server', single],
  ['Cluster', cluster],
])('%s', (kind, start) => {
  const setUp = useRedis(start);

  test("inspects, resets and blocks a running app's clients, by address in any spelling", async () => {
    const { store, json, cli } = setUp();
    const status = appOn({ store });
    const statuses = [];
    for (const last of [1, 2, 3]) statuses.push(await status(`2001:db8:0:1200::${last}`));
    expect(statuses).toEqual([200, 200, 429]);

    const [use] = await json('inspect', 'api', '[2001:DB8:0:12FF::9]:443');
    expect(use).toMatchObject({ key: '2001:db8:0:1200::/56', limit: 2, remaining: 0, allowed: false });
    expect(use.retryAfterMs).toBeGreaterThan(3_500_000);

    expect((await cli('block', 'api', '::ffff:192.0.2.9', '90 minutes')).stdout).toBe(
      'Blocked 192.0.2.9 under api (sliding-window, 1hr) for 1h 30m\n',
    );
    expect([await status('192.0.2.9'), await status('192.0.2.8')]).toEqual([429, 200]);

    expect(await json('reset', 'api', '2001:db8:0:1200::/56')).toMatchObject([{ reset: true }]);
    await until(async () => (await status('2001:db8:0:1200::1')) === 200);
  });

  test('lists limits and their clients over many pages, the worst first', async () => {
    const { limiter, json } = setUp();
    const api = limiter();
    await Promise.all(Array.from({ length: 2500 }, (_, i) => api.consume(`user-${i}`)));
    await Promise.all([api.consume('user-7', 2), api.consume('user-8'), api.block('user-9', '2h')]);
    await limiter({ name: 'api:*', algorithm: 'gcra' }).consume('x:api:y');

    expect(await json('list')).toEqual([
      { name: 'api', algorithm: 'sliding-window', window: '1hr', keys: 2500 },
      { name: 'api:*', algorithm: 'gcra', window: '1hr', keys: 1 },
    ]);
    expect(await json('list', 'api', '--top', '3')).toMatchObject([
      { key: 'user-9', reason: 'lockout' },
      { key: 'user-7', reason: 'limit' },
      { key: 'user-8', reason: null, remaining: 1 },
    ]);
    expect(await api.peek('user-8')).toMatchObject({ remaining: 1 });
  });

  test.each(['sliding-window', 'sliding-log', 'gcra'])(
    'a %s limit is still known once its only client is reset',
    async (algorithm) => {
      const { limiter, json } = setUp();
      const api = limiter({ algorithm });
      await api.consume('a', 3);
      await json('reset', 'api', 'a');
      expect(await json('inspect', 'api', 'a')).toMatchObject([{ held: false, allowed: true }]);
      expect(await json('list')).toMatchObject([{ name: 'api', keys: 0 }]);
      await json('block', 'api', 'b', '1h');
      expect(await api.consume('b')).toMatchObject({ reason: 'lockout' });
      expect([(await api.consume('a')).remaining, (await api.consume('a')).remaining]).toEqual([2, 1]);
    },
  );

  test('shows a client under every limit, tells a block from a lock-out, and lifts both', async () => {
    const { limiter, json, cli } = setUp();
    const [api, login] = [limiter(), limiter({ name: 'login', limit: 1, window: '1h', lockout: '2h' })];
    await Promise.all([
      api.consume('ann', 2),
      api.block('ann', '3h'),
      login.consume('ann'),
      login.consume('ann'),
    ]);
    await limiter({ name: 'search' }).consume('bob');

    expect(await json('inspect', '--key', 'ann')).toMatchObject([
      { name: 'api', used: 2, limit: 3, limitFrom: 'last-use', blockedBy: 'block' },
      { name: 'login', used: 1, blockedBy: 'lockout' },
      { name: 'search', held: false, used: 0, limitFrom: null },
    ]);
    expect((await cli('inspect', '--key', 'ann')).stdout).toMatch(
      /api .*blocked by hand for .*\n.*login .*locked out for .*\n\* .*last use.*\n.*\nNo use on record under search\n$/,
    );
    expect((await cli('block', 'api', 'ann', '1s')).stdout).toMatch(
      /^Already blocked ann .* for (3h|2h 59m)/,
    );

    expect((await cli('unblock', 'api', 'ann')).stdout).toBe(
      'Lifted the block on ann under api (sliding-window, 1hr)\n',
    );
    expect(await json('unblock', '--key', 'ann')).toMatchObject([
      { lifted: null },
      { lifted: 'lockout' },
      { lifted: null },
    ]);
    expect((await cli('unblock', '--key', 'ann')).stdout).toBe('Nothing to lift\n');
    expect([await api.usage('ann'), await login.usage('ann')]).toMatchObject([
      [{ used: 2, blockedMs: 0 }],
      [{ used: 1, blockedMs: 0 }],
    ]);
  });

  test('adjusts use up and down, for a client that has been seen or not', async () => {
    const { limiter, json, cli } = setUp();
    const api = limiter();
    await api.consume('-7');
    expect(await json('adjust', '--', 'api', '-7', '1200')).toMatchObject([{ usedBefore: 1, used: 1201 }]);
    expect(await json('adjust', 'api', 'new\r', '5')).toMatchObject([{ usedBefore: 0, used: 5 }]);
    expect((await cli('adjust', 'api', 'new', '-3')).stdout).toBe(
      'Use by new under api (sliding-window, 1hr) was 5, and is 2\n',
    );
    expect(await api.peek('new')).toMatchObject({ allowed: true, used: 2 });
    expect(JSON.parse((await cli('adjust', 'api', 'new', '-9', '--json')).stdout)).toMatchObject([
      { used: 0 },
    ]);
    expect(await api.usage('-7')).toMatchObject([{ used: 1201 }]);
  });

  if (kind === 'Cluster') {
    test('asks for the number of hash tags when the keys show another', async () => {
      const { limiter, cli, json } = setUp({ hashTags: 5 });
      const api = limiter();
      await Promise.all(['a', 'b', 'c'].map((key) => api.consume(key)));
      expect(await cli('block', 'api', 'new', '1h')).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/--hash-tags/),
      });
      await json('block', 'api', 'new', '1h', '--hash-tags', '5');
      expect(await api.consume('new')).toMatchObject({ reason: 'lockout' });
    });
    return;
  }

  test('one name reaches every algorithm and kind of window', async () => {
    const { limiter, json } = setUp();
    const limiters = [
      { algorithm: 'concurrency', window: undefined },
      { window: () => '30m', limit: (key) => (key === 'a' ? 7 : 50) },
      { algorithm: 'sliding-log', window: '1h' },
      { algorithm: 'sliding-counter', window: '2h' },
      { algorithm: 'token-bucket', window: '3h', burst: 9 },
      { algorithm: 'leaky-bucket', window: '4h' },
      { algorithm: 'fixed-window', window: undefined, calendar: 'month', timeZone: 'Asia/Tokyo' },
    ].map(limiter);
    const all = (call) => Promise.all(limiters.map(call));
    const taken = await all(async (each) => (await each.consume('other'), each.consume('a', 2)));

    const uses = await json('inspect', 'api', 'a');
    expect(uses.map(({ window, limit, remaining }) => `${window} ${remaining}/${limit}`)).toEqual([
      'flight 1/3',
      'varying 5/7',
      '1hr 1/3',
      '2hr 1/3',
      '3hr 7/9',
      '4hr 1/3',
      'month@Asia/Tokyo 1/3',
    ]);
    await json('block', 'api', 'new', '1m');
    expect(await all(async (each) => (await each.peek('new')).reason)).toEqual(limiters.map(() => 'lockout'));
    await json('reset', 'api', 'a');
    expect(await all(async (each) => (await each.peek('a')).remaining)).toEqual(
      taken.map(({ limit }) => limit),
    );
  });

  test('adjust keeps to the billing day, and starts no period that only the app can choose', async () => {
    const { limiter, json, cli } = setUp();
    const anchor = new Date(Date.now() + 10 * 86_400_000);
    const monthly = { algorithm: 'fixed-window', window: undefined, calendar: 'month' };
    const fixed = limiter({ ...monthly, name: 'fixed', anchor, timeZone: 'Asia/Tokyo' });
    const chosen = limiter({ ...monthly, name: 'chosen', anchor: () => anchor });
    await Promise.all([fixed.consume('a'), chosen.consume('a')]);
    await json('adjust', 'fixed', 'new', '2');
    await json('adjust', 'chosen', 'a', '1');
    for (const [usage] of [await fixed.usage('new'), await chosen.usage('a')]) {
      expect([usage.used, Math.round(usage.resetMs / 3_600_000)]).toEqual([2, 240]);
    }
    const stderr = expect.stringMatching(/none is running for new/);
    expect(await cli('adjust', 'chosen', 'new', '1')).toEqual({ code: 1, stdout: '', stderr });
  });

  test('refuses what cannot be adjusted, and a --key that is empty or has company', async () => {
    const { limiter, cli } = setUp();
    await limiter({ algorithm: 'concurrency', window: undefined }).consume('a');
    for (const [message, ...args] of [
      [/counts slots/, 'adjust', 'api', 'a', '-1'],
      [/whole number/, 'adjust', 'api', 'a', '1.5'],
      [/Unknown option/, 'adjust', 'api', '-7', '5'],
      [/--key is empty/, 'inspect', '--key', ''],
      [/--key goes with no NAME/, 'unblock', 'api', '--key', 'a'],
    ]) {
      expect(await cli(...args)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
    }
  });

  test("follows the app's ipv6Subnet", async () => {
    const { store, json, cli } = setUp();
    const status = appOn({ store, ipv6Subnet: 64 });
    await status('2001:db8:0:1::1');
    expect(await json('block', 'api', '2001:db8:0:2::5', '1h')).toMatchObject([{ key: '2001:db8:0:2::/64' }]);
    expect(await status('2001:db8:0:2::6')).toBe(429);
    await json('block', 'api', '2001:DB8:0:3::/64', '1h');
    expect(await status('2001:db8:0:3::6')).toBe(429);
    for (const range of ['2001:db8::/48', '192.0.2.0/24']) {
      const stderr = expect.stringMatching(/is not one client.*IPv6 \/64/);
      expect(await cli('block', 'api', range, '1h')).toEqual({ code: 2, stdout: '', stderr });
    }
  });

  test('escapes keys, takes them back as printed, and finds long ones', async () => {
    const { limiter, cli, json, client, prefix } = setUp();
    const api = limiter();
    const [odd, long] = ['a\x1b[2J\n\x9b\u202e\ud800', 'k'.repeat(500)];
    await Promise.all([api.block(odd, '1h'), api.consume(long)]);
    await client.lpush(`${prefix}1:api:sw:1hr:foreign`, 'x');
    await client.set(`${prefix}1:api:sw:nonsense:foreign`, 'x');

    const printed = 'a\\u001b[2J\\u000a\\u009b\\u202e\\ud800';
    const { stdout } = await cli('list', 'api');
    const common = ['api', 'sliding-window', '1hr'];
    expect(stdout.split('\n', 3).map((line) => line.split(/ {2,}/))).toEqual([
      ['key', 'name', 'algorithm', 'window', 'used', 'limit*', 'remaining*', 'resets in', 'state*'],
      [printed, ...common, '0', '3', '0', expect.stringMatching(/^blocked by hand for (1h|59m)/)],
      [
        expect.stringMatching(/^k{32}#/),
        ...common,
        '1',
        '3',
        '2',
        expect.stringMatching(/^(1h|59m)/),
        'allowed',
      ],
    ]);
    const inspected = await cli('inspect', 'api', printed, '--json');
    expect(inspected.stdout).toMatch(/^[ -~\n]+$/);
    expect(JSON.parse(inspected.stdout)).toMatchObject([{ key: odd }]);
    expect(await json('inspect', 'api', long)).toMatchObject([{ remaining: 2 }]);
  });

  test('says when a client or a limit is unknown, and blocks under an idle limit once it is described', async () => {
    const { limiter, cli, json } = setUp();
    expect(await json('list')).toEqual([]);
    await limiter().consume('a');
    expect(await json('inspect', 'api', 'b')).toMatchObject([
      { held: false, allowed: true, remaining: null },
    ]);
    expect((await cli('reset', 'api', 'b')).stdout).toMatch(/^Nothing to reset for b /);
    expect(await cli('block', 'idle', 'b', '1h')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/No limit named "idle".*"api".*--limit and --window/),
    });
    await json('block', 'idle', 'b', '1h', '--limit', '3', '--window', '60 minutes');
    expect(await limiter({ name: 'idle' }).consume('b')).toMatchObject({ reason: 'lockout' });
  });

  test('a limit with no keys has nothing to show or reset, and a note names those that have', async () => {
    const { limiter, cli } = setUp();
    await limiter({ name: 'other' }).consume('a');
    const stderr = expect.stringMatching(/No limit named "api".*Limits with keys: "other"/);
    expect(await cli('reset', 'api', 'a')).toEqual({ code: 0, stdout: 'Nothing to reset\n', stderr });
    expect(await cli('inspect', 'api', 'a')).toEqual({ code: 0, stdout: 'No use on record\n', stderr });
    expect(await cli('list', 'api', '--json')).toEqual({ code: 0, stdout: '[]\n', stderr });
    expect(await cli('reset', 'other', '')).toMatchObject({ code: 2, stderr: 'sluicegate: KEY is empty\n' });
  });

  test('a change that Redis did not take is a failure', async () => {
    const { limiter, cli, client } = setUp();
    await limiter().consume('a');
    await client.config('SET', 'min-replicas-to-write', '1');
    const result = await cli('reset', 'api', 'a');
    await client.config('SET', 'min-replicas-to-write', '0');
    expect(result).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/did not confirm the reset.*NOREPLICAS/),
    });
  });
});
