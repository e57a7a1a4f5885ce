import type { Store } from '../stores/store';

/** Advice for the operator, given once. */
export interface Advice {
  readonly code: string;
  readonly message: string;
}

/** All that the gate needs to know of a framework. An adapter implements this and sends the refusal. */
export interface Framework<Req, Res> {
  /** The limit when none is given. */
  readonly defaultLimit: number;
  /** Makes the store when none is given, if a plain memory store will not do. */
  readonly defaultStore?: () => Store;
  /** What `X-RateLimit-Reset` means to this framework's users. */
  readonly legacyReset: 'epoch' | 'seconds';
  /** The framework's own idea of the client's address, so that its trust-proxy setting rules. Read once. */
  address(req: Req, res: Res): string | undefined;
  /** What is wrong with the proxy settings, as far as this request shows. */
  checkProxy?(req: Req): Advice | undefined;
  /** What to call a lone limit in this request's headers and problem, if not its name. */
  readonly policyName?: (req: Req, res: Res) => string | PromiseLike<string>;
  /** Should drop advice that this app has had already. */
  advise(req: Req, advice: Advice): void;
  /** Read and write the request's `rateLimit`. */
  getInfo(req: Req): unknown;
  setInfo(req: Req, info: unknown): void;
  headersSent(res: Res): boolean;
  readonly setHeader: (res: Res, name: string, value: string) => void;
  /** Calls back once, with the status or with `undefined` after a hang-up, even if that is in the past. */
  onEnd(req: Req, res: Res, callback: (status: number | undefined) => void): void;
}

/** What a callback threw, in a form that Express and Fastify cannot take for "carry on". */
export function asFailure(thrown: unknown): Error {
  return (thrown as Error) || new Error('A callback of the rate limiter failed without a reason');
}

interface Connection {
  readonly destroyed?: boolean;
  on(event: 'close', listener: () => void): unknown;
}

/** The part of Node's `ServerResponse`, for HTTP/1 or 2, that tells how a response ended. */
export interface NodeResponse {
  readonly statusCode: number;
  readonly writableEnded: boolean;
  readonly destroyed?: boolean;
  readonly socket?: Connection | null;
  /** HTTP/2 only, where the response has no `destroyed` of its own. */
  readonly stream?: Connection;
  readonly req?: { readonly socket?: Connection | null };
  on(event: 'finish' | 'close', listener: () => void): unknown;
}

/** `onEnd` for frameworks on Node's HTTP server. */
export function onNodeResponseEnd(res: NodeResponse, callback: (status: number | undefined) => void): void {
  // A pipelined response that waits behind another has no socket yet, and emits nothing on a hang-up.
  const connection = res.socket === null ? res.req?.socket : undefined;
  let ended = false;
  const end = (): void => {
    if (ended) return;
    ended = true;
    if (connection) pipelined.get(connection)?.delete(end);
    callback(res.writableEnded ? res.statusCode : undefined);
  };
  if (res.writableEnded || res.destroyed || (connection ?? res.stream)?.destroyed) return end();
  res.on('finish', end);
  res.on('close', end);
  if (connection) waitingOn(connection).add(end);
}

const pipelined = new WeakMap<Connection, Set<() => void>>();

/** One listener serves a connection, however many requests a client sends down it. */
function waitingOn(connection: Connection): Set<() => void> {
  const waiting = pipelined.get(connection) ?? new Set();
  if (!pipelined.has(connection)) {
    pipelined.set(connection, waiting);
    connection.on('close', () => waiting.forEach((end) => end()));
  }
  return waiting;
}
