export type Argument = string | Buffer;

export type Run = (
  command: 'eval' | 'evalsha',
  script: string,
  keys: string[],
  args: Argument[],
) => Promise<Buffer>;

/** All that the store needs of a client. It handles no events and changes no settings. */
export interface Connection {
  readonly cluster: boolean;
  /** Whether a command would go out now, rather than wait in the client's queue. */
  ready(): boolean;
  /** Whether its first connection is still being made, and has not failed. */
  opening(): boolean;
  /** Whether the client has stopped trying to connect. */
  closed(): boolean;
  /** The address of the server that holds keys beginning with `root`. */
  nodeOf(root: string): string;
  readonly run: Run;
  /** For a Cluster slot that is migrating. The client does not send this call again if its connection drops. */
  readonly runPiece: Run;
}
