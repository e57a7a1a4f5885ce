// Redis runs no script on several keys of a slot that is migrating, so that slot's keys go through an outage.
import { setTimeout as sleep } from 'node:timers/promises';
import keySlot from 'cluster-key-slot';
import { Cluster } from 'ioredis';
import { createCluster } from 'redis';
import { hashTags, tagIndex } from '../../packages/redis/src/format';
import { later, limiterOn, managed, nodeRedis, TIMEOUT_MS, times } from '../redis/helpers';
import { startCluster, until } from '../support';

const clients = {
  ioredis: ({ seeds }) => managed(new Cluster(seeds)),
  'node-redis': ({ nodes }) => nodeRedis(createCluster({ rootNodes: nodes.map(({ url }) => ({ url })) })),
};
const isMoving = (key: string) => tagIndex(key, 12) === 0;

test.each(Object.keys(clients))(
  '%s: a slot that migrates while new keys arrive loses no count',
  async (kind) => {
    const cluster = await startCluster();
    later(() => cluster.stop());
    const { limiter, events } = limiterOn(
      await clients[kind](cluster),
      { timeout: TIMEOUT_MS },
      { limit: 1e6 },
    );
    const rounds: string[][] = [];
    /** Charges 200 new keys and the first 200 again. Returns those that were decided without Redis. */
    async function round(): Promise<string[]> {
      rounds.push(Array.from({ length: 200 }, (_, i) => `${rounds.length}-${i}`));
      const decisions = await Promise.all(
        [...rounds[0], ...rounds.at(-1)].map((key) => limiter.consume(key)),
      );
      return decisions.filter((each) => each.degraded).map(({ key }) => key);
    }
    await until(async () => (await round()).length === 0);
    events.length = 0;

    const [from, to] = cluster.nodes;
    const slot = keySlot(hashTags(12)[0]);
    const [fromId, toId] = await Promise.all([from, to].map((node) => node.call('CLUSTER', 'MYID')));
    await to.call('CLUSTER', 'SETSLOT', slot, 'IMPORTING', fromId);
    await from.call('CLUSTER', 'SETSLOT', slot, 'MIGRATING', toId);
    await round();
    // The master's other slots are back while the migration lasts.
    await until(async () => (await round()).every(isMoving));
    for (
      let keys;
      (keys = await from.call('CLUSTER', 'GETKEYSINSLOT', slot, 5)).length > 0;
      await sleep(50)
    ) {
      await from.call('MIGRATE', to.host, to.port, '', 0, 5000, 'KEYS', ...keys);
      expect((await round()).filter((key) => !isMoving(key))).toEqual([]);
    }
    for (const node of [to, from, cluster.nodes[2]])
      await node.call('CLUSTER', 'SETSLOT', slot, 'NODE', toId);
    await until(async () => (await round()).length === 0);

    const keys = rounds.flat();
    const used = await times(keys.length, async (i) => (await limiter.peek(keys[i])).used);
    expect(used).toEqual(keys.map((_, i) => (i < 200 ? rounds.length + 1 : 1)));
    expect(events).toEqual(['down', 'up']);
  },
);
