import { randomInt } from 'node:crypto';
import {
  guarded,
  GUARD_OPTIONS,
  invalidOption,
  readCount,
  readLease,
  rejectUnknown,
} from 'sluicegate/internal';
import type { Count, GuardInternals, GuardOptions, Store } from 'sluicegate/internal';
import { connectionTo, type RedisClient } from './client';
import { DEFAULT_HASH_TAGS, DEFAULT_PREFIX, rootsOf, tagIndex } from './format';
import { RedisLink } from './link';

export interface RedisStoreOptions extends GuardOptions {
  /** Your own client, as you have set it up. The store neither changes nor closes it. */
  client: RedisClient;
  /** Goes before every key. Default `'sg:'`. */
  prefix?: string;
  /** Cluster: how many slots to spread the keys over. The same in every process. Default 12. */
  hashTags?: Count;
}

const OPTIONS = ['client', 'prefix', 'hashTags', ...GUARD_OPTIONS];

/** `redisStore`, with settings for tests and tools. A `clock` replaces Redis's too. */
export function redisStoreWith(options: RedisStoreOptions, internals: GuardInternals): Store<true> {
  rejectUnknown('the options of redisStore', options, OPTIONS);
  const { prefix = DEFAULT_PREFIX } = options;
  const connection = connectionTo(options.client);
  // On Cluster, braces would take the place of our hash tags.
  if (typeof prefix !== 'string' || (connection.cluster && /[{}]/.test(prefix))) {
    throw invalidOption('prefix', prefix, connection.cluster ? 'a string without braces' : 'a string');
  }
  const tagCount = readCount('hashTags', options.hashTags ?? DEFAULT_HASH_TAGS, 1, 1024);
  const holder = { owner: randomInt(2 ** 48 - 1), leaseMs: readLease(options) };
  const links = rootsOf(prefix, connection.cluster ? tagCount : undefined).map(
    (root) => new RedisLink(connection, root, holder, internals.clock),
  );
  const linkOf = (key: string): number => tagIndex(key, links.length);
  const clear = async (): Promise<void> => void (await Promise.all(links.map((link) => link.clear())));
  return guarded({ name: 'Redis', namespace: prefix, links, linkOf, clear }, options, internals);
}
