import { detach } from '../../base/key';

/** An app has few proxies. The bound is for one that trusts so many that clients can make routes up. */
const MAX_ROUTES = 1000;
const MAX_ROUTE_LENGTH = 256;

/**
 * Saves asking a framework for `ip`, which parses the address of every proxy again for each request.
 *
 * A route is the peer of the socket, and what follows the first address of `X-Forwarded-For`. A framework that
 * has once believed the first address on a route trusts every hop of it, and so will believe any other. That
 * holds only while its trust cannot vary. Nothing is kept of clients, so a flood of them costs no memory.
 */
export class KnownRoutes {
  readonly #hopsByPeer = new Map<string, Set<string>>();
  #size = 0;

  /** What `request.ip` is, given the request's peer and `X-Forwarded-For`. */
  addressOf(request: { readonly ip?: string }, peer: string | undefined, forwarded: unknown) {
    if (forwarded === undefined) return peer;
    if (typeof forwarded !== 'string' || peer === undefined) return request.ip;
    const comma = forwarded.indexOf(',');
    const first = comma === -1 ? forwarded : forwarded.slice(0, comma);
    const hops = comma === -1 ? '' : forwarded.slice(comma);
    if (first === '' || first.trim() !== first) return request.ip;
    if (this.#hopsByPeer.get(peer)?.has(hops)) return first;

    const { ip } = request;
    // If the first address is on the route too, the framework may have stopped there.
    if (ip === first && first !== peer && !hops.includes(first)) this.#learn(peer, hops);
    return ip;
  }

  #learn(peer: string, hops: string): void {
    if (hops.length > MAX_ROUTE_LENGTH) return;
    if (++this.#size > MAX_ROUTES) {
      this.#hopsByPeer.clear();
      this.#size = 1;
    }
    this.#hopsByPeer.set(peer, (this.#hopsByPeer.get(peer) ?? new Set<string>()).add(detach(hops)));
  }
}

/** Unlike the descriptors of `Object`, this follows the chain of prototypes, and allocates nothing. */
const lookUpGetter = Reflect.get(Object.prototype, '__lookupGetter__') as (name: string) => unknown;

/**
 * Makes the test of whether a request's `ip` is still the framework's own getter. An app may have replaced that
 * anywhere, and before we were loaded, so only its source tells. One that is not recognised is always asked.
 */
export function stockIpTest(source: RegExp): (request: object) => boolean {
  let last: unknown;
  let isStock = false;
  return (request) => {
    const getter = lookUpGetter.call(request, 'ip');
    if (getter !== last) isStock = source.test(String((last = getter)).replace(/[\s;]/g, ''));
    return isStock;
  };
}
