import type { IncomingMessage } from 'node:http';
import { addressKey, hopOf } from 'sluicegate/internal';
import type { RulesFile, Visit } from '../rules';
import { hostOf, splitUrl } from '../rules/normalise';
import { note } from '../terminal';

const NOT_ASCII = /[^ -~]/;

/** Envoy's `path_prefix`, with or without a final slash, before the path's own. */
const ENVOY_PREFIX = /^\/check(?!\/nginx(?:\?|$))\/?(?=\/)/;

/** The parts of a request that choose its rules, with the option that asks for each and the usual header. */
const PARTS = [
  { part: 'uri', option: 'path', header: 'X-Forwarded-Uri' },
  { part: 'method', option: 'method', header: 'X-Forwarded-Method' },
  { part: 'host', option: 'host', header: 'X-Forwarded-Host' },
] as const;

/** What one kind of proxy says about its client's request. */
interface Description extends Pick<Visit, 'uri' | 'method' | 'host'> {
  readonly from: 'X-Forwarded' | 'X-Original-URL' | 'the path after /check';
}

type HeaderValues = Record<string, string | undefined>;

/**
 * Makes the reader of what a proxy says about its client's request. Where that is too little to choose the
 * rules by, or ambiguous, the reader answers with the reason: a guess would let requests through uncounted.
 */
export function forwardedReader(file: RulesFile): (req: IncomingMessage) => Visit | string {
  const { rules, trustProxy, ipv6Subnet } = file;
  const needed = PARTS.filter(({ option }) =>
    rules.some((rule) => rule[option === 'method' ? 'methods' : option]),
  );
  const single = new Set([
    ...needed.map(({ header }) => header.toLowerCase()),
    ...rules.flatMap((rule) => rule.header ?? []),
  ]);
  let warned = false;

  return (req) => {
    const headers = req.headers as HeaderValues;
    for (const name of single) {
      // Node joins repeats, so junk in a second line would make a new key of one that the backend accepts.
      const value = headers[name];
      if (typeof value === 'string' && value.includes(', ') && req.headersDistinct[name]!.length > 1) {
        return `${name} was sent more than once`;
      }
    }

    const usual = fromForwardedHeaders(headers, trustProxy);
    const envoy = fromEnvoy(req);
    const described = envoy ?? fromIngressNginx(headers) ?? usual;
    for (const { part, option, header } of needed) {
      const [value, claimed] = [described[part], usual[part]];
      if (!value) return `${header} is missing, and a rule has a ${option}`;
      // A proxy overwrites its own headers and passes on those of other proxies, so either may be a client's.
      const agree = !claimed || claimed === value || (part === 'host' && hostOf(claimed) === hostOf(value));
      if (!agree) return `${header} and ${described.from} disagree about the ${option}`;
    }

    const client = hopOf(headers['x-forwarded-for'], trustProxy);
    if (envoy && client === undefined && trustProxy > 0 && !warned) {
      warned = true;
      note('Envoy sent no X-Forwarded-For, so all its clients count as one. Add it to allowed_headers');
    }
    const ip = client ?? req.socket.remoteAddress;
    const { method, uri, host } = described;
    return {
      method,
      // Node reads each byte of a header as one character.
      uri: uri && NOT_ASCII.test(uri) ? Buffer.from(uri, 'latin1').toString() : uri,
      host,
      address: addressKey(ip, ipv6Subnet),
      ip,
      headers,
    };
  };
}

function fromForwardedHeaders(headers: HeaderValues, trustProxy: number): Description {
  return {
    from: 'X-Forwarded',
    uri: headers['x-forwarded-uri'],
    method: headers['x-forwarded-method'],
    host: hopOf(headers['x-forwarded-host'], trustProxy || 1),
  };
}

/** ingress-nginx sends both headers. Some gateways add `X-Original-URL` alone, which is not about this hop. */
function fromIngressNginx(headers: HeaderValues): Description | undefined {
  const { 'x-original-url': url, 'x-original-method': method } = headers;
  return url && method ? { from: 'X-Original-URL', method, ...splitUrl(url) } : undefined;
}

/** Envoy repeats the client's method and host, and puts its prefix before the path. */
function fromEnvoy({ url = '', method, headers }: IncomingMessage): Description | undefined {
  if (!ENVOY_PREFIX.test(url)) return undefined;
  return { from: 'the path after /check', uri: url.replace(ENVOY_PREFIX, ''), method, host: headers.host };
}
