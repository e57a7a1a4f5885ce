import { IPv6 } from 'ipaddr.js';

/** The one key of every client whose address is missing or is not an address. */
export const UNKNOWN_CLIENT = 'unknown';

const OCTET = '(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const DOTTED = `(?:${OCTET}\\.){3}${OCTET}`;
const PLAIN_IPV4 = new RegExp(`^${DOTTED}$`);
const DRESSED_IPV4 = new RegExp(`^(?:::ffff:)?(${DOTTED})(?::\\d{1,5})?$`);
const BRACKETED = /^\[(.*)\](?::\d{1,5})?$/;
const NAT64 = IPv6.parse('64:ff9b::');
const MAX_LENGTH = 80;

/**
 * The key of a client address: IPv4 as it is, however it was wrapped, and IPv6 as its network, since one
 * subscriber holds all of that. Ports and zones are dropped.
 *
 * @example addressKey('2001:DB8:0:12ab::7') === '2001:db8:0:1200::/56'
 */
export function addressKey(address: string | undefined, ipv6Subnet: number | false = 56): string {
  if (typeof address !== 'string' || address.length > MAX_LENGTH) return UNKNOWN_CLIENT;
  if (PLAIN_IPV4.test(address)) return address;
  const ipv4 = DRESSED_IPV4.exec(address);
  if (ipv4 !== null) return ipv4[1]!;

  const text = BRACKETED.exec(address)?.[1] ?? address;
  if (!IPv6.isValid(text)) return UNKNOWN_CLIENT;
  const ipv6 = IPv6.parse(text);
  // A translator puts the whole IPv4 internet in one network, with each client in the last 32 bits.
  if (ipv6.isIPv4MappedAddress() || ipv6.match(NAT64, 96)) return ipv6.toByteArray().slice(12).join('.');
  const bits = ipv6Subnet === false ? 128 : ipv6Subnet;
  const groups = ipv6.parts.map((group, i) => group & ~(0xffff >> Math.min(16, Math.max(0, bits - 16 * i))));
  return new IPv6(groups).toRFC5952String() + (ipv6Subnet === false ? '' : `/${bits}`);
}
