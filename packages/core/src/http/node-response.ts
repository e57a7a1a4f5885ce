import type { Watcher } from './framework';

interface Closable {
  readonly destroyed?: boolean;
  on(event: 'close', listener: () => void): unknown;
}

const ABANDONED = Symbol('sluicegate.abandoned');

/** The part of Node's `ServerResponse`, for HTTP/1 or 2, that tells how a response ended. */
export interface NodeResponse {
  readonly statusCode: number;
  readonly headersSent: boolean;
  readonly writableEnded: boolean;
  readonly destroyed?: boolean;
  readonly socket?: Closable | null;
  /** HTTP/2 only, where the response has no `destroyed` of its own, and that of a HEAD emits no `close`. */
  readonly stream?: Closable;
  readonly req?: { readonly socket?: Closable | null };
  on(event: string | symbol, listener: () => void): unknown;
  emit(event: string | symbol): unknown;
}

/** `watch` for frameworks on Node's HTTP server. */
export function watchNodeResponse(res: NodeResponse, watcher: Watcher): void {
  // A pipelined response that waits behind another has no socket yet, and emits nothing on a hang-up.
  const connection = res.socket === null ? res.req?.socket : undefined;
  let closed = false;
  const close = (): void => {
    if (closed) return;
    closed = true;
    if (connection) pipelined.get(connection)?.delete(close);
    if (res.writableEnded || res.headersSent) return watcher.ended(res.statusCode);
    awaitAnswer(res, watcher);
    watcher.hungUp();
  };
  if (res.writableEnded || res.destroyed || (connection ?? res.stream)?.destroyed) return close();
  res.on('finish', close);
  (res.stream ?? res).on('close', close);
  if (connection) waitingOn(connection).add(close);
}

/** Says that a handler has returned. If its client has gone and it has not answered, it never will. */
export function handlerReturned(res: NodeResponse): void {
  res.emit(ABANDONED);
}

const WAYS_TO_ANSWER = ['writeHead', 'write', 'end'] as const;

/** Once its client has gone, a response emits nothing when it is written to. Only the calls themselves tell. */
function awaitAnswer(res: NodeResponse, watcher: Watcher): void {
  const methods = res as unknown as Record<(typeof WAYS_TO_ANSWER)[number], (...args: unknown[]) => unknown>;
  for (const name of WAYS_TO_ANSWER) {
    const original = methods[name];
    methods[name] = (...args) => {
      const result = original.apply(res, args);
      // On a closed HTTP/2 stream, `writeHead` drops the status that it is given.
      watcher.ended(name === 'writeHead' ? Number(args[0]) : res.statusCode);
      return result;
    };
  }
  res.on('pipe', () => watcher.ended(res.statusCode));
  res.on(ABANDONED, () => watcher.ended('unanswered'));
}

const pipelined = new WeakMap<Closable, Set<() => void>>();

/** One listener serves a connection, however many requests a client sends down it. */
function waitingOn(connection: Closable): Set<() => void> {
  const waiting = pipelined.get(connection) ?? new Set();
  if (!pipelined.has(connection)) {
    pipelined.set(connection, waiting);
    connection.on('close', () => waiting.forEach((close) => close()));
  }
  return waiting;
}
