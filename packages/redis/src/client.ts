import type { EventEmitter } from 'node:events';
import keySlot from 'cluster-key-slot';
import { invalidOption } from 'sluicegate/internal';
import { ioredisIsOpening, watchNodeRedis, type RetryCounts } from './opening';

/** A client of ioredis 5 or 6, iovalkey, or node-redis 4 or later: for one server, Sentinel or Cluster. */
export type RedisClient = { readonly status: string } | { readonly isOpen: boolean };

/** All that the store needs of a client. It handles no events and changes no settings. */
export interface Connection {
  readonly cluster: boolean;
  /** Whether a command would go out now, rather than wait in the client's queue. */
  ready(): boolean;
  /** Whether its first connection is still being made, and has not failed. */
  opening(): boolean;
  /** Whether the client has stopped trying to connect. */
  closed(): boolean;
  /** The address of the server that holds keys beginning with `root`. */
  nodeOf(root: string): string;
  run(command: 'eval' | 'evalsha', script: string, keys: string[], args: string[]): Promise<Buffer>;
}

interface Address {
  host?: string;
  port?: number;
  path?: string;
}

type Evaluate = (script: string, count: number, ...rest: string[]) => Promise<Buffer>;

interface Ioredis extends RetryCounts {
  isCluster: boolean;
  options: Address & {
    keyPrefix?: string;
    name?: string;
    sentinels?: unknown;
    enableAutoPipelining?: boolean;
  };
  slots?: (string[] | undefined)[];
  connect(): Promise<void>;
  evalBuffer: Evaluate;
  evalshaBuffer: Evaluate;
  createBuiltinCommand(name: string): { buffer: Evaluate };
}

interface NodeRedis extends Pick<EventEmitter, 'once'> {
  isOpen: boolean;
  isReady?: boolean;
  options?: { socket?: Address; legacyMode?: boolean };
  /** With `legacyMode`, the methods that return promises. */
  v4: Pick<NodeRedis, 'sendCommand'>;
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
  const sender = client.isCluster && options.enableAutoPipelining ? withoutAutoPipelining(client) : client;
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
    run: (command, script, keys, args) =>
      sender[command === 'eval' ? 'evalBuffer' : 'evalshaBuffer'](script, keys.length, ...keys, ...args),
  };
}

/**
 * Before 5.11, and in iovalkey, a Cluster client picks a script's pipeline by its SHA instead of its keys, and then
 * rejects the pipeline for spanning several masters. A command made this way is never pipelined.
 */
function withoutAutoPipelining(client: Ioredis): Pick<Ioredis, 'evalBuffer' | 'evalshaBuffer'> {
  return {
    evalBuffer: client.createBuiltinCommand('eval').buffer.bind(client),
    evalshaBuffer: client.createBuiltinCommand('evalsha').buffer.bind(client),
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
  return {
    cluster,
    ready,
    opening: watchNodeRedis(client, ready),
    closed: () => !client.isOpen,
    nodeOf(root) {
      if (cluster) return client.slots?.[keySlot(keyPrefix + root)]?.master.address ?? 'cluster';
      return sentinel ? 'sentinel' : address();
    },
    run(command, script, keys, args) {
      const full = keyPrefix === '' ? keys : keys.map((key) => keyPrefix + key);
      const routing = cluster ? [full[0], false] : sentinel ? [false] : [];
      return sender.sendCommand(
        ...routing,
        [command.toUpperCase(), script, String(keys.length), ...full, ...args],
        AS_BYTES,
      );
    },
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
