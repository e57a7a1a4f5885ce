import { addressKey, readKey, UNKNOWN_CLIENT } from 'sluicegate/internal';
import type { Kind, RedisAdmin, Survey } from 'sluicegate/redis';
import { fallbackKey, parseHeaderKey, valueKey } from '../header-key';
import { fromPrintable } from '../terminal';
import { readSubnetFlag, usageError, type Flags } from '../usage';

export const TARGET_HELP = `NAME is the limit's name, as "sluicegate list" shows it. KEY is the client's key, its address in any
spelling, or the value of the header that a rule of "sluicegate serve" goes by. Put -- before a KEY that
starts with a dash.

  --ipv6-subnet BITS   the app's ipv6Subnet; default that of the limit's other keys, else 56`;

/** One client under one limit. */
export interface Target extends Survey {
  readonly key: string;
  /** Whether Redis holds the key. If not, the amounts are those of another client. */
  readonly held: boolean;
}

/** How a limit's keys are made, as far as those in Redis show. */
interface Keying {
  header?: string;
  subnet?: number | false;
  /** The app's own keyGenerator groups IPv4 addresses. */
  ranges?: boolean;
}

const NETWORK = /^([\da-f]*:[\da-f:]*:[\da-f]*)(?:\/(\d{1,3}))?$/i;
const IPV4_RANGE = /^(?:\d{1,3}\.){3}\d{1,3}\/\d\d?$/;

/** The client under each limit of that name that has keys, and under `declared`. */
export async function findTargets(
  admin: RedisAdmin,
  name: string,
  typed: string,
  flags: Flags,
  declared?: Kind,
): Promise<Target[]> {
  const [, address = typed.trim(), bits] = NETWORK.exec(typed.trim()) ?? [];
  const flag = flags['ipv6-subnet'];
  const keyings = new Map<string, Keying>();
  const kinds = await admin.survey(name, ({ limit }, keys) => {
    keyings.set(limit.id, keys.reduce(learn, keyings.get(limit.id) ?? {}));
  });
  if (declared && !kinds.some(({ limit }) => limit.id === declared.limit.id))
    kinds.push({ ...declared, keys: 0 });

  async function locate({ limit, window, keys }: Survey): Promise<Target[]> {
    const { header = flags.header?.toLowerCase(), ranges, subnet: seen } = keyings.get(limit.id) ?? {};
    const subnet = (flag === undefined ? seen : undefined) ?? readSubnetFlag(flag);
    const network = addressKey(address, subnet);
    const usual = spellings(typed, network === UNKNOWN_CLIENT ? undefined : network, header).map(readKey);
    // The app's own keyGenerator may have stored an address as it was written.
    for (const key of new Set([readKey(typed), ...usual, readKey(fromPrintable(typed))])) {
      const own = await admin.recall(limit, key);
      if (own !== undefined) return [{ limit: own, window, keys, key, held: true }];
    }
    // A block on a range that is not the limit's own would seem to work, and refuse nobody.
    if (bits === undefined ? IPV4_RANGE.test(address) && !ranges : Number(bits) !== subnet) {
      const ipv6 = subnet === false ? 'address' : `/${subnet}`;
      throw usageError(
        `${typed} is not one client: "${name}" counts each IPv4 address and IPv6 ${ipv6} apart`,
      );
    }
    return usual.map((key) => ({ limit, window, keys, key, held: false }));
  }
  return (await Promise.all(kinds.map(locate))).flat();
}

/** Under a header, an address may be a client that sends none, or the value itself, as with X-Real-IP. */
function spellings(typed: string, network: string | undefined, header: string | undefined): string[] {
  if (header === undefined || parseHeaderKey(typed)) return [network ?? typed];
  const hashed = valueKey(header, typed.trim(), 'utf8');
  return network === undefined ? [hashed] : [fallbackKey(header, network), hashed];
}

function learn(keying: Keying, key: string): Keying {
  const { header, address: plain = key } = parseHeaderKey(key) ?? {};
  keying.header ??= header;
  keying.ranges ||= IPV4_RANGE.test(key);
  const [, address, bits] = (keying.subnet === undefined && NETWORK.exec(plain)) || [];
  const subnet = bits !== undefined && Number(bits);
  if (address !== undefined && addressKey(address, subnet) === plain) keying.subnet = subnet;
  return keying;
}
