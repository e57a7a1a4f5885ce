import { UNKNOWN_CLIENT } from 'sluicegate/internal';
import { QUOTED, REQUEST_LINE, sent, type AddressReader, type LogFormat, type Needs } from './format';
import { readTime } from './time';

/**
 * A user name may hold spaces and brackets, but its quotes are escaped, so the first `] "` ends the time.
 * Traefik gives an upgraded connection the status 0.
 */
const COMMON = String.raw`^\s*([^\s,]+)\s(.*?)\[([^[\]]{20,40})\]\s+${QUOTED}\s+(?:\d{3}|[-0])(?!\S)`;
const BRIEF = new RegExp(COMMON, 's');
const WITH_HEADERS = new RegExp(String.raw`${COMMON}(?:\s+\S+\s+${QUOTED}\s+${QUOTED})?`, 's');

/** In place of an address: Apache can log a client's name, and nginx logs `unix:` for a socket. */
const NAMED = /^(?:unix:|(?![\d.]+$)[\w.-]{1,128})$/;

/** The common and combined log formats, with or without Apache's leading virtual host. */
export function commonFormat(needs: Needs, keyOf: AddressReader): LogFormat {
  const withHeaders = needs.headers.includes('referer') || needs.headers.includes('user-agent');
  const pattern = withHeaders ? WITH_HEADERS : BRIEF;
  // Neighbouring lines mostly have the same time.
  let lastStamp = '';
  let lastMs = NaN;

  return (text, line) => {
    const match = pattern.exec(text);
    if (match === null) return undefined;
    const first = match[1]!;
    const stamp = match[3]!;
    if (stamp !== lastStamp) lastMs = readTime((lastStamp = stamp));
    const timeMs = lastMs;
    if (!(timeMs >= 0)) return 'its time is not a date with a zone, such as [04/Jan/2027:13:55:36 +0100]';

    let address = keyOf(first);
    let ip = first;
    let host: string | undefined;
    // A virtual host can be an address too, but is not followed by the `-` of the identity field.
    if (address === UNKNOWN_CLIENT || !match[2]!.startsWith('-')) {
      const fields = match[2]!.trim().split(/\s+/);
      const second = fields.length > 2 ? keyOf(fields[0]!) : UNKNOWN_CLIENT;
      if (second !== UNKNOWN_CLIENT) [host, ip, address] = [first, fields[0]!, second];
      else if (address === UNKNOWN_CLIENT) {
        if (fields.length > 2 || !NAMED.test(first)) return "it does not start with the client's address";
        if (first !== '-' && first !== 'unix:') address = first.toLowerCase();
      }
    }
    if (needs.detail === 'address') return { timeMs, line, address };
    const request = REQUEST_LINE.exec(match[4]!);
    const headers = withHeaders ? { referer: sent(match[5]), 'user-agent': sent(match[6]) } : undefined;
    return { timeMs, line, address, ip, host, method: request?.[1], uri: request?.[2], headers };
  };
}
