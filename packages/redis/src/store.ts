import { randomInt } from 'node:crypto';
import {
  invalidOption,
  readChoice,
  readCount,
  readDuration,
  rejectUnknown,
  unsupported,
} from 'sluicegate/internal';
import { memoryStore, withDenyCache, withFallback } from 'sluicegate/internal';
import type { Count, Duration, OnFailure, Store } from 'sluicegate/internal';
import { Breaker } from './breaker';
import type { Link } from './channel';
import { connectionTo, type RedisClient } from './client';
import { acrossTags } from './cluster';
import { DEFAULT_HASH_TAGS, DEFAULT_PREFIX, hashTags, stemOf } from './format';
import { withLeases } from './leases';
import { monotonicMs } from './time';
import { Watchdog } from './watchdog';

export interface RedisStoreOptions {
  /** Your own client, as you have set it up. The store neither changes nor closes it. */
  client: RedisClient;
  /** Goes before every key. Default `'sg:'`. */
  prefix?: string;
  /** The longest that a request waits for a Redis that is not answering. Default 250 ms. */
  timeout?: Duration;
  /** Then: enforce the limits in each process (default), admit everyone, or refuse everyone. */
  onFailure?: OnFailure;
  /** Cluster: how many slots to spread the keys over. The same in every process. Default 12. */
  hashTags?: Count;
  /** How long the concurrency slots of a dead process stay taken. Default 10 s. */
  lease?: Duration;
  /** The most decisions that may wait to be sent. The rest are refused, unless `onFailure` is `'allow'`. Default 100,000. */
  maxQueue?: Count;
  /** The most keys that this process counts by itself during an outage. Default 1,000,000. */
  maxKeys?: Count;
}

const OPTIONS = ['client', 'prefix', 'timeout', 'onFailure', 'hashTags', 'lease', 'maxQueue', 'maxKeys'];

/** For tests, which compare the Lua with the TypeScript step by step. */
export interface Internals {
  /** Replaces Redis's clock. */
  clock?: () => number;
  /** False to put every call to Redis. */
  denyCache?: boolean;
}

export function redisStoreWith(
  options: RedisStoreOptions,
  { clock, denyCache = true }: Internals,
): Store<true> {
  rejectUnknown('the options of redisStore', options, OPTIONS);
  const { prefix = DEFAULT_PREFIX } = options;
  const connection = connectionTo(options.client);
  // On Cluster, braces would take the place of our hash tags.
  if (typeof prefix !== 'string' || (connection.cluster && /[{}]/.test(prefix))) {
    throw invalidOption('prefix', prefix, connection.cluster ? 'a string without braces' : 'a string');
  }
  const onFailure = readChoice('onFailure', options.onFailure ?? 'local', ['local', 'allow', 'deny']);
  const tagCount = readCount('hashTags', options.hashTags ?? DEFAULT_HASH_TAGS, 1, 1024);
  const link: Link = {
    connection,
    watchdog: new Watchdog(readDuration('timeout', options.timeout ?? 250)),
    maxQueue: readCount('maxQueue', options.maxQueue ?? 100_000, 1),
    owner: randomInt(2 ** 48 - 1),
    leaseMs: readDuration('lease', options.lease ?? 10_000, 100),
    clock,
  };
  const local = memoryStore({ clock, maxKeys: options.maxKeys });

  const breakers: Breaker[] = [];
  const stores = (connection.cluster ? hashTags(tagCount) : [undefined]).map((tag) => {
    const breaker = new Breaker(stemOf(prefix, tag), link, local.events, breakers);
    breakers.push(breaker);
    const remote: Store<true> = {
      remote: true,
      namespace: prefix,
      events: local.events,
      get size() {
        return local.size;
      },
      declare(limit) {
        if (limit.sketch) throw unsupported('algorithm', 'count-min works in memory only, not on redisStore');
        local.declare(limit);
      },
      apply: withLeases((action, charges) => breaker.apply(action, charges), link.leaseMs),
    };
    return withFallback(remote, local, onFailure);
  });

  const store = stores.length === 1 ? stores[0]! : acrossTags(stores);
  return denyCache ? withDenyCache(store, clock ?? monotonicMs, onFailure === 'local') : store;
}
