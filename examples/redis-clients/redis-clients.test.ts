import { setTimeout as sleep } from 'node:timers/promises';
import { later, limiterOn, ownRedis, TIMEOUT_MS } from '../../test/system/redis/helpers';
import { startProxy, until } from '../../test/support';

const SILENCE_MS = 1500;
const printed = jest.spyOn(console, 'error').mockImplementation(() => undefined);

describe.each(['ioredis', 'node-redis'])('the set-up for %s', (kind) => {
  const { openRedis } = require(`./${kind}.js`);

  function appOn(url) {
    printed.mockClear();
    const client = openRedis(url, SILENCE_MS);
    later(() => (kind === 'ioredis' ? client.disconnect() : client.destroy()));
    return { client, ...limiterOn(client, { timeout: TIMEOUT_MS }) };
  }

  async function behindProxy() {
    const proxy = await startProxy((await ownRedis()).port);
    later(() => proxy.stop());
    return proxy;
  }

  test('replaces a connection that goes silent, though the app keeps writing to it', async () => {
    const proxy = await behindProxy();
    const { client, limiter, events, backOnRedis } = appOn(proxy.url);
    await backOnRedis();
    await limiter.consume('k');
    const writing = setInterval(() => client.ping().catch(() => undefined), 100);
    later(() => clearInterval(writing));

    events.length = 0;
    proxy.silence();
    expect(await limiter.peek('k')).toMatchObject({ degraded: true });
    await backOnRedis();
    expect(await limiter.consume('k')).toMatchObject({ remaining: 3, degraded: false });
    expect(events).toEqual(['down', 'up']);
  });

  test('replaces one that is silent from the start', async () => {
    const proxy = await behindProxy();
    proxy.dropReplies();
    const { limiter, backOnRedis } = appOn(proxy.url);
    await until(() => proxy.droppedBytes > 0);
    proxy.silence();
    proxy.restore();
    await backOnRedis();
    expect(await limiter.consume('k')).toMatchObject({ remaining: 4, degraded: false });
  });

  test('keeps one that is merely idle', async () => {
    const { client, backOnRedis } = appOn((await ownRedis()).url);
    await backOnRedis();
    const id = () => (kind === 'ioredis' ? client.client('ID') : client.clientId());
    const before = await id();
    await sleep(SILENCE_MS * 1.5);
    expect(await id()).toBe(before);
  });

  test('survives a Redis that is down at start, or killed later', async () => {
    const server = await ownRedis();
    await server.kill();
    const { limiter, backOnRedis } = appOn(server.url);
    for (const key of ['at start', 'later']) {
      await server.kill();
      expect(await limiter.consume(key)).toMatchObject({ allowed: true, degraded: true });
      await server.restart();
      await backOnRedis();
    }
  });

  test('prints a wrong password as the cause, and the store says to look there', async () => {
    const server = await ownRedis('--requirepass', 'right');
    const { limiter } = appOn(server.url.replace('//', '//:wrong@'));
    const down = new Promise<{ error: Error }>((resolve) => limiter.on('down', resolve));
    expect(await limiter.consume('k')).toMatchObject({ degraded: true });
    expect((await down).error.message).toMatch(/client's "error" events/);
    await until(() => /WRONGPASS/.test(printed.mock.calls.join()));
  });
});
