// The ACL that the manual gives, read from the manual.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import keySlot from 'cluster-key-slot';
import { Cluster } from 'ioredis';
import { Cluster as Cluster5 } from 'ioredis5';
import { createClient, createCluster } from 'redis';
import { createLimiter } from 'sluicegate';
import { sluicegate } from '../cli/sluicegate';
import { startCluster, until } from '../../support';
import { ioredis, later, limiterOn, managed, nodeRedis, ownRedis, times } from './helpers';

const MANUAL = readFileSync(join(__dirname, '../../../docs/redis.md'), 'utf8');
const rulesFor = (who) =>
  new RegExp(`^\\| ${who}[^|]* \\| \`(.+?)\``, 'm').exec(MANUAL)![1].replaceAll('\\|', '|').split(' ');
const STORE = rulesFor('The store');
const APP = [...STORE, ...rulesFor('Its client')];
const ON_CLUSTER = rulesFor('On Cluster');
const COMMANDS = rulesFor('The commands');

const login = { username: 'app', password: 'secret' };
const withLogin = (url) => url.replace('//', '//app:secret@');
const allow = (server, rules) => server.call('ACL', 'SETUSER', 'app', 'on', '>secret', ...rules);

/** Every algorithm and every kind of call, with a log that grows long enough to be edited in place. */
async function useEverything(store) {
  const decisions = [];
  for (const algorithm of ['sliding-window', 'sliding-log', 'sliding-counter', 'fixed-window', 'gcra']) {
    const limiter = createLimiter({ store, name: 'all', algorithm, limit: 1000, window: '1h' });
    for (let hits = algorithm === 'sliding-log' ? 300 : 2; hits > 0; hits--) {
      decisions.push(await limiter.consume('k'));
      await sleep(1);
    }
    decisions.push(await limiter.refund(decisions.at(-1)), await limiter.block('k', '1m'));
    decisions.push(await limiter.peek('k'), await limiter.reset('k'));
  }
  expect(decisions.filter((decision) => decision?.degraded)).toEqual([]);
}

async function expectCommandsToWork(url) {
  for (const args of ['list', 'list api', 'block api k 1h', 'inspect api k', 'reset api k']) {
    const result = await sluicegate([...args.split(' '), '--redis', url]);
    expect({ args, ...result }).toMatchObject({ args, code: 0, stderr: '' });
  }
}

test.each([
  ['ioredis', (url) => ioredis(url)],
  ['node-redis', (url) => nodeRedis(createClient({ url }))],
])('%s can do everything, in the database that the URL names', async (_, open) => {
  const server = await ownRedis();
  await allow(server, APP);
  const url = `${withLogin(server.url)}/3`;
  const { store, limiter } = limiterOn(await open(url), { prefix: 'sg:' });
  await useEverything(store);
  await limiter.consume('k');
  await allow(server, COMMANDS);
  await expectCommandsToWork(url);
  expect(String(await server.call('INFO', 'keyspace')).match(/db\d+/g)).toEqual(['db3']);
  await store.clear();
});

test.each([
  ['ioredis', ({ seeds }) => managed(new Cluster(seeds, { redisOptions: login }))],
  ['ioredis 5', ({ seeds }) => managed(new Cluster5(seeds, { redisOptions: login }))],
  [
    'node-redis',
    ({ nodes }) => nodeRedis(createCluster({ rootNodes: [{ url: nodes[0].url }], defaults: login })),
  ],
])('%s follows a slot to another master', async (_, open) => {
  const cluster = await startCluster();
  later(() => cluster.stop());
  const { nodes } = cluster;
  for (const node of nodes) await allow(node, [...APP, ...ON_CLUSTER]);
  const { limiter, backOnRedis } = limiterOn(await open(cluster), { prefix: 'sg:', timeout: '2s' });
  await times(100, (i) => limiter.consume(i));

  const [from, to] = nodes;
  const name = (await from.call('KEYS', 'sg:*:api:*'))[0];
  const [slot, key] = [keySlot(name), name.split(':').at(-1)];
  const [fromId, toId] = await Promise.all([from, to].map((node) => node.call('CLUSTER', 'MYID')));
  await to.call('CLUSTER', 'SETSLOT', slot, 'IMPORTING', fromId);
  await from.call('CLUSTER', 'SETSLOT', slot, 'MIGRATING', toId);
  const keys = await from.call('CLUSTER', 'GETKEYSINSLOT', slot, 1000);
  await from.call('MIGRATE', to.host, to.port, '', 0, 5000, 'KEYS', ...keys);
  // The old master now answers ASK, and the client says ASKING to the new one.
  const redirected = limiter.peek(key);
  await until(async () => /cmdstat_asking:calls=[1-9]/.test(await to.call('INFO', 'commandstats')));
  for (const node of [to, from, nodes[2]]) await node.call('CLUSTER', 'SETSLOT', slot, 'NODE', toId);
  await redirected;

  await backOnRedis(key);
  expect(await limiter.consume(key)).toMatchObject({ remaining: 3, degraded: false });
  for (const node of nodes) await allow(node, COMMANDS);
  await limiter.consume('k');
  await expectCommandsToWork(withLogin(from.url));
});

test.each(STORE.filter((rule) => rule.startsWith('+')))(
  'without %s the store goes down once and names it, until it is granted',
  async (rule) => {
    const server = await ownRedis();
    await allow(server, [...APP.filter((each) => each !== rule)]);
    const { store, events } = limiterOn(ioredis(withLogin(server.url)), { prefix: 'sg:' });
    const causes = [];
    store.events.on('down', ({ error }) => causes.push(error.message));
    await expect(useEverything(store)).rejects.toThrow('degraded');
    // Long enough for three probes.
    await sleep(700);
    expect(events).toEqual(['down']);
    expect(causes[0]).toMatch(new RegExp(`(ACL|NOPERM).*\\b${rule.slice(1)}\\b`, 'i'));

    await allow(server, [rule]);
    await until(() => events.length > 1);
    await useEverything(store);
    expect(events).toEqual(['down', 'up']);
  },
);
