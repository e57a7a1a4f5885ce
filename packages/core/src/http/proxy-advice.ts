/** Tells when an app believes too few proxies, or too many. Nest runs on Express and on Fastify, so both are here. */
import type { Advice } from '../base/warn-once';

/** The two mistakes, each followed by `how` to put it right in one framework. */
export function proxyAdvice(how: string): Record<'trustsNone' | 'trustsAll', Advice> {
  return {
    trustsNone: {
      code: 'PROXY_UNTRUSTED',
      message: `X-Forwarded-For is ignored, so all clients behind a proxy share one allowance. ${how}`,
    },
    trustsAll: {
      code: 'PROXY_TRUSTS_ALL',
      message: `Any client can choose its address with X-Forwarded-For, and so escape the limit. ${how}`,
    },
  };
}

type HeaderValues = Readonly<Record<string, unknown>>;

export interface ExpressRequest {
  readonly app?: { get(setting: string): unknown };
  readonly headers?: HeaderValues;
}

const EXPRESS = proxyAdvice(
  "Set 'trust proxy' to the number of proxies in front of this app, or to their addresses.",
);

const FORWARDED: Advice = {
  code: 'FORWARDED_IGNORED',
  message: 'Express ignores the Forwarded header. Have the proxy send X-Forwarded-For, or set keyGenerator.',
};

export function checkExpressProxy({ app, headers }: ExpressRequest): Advice | undefined {
  const trust = app?.get('trust proxy');
  if (trust === true) return EXPRESS.trustsAll;
  if (headers?.['x-forwarded-for'] !== undefined) return trust ? undefined : EXPRESS.trustsNone;
  return headers?.forwarded === undefined ? undefined : FORWARDED;
}

export interface FastifyRequest {
  readonly raw: { readonly headers: HeaderValues };
}

const FASTIFY = proxyAdvice(
  "If there is a proxy, set Fastify's trustProxy to its address or network, not to true.",
);

type Trust = 'none' | 'some' | 'all';

/** Makes the check for one app, whose setting cannot change. */
export function fastifyProxyCheck(): (request: FastifyRequest) => Advice | undefined {
  let trust: Trust | undefined;
  return (request) => {
    trust ??= trustOf(request);
    if (trust === 'all') return FASTIFY.trustsAll;
    return trust === 'none' && request.raw.headers['x-forwarded-for'] ? FASTIFY.trustsNone : undefined;
  };
}

/** Fastify does not tell its `trustProxy`, so this asks how far it would believe a long chain of strangers. */
function trustOf(request: FastifyRequest): Trust {
  const chain = Array<string>(16).fill('192.0.2.1');
  const raw = { socket: { remoteAddress: chain[0] }, headers: { 'x-forwarded-for': chain.join() } };
  const believed: string[] | undefined = Reflect.get(request, 'ips', { raw });
  if (believed === undefined) return 'none';
  return believed.length > chain.length ? 'all' : 'some';
}
