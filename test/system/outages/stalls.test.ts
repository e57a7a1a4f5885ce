// Honest clients, through stalls of a real database, on the store's default options unless a test says otherwise.
import { once } from 'node:events';
import { createConnection, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import * as tls from 'node:tls';
import express from 'express';
import { createClient } from 'redis';
import { createLimiter, hybridStore } from 'sluicegate';
import { rateLimit } from 'sluicegate/express';
import { admitted, ioredis, later, limiterOn, ownRedis, stall, times } from '../redis/helpers';
import { seeded } from '../sharing/random';
import { freePort, startProxy, until } from '../../support';
import { NETWORK_SERVERS, SERVERS, type Server } from './servers';

const LOGIN = { name: 'login', limit: 5, window: '15m', lockout: '30m' };
const slots = (limit) => ({ algorithm: 'concurrency', limit, window: undefined });

/** A limiter of 5 an hour, unless `options` say otherwise, once it has reached the database. */
async function connected(store, options = {}) {
  const limiter = createLimiter({ store, name: 'api', limit: 5, window: '1h', ...options });
  // Outages are expected here, so they need no warning.
  store.events.on('down', () => undefined);
  const recovered = () => until(async () => !(await limiter.peek('probe')).degraded);
  await recovered();
  return { store, limiter, recovered };
}

/** `other` stands for another process, which takes no part in the outage. */
async function runningOn(server: Server, options, storeOptions) {
  const made = await connected(await server.open(storeOptions), options);
  const other = (await connected(await server.open({ timeout: '20s' }), options)).limiter;

  /** Freezes the database for `durationMs`, and for as long as `work` takes. */
  async function frozen<T>(durationMs: number, work: () => Promise<T>): Promise<T> {
    const thaw = await server.freeze();
    const [result] = await Promise.all([work(), sleep(durationMs)]);
    await thaw();
    await made.recovered();
    return result;
  }
  return { ...made, other, frozen, used: async (key = 'k') => (await other.peek(key, 0)).used };
}

/** The README's login route. It returns a function that signs a user in, and gives the status. */
async function loginOn(store, checkPassword = async () => {}) {
  const limit = rateLimit({
    ...LOGIN,
    store,
    skipSuccessfulRequests: true,
    keyGenerator: (req) => req.params.user,
  });
  const app = express().post('/login/:user', limit, (_req, res) =>
    checkPassword().then(() => res.sendStatus(204)),
  );
  const server = app.listen(0, '127.0.0.1');
  later(() => (server.closeAllConnections(), server.close()));
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return async (user) => (await fetch(`http://127.0.0.1:${port}/login/${user}`, { method: 'POST' })).status;
}

describe.each(Object.entries(SERVERS))('%s', (_, start) => {
  const running = async (options, storeOptions = {}) => runningOn(await start(), options, storeOptions);

  test.each(['before', 'after'])('five right passwords, and a freeze %s they are charged', async (when) => {
    const { store, frozen, used } = await running(LOGIN);
    const checking: (() => void)[] = [];
    const login = await loginOn(
      store,
      () => new Promise((resolve) => void (checking.push(resolve) > 5 && resolve())),
    );
    const five = () => times(5, () => login('k'));
    const allChecking = () => until(() => checking.length === 5);
    const early = when === 'after' ? five() : undefined;
    if (early) await allChecking();
    const statuses = await frozen(600, async () => {
      const answers = early ?? five();
      for (const finish of (await allChecking(), checking)) finish();
      return answers;
    });
    expect([statuses, await used(), await login('k')]).toEqual([Array(5).fill(204), 0, 204]);
  });

  test('a cost that is settled during a freeze is recorded once', async () => {
    const { limiter, frozen, used } = await running({ limit: 100_000, window: '1m' });
    const [first, second] = await times(2, () => limiter.consume('k', 100));
    // The first is sent and times out. The second is never sent.
    await frozen(300, async () => {
      await limiter.settle(first, 50_000);
      await limiter.settle(second, 7);
    });
    expect(await used()).toBe(50_007);
  });

  test('a monthly quota with one left admits one in a freeze, and records it', async () => {
    const month = { algorithm: 'fixed-window', limit: 100, window: undefined, calendar: 'month' };
    const { limiter, frozen, used } = await running(month);
    await limiter.consume('k', 99);
    expect(admitted(await frozen(300, () => times(150, () => limiter.consume('k'))))).toBe(1);
    expect(await used()).toBe(100);
  });

  test('slots that are released during a freeze are free after it', async () => {
    const { limiter, other, frozen, used } = await running(slots(5));
    const [, ...released] = await times(5, () => limiter.consume('k'));
    await frozen(450, async () => {
      for (const decision of released) await limiter.release(decision);
    });
    await limiter.release(await limiter.consume('k'));
    expect([await used(), admitted(await times(5, () => other.consume('k')))]).toEqual([1, 4]);
  });

  test('slots that are held through a freeze longer than their lease stay taken, until they are released', async () => {
    const { limiter, other, frozen, used } = await running(slots(3), { lease: '3s' });
    const held = await times(3, () => limiter.consume('k'));
    expect(admitted(await frozen(3300, () => times(3, () => limiter.consume('k'))))).toBe(0);
    expect(admitted([...(await times(3, () => limiter.consume('k'))), await other.consume('k')])).toBe(0);
    await limiter.release(held[0]);
    expect(await used()).toBe(2);
  });

  test('slots that are held through a stall of our own, longer than their lease, are taken again', async () => {
    const { limiter, used } = await running(slots(3), { lease: '1500ms' });
    const held = await times(3, () => limiter.consume('k'));
    stall(1600);
    await until(async () => (await used()) === 3);
    await limiter.release(held[0]);
    expect(await used()).toBe(2);
  });
});

describe.each(Object.entries(NETWORK_SERVERS))('%s, across a network', (_, start) => {
  test('20 to 300 ms of jitter refuses no user who never fails', async () => {
    const random = seeded(1);
    const server: Server = await start();
    const proxy = await server.proxy({ roundTripMs: () => (20 + 280 * random()) / server.roundTrips });
    const { store } = await connected(await server.open({}, proxy), LOGIN);
    const login = await loginOn(store);
    const statuses = new Set();
    let outages = 0;
    store.events.on('up', () => outages++);
    await times(20, async (user) => {
      for (let i = 0; i < 10 || outages < 2; i++, await sleep(100)) statuses.add(await login(user));
    });
    expect([...statuses]).toEqual([204]);
  }, 60_000);

  test('a consume that ran, and whose request got a 503, is undone', async () => {
    const server: Server = await start();
    const proxy = await server.proxy();
    const { limiter, recovered } = await connected(await server.open({ onFailure: 'deny' }, proxy));
    proxy.dropReplies();
    expect((await limiter.consume('k', 4)).reason).toBe('unavailable');
    await until(() => proxy.droppedBytes > 0);
    proxy.cut();
    proxy.restore();
    await recovered();
    expect((await limiter.peek('k')).used).toBe(0);
  });

  test('a chunk that a hybrid store gives back during a freeze is not lost', async () => {
    const quota = { limit: 100_000, window: '1h' };
    const { store, frozen, used } = await runningOn(await start(), quota, {});
    const limiter = createLimiter({ name: 'api', ...quota, store: hybridStore(store) });
    let served = 0;
    await until(async () => {
      served += admitted(await times(20, () => limiter.consume('k')));
      return (await used()) > served;
    });
    await frozen(900, async () => (served += admitted([await limiter.consume('k')])));
    await until(async () => (await used()) === served);
  });
});

describe('a first connection to Redis', () => {
  const connect = {
    ioredis: (url) => ioredis(url),
    'node-redis': (url) => {
      const client = createClient({ url }).on('error', () => undefined);
      client.connect().catch(() => undefined);
      later(() => client.isOpen && client.destroy());
      return client;
    },
  };

  /** A Redis 60 ms away, whose connections take `handshakeMs` more. */
  async function slowToConnect(handshakeMs: number) {
    const server = await ownRedis();
    const proxy = await startProxy(server.port, { roundTripMs: 60 });
    later(() => proxy.stop());
    server.freeze();
    const timer = setTimeout(() => server.thaw(), handshakeMs);
    later(() => clearTimeout(timer));
    return proxy.url;
  }

  async function failureOf(client, timeout?: number) {
    const { limiter, store } = limiterOn(client, { timeout });
    const down = new Promise<Error>((resolve) => store.events.on('down', ({ error }) => resolve(error)));
    expect((await limiter.consume('k')).degraded).toBe(true);
    return (await down).message;
  }

  test('on TLS, 60 ms away, decides the first five logins', async () => {
    const { port } = await ownRedis('--requirepass', 'secret');
    // A key that both sides know needs no certificate.
    const psk = Buffer.alloc(32, 7);
    const cipher = { ciphers: 'PSK+HIGH', maxVersion: 'TLSv1.2' } as const;
    const front = tls.createServer({ ...cipher, pskCallback: () => psk }, (socket) =>
      pipeline(socket, createConnection(port, '127.0.0.1'), socket, () => undefined),
    );
    later(() => front.close());
    await once(front.listen(0, '127.0.0.1'), 'listening');
    const proxy = await startProxy((front.address() as AddressInfo).port, { roundTripMs: 60 });
    later(() => proxy.stop());

    const client = ioredis(proxy.url, {
      password: 'secret',
      tls: { ...cipher, pskCallback: () => ({ psk, identity: 'app' }), checkServerIdentity: () => undefined },
    });
    const { limiter } = limiterOn(client, { timeout: undefined }, LOGIN);
    const decisions = await times(5, () => limiter.consume('k'));
    expect(decisions.map(({ degraded, used }) => !degraded && used)).toEqual([1, 2, 3, 4, 5]);
  });

  describe.each(Object.keys(connect))('with %s', (kind) => {
    test('may take longer than the timeout', async () => {
      const { limiter, events } = limiterOn(connect[kind](await slowToConnect(600)), { timeout: undefined });
      const decisions = await times(8, () => limiter.consume('k'));
      expect([admitted(decisions), decisions.some((each) => each.degraded), events]).toEqual([5, false, []]);
    });

    test('has 2 s', async () => {
      expect(await failureOf(connect[kind](await slowToConnect(20_000)))).toMatch('within 2000 ms');
    });

    test('has no longer than a timeout that the user sets', async () => {
      expect(await failureOf(connect[kind](await slowToConnect(1200)), 100)).toMatch('within 100 ms');
    });

    test('has no longer than the timeout once it has failed', async () => {
      expect(await failureOf(connect[kind](`redis://127.0.0.1:${await freePort()}`))).toMatch(
        'within 250 ms',
      );
    });
  });
});
