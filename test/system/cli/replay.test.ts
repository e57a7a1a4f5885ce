import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sluicegate } from './sluicegate';

const dir = mkdtempSync(join(tmpdir(), 'sluicegate-replay-'));
afterAll(() => rmSync(dir, { recursive: true }));

function file(name, content) {
  writeFileSync(join(dir, name), content);
  return join(dir, name);
}

const line = (client, second, request = 'GET /', agent = 'curl') =>
  `${client} - - [04/Jan/2027:12:00:0${second} +0000] "${request} HTTP/1.1" 200 5 "-" "${agent}"\n`;
const LOG = [
  line('192.0.2.1', 0).repeat(3),
  'junk \x1b[2J\n\n',
  line('2001:db8::1', 2, 'POST /Login?x', 'bot'),
  line('2001:db8::2', 2, 'POST /login', 'bot'),
  line('192.0.2.1', 1),
].join('');
const LIMIT = ['--limit', '2', '--window', '1 minute'];
const log = file('access.log', LOG);

async function json(args, options?) {
  const { code, stdout, stderr } = await sluicegate(['replay', '--json', ...args], options);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return JSON.parse(stdout);
}

test('shows what a dry-run rule would refuse, under that rule alone', async () => {
  const config = file('soft.yaml', 'rules: [{ limit: 2, window: 1m, dryRun: true }]');
  expect(await json([log, '--config', config])).toMatchObject({ refused: 0, limits: [{ refused: 2 }] });
});

test('prints who would have been refused, and when', async () => {
  const { code, stdout } = await sluicegate(['replay', log, ...LIMIT]);
  expect(code).toBe(0);
  expect(stdout).toBe(`From 2027-01-04 12:00:00 to 2027-01-04 12:00:02 UTC
Requests refused: 2 of 6 (33.3%)
Clients refused:  1 of 2 (50%)

Each limit, with the most requests that a client made in one window (percentiles of clients)
limit      requests  refused  window  p50  p99  p99.9
2-in-1min         6        2  1m        2    4      4

worst offenders  refused  requests
192.0.2.1              2         4

every 1s             requests  refused  (. admitted, # refused)
2027-01-04 12:00:00         3        1  ..........................##############
2027-01-04 12:00:01         1        1  ##############
2027-01-04 12:00:02         2        0  ...........................

Lines that cannot be read: 1. Line 4: it is not in the common, combined, JSON or ALB log format: junk \\u001b[2J
`);
});

test('a file, a .gz and standard input give one result', async () => {
  const plain = await json([log, ...LIMIT]);
  expect(plain).toMatchObject({ requests: 6, refused: 2, unreadable: 1, storeFull: false });
  expect(await json([file('access.log.gz', gzipSync(LOG)), ...LIMIT])).toEqual(plain);
  expect(await json(LIMIT, { input: LOG })).toEqual(plain);
  expect(await json(['-', ...LIMIT], { input: LOG.replaceAll('\n', '\r\n') })).toEqual(plain);
});

test.each([
  ['--limit 1 --window 1s --lockout 1m --ipv6-subnet false', { refused: 3, clients: 3 }],
  ['--limit 1 --window 1m --max-keys 1', { storeFull: true }],
  ['--limit 1 --window 1s --algorithm leaky-bucket --burst 3', { refused: 0, delayed: 4 }],
])('%s', async (flags, expected) => expect(await json([log, ...flags.split(' ')])).toMatchObject(expected));

test('--config applies each rule to its own requests, and says what a log cannot show', async () => {
  const rules = `rules:
  - { name: login, method: POST, path: /login, limit: 1, window: 1m }
  - { name: agent, key: { header: User-Agent }, limit: 3, window: 1m }
  - { name: key, key: { header: X-API-Key }, limit: 100, window: 1h }
`;
  expect(await json([log, '--config', file('limits.yaml', rules)])).toMatchObject({
    requests: 6,
    refused: 2,
    refusedClients: 2,
    limits: [
      { name: 'login', requests: 2, refused: 1, peak: { p50: 2 } },
      { name: 'agent', requests: 6, refused: 1, peak: { p99: 4 } },
      { name: 'key', requests: 6, refused: 0 },
    ],
    notes: [expect.stringMatching(/"key".*x-api-key/)],
  });
});

test('--config leaves out the clients on allowList', async () => {
  const line = (address) => `${address} - - [04/Jan/2027:13:55:36 +0100] "GET / HTTP/1.1" 200 5\n`;
  const mixed = file('mixed.log', ['10.0.0.1', '2001:db8::7', '2001:db8::8'].map(line).join(''));
  const rules = file(
    'allowing.yaml',
    "allowList: [10.0.0.0/8, '2001:db8::7']\nrules: [{ limit: 0, window: 1m }]",
  );
  expect(await json([mixed, '--config', rules])).toMatchObject({ requests: 3, refused: 1 });
});

test('shows progress on a terminal, and clears it', async () => {
  const env = { NODE_OPTIONS: `--require ${file('terminal.js', 'process.stderr.isTTY = true;')}` };
  const { stderr } = await sluicegate(['replay', log, ...LIMIT], { env });
  expect(stderr).toBe('\r8 lines (100%)\r\x1b[K');
});

test.each([
  ['an empty log', [file('empty.log', '\n'), ...LIMIT], 1, /The log is empty/],
  ['only messages', [file('app.log', '{"level":30}\n'), ...LIMIT], 1, /has messages, but no request/],
  ['unknown JSON', [file('json.log', '{"ip":"192.0.2.1"}\n'), ...LIMIT], 1, /No line .* Line 1: it is JSON/],
  ['gzip under another name', [file('packed.log', gzipSync(LOG)), ...LIMIT], 1, /decompress/],
  ['a .gz cut short', [file('cut.gz', gzipSync(LOG).subarray(0, 60)), ...LIMIT], 1, /cut.gz: unexpected end/],
  ['a missing file', [join(dir, 'none.gz'), ...LIMIT], 1, /Cannot read .*none.gz/],
  ['no limit', [log], 2, /needs --limit and --window/],
  ['a bad window', [log, '--limit', '1', '--window', 'soon'], 2, /window must be .*"soon"/],
  ['seconds with no unit', [log, '--limit', '1', '--window', '60'], 2, /--window needs a unit, as in 60s/],
  ['two logs', [log, log, ...LIMIT], 2, /one log/],
  ['flags beside --config', [log, '--config', 'x', ...LIMIT], 2, /--limit cannot go with --config/],
  ['concurrency', [log, '--algorithm', 'concurrency'], 2, /cannot be replayed/],
])('%s is one plain error', async (_, args, code, message) => {
  const result = await sluicegate(['replay', ...args]);
  expect(result).toEqual({ code, stdout: '', stderr: expect.stringMatching(/^sluicegate: .*\n$/) });
  expect(result.stderr).toMatch(message);
});
