import { Readable } from 'node:stream';
import fc from 'fast-check';
import { NO_REQUEST } from './formats/format';
import { linesOf, MAX_LINE_LENGTH } from './lines';
import { REACH } from './order';
import { lineParser } from './parse';
import { replay } from './replay';
import { ClientSample } from './sample';

const START = Date.UTC(2027, 0, 4, 12);
const stamp = (second) => {
  const [, day, month, year, time] = new Date(START + second * 1000).toUTCString().split(' ');
  return `${day}/${month}/${year}:${time} +0000`;
};
const line = (client, second) => `${client} - - [${stamp(second)}] "GET / HTTP/1.1" 200 5\n`;
const run = (text, limiter = { limit: 2, window: '10s' }) =>
  replay(() => Readable.from(text), {
    limiter,
    ipv6Subnet: 56,
    detail: 'address',
    headers: [],
    trustProxy: 0,
    notesOn: () => [],
    top: 10,
    maxKeys: 1000,
  });

describe('a line', () => {
  const TIME = '[04/Jan/2027:12:00:00 +0000]';
  const REST = '"GET /a HTTP/1.1" 200 5';
  const parse = lineParser({ ipv6Subnet: 56, trustProxy: 0, detail: 'request', headers: ['user-agent'] });
  const read = (text) => parse(text, 1);
  const alb = (client, request, received = '2027-01-04T12:00:00.000000Z') =>
    `h2 2027-01-04T12:00:09.500000Z app/shop/0123456789abcdef ${client} 198.51.100.7:80 0.001 9.4 -1 200 - 90 310 ` +
    `"${request}" "a \\"b\\"" - - - "Root=1-0-0" "-" "-" 0 ${received} "forward" "-" "-" "-" "-" "-" "-"`;
  const caddy = (ts, request = {}) =>
    JSON.stringify({
      logger: 'http.log.access.log0',
      ts,
      duration: 2.5,
      request: { remote_ip: '192.0.2.1', ...request },
    });

  test.each([
    [`192.0.2.1 - - ${TIME} ${REST}`, { address: '192.0.2.1', method: 'GET', uri: '/a' }],
    [`\uFEFF192.0.2.1 - - ${TIME} ${REST}\r`, { address: '192.0.2.1' }],
    [
      `192.0.2.1 - - ${TIME} ${REST} "-" "a \\"b\\" \\\\" rt=0.1 "x"`,
      { headers: { 'user-agent': 'a \\"b\\" \\\\' } },
    ],
    [`192.0.2.1 - - ${TIME} "GET /\\"x\\" HTTP/1.1" 404 -`, { uri: '/\\"x\\"' }],
    [`192.0.2.1 - - ${TIME} "\\x16\\x03\\x01" 400 0 "-" "-"`, { uri: undefined }],
    [`192.0.2.1 - - ${TIME} "" 400 0`, { method: undefined }],
    [`192.0.2.1 - Jo [01/Jan/1999:00:00:00 +0000] Doe ${TIME} ${REST}`, { address: '192.0.2.1' }],
    [`192.0.2.1 - "" ${TIME} ${REST}`, { address: '192.0.2.1' }],
    [`192.0.2.1 - - [04/Jan/2027:17:45:00 +0545] ${REST}`, {}],
    [`192.0.2.1 - - [03/Jan/2027:23:30:00 -1230] ${REST}`, {}],
    [`192.0.2.1 - - [04/Jan/2027:12:00:00.250 +0000] ${REST}`, { timeMs: START + 250 }],
    [`192.0.2.1 - - [2027-01-04T13:00:00+01:00] ${REST}`, {}],
    [`2001:DB8:0:12ab::7 - - ${TIME} ${REST}`, { address: '2001:db8:0:1200::/56' }],
    [`::ffff:192.0.2.1 - - ${TIME} ${REST}`, { address: '192.0.2.1' }],
    [`example.com:443 192.0.2.1 - - ${TIME} ${REST}`, { address: '192.0.2.1', host: 'example.com:443' }],
    [`198.51.100.9:80 192.0.2.1 - - ${TIME} ${REST}`, { address: '192.0.2.1', host: '198.51.100.9:80' }],
    [`Crawler.example.com - - ${TIME} ${REST}`, { address: 'crawler.example.com' }],
    [`unix: - - ${TIME} ${REST}`, { address: 'unknown' }],
    [`192.0.2.1 - - ${TIME} "GET /ws HTTP/1.1" 0 0 "-" "-" 7 "app@file" "-" 90ms`, { uri: '/ws' }],
    [
      alb('192.0.2.1:5100', 'POST https://a.example:443/a?b HTTP/2.0'),
      {
        address: '192.0.2.1',
        method: 'POST',
        host: 'a.example:443',
        uri: '/a?b',
        headers: { 'user-agent': 'a \\"b\\"' },
      },
    ],
    [alb('2001:db8::7:51000', '- - - '), { address: '2001:db8::/56' }],
    [alb('[2001:db8::7]:5100', '- - - '), { address: '2001:db8::/56' }],
    [alb('192.0.2.1:5100', '- - - ', '-'), { timeMs: START + 9500 }],
    ...[1e-3, 1, 1e3, 1e6].map((perMs) => [caddy((START + 2500) * perMs), { address: '192.0.2.1' }]),
    [`\uFEFF${caddy('2027-01-04T13:00:02.5+0100', { client_ip: '192.0.2.2' })}\r`, { address: '192.0.2.2' }],
    [
      caddy(START + 2500, { headers: { 'User-Agent': ['REDACTED'] } }),
      { headers: { 'user-agent': undefined } },
    ],
    [
      `{"time_local": "04/Jan/2027:12:00:00 +0000", "remote_addr": "192.0.2.1", "request": "GET /a HTTP/1.1"}`,
      { address: '192.0.2.1', method: 'GET', uri: '/a' },
    ],
  ])('%s', (text, expected) => expect(read(text)).toMatchObject({ timeMs: START, ...expected }));

  test.each([
    [`192.0.2.1 - - [31/Feb/2027:12:00:00 +0000] ${REST}`, /its time/],
    [`192.0.2.1 - - [04/Foo/2027:12:00:00 +0000] ${REST}`, /its time/],
    [`192.0.2.1 - - [04/Jan/2027:25:00:00 +0000] ${REST}`, /its time/],
    [`192.0.2.1 - - [04/Jan/2027:12:00:00] ${REST}`, /with a zone/],
    [`192.0.2.1 - - ${TIME} "GET /cut`, /format/],
    [`192.0.2.1, 192.0.2.2 - - ${TIME} ${REST}`, /format/],
    [`Jan 4 12:00:00 web nginx: 192.0.2.1 - - ${TIME} ${REST}`, /address/],
    [`access.log:192.0.2.1 - - ${TIME} ${REST}`, /address/],
    [`192.0.2.999 - - ${TIME} ${REST}`, /address/],
    ['{"remote_addr":"192.0.2.1"}', /its time/],
    ['{"ip":"192.0.2.1"}', /JSON, but not as/],
    [caddy(START).slice(0, -1), /not one whole JSON object/],
    [caddy('2027/01/04 12:00:00'), /its time/],
    [caddy(12), /its time/],
    [caddy(START, { remote_ip: 7 }), /address/],
  ])('cannot be read: %s', (text, cause) => expect(read(text)).toMatch(cause));

  test('of JSON is read or refused, whatever its fields hold', () => {
    const odd = fc.oneof(
      fc.jsonValue(),
      fc.constantFrom(START, '192.0.2.1', { toString: 1 }, [{ toString: 1 }]),
    );
    const some = (names, more = {}) =>
      fc.record(
        { ...Object.fromEntries(names.split(' ').map((name) => [name, odd])), ...more },
        { requiredKeys: [] },
      );
    const request = some('client_ip remoteAddress method uri url host', { headers: some('User-Agent host') });
    const fields = some('level ts time duration responseTime ClientHost StartUTC remote_addr msec', {
      logger: fc.oneof(odd, fc.constant('http.log.access')),
      request: fc.oneof(odd, request),
      req: fc.oneof(odd, request),
    });
    const property = fc.property(fields, (value) => {
      const content = read(JSON.stringify(value));
      if (content === NO_REQUEST || typeof content === 'string') return;
      expect(content.address).toEqual(expect.any(String));
      expect(new Date(content.timeMs).getTime()).toBeGreaterThanOrEqual(0);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

test('lines are the same however they end and wherever chunks are cut', async () => {
  const text = 'a\r\nb\nc\rd\r\n\r\ne';
  for (let cut = 0; cut <= text.length; cut++) {
    const batches = await Readable.from(
      linesOf(Readable.from([text.slice(0, cut), text.slice(cut)])),
    ).toArray();
    expect(batches.flat()).toEqual(['a', 'b', 'c', 'd', '', 'e']);
  }
});

test('a line past the limit is counted, and not held', async () => {
  const chunks = [...Array(20).fill('x'.repeat(65_536)), `\n${line('192.0.2.1', 0)}`];
  const lines = (await Readable.from(linesOf(Readable.from(chunks))).toArray()).flat();
  expect(lines[0].length).toBeLessThan(2 * MAX_LINE_LENGTH);
  const firstUnreadable = { line: 1, cause: 'it is longer than 100000 characters' };
  expect(await run(chunks)).toMatchObject({ requests: 1, unreadable: 1, firstUnreadable });
});

test('every figure agrees with counting by brute force, in whatever order the lines come', async () => {
  const hit = fc.tuple(fc.constantFrom('1.2.3.4', '12.3.4.0', '255.2.3.4', '1.23.4.0', 'host'), fc.nat(90));
  const property = fc.asyncProperty(
    fc.array(hit, { minLength: 1, maxLength: 150, size: 'max' }),
    async (hits) => {
      const clients = [...new Set(hits.map(([client]) => client))].map((client) => {
        const times = hits.flatMap(([who, second]) => (who === client ? [second] : [])).sort((a, b) => a - b);
        const within = (list, now) => list.filter((second) => second > now - 10 && second <= now).length;
        const admitted = [];
        for (const now of times) if (within(admitted, now) < 2) admitted.push(now);
        const peak = Math.max(...times.map((now) => within(times, now)));
        return { client, requests: times.length, refused: times.length - admitted.length, peak };
      });
      const offenders = clients.filter(({ refused }) => refused > 0).map(({ peak, ...rest }) => rest);
      const peaks = clients.map(({ peak }) => peak).sort((a, b) => a - b);

      const report = await run(hits.map(([client, second]) => line(client, second)).join(''));
      expect(report).toMatchObject({
        requests: hits.length,
        refused: offenders.reduce((sum, { refused }) => sum + refused, 0),
        clients: clients.length,
        refusedClients: offenders.length,
        estimated: false,
        offenders: expect.arrayContaining(offenders),
        limits: [{ peak: { p50: peaks[(peaks.length - 1) >> 1], p99: peaks.at(-1) } }],
      });
      for (const { start, requests } of report.timeline) {
        const from = (Date.parse(start) - START) / 1000;
        expect(requests).toBe(hits.filter(([, at]) => at >= from && at < from + report.stepMs / 1000).length);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test('percentiles are over clients', async () => {
  const hitsOf = (i) => (i === 0 ? 50 : i === 1 ? 9 : i <= 10 ? 4 : 1);
  const log = Array.from({ length: 1000 }, (_, i) => line(`10.0.${i >> 8}.${i & 255}`, 0).repeat(hitsOf(i)));
  const { limits, offenders } = await run(log);
  expect(limits[0].peak).toEqual({ p50: 1, p99: 4, p999: 9 });
  expect(offenders.map(({ refused }) => refused)).toEqual([48, 7, 2, 2, 2, 2, 2, 2, 2, 2]);
});

test('a stray date widens the chart and changes no decision', async () => {
  const report = await run([line('192.0.2.2', 3e9), line('192.0.2.1', 0).repeat(3), line('192.0.2.1', 10)]);
  expect(report).toMatchObject({ requests: 5, refused: 1, late: 0 });
  expect(report.timeline.length).toBeLessThanOrEqual(24);
});

test('beyond the reach, a straggler is counted as late and a second log is an error', async () => {
  const first = line('192.0.2.1', 100).repeat(2 * REACH);
  expect(await run([first, line('192.0.2.2', 0)])).toMatchObject({ requests: 2 * REACH + 1, late: 1 });
  await expect(run([first, line('192.0.2.2', 0).repeat(1000)])).rejects.toThrow(
    /back in time near line 100001\./,
  );
});

test('a full sample estimates, and still knows all about those it keeps', () => {
  const sample = new ClientSample(2000);
  for (let round = 0; round < 2; round++) {
    for (let i = 0; i < 50_000; i++) sample.visit(`10.0.${i >> 8}.${i & 255}`);
  }
  const kept = [...sample.values()];
  expect(sample.estimated).toBe(true);
  expect(kept.length).toBeLessThanOrEqual(2000);
  expect(new Set(kept.map(({ requests }) => requests))).toEqual(new Set([2]));
  expect(Math.abs(sample.total - 50_000)).toBeLessThan(5000);
});
