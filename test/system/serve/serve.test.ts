import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent } from 'node:http';
import { connect } from 'node:net';
import { Redis } from 'ioredis';
import { sluicegate } from '../cli/sluicegate';
import { startCluster, until } from '../../support';
import { MAIN, rulesFile, send, startServe, statuses, stopAll } from './support';

afterEach(stopAll);

const from = (address) => ({ 'X-Forwarded-For': address });
const serving = (rules, ...args) => startServe(rulesFile(rules), ...args);
const left = async (answer) => Number((await answer).headers['ratelimit-remaining']);
const sharedRedis = () =>
  `redis: { url: '${process.env.TEST_REDIS_URL}', prefix: '${randomUUID()}:', timeout: 10s }\n`;

test('answers 200, then 429 with our headers, or 403 for nginx', async () => {
  const serve = await serving('rules: [{ path: /login, limit: 2, window: 1 minute }]');
  expect(await serve.check('/login')).toMatchObject({
    status: 200,
    headers: { 'ratelimit-limit': '2', 'ratelimit-remaining': '1', 'ratelimit-policy': '2;w=60' },
  });
  expect((await serve.check('/login', {}, '/check?x=1')).status).toBe(200);

  const wait = expect.stringMatching(/^[1-9]\d?$/);
  const refusal = await serve.check('/login');
  expect(refusal).toMatchObject({
    status: 429,
    headers: { 'retry-after': wait, 'content-type': 'application/problem+json' },
  });
  expect(JSON.parse(refusal.body)['violated-policies']).toEqual(['/login per 1min']);
  expect(await serve.check('/login', {}, '/check/nginx')).toMatchObject({
    status: 403,
    headers: { 'retry-after': wait, 'sluicegate-status': '429' },
    body: '',
  });

  const unmatched = await serve.check('/loginx');
  expect([unmatched.status, unmatched.headers['ratelimit-limit']]).toEqual([200, undefined]);
  expect((await send(serve.port, '/health')).status).toBe(200);
  expect((await send(serve.port, '/chek')).status).toBe(404);
});

test('charges every matching rule, or none', async () => {
  const serve = await serving('rules: [{ limit: 10, window: 1h }, { path: /café, limit: 2, window: 1h }]');
  const asBytes = Buffer.from('/café').toString('latin1');
  expect(await statuses(4, () => serve.check(asBytes))).toEqual([200, 200, 429, 429]);
  expect(await left(serve.check('/other'))).toBe(7);
});

test('a dry-run rule refuses nobody, and stays out of the headers', async () => {
  const soft =
    '{ name: soft, limit: 1, algorithm: fixed-window, calendar: week, anchor: 2027-01-07, dryRun: true }';
  const serve = await serving(`rules: [{ limit: 3, window: 1h }, ${soft}]`);
  expect(await statuses(2, () => serve.check())).toEqual([200, 200]);
  expect(await serve.check()).toMatchObject({ status: 200, headers: { 'ratelimit-policy': '3;w=3600' } });
  expect(JSON.parse((await serve.check()).body)['violated-policies']).toEqual(['/ per 1hr']);
});

test('allowList exempts an address from every rule, and a key from the rules that go by it', async () => {
  const serve = await serving(`allowList: [10.0.0.0/8, '2001:db8::7', monitor]
rules: [{ path: /all, limit: 0, window: 1h }, { key: { header: X-API-Key }, limit: 0, window: 1h }]`);
  const clients = ['::ffff:10.1.1.1', '2001:DB8::7', '2001:db8::8', '11.0.0.1'];
  expect(await statuses(4, (i) => serve.check('/all', from(clients[i])))).toEqual([200, 200, 429, 429]);
  const keyed = [
    ['/', 'monitor'],
    ['/all', 'monitor'],
    ['/', '10.1.1.1'],
  ];
  expect(await statuses(3, (i) => serve.check(keyed[i][0], { 'X-API-Key': keyed[i][1] }))).toEqual([
    200, 429, 429,
  ]);
});

test('trusts one hop unless told otherwise', async () => {
  const rules = (name) => `rules: [{ name: ${name}, limit: 1, window: 1h }]`;
  const serve = await serving(rules('a'));
  const ask = (...lists) => statuses(lists.length, (i) => serve.check('/', from(lists[i])));
  expect(await ask('192.0.2.1', '192.0.2.9, 192.0.2.1', '192.0.2.1:443', '192.0.2.1,192.0.2.2')).toEqual([
    200, 429, 429, 200,
  ]);
  expect(await ask('2001:db8::1', '2001:DB8:0:1::2', 'junk', 'other junk')).toEqual([200, 429, 200, 429]);
  expect([(await serve.check()).status, ...(await ask('127.0.0.1'))]).toEqual([200, 429]);

  const many = Object.fromEntries(Array.from({ length: 2500 }, (_, i) => [`h${i}`, 'padding']));
  expect((await serve.check('/', { ...many, ...from('192.0.2.3') })).status).toBe(200);

  await serve.reload(`trustProxy: 2\n${rules('b')}`);
  expect(await ask('192.0.2.1, 10.0.0.1', '192.0.2.9, 192.0.2.1, 10.0.0.2', '192.0.2.2, 10.0.0.1')).toEqual([
    200, 429, 200,
  ]);
  await serve.reload(`trustProxy: 0\n${rules('c')}`);
  expect(await ask('192.0.2.1', '192.0.2.2')).toEqual([200, 429]);
});

test('answers 400 where it cannot tell which rules or key apply', async () => {
  const serve = await serving(
    'rules: [{ path: /a, method: POST, host: a.example, key: { header: X-Key }, limit: 9, window: 1h }]',
  );
  const all = { 'X-Forwarded-Uri': '/a', 'X-Forwarded-Method': 'POST', 'X-Forwarded-Host': 'a.example' };
  const ask = (headers) => send(serve.port, '/check', { headers });
  for (const name of Object.keys(all)) {
    const { [name]: value, ...others } = all;
    expect(await ask(others)).toMatchObject({
      status: 400,
      body: expect.stringContaining(`${name} is missing`),
    });
    expect((await ask({ ...others, [name]: ['x', value] })).status).toBe(400);
  }
  expect((await ask({ ...all, 'X-Key': ['real', 'junk'] })).status).toBe(400);
  expect(await left(ask({ ...all, 'X-Key': 'one, key' }))).toBe(8);
  expect(await left(ask({ ...all, 'X-Forwarded-Host': 'claimed.example, a.example' }))).toBe(8);
  await serve.printed(/Answered 400: X-Forwarded-Uri is missing, and a rule has a path/);

  await serve.reload('rules: [{ limit: 9, window: 1h }]');
  expect((await ask({})).status).toBe(200);
});

describe('proxies that send no X-Forwarded-Uri', () => {
  const RULES = 'rules: [{ path: /login, method: POST, host: a.example, limit: 1, window: 1h }]';

  test.each(['/check', '/check/'])("Envoy repeats the client's request under %s", async (prefix) => {
    const serve = await serving(RULES);
    const ask = async (method, host, path, headers = from('192.0.2.1')) =>
      (await send(serve.port, prefix + path, { method, headers: { Host: host, ...headers } })).status;
    expect(await ask('POST', 'a.example', '/login?next=/')).toBe(200);
    expect(await ask('POST', 'A.example:443', '//%6cogin/')).toBe(429);
    expect(await ask('POST', 'a.example', '/login', from('192.0.2.2'))).toBe(200);
    expect(await ask('GET', 'a.example', '/login')).toBe(200);
    expect(await ask('POST', 'b.example', '/login')).toBe(200);
    for (const path of ['/', '/nginx/x', '/health']) expect(await ask('POST', 'a.example', path)).toBe(200);
    // Only the slash keeps a client's /nginx apart from the route of that name.
    expect(await ask('POST', 'a.example', '/nginx')).toBe(prefix === '/check/' ? 200 : 400);

    const claiming = (claim) => ask('POST', 'a.example', '/login', { ...from('192.0.2.1'), ...claim });
    expect(await claiming({ 'X-Original-URL': 'http://b.example/', 'X-Original-Method': 'GET' })).toBe(429);
    expect(await claiming({ 'X-Forwarded-Uri': '/login', 'X-Forwarded-Host': 'a.example:443' })).toBe(429);
    for (const part of ['Uri', 'Method', 'Host']) {
      expect(await claiming({ [`X-Forwarded-${part}`]: 'other' })).toBe(400);
    }

    expect(serve.output()).not.toContain('allowed_headers');
    await ask('GET', 'a.example', '/', {});
    await serve.printed(/Envoy sent no X-Forwarded-For.*allowed_headers/);
  });

  test.each([
    ['/check/nginx', 403],
    ['/check', 429],
  ])('ingress-nginx describes it to %s in X-Original-URL', async (route, refused) => {
    const serve = await serving(RULES);
    const ask = async (method, url, others = {}) => {
      const headers = { 'X-Original-URL': url, 'X-Original-Method': method, ...others };
      return (await send(serve.port, route, { headers })).status;
    };
    expect(await ask('POST', 'https://a.example/login')).toBe(200);
    expect(await ask('POST', 'https://a.example:8443/x/../login?y')).toBe(refused);
    // The host is the client's own text, and must not be able to hide the path.
    expect(await ask('POST', 'https://a.example:?\\#/login')).toBe(refused);
    expect(await ask('GET', 'https://a.example/login')).toBe(200);
    expect(await ask('POST', 'https://b.example/login')).toBe(200);
    expect(await ask('POST', 'https://a.example/other')).toBe(200);
    expect(await ask('POST', 'https:///login')).toBe(400);
    expect(await ask('POST', 'https://a.example/login', { 'X-Forwarded-Host': 'b.example' })).toBe(400);
  });
});

describe.each([
  ['memory', () => ''],
  ['Redis', sharedRedis],
])('SIGHUP, in %s', (_, storeOf) => {
  test('each rule keeps its own counters through edits, and a bad file changes nothing', async () => {
    const store = storeOf();
    const rule = (path, limit = 10) => `  - { path: /${path}, limit: ${limit}, window: 1h }\n`;
    const file = (...rules) => `${store}rules:\n${rules.join('')}`;
    const serve = await serving(file(rule('a'), rule('b')));
    const lefts = (...paths) => Promise.all(paths.map((path) => left(serve.check(`/${path}`))));
    await statuses(4, () => serve.check('/a'));

    expect(await serve.reload(file(rule('c'), rule('b'), rule('a')))).toBe('Reloaded 3 rules');
    expect(await lefts('a', 'b', 'c')).toEqual([5, 9, 9]);
    await serve.reload(file(rule('a', 1000), rule('c', 1)));
    expect(await lefts('a', 'b')).toEqual([994, NaN]);
    expect((await serve.check('/c')).status).toBe(429);
    await serve.reload(file(rule('a'), rule('b'), rule('c', 3)));
    expect(await lefts('a', 'b', 'c')).toEqual([3, 8, 1]);

    expect(await serve.reload(file(rule('a', 500), rule('b', 'ten')))).toMatch(
      /Keeping the old rules: .*limits.yaml, line \d: limit must be .* not "ten"/,
    );
    expect(await serve.reload(`maxWait: soon\n${file(rule('a', 500))}`)).toMatch(/line 1: maxWait must be/);
    expect(await serve.reload(`redis: redis://127.0.0.1:${serve.port}\nrules:\n${rule('a')}`)).toMatch(
      /line 1: a change to redis needs a restart/,
    );
    expect(await lefts('a')).toEqual([2]);

    await serve.reload(file(rule('a'), rule('b', '7, algorithm: gcra')));
    expect(await lefts('a', 'b')).toEqual([1, 6]);
  });
});

test('a reload may change the amount of a count-min rule, but not the size of its sketch', async () => {
  const rules = (limit, error) =>
    `rules: [{ name: all, algorithm: count-min, error: ${error}, limit: ${limit}, window: 1h }]`;
  const serve = await serving(rules(1, 0.01));
  expect(await statuses(2, () => serve.check())).toEqual([200, 429]);
  expect(await serve.reload(rules(3, 0.01))).toBe('Reloaded 1 rule');
  expect(await serve.reload(rules(5, 0.1))).toMatch(/line 1: .* a sketch of another size/);
  expect(await statuses(3, () => serve.check())).toEqual([200, 200, 429]);
});

test('processes share counters on Redis, whatever each has reloaded', async () => {
  const file = `${sharedRedis()}rules: [{ limit: 5, window: 1h }]`;
  const both = await Promise.all([serving(file), serving(file)]);
  await both[0].reload(file);
  const answers = await Promise.all(Array.from({ length: 40 }, (_, i) => both[i % 2].check()));
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(5);
});

test('Redis never holds a key header, yet the commands find a client by its value', async () => {
  const [url, prefix] = [process.env.TEST_REDIS_URL, `${randomUUID()}:`];
  const serve = await serving(
    `redis: { url: '${url}', prefix: '${prefix}', timeout: 10s }\nipv6Subnet: 64\n` +
      'rules: [{ name: api, key: { header: X-Key }, limit: 1, window: 1h }]',
  );
  const cli = async (...args) =>
    JSON.parse((await sluicegate([...args, '--redis', url, '--prefix', prefix, '--json'])).stdout);
  const ask = async (key) =>
    (await serve.check('/', { 'X-Key': Buffer.from(key).toString('latin1') })).status;
  const askFrom = async (address) => (await serve.check('/', from(address))).status;

  await cli('block', 'api', 'secret-idle', '1h', '--limit', '1', '--window', '1h', '--header', 'X-Key');
  await cli('block', 'api', 'secret-new', '1h');
  expect([await ask('secret-idle'), await ask('secret-new'), await ask('secret-é')]).toEqual([429, 429, 200]);
  const [use] = await cli('inspect', 'api', 'secret-é');
  expect(use).toMatchObject({ key: expect.stringMatching(/^x-key=sha256:/), remaining: 0 });
  expect(await cli('inspect', 'api', use.key)).toMatchObject([{ remaining: 0 }]);

  expect(await askFrom('2001:db8:0:1::1')).toBe(200);
  await cli('block', 'api', '2001:db8:0:2::1', '1h');
  expect([await askFrom('2001:db8:0:2::2'), await ask('2001:db8:0:2::1')]).toEqual([429, 429]);

  const client = new Redis(url);
  const stored = await client.keys(`${prefix}2:*`).finally(() => client.disconnect());
  expect(stored.join()).toContain(use.key);
  expect(stored.join()).not.toContain('secret');
  await cli('reset', 'api', 'secret-é');
  expect(await ask('secret-é')).toBe(200);
});

test('starts and limits while Redis is down, and counts there once it is back as a Cluster', async () => {
  const cluster = await startCluster();
  try {
    const [seed] = cluster.nodes;
    await seed.kill();
    const serve = await serving('rules: [{ limit: 2, window: 1h }]', '--redis', seed.url);
    expect(await statuses(3, () => serve.check())).toEqual([200, 200, 429]);
    await serve.printed(/Redis is not answering/);
    await seed.restart();
    let client = 0;
    await until(async () => {
      await serve.check('/', from(`10.0.${client >> 8}.${client++ & 255}`));
      return (await Promise.all(cluster.nodes.map((node) => node.call('DBSIZE')))).every(Boolean);
    });
  } finally {
    await cluster.stop();
  }
}, 60_000);

test('SIGTERM answers the checks under way, and exits with 0 despite idle connections', async () => {
  const file = rulesFile(
    `${sharedRedis()}rules: [{ algorithm: leaky-bucket, limit: 1, window: 2s, burst: 2 }]`,
  );
  const child = spawn(process.execPath, [MAIN, 'serve', '--config', file, '--port', '0']);
  try {
    const exited = once(child, 'exit');
    const port = Number(/:(\d+)\n/.exec(await until(() => child.stdout.read()))[1]);
    const idle = connect(port, '127.0.0.1').on('error', () => undefined);
    const answered = [];
    const checks = [1, 2, 3].map(() => send(port, '/check').then(({ status }) => answered.push(status)));
    // The refusal shows that the other two have their turns booked.
    await until(() => answered.includes(429));
    child.kill('SIGTERM');
    await Promise.all(checks);
    expect(answered.sort()).toEqual([200, 200, 429]);
    expect(await exited).toEqual([0, null]);
    idle.destroy();
  } finally {
    child.kill('SIGKILL');
  }
});

test.each([
  ['memory', () => ''],
  ['Redis', sharedRedis],
])('SIGTERM resets no kept connection that is in use, in %s', async (_, storeOf) => {
  const serve = await serving(`${storeOf()}rules: [{ limit: 1000000, window: 1h, algorithm: gcra }]`);
  const agents = Array.from({ length: 16 }, () => new Agent({ keepAlive: true, maxSockets: 1 }));
  const ask = (agent) => send(serve.port, '/check', { agent });
  async function askUntilToldToClose(agent) {
    for (;;) {
      const { status, headers } = await ask(agent);
      if (status !== 200 || headers.connection === 'close') return status;
    }
  }
  await Promise.all(agents.map(ask));
  const outcomes = Promise.allSettled(agents.map(askUntilToldToClose));
  serve.signal('SIGTERM');
  expect(await outcomes).toEqual(agents.map(() => ({ status: 'fulfilled', value: 200 })));
});

describe('start-up', () => {
  const GOOD = 'rules: [{ limit: 1, window: 1m }]';
  const run = (...args) =>
    spawnSync(process.execPath, [MAIN, 'serve', ...args], { encoding: 'utf8', timeout: 20_000 });

  test('--help', () => {
    expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--config FILE') });
  });

  test.each([
    ['rules:\n  - limit: 1\n    algorithm: concurrency', [], /line 3: concurrency cannot be a rule/],
    [`${GOOD}\nredis: http://:hunter2@127.0.0.1`, [], /line 2: The Redis URL must/],
    [`${GOOD}\nredis: { pass: hunter2 }`, [], /line 2: "pass" is not among/],
    [`${GOOD}\nredis: { prefix: a }`, [], /line 2: redis needs a url/],
    [
      `${GOOD}\nredis:\n  url: ${process.env.TEST_REDIS_URL}\n  onFailure: open`,
      [],
      /line 4: onFailure must/,
    ],
    [
      'rules:\n  - { limit: 1, window: 1m }\n  - { limit: 1, window: 1m, algorithm: count-min }',
      ['--redis', process.env.TEST_REDIS_URL],
      /line 3: count-min works in memory only/,
    ],
    [GOOD, ['--port', '70000'], /--port must be a whole number from 0 to 65535/],
    [GOOD, ['--host', ''], /--host must be/],
  ])('exits with 2: %#', (content, args, message) => {
    const { status, stderr } = run('--config', rulesFile(content), '--port', '0', ...args);
    expect(stderr).toMatch(message);
    expect(stderr).not.toContain('hunter2');
    expect(status).toBe(2);
  });

  test('exits with 1 if the port is taken', async () => {
    const { port } = await serving(GOOD);
    expect(run('--config', rulesFile(sharedRedis() + GOOD), '--port', String(port))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('EADDRINUSE'),
    });
  });
});
