/* eslint-disable @typescript-eslint/no-require-imports */
import { unsupported } from '../../base/errors';

/** Loaded on first use. The `try` also tells bundlers for other runtimes that these may be missing. */
export function builtins() {
  try {
    return {
      crypto: require('node:crypto') as typeof import('node:crypto'),
      dgram: require('node:dgram') as typeof import('node:dgram'),
      dns: require('node:dns/promises') as typeof import('node:dns/promises'),
      net: require('node:net') as typeof import('node:net'),
    };
  } catch {
    throw unsupported('store', `gossipStore needs Node's UDP sockets, which this runtime lacks`);
  }
}
