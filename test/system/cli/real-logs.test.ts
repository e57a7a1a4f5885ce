// `replay` on logs that the real programs write, of the same few requests.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import fastify from 'fastify';
import { pinoHttp } from 'pino-http';
import { rulesFile, send, startExampleProxy, startServe, stopAll, tempDir } from '../serve/support';
import { program, programIfAny, until } from '../../support';
import { sluicegate } from './sluicegate';

program('nginx');
program('caddy');
const withTraefik = programIfAny('traefik') ? test : test.skip;

const RULES = `rules:
  - { name: login, method: POST, path: /login, limit: 1, window: 1h }
  - { name: site, host: a.example, limit: 99, window: 1h }
  - { name: key, path: /login, key: { header: X-API-Key }, limit: 99, window: 1h }
`;

const backend = createServer((req, res) => res.end()).on('upgrade', (req, socket) =>
  socket.end('HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n'),
);
beforeAll(() => once(backend.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void backend.close());
afterEach(stopAll);

async function logIn(port, others = {}) {
  for (const key of ['a', 'a', 'b']) {
    const headers = { Host: 'a.example', 'X-API-Key': key, ...others };
    await send(port, '/login?next=/', { method: 'POST', headers });
  }
}

async function replay(input, ...flags) {
  const result = await sluicegate(['replay', '--config', rulesFile(RULES), '--json', ...flags], { input });
  expect(result).toMatchObject({ code: 0, stderr: '' });
  const report = JSON.parse(result.stdout);
  expect(Math.abs(Date.parse(report.to) - Date.now())).toBeLessThan(120_000);
  return report;
}

const EVERYTHING_READ = {
  refused: 2,
  unreadable: 0,
  offenders: [{ client: '127.0.0.1' }],
  limits: [{ requests: 3 }, { requests: 3 }, { requests: 3, peak: { p50: 1, p99: 2 } }],
  notes: [],
};

/** Starts an example proxy, with `edit` making it log to a file. `logged` waits for that many requests. */
async function loggingProxy(name, edit) {
  const file = join(tempDir(), 'access.log');
  const serve = await startServe(rulesFile('rules: [{ limit: 999, window: 1m }]'));
  const port = await startExampleProxy(name, backend.address().port, serve.port, (config) =>
    edit(config, file),
  );
  await until(async () => (await send(port, '/')).status === 200);
  const logged = (path, count) =>
    until(() => {
      const lines = readFileSync(file, 'utf8').split('\n');
      return lines.filter((line) => line.includes(path)).length === count && lines.join('\n');
    });
  return { port, logged };
}

const traefikLog = (settings) => (config, file) =>
  config.replace(/^providers:/m, `accessLog: { filePath: '${file}', ${settings} }\n$&`);

async function expectJsonRead(name, edit) {
  const { port, logged } = await loggingProxy(name, edit);
  await logIn(port);
  expect(await replay(await logged('/login', 3))).toMatchObject(EVERYTHING_READ);
}

test('Caddy', () =>
  expectJsonRead('caddy', (config, file) => config.replace('bind', `log {\noutput file ${file}\n}\nbind`)));

test('nginx, in JSON', () => {
  const names = ['msec', 'remote_addr', 'request', 'host', 'http_x_api_key', 'http_x_forwarded_for'];
  const format = JSON.stringify(Object.fromEntries(names.map((name) => [name, `$${name}`])));
  return expectJsonRead('nginx', (config, file) =>
    config.replace('access_log off;', () => `log_format j escape=json '${format}'; access_log ${file} j;`),
  );
});

withTraefik('Traefik, in JSON', () =>
  expectJsonRead('traefik', traefikLog('format: json, fields: { headers: { defaultMode: keep } }')),
);

withTraefik("Traefik's own format, with an upgraded connection", async () => {
  const { port, logged } = await loggingProxy('traefik', traefikLog(''));
  const headers = { Connection: 'Upgrade', Upgrade: 'websocket' };
  const [, socket] = await once(
    request({ host: '127.0.0.1', port, path: '/login/ws', headers }).end(),
    'upgrade',
  );
  socket.destroy();
  expect(await replay(await logged('/login/ws', 1))).toMatchObject({
    unreadable: 0,
    limits: [{ requests: 0 }, { requests: 0 }, { requests: 1 }],
    notes: [expect.stringMatching(/"site".*no host/), expect.stringMatching(/"key".*no x-api-key/)],
  });
});

test("pino-http, among the app's own messages and behind a proxy", async () => {
  const lines = [];
  const log = pinoHttp({}, { write: (line) => lines.push(line) });
  const app = createServer((req, res) => {
    log(req, res);
    req.log.info('checking a password');
    res.end();
  });
  await once(app.listen(0, '127.0.0.1'), 'listening');
  await logIn(app.address().port, { 'X-Forwarded-For': '203.0.113.9, 192.0.2.1' }).finally(() => app.close());
  await until(() => lines.length === 6);

  const read = { ...EVERYTHING_READ, requests: 3, otherLines: 3 };
  const notes = [expect.stringContaining('--trust-proxy')];
  expect(await replay(lines.join(''))).toMatchObject({ ...read, notes });
  const offenders = [{ client: '192.0.2.1' }];
  expect(await replay(lines.join(''), '--trust-proxy', '1')).toMatchObject({ ...read, offenders });
});

test('Fastify, which logs a failed request three times', async () => {
  const lines = [];
  const app = fastify({ logger: { stream: { write: (line) => lines.push(line) } } });
  app.post('/login', () => Promise.reject(new Error('down')));
  await app.listen({ host: '127.0.0.1', port: 0 });
  await logIn(app.server.address().port).finally(() => app.close());
  expect(await replay(lines.join(''))).toMatchObject({
    requests: 3,
    refused: 2,
    unreadable: 0,
    limits: [{ requests: 3 }, { requests: 3 }, { requests: 3 }],
    notes: [expect.stringMatching(/"key".*no x-api-key/)],
  });
});
