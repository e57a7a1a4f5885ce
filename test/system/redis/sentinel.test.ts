import { Redis } from 'ioredis';
import { createSentinel } from 'redis';
import { startSentinel, until } from '../../support';
import { later, limiterOn, managed, nodeRedis, TIMEOUT_MS } from './helpers';

test('a failover reaches no request, and the new master has the counters', async () => {
  const set = await startSentinel();
  later(() => set.stop());
  const { name, sentinels } = set;
  const clients = [
    managed(new Redis({ name, sentinels })),
    await nodeRedis(createSentinel({ name, sentinelRootNodes: sentinels })),
  ];
  const apps = clients.map((client) => limiterOn(client, { timeout: TIMEOUT_MS }));
  for (const { limiter, prefix, events, backOnRedis } of apps) {
    await backOnRedis();
    await limiter.consume('k', 3);
    await until(async () => ((await set.replica.call('KEYS', `${prefix}*:k`)) as string[]).length);
    events.length = 0;
  }

  await set.master.kill();
  await Promise.all(
    apps.map(async ({ limiter, events }) => {
      let admittedLocally = 0;
      const onNewMaster = async () => {
        const { allowed, degraded } = await limiter.consume('during');
        if (allowed && degraded) admittedLocally++;
        return !degraded;
      };
      await until(onNewMaster, { timeoutMs: 40_000 });
      expect([admittedLocally, events]).toEqual([5, ['down', 'up']]);
      expect(await limiter.consume('k')).toMatchObject({ remaining: 1, degraded: false });
    }),
  );
  expect(await set.currentMaster()).toBe(set.replica);
}, 60_000);
