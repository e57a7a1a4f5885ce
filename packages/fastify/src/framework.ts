import type { FastifyInstance, FastifyReply, FastifyRequest, RouteHandlerMethod } from 'fastify';
import { fastifyProxies, handlerReturned, warnOnce, watchNodeResponse } from 'sluicegate/internal';
import type { Advice, Framework, Store } from 'sluicegate/internal';

export type FastifyFramework = Framework<FastifyRequest, FastifyReply>;

export function frameworkOf(app: FastifyInstance): FastifyFramework {
  const log = ({ code, message }: Advice): void => app.log.warn({ code }, message);
  return {
    defaultLimit: 1000,
    legacyReset: 'seconds',
    ...fastifyProxies(),
    advise: (_request, advice) => warnOnce(app.server, advice, hasLogger(app) ? log : undefined),
    getInfo: (request) => request.rateLimit,
    setInfo: (request, info) => void (request.rateLimit = info),
    headersSent: (reply) => reply.raw.headersSent,
    lowerCaseHeaders: true,
    setHeader: (reply, name, value) => void reply.header(name, value),
    removeHeader: (reply, name) => void reply.removeHeader(name),
    watch: (_request, reply, watcher) => watchNodeResponse(reply.raw, watcher),
  };
}

/** Fastify sends nothing for an async handler that gives nothing once its client has gone, so we must be told. */
export function reportingReturn(handler: RouteHandlerMethod): RouteHandlerMethod {
  return function (request, reply) {
    // A handler that returns or awaits its reply will answer later. Early versions end that wait at a hang-up.
    let answersLater = false;
    const { then } = reply;
    reply.then = (...callbacks) => {
      answersLater = true;
      then.apply(reply, callbacks);
    };
    const result: unknown = handler.call(this, request, reply);
    const returned = (payload: unknown): void => {
      if (payload === undefined && !answersLater) setImmediate(handlerReturned, reply.raw);
    };
    if (result instanceof Promise) result.then(returned, () => undefined);
    return result;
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
