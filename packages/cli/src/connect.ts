import { checkServerIdentity, type ConnectionOptions } from 'node:tls';
import type { Cluster, Redis, RedisOptions } from 'ioredis';
import { open, Unreachable } from './open-client';
import { errorLine, note } from './terminal';
import { usageError } from './usage';

export { PATIENCE_MS } from './open-client';

export type IoredisClient = Redis | Cluster;

type Tuning = Pick<
  RedisOptions,
  'commandTimeout' | 'maxRetriesPerRequest' | 'failoverDetector' | 'socketTimeout'
>;

/** The server that a URL names, which may only lead to those that hold the keys. */
interface Seed {
  /** Its host and port, for messages. */
  readonly address: string;
  /** What the URL says, as ioredis reads it, and the tuning. */
  readonly options: RedisOptions;
  readonly tuning: Tuning;
}

const RETRY_MS = 1000;

/** A connection that leaves a command unanswered for this long is replaced. */
const SILENCE_MS = 5000;

/**
 * A ready client for the server at `url`, for the Cluster that it belongs to, or for the master that it
 * watches as a Sentinel. Fails within a few seconds if there is none. The caller ends it with
 * `disconnect()`. No message holds the URL's credentials.
 */
export async function connect(url: string, tuning: Tuning = {}): Promise<IoredisClient> {
  const seed = readSeed(url, tuning);
  const { Redis } = loadIoredis();
  // A Sentinel or a Cluster has no database to select, so that waits until we know what this is.
  const scout = new Redis({ ...seed.options, ...sentinelLogin(seed.options), db: 0 });
  const { info, masters } = await open(scout, seed.address, async () => {
    const info = await scout.info();
    return { info, masters: /^# Sentinel/m.test(info) ? masterNames(info) : undefined };
  });
  scout.disconnect();

  if (masters !== undefined) return openMaster(seed, masters);
  if (info.includes('cluster_enabled:1')) return openCluster(seed);
  const single = new Redis(seed.options);
  return open(single, seed.address, async () => single);
}

/**
 * As `connect`, for a service that must start while Redis is down: the client then keeps trying. Only the
 * server can say whether it is a Sentinel or part of a Cluster. If it says so later, `onReplaced` gets the
 * client to use from then on, and the first one is ended.
 */
export async function connectPatiently(
  url: string,
  onReplaced: (client: IoredisClient) => void,
): Promise<IoredisClient> {
  const tuning = { failoverDetector: true, socketTimeout: SILENCE_MS };
  let lastCause: string | undefined;
  function report(error: unknown): undefined {
    if (errorLine(error) !== lastCause) note((lastCause = errorLine(error)));
    return undefined;
  }

  try {
    return await connect(url, tuning);
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    report(error);
  }
  const { Redis } = loadIoredis();
  const single = new Redis({ ...readSeed(url, tuning).options, lazyConnect: false }).on(
    'error',
    () => undefined,
  );
  const ended = (): boolean => single.status === 'end';

  async function lookAgain(): Promise<void> {
    if (ended()) return;
    const client = await connect(url, tuning).catch(report);
    if (client === undefined) setTimeout(lookAgain, RETRY_MS).unref();
    else if (ended() || (client instanceof Redis && !client.options.sentinels)) client.disconnect();
    else {
      onReplaced(client);
      single.disconnect();
    }
  }
  setTimeout(lookAgain, RETRY_MS).unref();
  return single;
}

function openCluster({ address, options, tuning }: Seed): Promise<Cluster> {
  const { host, port, username, password, family, db } = options;
  if (db) throw usageError(`Redis at ${address} is a Cluster, which has only database 0: remove /${db}`);
  const cluster = new (loadIoredis().Cluster)([{ host, port }], {
    lazyConnect: true,
    redisOptions: { ...tuning, username, password, family, disconnectTimeout: 0, tls: tlsOf(options) },
    // Certificates name hosts, so the seed must not be turned into an address first.
    dnsLookup: (name, found) => found(null, name),
  });
  return open(cluster, address, () => cluster.ping().then(() => cluster));
}

function openMaster({ address, options }: Seed, masters: string[]): Promise<Redis> {
  const name = options.name ?? (masters.length === 1 ? masters[0] : undefined);
  if (name === undefined || !masters.includes(name)) {
    const watched = masters.map((each) => `"${each}"`).join(', ') || 'no master';
    throw usageError(
      `Redis at ${address} is a Sentinel that watches ${watched}. End the URL with ?name=MASTER`,
    );
  }
  const { username, password } = sentinelLogin(options);
  const tls = tlsOf(options);
  const master = new (loadIoredis().Redis)({
    ...options,
    name,
    sentinels: [{ host: options.host, port: options.port }],
    sentinelUsername: username,
    sentinelPassword: password,
    tls,
    sentinelTLS: tls,
    enableTLSForSentinelMode: tls !== undefined,
  });
  return open(master, `${address} (master "${name}")`, async () => master);
}

function masterNames(info: string): string[] {
  return info.match(/(?<=^master\d+:name=).+?(?=,status=)/gm) ?? [];
}

/** Sentinels share the master's credentials unless the URL gives them their own, which may be empty. */
function sentinelLogin(options: RedisOptions): Pick<RedisOptions, 'username' | 'password'> {
  const { username, password, sentinelUsername, sentinelPassword } = options;
  if (sentinelPassword === undefined) return { username, password };
  return { username: sentinelUsername, password: sentinelPassword };
}

/**
 * For the servers that the seed leads to. They are often announced by IP address, while all hold the
 * certificate of the name in the URL. So a certificate may be for the server itself or for that name.
 */
function tlsOf({ tls, host = '' }: RedisOptions): ConnectionOptions | undefined {
  if (!tls) return undefined;
  return {
    checkServerIdentity: (announced, certificate) =>
      checkServerIdentity(announced, certificate) && checkServerIdentity(host, certificate),
  };
}

function readSeed(text: string, tuning: Tuning): Seed {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // An @ after the host means that a password's / ? or # ended the host early, and is in it.
  if (
    !url?.host ||
    !/^rediss?:$/.test(url.protocol) ||
    !/^(\/\d*)?(\?[^@]*)?$/.test(url.pathname + url.search + url.hash)
  ) {
    throw usageError(
      'The Redis URL must look like redis://host:6379 or rediss://host:6379/0, with any password percent-encoded',
    );
  }
  // ioredis knows the scheme only in lower case, as `href` has it, and would otherwise leave TLS off.
  const { options } = new (loadIoredis().Redis)(url.href, { lazyConnect: true });
  return { address: url.host, tuning, options: { ...options, ...tuning, disconnectTimeout: 0 } };
}

function loadIoredis(): { Redis: typeof Redis; Cluster: typeof Cluster } {
  try {
    require.resolve('ioredis');
  } catch {
    throw new Error('Talking to Redis needs ioredis. Install it beside sluicegate: npm install ioredis');
  }
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const ioredis = require('ioredis') as typeof import('ioredis');
  // Before 5.2.5, ioredis exported the class only as its default.
  return { Redis: ioredis.default, Cluster: ioredis.Cluster };
}
