import { invalidOption } from '../base/errors';
import type { Key } from '../base/key';
import { addressKey, ipaddr, UNKNOWN_CLIENT } from './address';

type Range = ReturnType<ReturnType<typeof ipaddr>['parseCIDR']>;

/** The start of an address and then a slash, a star or a second address. Nobody means that as a key. */
const LIKE_A_RANGE =
  /^(?:\d+\.[\d.]*|[\da-f]*:[\da-f]*:[\da-f:.]*)\s*(?:\/|\*|-\s*[\da-f]+[.:]|-\s*\d{1,3}$)/i;

/** Clients that pass uncounted. */
export class AllowList {
  readonly #keys = new Set<string>();
  readonly #addresses = new Set<string>();
  readonly #ranges: Range[] = [];

  /** Each entry is an address in any spelling, a CIDR range, or else a key. */
  constructor(entries: readonly Key[]) {
    if (!Array.isArray(entries as unknown)) {
      throw invalidOption('allowList', entries, 'a list of addresses, CIDR ranges or keys');
    }
    for (const entry of entries) {
      if (!['string', 'number', 'bigint'].includes(typeof entry)) {
        throw invalidOption('allowList', entry, 'a list of which each entry is text or a number');
      }
      const text = String(entry).trim();
      if (isUnsplitList(text)) {
        throw invalidOption('allowList', text, 'a list with an entry of its own for each address or range');
      }
      if (LIKE_A_RANGE.test(text)) this.#ranges.push(readRange(text));
      else if (isAddress(text)) this.#addresses.add(addressKey(text, false));
      else this.#keys.add(text);
    }
  }

  get hasAddresses(): boolean {
    return this.#addresses.size > 0 || this.#ranges.length > 0;
  }

  /** A key is never taken for an address, since a client may be able to choose its key. */
  hasKey(key: Key): boolean {
    return this.#keys.has(String(key));
  }

  hasAddress(address: string | undefined): boolean {
    const whole = addressKey(address, false);
    if (this.#addresses.has(whole)) return true;
    if (this.#ranges.length === 0 || whole === UNKNOWN_CLIENT) return false;
    const parsed = ipaddr()[whole.includes(':') ? 'IPv6' : 'IPv4'].parse(whole);
    return this.#ranges.some((range) => range[0].kind() === parsed.kind() && parsed.match(range));
  }
}

export function isAddress(text: string): boolean {
  return addressKey(text, false) !== UNKNOWN_CLIENT;
}

/** Whether one entry holds several addresses or ranges, as an environment variable may. */
function isUnsplitList(text: string): boolean {
  const parts = text.split(/[\s,;]+/);
  return parts.filter((part) => isAddress(part) || LIKE_A_RANGE.test(part)).length > 1;
}

function readRange(text: string): Range {
  const [, start = '', bits] = /^([^/]+)\/(\d{1,3})$/.exec(text) ?? [];
  // The library alone would also take `10.1/16` and `010.0.0.0/8`, for networks that nobody expects.
  if (!isAddress(start) || !ipaddr().isValidCIDR(text)) {
    throw invalidOption('allowList', text, 'a list whose ranges are like 10.0.0.0/8 or 2001:db8::/32');
  }
  // An IPv4 client is known by its IPv4 address, however that was wrapped.
  const first = addressKey(start, false);
  const wrapsIPv4 = start.includes(':') && !first.includes(':') && Number(bits) >= 96;
  return ipaddr().parseCIDR(wrapsIPv4 ? `${first}/${Number(bits) - 96}` : text);
}
