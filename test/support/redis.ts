import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis5';
import { type Child, startChild } from './child';
import { freePort } from './free-port';
import { program } from './programs';
import { until } from './until';

const host = '127.0.0.1';

export interface RedisOptions {
  /** More arguments for the server, such as `['--maxmemory', '2mb']`. */
  args?: string[];
}

export interface RedisServer {
  readonly host: string;
  readonly port: number;
  readonly url: string;
  /** Runs one command on a connection of its own. */
  call(command: string, ...args: (string | number)[]): Promise<unknown>;
  /** Ends it as a crash would. */
  kill(): Promise<void>;
  /** Stops the process, leaving its connections open and unanswered. */
  freeze(): void;
  thaw(): void;
  /** Kills it if it is running, and starts it again on the same port. Nothing is saved by default. */
  restart(): Promise<void>;
  /** Kills it and removes its files. */
  stop(): Promise<void>;
}

/** The program named by TEST_REDIS_SERVER, or else redis-server. */
export const redisProgram = () => process.env.TEST_REDIS_SERVER || program('redis-server');

/** Starts `redisProgram` on a free loopback port. */
export function startRedis({ args = [] }: RedisOptions = {}): Promise<RedisServer> {
  return start('save ""', args, /Ready to accept connections|Sentinel ID is/);
}

async function start(config: string, args: string[], ready: RegExp, tries = 3): Promise<RedisServer> {
  const binary = redisProgram();
  const port = await freePort();
  const dir = mkdtempSync(join(tmpdir(), 'sluicegate-redis-'));
  const file = join(dir, 'redis.conf');
  writeFileSync(file, `bind ${host}\nport ${port}\n${config}\n`);
  let child: Child | undefined;

  const server: RedisServer = {
    host,
    port,
    url: `redis://${host}:${port}`,
    async call(command, ...values) {
      const client = new Redis({ host, port, retryStrategy: null, enableReadyCheck: false });
      client.on('error', () => undefined); // The command rejects as well.
      try {
        return await client.call(command, ...values);
      } finally {
        if (client.status !== 'end') client.disconnect();
      }
    },
    kill: async () => child?.stop(),
    freeze: () => child?.signal('SIGSTOP'),
    thaw: () => child?.signal('SIGCONT'),
    async restart() {
      await server.kill();
      child = startChild(binary, [file, ...args], { cwd: dir });
      await child.printed(ready);
    },
    async stop() {
      await server.kill();
      rmSync(dir, { recursive: true, force: true });
    },
  };

  try {
    await server.restart();
    return server;
  } catch (error) {
    await server.stop();
    // Another process can take the port between our look and the server's bind.
    if (tries > 1 && /already in use/.test(String(error))) return start(config, args, ready, tries - 1);
    throw error;
  }
}

const times = <T>(count: number, make: () => Promise<T>) => Promise.all(Array.from({ length: count }, make));
const addresses = (servers: RedisServer[]) => servers.map(({ port }) => ({ host, port }));
const stopAll = async (servers: RedisServer[]) => void (await Promise.all(servers.map((s) => s.stop())));
const says = async (server: RedisServer, pattern: RegExp, command: string, ...args: string[]) =>
  pattern.test(String(await server.call(command, ...args)));

export interface RedisCluster {
  /** In slot order: each holds a third of the slots. */
  readonly nodes: RedisServer[];
  /** For `new Cluster(seeds)`. */
  readonly seeds: { host: string; port: number }[];
  stop(): Promise<void>;
}

/** Starts a Cluster of three masters, and waits until each of them serves. */
export async function startCluster({ args = [] }: RedisOptions = {}): Promise<RedisCluster> {
  const nodes = await times(3, () => startRedis({ args: ['--cluster-enabled', 'yes', ...args] }));
  const firstSlot = (index: number) => Math.round((index * 16384) / nodes.length);
  for (const [index, node] of nodes.entries()) {
    const length = firstSlot(index + 1) - firstSlot(index);
    await node.call('CLUSTER', 'ADDSLOTS', ...Array.from({ length }, (_, n) => firstSlot(index) + n));
    await node.call('CLUSTER', 'SET-CONFIG-EPOCH', index + 1);
    for (const other of nodes.slice(0, index)) await node.call('CLUSTER', 'MEET', host, other.port);
  }
  for (const node of nodes) {
    await until(() => says(node, /cluster_state:ok.*cluster_slots_ok:16384/s, 'CLUSTER', 'INFO'));
  }
  return { nodes, seeds: addresses(nodes), stop: () => stopAll(nodes) };
}

export interface RedisSentinel {
  /** With `sentinels`, for `new Redis({ name, sentinels })`. */
  readonly name: string;
  readonly sentinels: { host: string; port: number }[];
  /** The two servers, by the role they start in. */
  readonly master: RedisServer;
  readonly replica: RedisServer;
  /** The server that a sentinel now names as the master. */
  currentMaster(): Promise<RedisServer>;
  stop(): Promise<void>;
}

/** Starts a master, its replica and three sentinels that fail over after a second of silence. */
export async function startSentinel({ args = [] }: RedisOptions = {}): Promise<RedisSentinel> {
  const name = 'main';
  const common = ['--repl-diskless-sync-delay', '0', ...args];
  const master = await startRedis({ args: common });
  const replica = await startRedis({ args: [...common, '--replicaof', host, String(master.port)] });
  await until(() => says(replica, /master_link_status:up/, 'INFO', 'replication'));

  const config = [
    `sentinel monitor ${name} ${host} ${master.port} 2`,
    `sentinel down-after-milliseconds ${name} 1000`,
    `sentinel failover-timeout ${name} 2000`,
  ].join('\n');
  const watchers = await times(3, () => start(config, ['--sentinel'], /\+monitor/));
  for (const watcher of watchers) {
    await until(() => says(watcher, /status=ok.*slaves=1,sentinels=3/, 'INFO', 'sentinel'));
  }

  return {
    name,
    sentinels: addresses(watchers),
    master,
    replica,
    async currentMaster() {
      const [, port] = (await watchers[0]!.call('SENTINEL', 'GET-MASTER-ADDR-BY-NAME', name)) as string[];
      return Number(port) === master.port ? master : replica;
    },
    stop: () => stopAll([...watchers, master, replica]),
  };
}
