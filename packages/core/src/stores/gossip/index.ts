import { background } from '../../base/background';
import { invalidOption, SluicegateError } from '../../base/errors';
import {
  readCount,
  readDuration,
  readFunction,
  rejectUnknown,
  type Count,
  type Duration,
} from '../../base/options';
import { warnOnce } from '../../base/warn-once';
import { ProcessClock } from '../memory/clock';
import type { Store } from '../store';
import { builtins } from './builtins';
import { Messenger } from './messenger';
import { codecFor, type PacketHead } from './packet';
import { addressOf, readPeers, resolver } from './peers';
import { Replica } from './replica';

export interface GossipStoreOptions {
  /** The UDP port to listen on, and that of any peer that names none. Each process on a host needs its own. */
  port: Count;
  /** Every process of the fleet, as `host` or `host:port`. A DNS name stands for all of its addresses. */
  peers: string | readonly string[];
  /** The same for the whole fleet: 16 characters or more, such as the output of `openssl rand -hex 32`. */
  secret: string;
  /** The IP address to listen on. Default `'0.0.0.0'`; for an IPv6 fleet use `'::'`. */
  host?: string;
  /** How often peers are told what was spent. Default 100 ms. */
  interval?: Duration;
  /** The most entries to hold: one for each key, process and hundredth of a window in use. Default 100,000. */
  maxEntries?: Count;
  /** Returns milliseconds. Default `Date.now`. */
  clock?: () => number;
}

export interface GossipStore extends Store<false> {
  /** Resolves once it listens. If the port is taken it rejects, which ends the process unless you catch it. */
  readonly ready: Promise<void>;
  /** Tells the peers what is still untold, and frees the port. The store then limits by itself. */
  close(): Promise<void>;
}

const OPTIONS = ['port', 'peers', 'secret', 'host', 'interval', 'maxEntries', 'clock'];
const LEAST_SECRET_LENGTH = 16;
const LOOK_UP_EVERY_MS = 5000;
/** DNS may take this long to list a process that has just started. */
const STRANGER_MS = 15_000;

/**
 * Shares limits among processes that have no Redis. Each decides by itself, synchronously, and tells the others
 * over UDP, so together they may admit a little more than the limit.
 *
 * @example const store = gossipStore({ port: 7946, peers: 'api.internal', secret });
 */
export function gossipStore(options: GossipStoreOptions): GossipStore {
  rejectUnknown('the options of gossipStore', options, OPTIONS);
  const { crypto, dgram, net } = builtins();
  const port = readCount('port', options.port, 1, 65_535);
  const { host = '0.0.0.0' } = options;
  const family = net.isIP(host);
  if (family === 0) throw invalidOption('host', host, 'an IP address of this machine');
  const resolve = resolver(readPeers(options.peers, port, family), family);
  const codec = codecFor(readSecret(options.secret));
  const intervalMs = readDuration('interval', options.interval ?? 100);
  if (intervalMs > 60_000) throw invalidOption('interval', options.interval, 'a minute or less');
  const replica = new Replica({
    origin: crypto.randomInt(1, 2 ** 48),
    intervalMs,
    maxEntries: readCount('maxEntries', options.maxEntries ?? 100_000, 100, 10_000_000),
    clock: new ProcessClock(readFunction('clock', options.clock)),
  });

  const socket = dgram.createSocket(family === 6 ? 'udp6' : 'udp4').unref();
  let peers: string[] = [];
  let stranger: PacketHead | undefined;
  let closing: Promise<void> | undefined;

  const advise = (code: string, message: string): void => warnOnce(replica, { code, message });

  const messenger = new Messenger(replica, codec, (packet, address) => {
    const [peerPort, ip] = address.split(' ');
    socket.send(packet, Number(peerPort), ip, (error) => {
      if (error) advise('GOSSIP_SEND', `gossipStore cannot reach a peer: ${error.message}`);
    });
  });

  socket.on('message', (packet, source) => {
    const message = codec.open(packet);
    const address = addressOf(source.address, source.port);
    const listed = peers.includes(address);
    if (message === undefined) {
      if (listed)
        advise('GOSSIP_SECRET', `gossipStore cannot read ${source.address}: is its secret the same?`);
      return;
    }
    messenger.receive(message, address);
    if (replica.clock.leadMs > 0) {
      const lead = `${replica.clock.leadMs / 1000} s ahead of this one`;
      advise('GOSSIP_CLOCK', `The clock of ${source.address}, or of a peer that it has heard, is ${lead}`);
    }
    if (listed || message.origin === replica.settings.origin) return;
    // One is watched at a time, and one that has gone quiet or been listed makes way.
    if (stranger === undefined || message.sentAt - stranger.sentAt > 2 * STRANGER_MS) stranger = message;
    if (message.origin === stranger.origin && message.sentAt - stranger.sentAt > STRANGER_MS) {
      const who = `${source.address} port ${source.port}`;
      advise('GOSSIP_STRANGER', `gossipStore tells ${who} nothing, since it is not among peers: add it`);
    }
  });

  const startRounds = background(() => (closing ? undefined : (messenger.round(), intervalMs)));
  const startLookUp = background(() => void (closing ?? lookUp()));

  async function lookUp(): Promise<void> {
    messenger.setPeers((peers = await resolve()));
    startLookUp(LOOK_UP_EVERY_MS);
  }

  const listening = new Promise<void>((resolve, reject) => {
    // Without `exclusive`, the workers of a cluster would share one socket and each hear only a part.
    socket.on('error', reject).bind({ port, address: host, exclusive: true }, resolve);
  });
  const ready = listening.then(
    async () => {
      await lookUp();
      startRounds(0);
    },
    (cause: Error) => {
      closing ??= Promise.resolve();
      socket.close();
      const message = `gossipStore cannot listen on port ${port}: ${cause.message}`;
      throw new SluicegateError('INVALID_OPTION', message, 'port', { cause });
    },
  );

  async function close(): Promise<void> {
    if (!(await listening.then(() => true).catch(() => false))) return;
    await ready;
    messenger.round();
    // Packets reach the system only after this turn of the event loop.
    await new Promise(setImmediate);
    await new Promise<void>((resolve) => socket.close(resolve));
  }

  return Object.assign(replica, { ready, close: () => (closing ??= close()) });
}

/** Space around it is dropped, since a secret read from a file ends in a newline and one from a variable does not. */
function readSecret(secret: unknown): string {
  if (typeof secret === 'string' && secret.trim().length >= LEAST_SECRET_LENGTH) return secret.trim();
  const found = typeof secret === 'string' ? `${secret.trim().length}` : typeof secret;
  const message = `secret must be text of ${LEAST_SECRET_LENGTH} characters or more, not ${found}`;
  throw new SluicegateError('INVALID_OPTION', message, 'secret');
}
