/** Advice for the operator, given once. */
export interface Advice {
  readonly code: string;
  readonly message: string;
}

/** All that the gate needs to know of a framework. An adapter implements this and sends the refusal. */
export interface Framework<Req, Res> {
  /** The limit when none is given. */
  readonly defaultLimit: number;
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

/** The part of Node's `ServerResponse` that tells how a response ended. */
export interface NodeResponse {
  readonly statusCode: number;
  readonly writableEnded: boolean;
  readonly destroyed?: boolean;
  on(event: 'finish' | 'close', listener: () => void): unknown;
}

/** `onEnd` for frameworks on Node's HTTP server. A response that is aborted emits only `close`. */
export function onNodeResponseEnd(res: NodeResponse, callback: (status: number | undefined) => void): void {
  let ended = false;
  const end = (): void => {
    if (ended) return;
    ended = true;
    callback(res.writableEnded ? res.statusCode : undefined);
  };
  if (res.writableEnded || res.destroyed) return end();
  res.on('finish', end);
  res.on('close', end);
}
