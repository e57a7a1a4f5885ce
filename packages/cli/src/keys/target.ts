import { addressKey, readKey, UNKNOWN_CLIENT } from 'sluicegate/kit';
import type { Kind, RedisAdmin } from 'sluicegate/redis';
import { fromPrintable } from '../terminal';
import { readSubnetFlag } from '../usage';
import type { Flags } from './command';

export const TARGET_ABOUT = `NAME is the limit's name, as "sluicegate list" shows it. KEY is the client's key, or its address in any
spelling. Put -- before a KEY that starts with a dash.`;

export const TARGET_FLAGS = {
  'ipv6-subnet BITS': "the app's ipv6Subnet; default that of the limit's other keys, else 56",
};

/** One client under one limit. */
export interface Target extends Kind {
  readonly key: string;
  /** Whether Redis holds the key. If not, the amounts are those of another client. */
  readonly held: boolean;
}

const NETWORK = /^([\da-f]*:[\da-f:]*:[\da-f]*)(?:\/(\d{1,3}))?$/i;

/** The client under each limit of that name that has keys, and under `declared`. */
export async function findTargets(
  admin: RedisAdmin,
  name: string,
  typed: string,
  flags: Flags,
  declared?: Kind,
): Promise<Target[]> {
  const [, address = typed.trim(), bits = flags['ipv6-subnet']] = NETWORK.exec(typed.trim()) ?? [];
  const subnets = new Map<string, number | false>();
  const kinds: Kind[] = await admin.survey(name, ({ limit }, keys) => {
    const subnet = subnets.has(limit.id) ? undefined : subnetOf(keys);
    if (subnet !== undefined) subnets.set(limit.id, subnet);
  });
  if (declared && !kinds.some(({ limit }) => limit.id === declared.limit.id)) kinds.push(declared);

  async function locate({ limit, window }: Kind): Promise<Target> {
    const seen = bits === undefined ? subnets.get(limit.id) : undefined;
    const network = addressKey(address, seen ?? readSubnetFlag(bits));
    const usual = network === UNKNOWN_CLIENT ? readKey(typed) : network;
    // The app's own keyGenerator may have stored an address as it was written.
    for (const key of new Set([readKey(typed), usual, readKey(fromPrintable(typed))])) {
      const own = await admin.recall(limit, key);
      if (own !== undefined) return { limit: own, window, key, held: true };
    }
    return { limit, window, key: usual, held: false };
  }
  return Promise.all(kinds.map(locate));
}

/** The `ipv6Subnet` that made one of these keys, if any is an IPv6 client's. */
function subnetOf(keys: readonly string[]): number | false | undefined {
  for (const key of keys) {
    const [, address, bits] = NETWORK.exec(key) ?? [];
    const subnet = bits !== undefined && Number(bits);
    if (address !== undefined && addressKey(address, subnet) === key) return subnet;
  }
  return undefined;
}
