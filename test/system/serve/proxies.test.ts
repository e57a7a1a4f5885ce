import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { freePort, program, programIfAny, until } from '../../support';
import {
  EXAMPLES,
  rulesFile,
  send,
  startExampleProxy,
  startServe,
  statuses,
  stopAll,
  tempDir,
} from './support';

program('nginx');
program('caddy');
const proxies = ['nginx', 'caddy', ...(programIfAny('traefik') ? ['traefik'] : [])];

const reached = [];
const backend = createServer(async (req, res) => {
  reached.push(req.url);
  const body = await text(req);
  res.writeHead(req.url === '/forbidden' ? 403 : 200).end(`backend got ${body.length}`);
});

beforeAll(() => once(backend.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void backend.close());

describe.each(proxies)('examples/%s', (name) => {
  const rules = readFileSync(join(EXAMPLES, name, 'limits.yaml'), 'utf8');
  let serve, port;
  const post = (path, headers = {}) => send(port, path, { method: 'POST', headers, body: 'password' });

  beforeAll(async () => {
    serve = await startServe(rulesFile(rules));
    port = await startExampleProxy(name, backend.address().port, serve.port);
    // Traefik listens before it has read its routes.
    await until(async () => (await send(port, '/')).status === 200);
  }, 90_000);
  afterAll(stopAll);

  test('the client sees 429 and Retry-After, and no spelling or header gets it further', async () => {
    expect(await post('/login')).toMatchObject({ status: 200, body: 'backend got 8' });
    expect((await post('/login')).status).toBe(200);
    reached.length = 0;

    const { status, headers } = await post('/login');
    expect(status).toBe(429);
    expect(Number(headers['retry-after'])).toBeGreaterThan(0);
    expect(Number(headers['retry-after'])).toBeLessThanOrEqual(60);
    expect(headers).toMatchObject({ 'ratelimit-limit': '2', 'ratelimit-remaining': '0' });

    for (const path of ['//login', '/%6cogin', '/a/../login', '/LOGIN', '/login/', '/login?x=1']) {
      expect([path, (await post(path)).status]).toEqual([path, 429]);
    }
    for (const claim of [
      { 'X-Forwarded-For': '203.0.113.9' },
      { 'X-Forwarded-For': ['203.0.113.9', '203.0.113.10'], 'X-Real-IP': '203.0.113.9' },
      { 'X-Forwarded-Uri': '/free' },
      { 'X-Forwarded-Method': 'GET' },
      { 'X-Original-URL': 'http://open.example/free' },
      { Connection: 'X-Forwarded-For, X-Forwarded-Uri, X-Forwarded-Method' },
    ]) {
      expect([claim, (await post('/login', claim)).status]).toEqual([claim, 429]);
    }
    const asIngress = { 'X-Original-URL': 'http://open.example/free', 'X-Original-Method': 'GET' };
    expect((await post('/login', asIngress)).status).toBe(name === 'nginx' ? 429 : 400);
    expect(reached).toEqual([]);
    expect((await send(port, '/login')).status).toBe(200);
  });

  test('each API key has its own allowance', async () => {
    const ask = (key) => () => send(port, '/api/items', { headers: { 'X-API-Key': key } });
    expect(await statuses(6, ask('a'))).toEqual([200, 200, 200, 200, 200, 429]);
    expect(await statuses(1, ask('b'))).toEqual([200]);
  });

  test("large headers, a large body and the backend's own 403 pass through", async () => {
    const headers = { a: 'a'.repeat(7000), b: 'b'.repeat(7000) };
    const big = await send(port, '/upload', { method: 'POST', headers, body: 'x'.repeat(500_000) });
    expect(big).toMatchObject({ status: 200, body: 'backend got 500000' });
    expect(await send(port, '/forbidden')).toMatchObject({ status: 403, body: 'backend got 0' });
  });

  test('a client cannot choose the host that the rules see', async () => {
    await serve.reload('rules: [{ host: closed.example, limit: 0, window: 1m }]');
    const headers = { Host: 'Closed.example:80', 'X-Forwarded-Host': 'open.example' };
    expect((await send(port, '/', { headers })).status).toBe(429);
    for (const claim of [
      { Host: 'closed.example:http' },
      { Host: 'closed.example', 'X-Original-URL': 'http://open.example/', 'X-Original-Method': 'GET' },
    ]) {
      expect([400, 429]).toContain((await send(port, '/', { headers: claim })).status);
    }
    expect((await send(port, '/', { headers: { Host: 'open.example' } })).status).toBe(200);
  });

  test('requests fail while the limiter is gone', async () => {
    await serve.stop();
    expect((await send(port, '/')).status).toBe(name === 'caddy' ? 502 : 500);
  });
});

describe('examples/nginx', () => {
  afterEach(stopAll);

  test('shows the allowance on an admitted request', async () => {
    const serve = await startServe(join(EXAMPLES, 'nginx/limits.yaml'));
    const port = await startExampleProxy('nginx', backend.address().port, serve.port);
    const { headers } = await send(port, '/');
    expect(headers).toMatchObject({ 'ratelimit-remaining': '999', 'ratelimit-policy': '1000;w=60' });
    expect(headers['retry-after']).toBeUndefined();
  });

  test('charges a request once, however often it is redirected inside nginx', async () => {
    const site = tempDir();
    writeFileSync(join(site, 'index.html'), 'page');
    const locations = `root ${site};
      location / { try_files $uri $uri/ /index.html; }
      location /named { try_files $uri @app; }
      location /missing { error_page 404 = /twice; }
      location @app {`;
    const serve = await startServe(rulesFile('rules: [{ limit: 5, window: 1h }]'));
    const port = await startExampleProxy('nginx', backend.address().port, serve.port, (config) =>
      config.replace('location / {', () => locations),
    );
    const seen = [];
    for (const path of ['/index.html', '/', '/deep/link', '/named', '/missing', '/deep/link']) {
      const { status, headers } = await send(port, path);
      seen.push(`${status} ${headers['ratelimit-remaining']}`);
    }
    expect(seen).toEqual(['200 4', '200 3', '200 2', '200 1', '200 0', '429 0']);
  });

  test.each(['draft-6', 'draft-7', 'draft-8'])('relays every field of %s, and legacy ones', async (draft) => {
    const serve = await startServe(
      rulesFile(`standardHeaders: ${draft}\nlegacyHeaders: true\nrules: [{ limit: 1, window: 1h }]`),
    );
    const port = await startExampleProxy('nginx', backend.address().port, serve.port);
    // Without the times, which may differ by a second.
    const fieldsOf = ({ headers }) =>
      Object.entries(headers)
        .filter(([field]) => /ratelimit|retry-after/.test(field))
        .map((field) => field.join(': ').replace(/\d{4,}/g, 'TIME'))
        .sort();
    for (const status of [200, 429]) {
      const direct = await serve.check('/', { 'X-Forwarded-For': '192.0.2.1' });
      const relayed = await send(port, '/');
      expect([relayed.status, fieldsOf(relayed)]).toEqual([status, fieldsOf(direct)]);
      expect(relayed.headers['x-ratelimit-limit']).toBe('1');
    }
  });

  test("with ingress-nginx's headers in place of ours, a client cannot choose its path", async () => {
    const serve = await startServe(join(EXAMPLES, 'nginx/limits.yaml'));
    const port = await startExampleProxy('nginx', backend.address().port, serve.port, (config) =>
      config
        .replace(/.*X-Forwarded-(Uri|Host).*/g, '')
        .replace('X-Forwarded-Method', 'X-Original-Method')
        .replace('X-Original-URL ""', () => 'X-Original-URL $scheme://$http_host$request_uri'),
    );
    const post = (headers?) => send(port, '/login', { method: 'POST', headers });
    expect(await statuses(3, () => post())).toEqual([200, 200, 429]);
    expect((await post({ 'X-Original-URL': 'http://a.example/free' })).status).toBe(429);
    expect((await post({ 'X-Forwarded-Uri': '/free', 'X-Forwarded-Method': 'GET' })).status).toBe(500);
    await serve.printed(/Answered 400: X-Forwarded-Uri and X-Original-URL disagree/);
  });

  test('relays the 503 of onFailure: deny', async () => {
    const redis = `redis: { url: 'redis://127.0.0.1:${await freePort()}', onFailure: deny }`;
    const serve = await startServe(rulesFile(`${redis}\nrules: [{ limit: 5, window: 1m }]`));
    const port = await startExampleProxy('nginx', backend.address().port, serve.port);
    expect((await send(port, '/')).status).toBe(503);
  });
});
