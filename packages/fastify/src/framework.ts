import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { warnOnce, watchNodeResponse, type Advice, type Framework, type Store } from 'sluicegate/internal';

export type FastifyFramework = Framework<FastifyRequest, FastifyReply>;

/** Fastify lower-cases a name at every call, which is quick only if there is nothing to change. */
const lowerCase = new Map<string, string>();

export function frameworkOf(app: FastifyInstance): FastifyFramework {
  const log = ({ code, message }: Advice): void => app.log.warn({ code }, message);
  let trust: Trust | undefined;
  return {
    defaultLimit: 1000,
    legacyReset: 'seconds',
    address: (request) => request.ip,
    checkProxy(request) {
      trust ??= trustOf(request);
      if (trust === 'all') return TRUSTS_ALL;
      return trust === 'none' && request.raw.headers['x-forwarded-for'] ? TRUSTS_NONE : undefined;
    },
    advise: (_request, advice) => warnOnce(app.server, advice, hasLogger(app) ? log : undefined),
    getInfo: (request) => request.rateLimit,
    setInfo: (request, info) => void (request.rateLimit = info),
    headersSent: (reply) => reply.raw.headersSent,
    setHeader(reply, name, value) {
      let lower = lowerCase.get(name);
      if (lower === undefined) lowerCase.set(name, (lower = name.toLowerCase()));
      reply.header(lower, value);
    },
    watch: (_request, reply, watcher) => watchNodeResponse(reply.raw, watcher),
  };
}

/** Logs what happens to a store, and returns the functions that stop it. Unheard, a store warns by itself. */
export function logEvents(app: FastifyInstance, { events }: Store): (() => void)[] {
  if (!hasLogger(app)) return [];
  let evicted = false;
  return [
    events.on('down', ({ node, error }) => app.log.error({ node, err: error }, 'Rate limit store is down')),
    events.on('up', ({ node }) => app.log.info({ node }, 'Rate limit store is back')),
    events.on('evicted', ({ name }) => {
      if (!evicted) app.log.warn({ limit: name }, 'Rate limit store is full and forgets keys: raise maxKeys');
      evicted = true;
    }),
  ];
}

/** With logging off, Fastify's logger is a stub without a level. */
function hasLogger(app: FastifyInstance): boolean {
  return app.log.level !== undefined;
}

type Trust = 'none' | 'some' | 'all';

/** Fastify does not tell its `trustProxy`, so this asks how far it would believe a long chain of strangers. */
function trustOf(request: FastifyRequest): Trust {
  const chain = Array<string>(16).fill('192.0.2.1');
  const raw = { socket: { remoteAddress: chain[0] }, headers: { 'x-forwarded-for': chain.join() } };
  const believed: string[] | undefined = Reflect.get(request, 'ips', { raw });
  if (believed === undefined) return 'none';
  return believed.length > chain.length ? 'all' : 'some';
}

const TRUSTS_NONE: Advice = {
  code: 'PROXY_UNTRUSTED',
  message:
    'X-Forwarded-For is ignored, so all clients behind a proxy share one allowance. ' +
    "If there is a proxy, set Fastify's trustProxy to its address or network.",
};

const TRUSTS_ALL: Advice = {
  code: 'PROXY_TRUSTS_ALL',
  message:
    'Any client can choose its address with X-Forwarded-For, and so escape the limit. ' +
    "Set Fastify's trustProxy to your proxy's address or network, not to true.",
};
