import type { IncomingMessage } from 'node:http';
import { addressKey } from 'sluicegate/internal';
import type { RulesFile, Visit } from '../rules';

const NOT_ASCII = /[^ -~]/;

/**
 * Makes the reader of what a proxy says about its client's request. Where that is too little to choose the
 * rules by, or ambiguous, the reader answers with the reason: a guess would let requests through uncounted.
 */
export function forwardedReader(file: RulesFile): (req: IncomingMessage) => Visit | string {
  const { rules, trustProxy, ipv6Subnet } = file;
  const required = Object.entries({
    'X-Forwarded-Uri': rules.some((rule) => rule.path) && 'path',
    'X-Forwarded-Method': rules.some((rule) => rule.methods) && 'method',
    'X-Forwarded-Host': rules.some((rule) => rule.host) && 'host',
  })
    .filter(([, option]) => option)
    .map(([name, option]) => [name.toLowerCase(), `${name} is missing, and a rule has a ${option}`] as const);
  const single = [
    ...new Set([...required.map(([name]) => name), ...rules.flatMap((rule) => rule.header ?? [])]),
  ];

  return (req) => {
    const headers = req.headers as Record<string, string | undefined>;
    for (const [name, complaint] of required) if (!headers[name]) return complaint;
    for (const name of single) {
      // Node joins repeats, so junk in a second line would make a new key of one that the backend accepts.
      const value = headers[name];
      if (typeof value === 'string' && value.includes(', ') && req.headersDistinct[name]!.length > 1) {
        return `${name} was sent more than once`;
      }
    }
    const uri = headers['x-forwarded-uri'];
    return {
      method: headers['x-forwarded-method'],
      // Node reads each byte of a header as one character.
      uri: uri && NOT_ASCII.test(uri) ? Buffer.from(uri, 'latin1').toString() : uri,
      host: hopOf(headers['x-forwarded-host'], trustProxy || 1),
      address: addressKey(
        hopOf(headers['x-forwarded-for'], trustProxy) ?? req.socket.remoteAddress,
        ipv6Subnet,
      ),
      headers,
    };
  };
}

/** Each proxy appends what it saw. Anything before the trusted ones is the client's own word. */
function hopOf(list: string | undefined, trusted: number): string | undefined {
  if (!list || trusted === 0) return undefined;
  return list.includes(',') ? list.split(',').slice(-trusted)[0]!.trim() : list;
}
