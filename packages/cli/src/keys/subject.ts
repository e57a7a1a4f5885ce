import { addressKey, readKey, UNKNOWN_CLIENT, windowLabelOf } from 'sluicegate/internal';
import type { Admin, Charge, Found, Limit } from 'sluicegate/internal';
import { fallbackKey, parseHeaderKey, valueKey } from '../header-key';
import { fromPrintable } from '../terminal';
import { readSubnetFlag, usageError, type Flags } from '../usage';

export const SUBJECT_HELP = `NAME is the limit's name, as "sluicegate list" shows it. KEY is the client's key, its address in any
spelling, or the value of the header that a rule of "sluicegate serve" goes by. Put -- before a KEY that
starts with a dash.

  --ipv6-subnet BITS   the app's ipv6Subnet; default that of the limit's other keys, else 56`;

export const KEY_HELP = `
  --key KEY            in place of NAME KEY: this client under every limit`;

/** One client under one limit. */
export interface Subject extends Found {
  readonly key: string;
  /** Whether the database holds the key. If not, the amounts are those of another client. */
  readonly held: boolean;
}

export function chargesOf({ limit, key }: Pick<Subject, 'limit' | 'key'>, cost = 1): Charge[] {
  return [{ limit, key, cost }];
}

export function describe({ limit, key }: Subject): string {
  return `${key} under ${limit.name} (${limit.algorithm.name}, ${windowLabelOf(limit)})`;
}

/** How a limit's keys are made, as far as those on record show. */
interface Keying {
  header?: string;
  subnet?: number | false;
  /** The app's own keyGenerator groups IPv4 addresses. */
  ranges?: boolean;
}

const NETWORK = /^([\da-f]*:[\da-f:]*:[\da-f]*)(?:\/(\d{1,3}))?$/i;
const IPV4_RANGE = /^(?:\d{1,3}\.){3}\d{1,3}\/\d\d?$/;

/** The client under each limit that has keys, or each of that name, and under an `idle` one that has none. */
export async function findSubjects(
  admin: Admin,
  name: string | undefined,
  typed: string,
  flags: Flags,
  idle?: Limit,
): Promise<Subject[]> {
  const [, address = typed.trim(), bits] = NETWORK.exec(typed.trim()) ?? [];
  const flag = flags['ipv6-subnet'];
  const keyings = new Map<string, Keying>();
  const found = await admin.survey(name, (limit, keys) => {
    keyings.set(limit.id, keys.reduce(learn, keyings.get(limit.id) ?? {}));
  });
  if (idle && !found.some(({ limit }) => limit.id === idle.id)) found.push({ limit: idle, keys: 0 });

  async function locate({ limit, keys }: Found): Promise<Subject[]> {
    const { header = flags.header?.toLowerCase(), ranges, subnet: seen } = keyings.get(limit.id) ?? {};
    const subnet = (flag === undefined ? seen : undefined) ?? readSubnetFlag(flag);
    const network = addressKey(address, subnet);
    const usual = spellings(typed, network === UNKNOWN_CLIENT ? undefined : network, header).map(readKey);
    // The app's own keyGenerator may have stored an address as it was written.
    for (const key of new Set([readKey(typed), ...usual, readKey(fromPrintable(typed))])) {
      const own = await admin.recall(limit, key);
      if (own !== undefined) return [{ limit: own, keys, key, held: true }];
    }
    // A block on a range that is not the limit's own would seem to work, and refuse nobody.
    const isRange = bits === undefined ? IPV4_RANGE.test(address) && !ranges : Number(bits) !== subnet;
    if (isRange && name === undefined) return [{ limit, keys, key: readKey(typed), held: false }];
    if (isRange) {
      const ipv6 = subnet === false ? 'address' : `/${subnet}`;
      throw usageError(
        `${typed} is not one client: "${name}" counts each IPv4 address and IPv6 ${ipv6} apart`,
      );
    }
    return usual.map((key) => ({ limit, keys, key, held: false }));
  }
  return (await Promise.all(found.map(locate))).flat();
}

/** Under a header, an address may be a client that sends none, or the value itself, as with X-Real-IP. */
function spellings(typed: string, network: string | undefined, header: string | undefined): string[] {
  // A key from a list made on Windows ends in a carriage return.
  if (header === undefined || parseHeaderKey(typed)) return [network ?? typed.replace(/\r$/, '')];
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
