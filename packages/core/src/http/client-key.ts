import { isMissing, readKey, type Key } from '../base/key';
import { after, mapAll, type Maybe } from '../base/maybe';
import type { Keys } from '../limiter/policy';
import { addressKey } from './address';
import type { Framework } from './framework';
import { readSubnet, type Settings } from './options';

/** Works out who a request comes from, under each limit. */
export class ClientKeys<Req, Res> {
  #advised = false;

  constructor(
    private readonly settings: Settings<Req, Res>,
    private readonly framework: Framework<Req, Res>,
  ) {}

  /** `undefined` if no limit applies. */
  of(req: Req, res: Res): Maybe<Keys | undefined> {
    const { ownKeys, limiter } = this.settings;
    if (ownKeys === undefined) return this.#common(req, res);
    let common: Maybe<string> | undefined;
    const found = mapAll(ownKeys, (own) => (own ? own(req, res) : (common ??= this.#common(req, res))));
    return after(found, (keys) => {
      let byName: Record<string, Key> | undefined;
      for (const [i, key] of keys.entries()) {
        // With no prototype, `__proto__` is a name like any other.
        if (!isMissing(key)) (byName ??= Object.create(null))[limiter.limits[i]!.name] = key;
      }
      return byName;
    });
  }

  #common(req: Req, res: Res): Maybe<string> {
    const { keyGenerator } = this.settings;
    if (keyGenerator === undefined) return this.address(req, res);
    return after(keyGenerator(req, res), (key) => (isMissing(key) ? this.address(req, res) : readKey(key)));
  }

  /** The key of the client's address. */
  address(req: Req, res: Res): Maybe<string> {
    const advice = this.#advised ? undefined : this.framework.checkProxy?.(req);
    if (advice !== undefined) {
      this.#advised = true;
      this.framework.advise(req, advice);
    }
    return subnetKey(this.framework.address(req, res), this.settings.ipv6Subnet, req, res);
  }
}

/** `addressKey`, under a subnet that may be chosen for each request. */
export function subnetKey<Req, Res>(
  address: string | undefined,
  ipv6Subnet: Settings<Req, Res>['ipv6Subnet'],
  req: Req,
  res: Res,
): Maybe<string> {
  if (typeof ipv6Subnet !== 'function') return addressKey(address, ipv6Subnet);
  const whole = addressKey(address, false);
  if (!whole.includes(':')) return whole;
  return after(ipv6Subnet(req, res), (bits) => addressKey(address, readSubnet(bits)));
}
