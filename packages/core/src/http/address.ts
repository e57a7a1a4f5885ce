import type { IPv6 } from 'ipaddr.js';

/** The one key of every client whose address is missing or is not an address. */
export const UNKNOWN_CLIENT = 'unknown';

export const DEFAULT_SUBNET = 56;

const OCTET = '(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const DOTTED = `(?:${OCTET}\\.){3}${OCTET}`;
const PLAIN_IPV4 = new RegExp(`^${DOTTED}$`);
const DRESSED_IPV4 = new RegExp(`^(?:::ffff:)?(${DOTTED})(?::\\d{1,5})?$`);
const BRACKETED = /^\[(.*)\](?::\d{1,5})?$/;
const ZONE = /%.*/;
const MAX_LENGTH = 80;

/** The first 96 bits of a mapped address, a translated one (RFC 2765) and one from NAT64 (RFC 6052). */
const IPV4_CARRIERS = [
  [0, 0, 0, 0, 0, 0xffff],
  [0, 0, 0, 0, 0xffff, 0],
  [0x64, 0xff9b, 0, 0, 0, 0],
];

/**
 * The key of a client address: IPv4 as it is, however it was wrapped, and IPv6 as its network, since one
 * subscriber holds all of that. Ports, zones and surrounding space are dropped.
 *
 * @example addressKey('2001:DB8:0:12ab::7') === '2001:db8:0:1200::/56'
 */
export function addressKey(address: string | undefined, ipv6Subnet: number | false = DEFAULT_SUBNET): string {
  if (typeof address !== 'string' || address.length > MAX_LENGTH) return UNKNOWN_CLIENT;
  if (PLAIN_IPV4.test(address)) return address;
  const text = address.trim();
  const ipv4 = DRESSED_IPV4.exec(text);
  if (ipv4 !== null) return ipv4[1]!;

  const ipv6 = parseIPv6((BRACKETED.exec(text)?.[1] ?? text).replace(ZONE, ''));
  if (ipv6 === undefined) return UNKNOWN_CLIENT;
  const { parts } = ipv6;
  // A translator puts the whole IPv4 internet in one network, with each client in the last 32 bits.
  if (IPV4_CARRIERS.some((prefix) => prefix.every((group, i) => group === parts[i]))) {
    return ipv6.toByteArray().slice(12).join('.');
  }
  // In 64:ff9b:1::/48 each operator chooses where the client goes, so every bit may matter.
  if (ipv6Subnet === false || (parts[0] === 0x64 && parts[1] === 0xff9b)) return ipv6.toRFC5952String();
  ipv6.parts = parts.map((group, i) => group & ~(0xffff >> Math.min(16, Math.max(0, ipv6Subnet - 16 * i))));
  return `${ipv6.toRFC5952String()}/${ipv6Subnet}`;
}

/** `addressKey` for callers whose text need not be an address. Such text stays as it is, and so distinct. */
export function addressKeyOrText(text: string, ipv6Subnet?: number | false): string {
  const key = addressKey(text, ipv6Subnet);
  return key === UNKNOWN_CLIENT && typeof text === 'string' ? text : key;
}

let library: typeof import('ipaddr.js') | undefined;

/** Behind most proxies no IPv6 address ever arrives, and start-up need not pay for the parser. */
export function ipaddr(): typeof import('ipaddr.js') {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return (library ??= require('ipaddr.js') as typeof import('ipaddr.js'));
}

function parseIPv6(text: string): IPv6 | undefined {
  if (!text.includes(':')) return undefined;
  try {
    return ipaddr().IPv6.parse(text);
  } catch {
    return undefined;
  }
}
