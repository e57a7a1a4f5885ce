import type { Cluster, Redis, RedisOptions } from 'ioredis';
import { usageError } from './usage';

export type Client = Redis | Cluster;

export const PATIENCE_MS = 3000;

class Unreachable extends Error {}

/**
 * A ready client for the server at `url`, or for the Cluster that it belongs to. Fails within a few seconds
 * if there is none. The caller ends it with `disconnect()`. No message holds the URL's credentials.
 */
export async function connect(
  url: string,
  options: Pick<RedisOptions, 'commandTimeout' | 'maxRetriesPerRequest'> = {},
): Promise<Client> {
  const { host, protocol } = readUrl(url);
  const ioredis = loadIoredis();
  const single = new ioredis.Redis(url, { ...options, lazyConnect: true, disconnectTimeout: 0 });
  const info = await open(single, host, () => single.info('cluster'));
  if (!info.includes('cluster_enabled:1')) return single;

  single.disconnect();
  const { username, password } = single.options;
  const redisOptions: RedisOptions = { ...options, username, password, disconnectTimeout: 0 };
  if (protocol === 'rediss:') redisOptions.tls = {};
  const seed = { host: single.options.host, port: single.options.port };
  // Certificates name hosts, so the seed must not be turned into an address first.
  const cluster = new ioredis.Cluster([seed], {
    lazyConnect: true,
    redisOptions,
    dnsLookup: (name, found) => found(null, name),
  });
  await open(cluster, host, () => cluster.ping());
  return cluster;
}

/**
 * As `connect`, for a service that must start while Redis is down: the client then keeps trying. Only the
 * server can say whether it is part of a Cluster. If it says so later, `onCluster` gets the client to use
 * from then on, and the first one is ended.
 */
export async function connectPatiently(url: string, onCluster: (client: Client) => void): Promise<Client> {
  try {
    return await connect(url);
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
  }
  const single = new (loadIoredis().Redis)(url, { disconnectTimeout: 0 }).on('error', () => undefined);
  const look = async (): Promise<void> => {
    const client = await connect(url).catch(() => undefined);
    if (client === undefined) {
      if (single.status !== 'end') setTimeout(look, 1000).unref();
    } else if (client.isCluster && single.status !== 'end') {
      onCluster(client);
      single.disconnect();
    } else client.disconnect();
  };
  single.once('ready', look);
  return single;
}

/** Connects and asks one question. The cause of a failure comes as an event, which `connect()` would hide. */
async function open<T>(client: Client, host: string, ask: () => Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<T>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`no answer in ${PATIENCE_MS / 1000} s`)), PATIENCE_MS);
      // The listener stays: later failures reach the commands that they affect, and need no second report.
      client.on('error', reject);
      client.connect().then(ask).then(resolve, reject);
    });
  } catch (error) {
    client.disconnect();
    const { name, message, code } = error as NodeJS.ErrnoException;
    // Redis repeats the arguments of a command that it does not know, which may be a password.
    const cause = message.replace(/, with args.*/s, '') || code;
    if (name === 'ReplyError' && !/^(LOADING|BUSY|CLUSTERDOWN|MASTERDOWN|ERR max)/.test(message)) {
      throw new Error(`Redis at ${host} refused the connection: ${cause}`, { cause: error });
    }
    throw new Unreachable(`Cannot reach Redis at ${host}: ${cause}`);
  } finally {
    clearTimeout(timer);
  }
}

function readUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // An @ after the host means that a password's / ? or # ended the host early, and is in it.
  if (
    url &&
    /^rediss?:$/.test(url.protocol) &&
    url.host &&
    /^(\/\d*)?(\?[^@]*)?$/.test(url.pathname + url.search + url.hash)
  ) {
    return url;
  }
  throw usageError(
    'The Redis URL must look like redis://host:6379 or rediss://host:6379/0, with any password percent-encoded',
  );
}

function loadIoredis(): typeof import('ioredis') {
  try {
    require.resolve('ioredis');
  } catch {
    throw new Error('Talking to Redis needs ioredis. Install it beside sluicegate: npm install ioredis');
  }
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return require('ioredis') as typeof import('ioredis');
}
