import { addressKey, detach, UNKNOWN_CLIENT } from 'sluicegate/internal';
import type { Visit } from '../rules';
import { MAX_LINE_LENGTH } from './lines';

export interface LoggedRequest extends Visit {
  address: string;
  readonly timeMs: number;
  readonly line: number;
}

/** How much of each line to read. Every step up takes time. */
export type Detail = 'address' | 'request' | 'headers';

/** The headers that the combined format holds. */
export const LOGGED_HEADERS = ['referer', 'user-agent'];

const QUOTED = String.raw`"([^"\\]*(?:\\.[^"\\]*)*)"`;

/** A user name may hold spaces and brackets, but its quotes are escaped, so the first `] "` ends the time. */
const COMMON = String.raw`^\s*([^\s,]+)\s(.*?)\[([^[\]]{20,40})\]\s+${QUOTED}\s+(?:\d{3}|-)(?!\S)`;
const BRIEF = new RegExp(COMMON, 's');
const FULL = new RegExp(String.raw`${COMMON}(?:\s+\S+\s+${QUOTED}\s+${QUOTED})?`, 's');

const REQUEST_LINE = /^(\S+) +(\S+)/;
const LOCAL_TIME =
  /^(\d\d?)\/([a-z]{3})\/(\d{4}):(\d\d):([0-5]\d):([0-5]\d(?:\.\d+)?) ([+-])(\d\d):?([0-5]\d)$/i;
const ISO_TIME = /^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:?\d\d)$/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** In place of an address: Apache can log a client's name, and nginx logs `unix:` for a socket. */
const NAMED = /^(?:unix:|(?![\d.]+$)[\w.-]{1,128})$/;
const MAX_CACHED_ADDRESSES = 100_000;

/** Reads lines in the common and combined log formats, with or without Apache's leading virtual host. */
export class LogParser {
  readonly #addresses = new Map<string, string>();
  #stamp = '';
  #stampMs = NaN;

  constructor(
    private readonly ipv6Subnet: number | false,
    private readonly detail: Detail,
  ) {}

  /** The request, or why the line holds none. */
  parse(text: string, line: number): LoggedRequest | string {
    if (text.length > MAX_LINE_LENGTH) return `it is longer than ${MAX_LINE_LENGTH} characters`;
    const match = (this.detail === 'headers' ? FULL : BRIEF).exec(text);
    if (match === null) return explain(text);
    const first = match[1]!;
    const stamp = match[3]!;
    if (stamp !== this.#stamp) this.#stampMs = readTime((this.#stamp = stamp));
    const timeMs = this.#stampMs;
    if (!(timeMs >= 0)) return 'its time is not a date with a zone, such as [04/Jan/2027:13:55:36 +0100]';

    let address = this.#keyOf(first);
    let host: string | undefined;
    // A virtual host can be an address too, but is not followed by the `-` of the identity field.
    if (address === UNKNOWN_CLIENT || !match[2]!.startsWith('-')) {
      const fields = match[2]!.trim().split(/\s+/);
      const second = fields.length > 2 ? this.#keyOf(fields[0]!) : UNKNOWN_CLIENT;
      if (second !== UNKNOWN_CLIENT) [host, address] = [first, second];
      else if (address === UNKNOWN_CLIENT) {
        if (fields.length > 2 || !NAMED.test(first)) return "it does not start with the client's address";
        if (first !== '-' && first !== 'unix:') address = first.toLowerCase();
      }
    }
    if (this.detail === 'address') return { timeMs, line, address };
    const request = REQUEST_LINE.exec(match[4]!);
    const headers =
      this.detail === 'headers' ? { referer: sent(match[5]), 'user-agent': sent(match[6]) } : undefined;
    return { timeMs, line, address, host, method: request?.[1], uri: request?.[2], headers };
  }

  /** Parsing IPv6 takes longer than all the rest of a line, so its results are kept. */
  #keyOf(address: string): string {
    if (!address.includes(':') || address.length > 100) return addressKey(address);
    let key = this.#addresses.get(address);
    if (key === undefined) {
      if (this.#addresses.size >= MAX_CACHED_ADDRESSES) this.#addresses.clear();
      this.#addresses.set(detach(address), (key = detach(addressKey(address, this.ipv6Subnet))));
    }
    return key;
  }
}

function sent(header: string | undefined): string | undefined {
  return header === '-' ? undefined : header;
}

/** NaN unless it is a real date. */
function readTime(stamp: string): number {
  const parts = LOCAL_TIME.exec(stamp);
  if (parts === null) return ISO_TIME.test(stamp) ? Date.parse(stamp) : NaN;
  const number = (index: number): number => Number(parts[index]);
  const month = MONTHS.indexOf(parts[2]!.toLowerCase());
  const localMs = Date.UTC(number(3), month, number(1), number(4), number(5), 0, number(6) * 1000);
  if (month === -1 || new Date(localMs).getUTCDate() !== number(1)) return NaN;
  return localMs - (parts[7] === '-' ? -1 : 1) * (number(8) * 60 + number(9)) * 60_000;
}

function explain(text: string): string {
  if (text.includes('\0')) return 'it is not UTF-8 text; decompress or convert it first';
  if (/^\s*\{/.test(text)) return 'it is JSON, not the common or combined log format';
  return 'it is not in the common or combined log format';
}
