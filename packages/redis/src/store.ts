import { randomInt } from 'node:crypto';
import { guarded, GUARD_OPTIONS, invalidOption, readLease, rejectUnknown } from 'sluicegate/internal';
import type { Count, Decision, GuardInternals, GuardOptions, Op, Remote, Store } from 'sluicegate/internal';
import { spansSlots } from './clear';
import { connectionTo, type RedisClient } from './client';
import { DEFAULT_PREFIX, hasHashTag, rootsOf, tagCountOf, tagIndex } from './format';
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
  if (typeof prefix !== 'string') throw invalidOption('prefix', prefix, 'a string');
  // Stray braces would spoil our hash tags.
  if (connection.cluster && /[{}]/.test(prefix) && !hasHashTag(prefix)) {
    throw invalidOption(
      'prefix',
      prefix,
      'a string without braces, or with a whole hash tag such as "{sg}:"',
    );
  }
  const tagCount = tagCountOf(prefix, options.hashTags);
  const holder = { owner: randomInt(2 ** 48 - 1), leaseMs: readLease(options) };
  const clusterLinks = (): RedisLink[] =>
    rootsOf(prefix, tagCount).map((root) => new RedisLink(connection, root, holder, internals.clock));
  let onCluster = connection.cluster;
  let links = onCluster
    ? clusterLinks()
    : [new RedisLink(connection, prefix, holder, internals.clock, reroute)];
  let replaceLinks: (links: RedisLink[]) => void;

  /** A hosted Cluster may look like one server. Once it shows itself, keys go where a Cluster client puts them. */
  function noteCluster(): void {
    if (!onCluster) replaceLinks((links = clusterLinks()));
    onCluster = true;
  }

  function reroute(ops: readonly Op[]): Promise<Decision[]> {
    noteCluster();
    return Promise.all(ops.map((op) => store.apply(op)));
  }

  const remote: Remote = {
    name: 'Redis',
    namespace: prefix,
    links,
    linkOf: (key) => tagIndex(key, links.length),
    watchLinks: (replace) => void (replaceLinks = replace),
    async clear() {
      if (!onCluster && (await spansSlots(connection, prefix))) noteCluster();
      await Promise.all(links.map((link) => link.clear()));
    },
  };
  const store = guarded(remote, options, internals);
  return store;
}
