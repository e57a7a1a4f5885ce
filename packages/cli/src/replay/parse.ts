import { addressKey, detach } from 'sluicegate/internal';
import { albFormat } from './formats/alb';
import { commonFormat } from './formats/common';
import type { AddressReader, LineContent, Needs } from './formats/format';
import { jsonFormat } from './formats/json';
import { MAX_LINE_LENGTH } from './lines';

export interface ParseOptions extends Needs {
  readonly ipv6Subnet: number | false;
  /** How many proxies have each added an address to a logged `X-Forwarded-For`. */
  readonly trustProxy: number;
}

const MAX_CACHED_ADDRESSES = 100_000;

/** Makes the reader of a log's lines. Each line may be in any of the formats. */
export function lineParser(options: ParseOptions): (text: string, line: number) => LineContent {
  const keyOf = addressReader(options.ipv6Subnet);
  const common = commonFormat(options, keyOf);
  const json = jsonFormat(options, keyOf, options.trustProxy);
  const alb = albFormat(options, keyOf);
  return (text, line) => {
    if (text.length > MAX_LINE_LENGTH) return `it is longer than ${MAX_LINE_LENGTH} characters`;
    return common(text, line) ?? json(text, line) ?? alb(text, line) ?? explain(text);
  };
}

/** Parsing IPv6 takes longer than all the rest of a line, so its results are kept. */
function addressReader(ipv6Subnet: number | false): AddressReader {
  const keys = new Map<string, string>();
  return (address) => {
    if (!address.includes(':') || address.length > 100) return addressKey(address);
    let key = keys.get(address);
    if (key === undefined) {
      if (keys.size >= MAX_CACHED_ADDRESSES) keys.clear();
      keys.set(detach(address), (key = detach(addressKey(address, ipv6Subnet))));
    }
    return key;
  };
}

function explain(text: string): string {
  if (text.includes('\0')) return 'it is not UTF-8 text; decompress or convert it first';
  return 'it is not in the common, combined, JSON or ALB log format';
}
