import { execFile } from 'node:child_process';
import { createSocket } from 'node:dgram';
import dns from 'node:dns/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { createLimiter, gossipStore } from 'sluicegate';
import { addressOf, readPeers, resolver } from '../../../packages/core/src/stores/gossip/peers';
import { freePort, startChild, until } from '../../support';

const secret = 'a secret for the tests';
const host = '127.0.0.1';
const cleanUps = [];
afterEach(async () => {
  await Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp()));
  jest.restoreAllMocks();
});

function open(options) {
  const store = gossipStore({ host, secret, peers: host, interval: 20, ...options });
  cleanUps.push(store.close);
  return { store, limiter: createLimiter({ store, limit: 100, window: '1h' }) };
}

const silenceWarnings = () => jest.spyOn(process, 'emitWarning').mockImplementation(() => {});

test('three processes converge, and one that is killed and restarted catches up', async () => {
  const ports = [await freePort(), await freePort(), await freePort()];
  const peers = ports.map((port) => `${host}:${port}`).join();
  const start = (i, cost) => {
    const child = startChild(process.execPath, [
      join(__dirname, 'gossip-process.js'),
      `${ports[i]}`,
      peers,
      cost,
    ]);
    cleanUps.push(child.stop);
    return child;
  };
  const children = [start(0, '10'), start(1, '20'), start(2, '30')];
  const agreeOn = (left) => until(() => children.every((child) => child.output().endsWith(` ${left};\n`)));
  await expect(agreeOn(40)).resolves.toBe(true);
  await children[2].stop();
  children[2] = start(2, '5');
  await expect(agreeOn(35)).resolves.toBe(true);
});

test('peers may be a name and include oneself, and a secret may end in a newline', async () => {
  const ports = [await freePort(), await freePort()];
  const peers = ports.map((port) => `localhost:${port}`);
  const a = open({ port: ports[0], peers });
  const b = open({ port: `${ports[1]}`, peers: ` ${peers.join(', ')}\r\n`, secret: `${secret}\r\n` });
  a.limiter.consume('k', 3);
  b.limiter.consume('k', 4);
  await until(() => [a, b].every(({ limiter }) => limiter.peek('k').remaining === 93));
});

test('close tells what was untold, frees the port, and leaves a working limiter', async () => {
  const ports = [await freePort(), await freePort()];
  const peers = ports.map((port) => `${host}:${port}`);
  const [a, b] = ports.map((port) => open({ port, peers, interval: '1m' }));
  await Promise.all([a.store.ready, b.store.ready]);
  await new Promise((resolve) => setTimeout(resolve, 50));
  a.limiter.consume('k', 3);
  await Promise.all([a.store.close(), a.store.close()]);
  await until(() => b.limiter.peek('k').remaining === 97);
  await open({ port: ports[0] }).store.ready;
  expect(a.limiter.consume('k').remaining).toBe(96);
});

test('junk and a peer with another secret change nothing, and the peer is named once', async () => {
  const warning = silenceWarnings();
  const ports = [await freePort(), await freePort(), await freePort()];
  const peers = ports.map((port) => `${host}:${port}`);
  const [a, b] = [open({ port: ports[0], peers }), open({ port: ports[1], peers })];
  await a.store.ready;
  const socket = createSocket('udp4');
  cleanUps.push(() => socket.close());
  await new Promise((resolve) => socket.bind(0, host, resolve));
  for (const size of [0, 1, 33, 1232, 9000]) socket.send(Buffer.alloc(size, 7), ports[0], host);
  open({ port: ports[2], peers: peers[0], secret: 'another secret entirely' }).limiter.consume('k', 50);
  await until(() => warning.mock.calls.length > 0);
  b.limiter.consume('k', 1);
  await until(() => a.limiter.peek('k').remaining < 100);
  expect(a.limiter.peek('k').remaining).toBe(99);
  const named = expect.objectContaining({ code: 'GOSSIP_SECRET' });
  expect(warning.mock.calls).toContainEqual([expect.stringContaining(host), named]);
  expect(warning.mock.calls.length).toBeLessThanOrEqual(2);
});

test('a process that peers leaves out is counted, and named once it has had time to be listed', async () => {
  const warning = silenceWarnings();
  const ports = [await freePort(), await freePort()];
  let now = Date.now();
  const alone = open({ port: ports[0], peers: [], clock: () => now });
  const joiner = open({ port: ports[1], peers: `${host}:${ports[0]}`, clock: () => now });
  joiner.limiter.consume('k', 3);
  await until(() => alone.limiter.peek('k').remaining === 97);
  expect(warning).not.toHaveBeenCalled();
  now += 16_000;
  await until(() => warning.mock.calls.length > 0);
  const named = expect.objectContaining({ code: 'GOSSIP_STRANGER' });
  expect(warning.mock.calls).toEqual([[expect.stringContaining(`port ${ports[1]}`), named]]);
});

test('a peer whose clock is an hour ahead ends no block, and is named once', async () => {
  const warning = silenceWarnings();
  const ports = [await freePort(), await freePort()];
  const peers = ports.map((port) => `${host}:${port}`);
  const { limiter } = open({ port: ports[0], peers });
  limiter.block('k', '15m');
  const fast = open({ port: ports[1], peers, clock: () => Date.now() + 3_600_000 });
  await until(() => fast.limiter.peek('k').reason === 'lockout');
  expect(limiter.peek('k').blockedMs).toBeGreaterThan(800_000);
  const named = expect.objectContaining({ code: 'GOSSIP_CLOCK' });
  expect(warning.mock.calls).toEqual([[expect.stringMatching(/127\.0\.0\.1.* (3599|3600) s ahead/), named]]);
});

test('a port that is taken fails, naming it', async () => {
  const port = await freePort();
  await open({ port }).store.ready;
  await expect(open({ port }).store.ready).rejects.toThrow(`cannot listen on port ${port}`);
});

test('a name follows DNS, and keeps its addresses while DNS fails', async () => {
  const warning = silenceWarnings();
  jest
    .spyOn(dns, 'lookup')
    .mockResolvedValueOnce([{ address: '127.0.0.1' }, { address: '127.0.0.2' }])
    .mockRejectedValueOnce(new Error('EAI_AGAIN'))
    .mockRejectedValueOnce(new Error('EAI_AGAIN'))
    .mockResolvedValueOnce([{ address: '127.0.0.3' }]);
  const resolve = resolver(readPeers('fleet.test', 7946, 4), 4);
  const both = [addressOf('127.0.0.1', 7946), addressOf('127.0.0.2', 7946)];
  for (const expected of [both, both, both, [addressOf('127.0.0.3', 7946)]]) {
    expect(await resolve()).toEqual(expected);
  }
  expect(warning).toHaveBeenCalledTimes(1);
});

test('IPv6 peers are read with or without brackets and ports', () => {
  expect(readPeers(['::1', '[0::1]:81'], 80, 6)).toEqual([80, 81].map((port) => ({ host: '::1', port })));
});

test('importing loads no socket code, and an open store lets the process end', async () => {
  const program = `
    const { createLimiter, gossipStore } = require('sluicegate');
    const loaded = () => process.moduleLoadList.includes('NativeModule dgram');
    const before = loaded();
    const store = gossipStore(${JSON.stringify({ host, secret, peers: host, port: await freePort() })});
    createLimiter({ store, limit: 5, window: '1h' }).consume('k');
    store.ready.then(() => console.log(JSON.stringify([before, loaded()])));`;
  const { stdout } = await promisify(execFile)(process.execPath, ['-e', program], { timeout: 20_000 });
  expect(JSON.parse(stdout)).toEqual([false, true]);
});

test('the main entry still bundles for a runtime without Node', async () => {
  const entryPoints = [join(__dirname, '../../../packages/core/src/index.ts')];
  const { errors } = await build({ entryPoints, bundle: true, platform: 'browser', write: false });
  expect(errors).toEqual([]);
});

describe('fails at construction', () => {
  test.each([
    ['secret', undefined],
    ['secret', 'hunter2'],
    ['secert', 'hunter2'],
    ['port', 0],
    ['port', 'http'],
    ['peers', ''],
    ['peers', ['127.0.0.1:99999']],
    ['peers', ['127.0.0']],
    ['peers', ['http://localhost']],
    ['peers', ['::1']],
    ['peers', [7946]],
    ['host', 'localhost'],
    ['interval', 0],
    ['maxEntries', 1],
    ['intervall', 100],
  ])('with %s set to %j', async (option, value) => {
    const port = await freePort();
    expect(() => open({ port, [option]: value })).toThrow(
      expect.objectContaining({ option, message: expect.not.stringContaining('hunter2') }),
    );
  });

  test.each([
    ['algorithm', { algorithm: 'concurrency', window: undefined }],
    ['algorithm', { algorithm: 'leaky-bucket' }],
    ['algorithm', { algorithm: 'count-min' }],
    ['align', { algorithm: 'fixed-window' }],
    ['window', { window: () => 1000 }],
    ['limit', { algorithm: 'token-bucket', limit: () => 5 }],
    ['interval', { window: 10 }],
  ])('naming %s, for a limit that gossip cannot share: %j', async (option, limit) => {
    const { store } = open({ port: await freePort() });
    expect(() => createLimiter({ store, limit: 5, window: '1m', ...limit })).toThrow(
      expect.objectContaining({ code: 'UNSUPPORTED', option }),
    );
  });
});
