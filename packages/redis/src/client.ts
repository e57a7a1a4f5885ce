import type { EventEmitter } from 'node:events';
import keySlot from 'cluster-key-slot';
import { invalidOption } from 'sluicegate/internal';
import type { Argument, Connection, Run } from './connection';
import { runOnCluster, type IoredisCluster } from './ioredis-cluster';
import { ioredisIsOpening, watchNodeRedis, type RetryCounts } from './opening';

/** A client of ioredis 5 or 6, iovalkey, or node-redis 4 or later: for one server, Sentinel or Cluster. */
export type RedisClient = { readonly status: string } | { readonly isOpen: boolean };

interface Address {
  host?: string;
  port?: number;
  path?: string;
}

type Evaluate = (script: string, count: number, ...rest: Argument[]) => Promise<Buffer>;

interface Ioredis extends RetryCounts, IoredisCluster {
  isCluster: boolean;
  options: Address & {
    keyPrefix?: string;
    name?: string;
    sentinels?: unknown;
  };
  slots?: (string[] | undefined)[];
  connect(): Promise<void>;
  evalBuffer: Evaluate;
  evalshaBuffer: Evaluate;
}

interface NodeRedis extends Pick<EventEmitter, 'once'> {
  isOpen: boolean;
  isReady?: boolean;
  options?: { socket?: Address; legacyMode?: boolean };
  /** With `legacyMode`, the methods that return promises. */
  v4: Pick<NodeRedis, 'sendCommand'>;
  /** From version 5 on. */
  withTypeMapping?: unknown;
  _keyPrefix?: string | Buffer;
  slots?: ({ master: { address: string } } | undefined)[];
  /** Only on a Sentinel client. */
  getMasterNode?: unknown;
  /** Only on a lease from a Sentinel client. */
  release?: unknown;
  /** Only on a pool. */
  execute?(task: (member: NodeRedis) => void): Promise<void>;
  sendCommand(...args: unknown[]): Promise<Buffer>;
}

export function connectionTo(client: unknown): Connection {
  const known = client as Partial<Ioredis & NodeRedis> | null | undefined;
  const refusal = (wanted: string): Error => invalidOption('client', client, wanted);
  if (typeof known?.evalshaBuffer === 'function') {
    if (typeof known.status === 'string') return throughIoredis(known as Ioredis);
    throw refusal('a real client, since ioredis-mock cannot run the script (in tests, use memoryStore())');
  }
  if (typeof known?.isOpen === 'boolean' && known.sendCommand) {
    if (known.release === undefined) return throughNodeRedis(known as NodeRedis);
    throw refusal('a client that outlives a lease: the one that createSentinel() returns');
  }
  throw refusal('an ioredis or node-redis client');
}

function nameOf({ host = 'localhost', port = 6379, path }: Address = {}): string {
  return path ?? `${host}:${port}`;
}

function throughIoredis(client: Ioredis): Connection {
  const { options } = client;
  const run: Run = (command, script, keys, args) =>
    client[command === 'eval' ? 'evalBuffer' : 'evalshaBuffer'](script, keys.length, ...keys, ...args);
  return {
    cluster: client.isCluster,
    ready() {
      // With lazyConnect, the first command connects. A failure shows as the client's own 'error' event.
      if (client.status === 'wait') client.connect().catch(() => undefined);
      return client.status === 'ready';
    },
    opening: () => ioredisIsOpening(client),
    closed: () => client.status === 'end',
    nodeOf(root) {
      if (client.isCluster)
        return client.slots?.[keySlot((options.keyPrefix ?? '') + root)]?.[0] ?? 'cluster';
      return options.sentinels ? String(options.name) : nameOf(options);
    },
    run: client.isCluster ? runOnCluster(client, true) : run,
    runPiece: client.isCluster ? runOnCluster(client, false) : run,
  };
}

/** Asks for bytes, in the words of version 4 and of later ones. 36 is RESP's `$`. */
const AS_BYTES = { returnBuffers: true, typeMapping: { 36: Buffer } };

function throughNodeRedis(client: NodeRedis): Connection {
  const cluster = 'masters' in client;
  const sentinel = client.getMasterNode !== undefined;
  // sendCommand leaves the client's keyPrefix out.
  const keyPrefix = String(client._keyPrefix ?? '');
  const ready = (): boolean => client.isReady ?? client.isOpen;
  const sender = client.options?.legacyMode ? client.v4 : client;
  const address = client.execute ? addressOfPool(client) : () => nameOf(client.options?.socket);
  const run: Run = (command, script, keys, args) => {
    const full = keyPrefix === '' ? keys : keys.map((key) => keyPrefix + key);
    const routing = cluster ? [full[0], false] : sentinel ? [false] : [];
    return sender.sendCommand(
      ...routing,
      [command.toUpperCase(), script, String(keys.length), ...full, ...args],
      AS_BYTES,
    );
  };
  return {
    cluster,
    ready,
    opening: watchNodeRedis(client, ready),
    closed: () => !client.isOpen,
    nodeOf(root) {
      if (cluster) return client.slots?.[keySlot(keyPrefix + root)]?.master.address ?? 'cluster';
      return sentinel ? 'sentinel' : address();
    },
    run,
    // node-redis never resends a call, so a piece needs no guard against that.
    runPiece: cluster && client.withTypeMapping === undefined ? oneAtATime(run) : run,
  };
}

/** node-redis 4 does not keep ASKING next to its command, so calls that are redirected together spoil each other. */
function oneAtATime(run: Run): Run {
  let last: Promise<unknown> = Promise.resolve();
  return (...call) => {
    const reply = last.then(() => run(...call));
    last = reply.catch(() => undefined);
    return reply;
  };
}

/** A pool hides its options, so one of its members has to tell. It has none to lend until it has connected. */
function addressOfPool(pool: NodeRedis): () => string {
  let address: string | undefined;
  let asking = false;
  function current(): string {
    if (address === undefined && !asking) {
      asking = true;
      pool.execute!((member) => void (address = nameOf(member.options?.socket)))
        .catch(() => undefined)
        .finally(() => (asking = false));
    }
    return address ?? 'pool';
  }
  current();
  return current;
}
