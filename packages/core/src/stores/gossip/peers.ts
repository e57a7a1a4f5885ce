import { invalidOption, warn } from '../../base/errors';
import { builtins } from './builtins';

/** Every process tells every other, so traffic grows with the square of the fleet. */
const MAX_PEERS = 256;

interface PeerName {
  /** An IP address or a DNS name. */
  readonly host: string;
  readonly port: number;
}

/** Reads `host`, `host:port` and `[IPv6]:port`, from a list or from text with commas or spaces between them. */
export function readPeers(peers: unknown, ownPort: number, family: number): PeerName[] {
  const { isIP } = builtins().net;
  const listed: unknown = typeof peers === 'string' ? peers.split(/[\s,]+/).filter(Boolean) : peers;
  // An empty list is a fleet of one, but empty text is a variable that nobody set.
  if (!Array.isArray(listed) || (listed.length === 0 && listed !== peers) || listed.length > MAX_PEERS) {
    throw invalidOption('peers', peers, `a DNS name or a list of up to ${MAX_PEERS} addresses`);
  }
  return listed.map((peer: unknown) => {
    const text = typeof peer === 'string' ? peer.trim() : '';
    const address = `udp://${isIP(text) === 6 ? `[${text}]` : text}`;
    const url = /^[\w.:[\]-]+$/.test(text) && URL.canParse(address) ? new URL(address) : undefined;
    const host = url?.hostname.replace(/^\[|\]$/g, '') ?? '';
    if (url === undefined || url.port === '0' || (/^[\d.]*$/.test(host) && !isIP(host))) {
      throw invalidOption('peers', peer, `addresses or names, such as '10.0.0.2' or 'api.internal:7946'`);
    }
    if ((isIP(host) || family) !== family) throw invalidOption('peers', peer, `IPv${family}, as host is`);
    return { host, port: Number(url.port || ownPort) };
  });
}

/** How a peer is known, both in the list and as the source of a packet. */
export function addressOf(ip: string, port: number): string {
  return `${port} ${ip}`;
}

/** Returns a function that looks the names up. A name that fails keeps the addresses that it last had. */
export function resolver(names: readonly PeerName[], family: number): () => Promise<string[]> {
  const { dns } = builtins();
  const known: string[][] = names.map(() => []);
  const failed = new Set<string>();

  async function lookUp({ host, port }: PeerName, i: number): Promise<void> {
    try {
      const found = await dns.lookup(host, { all: true, family });
      known[i] = found.map(({ address }) => addressOf(address, port));
      failed.delete(host);
    } catch (error) {
      if (!failed.has(host)) warn('GOSSIP_LOOKUP', `gossipStore cannot find ${host}: ${String(error)}`);
      failed.add(host);
    }
  }

  return async () => {
    await Promise.all(names.map(lookUp));
    return known.flat();
  };
}
