import type { Cluster, Redis } from 'ioredis';

export const PATIENCE_MS = 3000;

/** Replies from a server that is not ready yet. */
const PASSING = /^(LOADING|BUSY|CLUSTERDOWN|MASTERDOWN|ERR max)/;

/** A failure that waiting may cure, unlike a wrong password. */
export class Unreachable extends Error {}

/**
 * Connects a lazy client and asks one question. If that fails, it ends the client and throws an error that
 * names `address` and the cause. ioredis gives the cause as an event, which its `connect()` would hide.
 */
export async function open<T>(client: Redis | Cluster, address: string, ask: () => Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  // A Cluster says only that it failed, or nothing at all. The first node to fail says why.
  let nodeError: Error | undefined;
  client.once('node error', (error: Error) => (nodeError = error));
  try {
    return await new Promise<T>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`no answer in ${PATIENCE_MS / 1000} s`)), PATIENCE_MS);
      // The listener stays: later failures reach the commands that they affect, and need no second report.
      client.on('error', reject);
      client.connect().then(ask).then(resolve, reject);
    });
  } catch (error) {
    client.disconnect();
    throw explain(nodeError ?? (error as Error), address);
  } finally {
    clearTimeout(timer);
  }
}

function explain(error: NodeJS.ErrnoException, address: string): Error {
  // Redis repeats the arguments of a command that it does not know, which may be a password.
  const cause = error.message.replace(/, with args.*/s, '') || error.code;
  if (error.name === 'ReplyError' && !PASSING.test(error.message)) {
    return new Error(`Redis at ${address} refused the connection: ${cause}`, { cause: error });
  }
  return new Unreachable(`Cannot reach Redis at ${address}: ${cause}`);
}
