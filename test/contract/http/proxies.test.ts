// The address that a limiter goes by is remembered by route. It must never differ from the framework's own.
import { createServer } from 'node:http';
import express5 from 'express';
import express4 from 'express4';
import fc from 'fast-check';
import Fastify from 'fastify';
import { addressKey } from 'sluicegate';
import expressLimit from 'sluicegate/express';
import fastifyLimit from 'sluicegate/fastify';
import { expressProxies, fastifyProxies } from 'sluicegate/internal';
import { listen, watchWarnings } from './sockets';

watchWarnings();
const limit = 1_000_000;
const SETTINGS = [false, true, 1, 2, '127.0.0.1', '127.0.0.1, 10.0.0.0/8', '10.0.0.0/8'];

const hop = fc.constantFrom(
  '1.1.1.1',
  '2.2.2.2',
  '10.0.0.1',
  '127.0.0.1',
  '2001:db8::1',
  'junk',
  '',
  '3.3.3.3 ',
);
const chains = fc
  .sample(fc.tuple(fc.array(hop, { maxLength: 3 }), fc.constantFrom(', ', ',', ',\t')), {
    seed: 1,
    numRuns: 250,
  })
  .map(([hops, comma]) => (hops.length === 0 ? {} : { 'x-forwarded-for': hops.join(comma) }));
// The first would teach a careless cache that 1.1.1.1 is a trusted proxy.
chains.unshift({ 'x-forwarded-for': '1.1.1.1, 1.1.1.1' }, { 'x-forwarded-for': '2.2.2.2, 1.1.1.1' });

const bothOf = (req) => ({ key: req.rateLimit.key, ip: addressKey(req.ip) });
const client = { 'x-forwarded-for': '1.1.1.1', 'client-ip': '9.9.9.9' };
const ownIp = { configurable: true, get: () => '9.9.9.9' };

/** Counts the reads of `ip` that `act` makes, without replacing it. */
function readsOfIp(request, act): number {
  let reads = 0;
  const get = (_request, name) => ((reads += name === 'ip' ? 1 : 0), request[name]);
  act(new Proxy(request, { get }));
  return reads;
}

describe.each([
  ['Express 4', express4],
  ['Express 5', express5],
])('%s', (_name, express) => {
  async function serve(app) {
    const { get } = await listen(createServer(app.use((req, res) => res.json(bothOf(req)))));
    return async (headers = client, path?) => JSON.parse((await get(headers, path)).text);
  }
  const trusting = (setting) => express().set('trust proxy', setting);

  test.each(SETTINGS)("with 'trust proxy' %p, the key is that of req.ip", async (setting) => {
    const ask = await serve(trusting(setting).use(expressLimit({ limit })));
    for (const headers of chains) {
      const { key, ip } = await ask(headers);
      expect([headers, key]).toEqual([headers, ip]);
    }
  });

  test.each([1, 'loopback'])('with %p, Express is asked once for a route', async (setting) => {
    const { address } = expressProxies();
    const reads: number[] = [];
    const app = trusting(setting).use((req, res) => res.json(reads.push(readsOfIp(req, address))));
    const { statuses } = await listen(createServer(app));
    await statuses(['1.1.1.1', '2.2.2.2', '2001:db8::1'].map((ip) => ({ 'x-forwarded-for': ip })));
    expect(reads).toEqual([1, 0, 0]);
  });

  test('an ip that is replaced, on a request or on the app, is the address', async () => {
    const app = trusting('loopback');
    app.use('/own', (req, _res, next) => (Object.defineProperty(req, 'ip', { value: '8.8.8.8' }), next()));
    const ask = await serve(app.use(expressLimit({ limit })));
    expect([(await ask()).key, (await ask(client, '/own')).key]).toEqual(['1.1.1.1', '8.8.8.8']);
    Object.defineProperty(app.request, 'ip', ownIp);
    expect((await ask()).key).toBe('9.9.9.9');
  });

  test.each(['trust proxy', 'trust proxy fn'])('a function as %p is asked every time', async (setting) => {
    let trusts = true;
    const app = trusting('loopback').set(setting, () => trusts);
    const ask = await serve(app.use(expressLimit({ limit })));
    expect((await ask()).key).toBe('1.1.1.1');
    trusts = false;
    expect((await ask()).key).toBe('127.0.0.1');
  });

  test('a setting that changes after start-up applies at once', async () => {
    const app = trusting('loopback');
    const ask = await serve(app.use(expressLimit({ limit })));
    expect((await ask()).key).toBe('1.1.1.1');
    app.set('trust proxy', '10.0.0.0/8');
    expect((await ask()).key).toBe('127.0.0.1');
  });

  test('one limiter in sub-apps goes by the setting of each', async () => {
    const steps = [expressLimit({ limit }), (req, res) => res.json(bothOf(req))];
    const app = trusting('loopback').use('/wary', trusting(false).use(steps));
    const ask = await serve(app.use('/heir', express().use(steps)));
    const keys: string[] = [];
    for (const path of ['/heir', '/wary', '/heir']) keys.push((await ask(client, path)).key);
    expect(keys).toEqual(['1.1.1.1', '127.0.0.1', '1.1.1.1']);
  });
});

describe('Fastify', () => {
  async function serve(trustProxy, onRequest = (_request) => {}) {
    const app = Fastify({ trustProxy }).addHook('onRequest', async (request) => onRequest(request));
    await app.register(fastifyLimit, { limit });
    await app.register(async (child) => void child.get('/', bothOf));
    return async (headers = client, remoteAddress?) =>
      (await app.inject({ url: '/', headers, remoteAddress })).json();
  }

  test.each(SETTINGS)('with trustProxy %p, the key is that of request.ip', async (setting) => {
    const ask = await serve(setting);
    for (const [i, headers] of chains.entries()) {
      const { key, ip } = await ask(headers, ['127.0.0.1', '127.0.0.1', '2.2.2.2'][i % 3]);
      expect([headers, key]).toEqual([headers, ip]);
    }
  });

  test('Fastify is asked once for a route', async () => {
    const { address } = fastifyProxies();
    const reads: number[] = [];
    const ask = await serve('127.0.0.1', (request) => reads.push(readsOfIp(request, address)));
    for (const ip of ['1.1.1.1', '2.2.2.2', '2001:db8::1']) await ask({ 'x-forwarded-for': ip });
    expect(reads).toEqual([1, 0, 0]);
  });

  test.each([
    ['a request', (request) => request],
    ['a scope', (request) => Object.getPrototypeOf(request)],
  ])('an ip that is replaced on %s is the address', async (_where, ownerOf) => {
    let replaces = false;
    const ask = await serve(
      '127.0.0.1',
      (request) => replaces && Object.defineProperty(ownerOf(request), 'ip', ownIp),
    );
    expect((await ask()).key).toBe('1.1.1.1');
    replaces = true;
    expect((await ask()).key).toBe('9.9.9.9');
  });

  test('a function of trust is asked every time', async () => {
    let trusts = true;
    const ask = await serve((address) => trusts && address === '127.0.0.1');
    expect((await ask()).key).toBe('1.1.1.1');
    trusts = false;
    expect((await ask()).key).toBe('127.0.0.1');
  });
});
