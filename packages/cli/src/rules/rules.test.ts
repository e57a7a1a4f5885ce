import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { createLimiter } from 'sluicegate';
import { keysOf, MAX_RULES, readRules } from '.';
import { pathsOf } from './normalise';
import { MAX_FILE_BYTES } from './source';

const dir = mkdtempSync(join(tmpdir(), 'sluicegate-rules-'));
afterAll(() => rmSync(dir, { recursive: true }));

async function read(content) {
  writeFileSync(join(dir, 'limits.yaml'), content);
  return (await readRules(join(dir, 'limits.yaml'))).rules;
}

const ruleOf = (more) => read(JSON.stringify({ rules: [{ limit: 2, window: '1m', ...more }] }));
const keyOf = (rules, visit) => Object.values(keysOf(rules, { address: '192.0.2.1', ...visit }) ?? {})[0];
const applies = (rules, visit) => keyOf(rules, visit) !== undefined;

describe('matching', () => {
  test.each([
    ...['/login', '//login', '/%6cogin', '/a/../login', '/LOGIN', '/login/', '/login?x=1', '/login#x'],
    ...['/login/reset', '/./login', '/../../login', '/a/%2e%2E/login', '/a/..%2flogin', '/%2flogin'],
    ...['/a//../login', '/login//..', '/login/..%2f..', '/login;v=1', '/a/..;/login', '/\\login'],
    ...['/login/%ff', '/login/%', '/%4C%4F%47%49%4E', 'http://example.com/login?x', 'login'],
  ])('%s is under /login', async (uri) => {
    expect(applies(await ruleOf({ path: '/login' }), { uri })).toBe(true);
  });

  test.each(['/', '/loginx', '/login.html', '/a/login', '/login/../a', '/a?/../login', '/%256cogin', '*'])(
    '%s is not',
    async (uri) => expect(applies(await ruleOf({ path: '/login' }), { uri })).toBe(false),
  );

  test("a rule's own path is normalised too", async () => {
    expect(applies(await ruleOf({ path: '/API//Café/' }), { uri: '/api/caf%C3%89/1' })).toBe(true);
    expect(applies(await ruleOf({ path: '/cafe\u0301' }), { uri: '/caf%C3%A9' })).toBe(true);
    expect(applies(await ruleOf({ path: '/' }), { uri: '/anything' })).toBe(true);
  });

  test('every target has readings, with one slash around each segment', () => {
    const unit = fc.constantFrom(
      ...'/ / \\ . .. % %2f %2e %ff ; ? # a B é : @ http://'.split(' '),
      ' ',
      '\t',
    );
    const wellFormed = (target) => pathsOf(target).every((path) => /^\/([^/]+\/)*$/.test(path));
    fc.assert(fc.property(fc.string({ unit }), wellFormed), { seed: 1, numRuns: 3000 });
  });

  test('GET covers HEAD', async () => {
    const rules = await ruleOf({ method: ['get', 'Put'] });
    const methods = ['GET', 'HEAD', 'put', 'POST', undefined];
    expect(methods.filter((method) => applies(rules, { method }))).toEqual(['GET', 'HEAD', 'put']);
    expect(applies(await ruleOf({ method: 'HEAD' }), { method: 'GET' })).toBe(false);
  });

  test('a host matches in any case, with a port or a final dot', async () => {
    const rules = await ruleOf({ host: 'API.example' });
    const hosts = ['api.EXAMPLE', 'api.example.:8443', 'x.api.example', 'api.example.org', undefined];
    expect(hosts.map((host) => applies(rules, { host }))).toEqual([true, true, false, false, false]);
    expect(applies(await ruleOf({ host: 'bücher.example' }), { host: 'xn--bcher-kva.example' })).toBe(true);
    expect(applies(await ruleOf({ host: '[::1]' }), { host: '[::1]:80' })).toBe(true);
  });

  test('a missing key header falls back to the address, which no header value can name', async () => {
    const rules = await ruleOf({ key: { header: 'X-Key' } });
    const keys = [undefined, '', '192.0.2.1'].map((value) => keyOf(rules, { headers: { 'x-key': value } }));
    const hashed = `x-key=sha256:${createHash('sha256').update('192.0.2.1').digest('hex').slice(0, 32)}`;
    expect(keys).toEqual(['x-key=none:192.0.2.1', 'x-key=none:192.0.2.1', hashed]);
    expect(keyOf(await ruleOf({ key: { header: 'constructor' } }), { headers: {} })).toBe(
      'constructor=none:192.0.2.1',
    );
  });
});

describe('names', () => {
  const nameOf = async (more) => (await ruleOf(more))[0].limit.name;

  test('say what a rule counts, and not how much or in what spelling', async () => {
    const name = 'GET,HEAD a.example/login by x-key per 1min';
    const key = { header: 'X-Key' };
    expect(await nameOf({ path: '/login', method: 'GET', host: 'a.example', key })).toBe(name);
    expect(
      await nameOf({
        path: '/Login/',
        method: 'head, get',
        host: 'A.example',
        key,
        limit: 9,
        window: 60_000,
      }),
    ).toBe(name);
  });

  test('differ whenever what is counted does, and suit a limiter', async () => {
    const long = `/${'é'.repeat(200)}`;
    const rules = [
      ...[{}, { path: '/a' }, { path: '/a b' }, { path: `${long}a` }, { path: `${long}b` }, { host: 'a' }],
      ...[{ method: 'PUT' }, { key: { header: 'a' } }, { window: '1h' }, { algorithm: 'gcra' }],
      { algorithm: 'fixed-window', window: undefined, calendar: 'day', timeZone: 'Europe/Paris' },
      { name: '__proto__' },
    ].map((each) => ({ limit: 1, window: '1m', ...each }));
    const parsed = await read(JSON.stringify({ rules }));
    const limiter = createLimiter({ limits: parsed.map((rule) => rule.limit) });
    expect(new Set(limiter.limits.map((limit) => limit.id)).size).toBe(rules.length);
    expect(limiter.consume(keysOf(parsed, { address: 'a' })).limits).toHaveLength(6);
  });
});

describe('files as people save them', () => {
  const YAML = 'rules:\n  - path: /login\n    method: POST\n    limit: 2\n    window: 1 minute\n';
  const json = JSON.stringify(
    { rules: [{ path: '/login', method: 'POST', limit: 2, window: 60_000 }] },
    null,
    '\t',
  );

  test.each([
    ['CRLF', YAML.replaceAll('\n', '\r\n')],
    ['a byte-order mark', `\uFEFF${YAML}`],
    ['quoted numbers', YAML.replace('2', '"2"').replace('1 minute', "'60000'")],
    ['no-break spaces', YAML.replaceAll(' ', '\u00a0')],
    ['a lower-case method', YAML.replace('POST', 'post')],
    ['comments, trailing spaces and a document marker', `# Ours\n---\n${YAML.replaceAll('\n', '  \n\n')}`],
    ['a merge key', YAML.replace('limit: 2', '<<: { limit: 2 }')],
    ['JSON from Windows', `\uFEFF${json.replaceAll('\n', '\r\n')}`],
  ])('%s', async (_, content) => {
    const [{ limit, ...scope }] = await read(content);
    expect(scope).toEqual({ path: '/login/', methods: ['POST'] });
    expect(createLimiter(limit).limits).toMatchObject([
      { name: 'POST /login per 1min', limit: 2, windowMs: 60_000 },
    ]);
  });
});

describe('a bad file names its line and cause', () => {
  const second = (line) =>
    `rules:\n  - { limit: 1, window: 1h }\n  - limit: 2\n    window: 1m\n    ${line}\n`;

  test.each([
    ['', 'line 1: the file must be UTF-8 text that holds "rules:"'],
    ['- limit: 1', 'line 1: the file must be'],
    ['rules: []', 'line 1: rules must be a list of 1 to 100 rules'],
    ['# Ours\nrule: [1]', 'line 2: "rule" (set to a list of 1) is not among'],
    ['rules:\n  - 5', 'line 2: the options of a rule must be an object'],
    ['rules:\n\t- limit: 1', 'line 2: Tabs are not allowed'],
    ['rules:\r\n  - limit: 1,000\r\n    window: 1m', 'line 2: limit must be a whole number'],
    ['rules:\n\n  - limit: 1', 'line 3: window must be a duration'],
    ['{\n"rules": [\n{"limit": -1, "window": 1}]}', 'line 3: limit must be'],
    ['trustProxy: true\nrules: [{ limit: 1, window: 1m }]', 'line 1: trustProxy must be a whole number'],
    [second('limit: 3'), 'line 5: Map keys must be unique'],
    [second('pth: /a'), 'line 5: "pth" (set to "/a") is not among the options of a rule'],
    [second('path:'), 'line 5: path must be'],
    [second('path: /login\u200b'), 'line 5: path must be'],
    [Buffer.from(second('path: /café'), 'latin1'), 'line 5: path must be'],
    [second('path: login'), 'line 5: path must be'],
    [second('path: /api/*'), 'line 5: path must be one plain path'],
    [second('path: /users/:id'), 'line 5: path must be one plain path'],
    [second('path: /a, /b'), 'line 5: path must be one plain path'],
    [second('path: /a,/b'), 'line 5: path must be one plain path'],
    [
      second('method: [GET, PSOT]'),
      'line 5: method must be an HTTP method such as POST, or a list of them, not "PSOT"',
    ],
    [second('host: https://a.example'), 'line 5: host must be'],
    [second('host: *.example'), 'line 5: Unresolved alias'],
    [second('key: X-API-Key'), 'line 5: key must be address, or a header as in'],
    [second('key:\n      header: API key'), 'line 6: key.header must be the name of a header'],
    [second('burst: 5'), 'line 5: burst (set to 5) does not apply to sliding-window'],
    [second('cost: lots'), 'line 5: cost must be'],
    [second('lockout:\n      duration: 1m\n      max: ever'), 'line 7: lockout.max must be'],
    [second('algorithm: concurrency'), 'line 5: concurrency cannot be a rule'],
    [second('').replace('1h', '60s'), 'line 3: this rule and the one on line 2 are both "/ per 1min"'],
  ])('case %#', async (content, message) => {
    await expect(read(content)).rejects.toMatchObject({
      name: 'SluicegateError',
      message: expect.stringContaining(`limits.yaml, ${message}`),
    });
  });

  test('without quoting a password nearby', async () => {
    const error = await read('redis: "redis://:hunter2@localhost\nrules: [').catch((thrown) => thrown);
    expect(error.message).toMatch(/line \d/);
    expect(error.message).not.toContain('hunter2');
  });

  test('a file that is missing, too large or too long is refused', async () => {
    await expect(readRules(join(dir, 'none.yaml'))).rejects.toThrow(/Cannot read .*none.yaml: ENOENT/);
    const withRules = (length) =>
      JSON.stringify({ rules: Array.from({ length }, (_, i) => ({ path: `/${i}`, limit: 1, window: 1 })) });
    expect(await read(withRules(MAX_RULES).padEnd(MAX_FILE_BYTES))).toHaveLength(MAX_RULES);
    await expect(read(withRules(1).padEnd(MAX_FILE_BYTES + 1))).rejects.toThrow('larger than 100000 bytes');
    await expect(read(withRules(MAX_RULES + 1))).rejects.toThrow('1 to 100 rules, not a list of 101');
  });
});

test('a bad range in allowList is told with its line', async () => {
  const file = 'rules: [{ limit: 1, window: 1m }]\nallowList: [10.0.0.0/33]';
  await expect(read(file)).rejects.toThrow(/2.*allowList must .* not "10.0.0.0\/33"/);
});
