import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../../support';

/** What the script prints. It must end by itself. */
async function run(url: string, script: string) {
  const start = `
    import { AsyncLocalStorage } from 'node:async_hooks';
    import { setTimeout as sleep } from 'node:timers/promises';
    import { Redis } from 'ioredis';
    import { createLimiter } from 'sluicegate';
    import { redisStore } from 'sluicegate/redis';
    const client = new Redis('${url}').on('error', () => {});
    const limiterWith = (options) => createLimiter({
      store: redisStore({ client, prefix: '${randomUUID()}', ...options }),
      limits: [{ limit: 1, window: '1h' }, { algorithm: 'concurrency', limit: 5 }],
    });`;
  const args = ['--expose-gc', '--no-warnings', '--input-type=module', '-e', start + script];
  const options = { cwd: join(__dirname, '../../..'), timeout: 20_000 };
  return (await promisify(execFile)(process.execPath, args, options)).stdout.trim();
}

test('a held slot and a remembered refusal do not keep the process alive', async () => {
  const script = `
    const limiter = limiterWith({ timeout: '1m' });
    console.log((await limiter.consume('k')).allowed, (await limiter.consume('k')).allowed);
    await client.quit();`;
  expect(await run(process.env.TEST_REDIS_URL!, script)).toBe('true false');
});

test('nor does an outage', async () => {
  const script = `
    console.log((await limiterWith({}).consume('k')).degraded);
    client.disconnect();`;
  expect(await run(`redis://127.0.0.1:${await freePort()}`, script)).toBe('true');
});

test.each(['up', 'down'])(
  'with Redis %s, the context of the first request is not retained',
  async (state) => {
    const script = `
    const limiter = limiterWith({ timeout: ${state === 'up' ? 10_000 : 50} });
    const storage = new AsyncLocalStorage();
    const context = new WeakRef({});
    await storage.run(context.deref(), async () => void (await limiter.consume('k'), await limiter.consume('k')));
    await sleep(100);
    gc();
    console.log(context.deref(), (await limiter.consume('k')).allowed);
    client.disconnect();`;
    const url = state === 'up' ? process.env.TEST_REDIS_URL! : `redis://127.0.0.1:${await freePort()}`;
    expect(await run(url, script)).toBe('undefined false');
  },
);
