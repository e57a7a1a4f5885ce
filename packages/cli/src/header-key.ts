import { createHash } from 'node:crypto';

// The keys of a rule that goes by a header. `serve` makes them, and the other commands find them.

const HEADER_KEY = /^([^=]+)=(?:sha256:[\da-f]{32}|none:(.+))$/;

/** The value is often an API key, so only its hash is kept. Node reads each of its bytes as one character. */
export function valueKey(header: string, value: string, encoding: 'latin1' | 'utf8' = 'latin1'): string {
  return `${header}=sha256:${createHash('sha256').update(value, encoding).digest('hex').slice(0, 32)}`;
}

/** For a request without the header. Nobody can spend this allowance by sending the address as the value. */
export function fallbackKey(header: string, address: string): string {
  return `${header}=none:${address}`;
}

/** `undefined` unless `valueKey` or `fallbackKey` made this key. */
export function parseHeaderKey(key: string): { header: string; address: string | undefined } | undefined {
  const [, header, address] = HEADER_KEY.exec(key) ?? [];
  return header === undefined ? undefined : { header, address };
}
