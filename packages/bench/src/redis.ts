import { once } from 'node:events';
import type { Cluster, Redis } from 'ioredis';

export type Client = Redis | Cluster;

/** An ioredis client with its default options: none for no ports, and a Cluster for several. */
export async function connect(ports: number[], enableAutoPipelining = false): Promise<Client | undefined> {
  if (ports.length === 0) return undefined;
  const { Cluster, Redis } = await import('ioredis');
  const seeds = ports.map((port) => ({ host: '127.0.0.1', port }));
  const options = { enableAutoPipelining };
  const client = seeds.length > 1 ? new Cluster(seeds, options) : new Redis({ ...seeds[0], ...options });
  await once(client, 'ready');
  // A Cluster client connects to each node on first use.
  await Promise.all(masters(client).map((master) => master.ping()));
  return client;
}

export function masters(client: Client): Redis[] {
  return 'nodes' in client ? client.nodes('master') : [client];
}

export async function flush(client: Client): Promise<void> {
  await Promise.all(masters(client).map((master) => master.flushall()));
}

/** Totals over all masters so far. */
export async function usage(client: Client): Promise<{ cpuUs: number; scripts: number; bytes: number }> {
  const info = (await Promise.all(masters(client).map((master) => master.info('all')))).join('\n');
  const sum = (field: string) =>
    [...info.matchAll(new RegExp(`^${field}([\\d.]+)`, 'gm'))].reduce((total, [, n]) => total + Number(n), 0);
  return {
    cpuUs: sum('used_cpu_(?:user|sys):') * 1e6,
    scripts: sum('cmdstat_eval(?:sha)?:calls='),
    bytes: sum('used_memory:'),
  };
}
