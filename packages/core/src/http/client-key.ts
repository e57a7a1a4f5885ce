import { isMissing, readKey, type Key } from '../base/key';
import { after, mapAll, type Maybe } from '../base/maybe';
import type { Keys } from '../limiter/policy';
import { addressKey } from './address';
import { readSubnet, type KeyGenerator, type Settings } from './options';

/** Who a request comes from. */
export interface Identity {
  /** Unset if no limit applies. */
  readonly keys: Keys | undefined;
  /** The key of the limits that have no generator of their own. Unset if there are none. */
  readonly client?: Key;
  /** Whether `client` is the key of an address. */
  readonly byAddress?: boolean;
  /** What the functions of a limit are told that the key is, if not the key itself. */
  readonly shownKey?: Key;
}

/** Some of a gate's limits: those by address, or those with a `keyGenerator`, which may need authentication. */
export type Stage = 'by-address' | 'by-generator';

/** Works out who a request comes from, under each limit. */
export class ClientKeys<Req, Res> {
  constructor(
    private readonly settings: Settings<Req, Res>,
    private readonly limitNames: readonly string[],
    private readonly addressOf: (req: Req, res: Res) => string | undefined,
  ) {}

  /** With a `stage`, the limits of the other get no key, and so do not apply. */
  of(req: Req, res: Res, stage?: Stage): Maybe<Identity> {
    const { ownKeys } = this.settings;
    if (ownKeys === undefined) return this.#includes(stage) ? this.common(req, res) : NOBODY;
    let common: Maybe<Identity> | undefined;
    const commonKey = () => after((common ??= this.common(req, res)), ({ client }) => client);
    const found = mapAll(ownKeys, (own) => {
      if (!this.#includes(stage, own)) return undefined;
      return own ? own(req, res) : commonKey();
    });
    return after(found, (keys) => after(common, (shared) => ({ ...shared, keys: this.#byName(keys) })));
  }

  /** Whether any limit belongs to this stage. */
  has(stage: Stage): boolean {
    return (this.settings.ownKeys ?? [undefined]).some((own) => this.#includes(stage, own));
  }

  /** Who the request comes from, for the limits that have no generator of their own. */
  common(req: Req, res: Res): Maybe<Identity> {
    const { keyGenerator } = this.settings;
    if (keyGenerator === undefined) return after(this.address(req, res), identityOfAddress);
    return after(keyGenerator(req, res), (key) =>
      isMissing(key) ? after(this.address(req, res), identityOfAddress) : identityOfKey(key),
    );
  }

  /** The key of the client's address. */
  address(req: Req, res: Res): Maybe<string> {
    const { ipv6Subnet } = this.settings;
    const address = this.addressOf(req, res);
    if (typeof ipv6Subnet !== 'function') return addressKey(address, ipv6Subnet);
    const whole = addressKey(address, false);
    if (!whole.includes(':')) return whole;
    return after(ipv6Subnet(req, res), (bits) => addressKey(address, readSubnet(bits)));
  }

  #includes(stage: Stage | undefined, own?: KeyGenerator<Req, Res>): boolean {
    return (
      stage === undefined || stage === ((own ?? this.settings.keyGenerator) ? 'by-generator' : 'by-address')
    );
  }

  #byName(keys: readonly (Key | null | undefined)[]): Keys | undefined {
    let byName: Record<string, Key> | undefined;
    for (const [i, key] of keys.entries()) {
      // With no prototype, `__proto__` is a name like any other.
      if (!isMissing(key)) (byName ??= Object.create(null))[this.limitNames[i]!] = key;
    }
    return byName;
  }
}

const NOBODY: Identity = { keys: undefined };

function identityOfAddress(key: string): Identity {
  return { keys: key, client: key, byAddress: true };
}

function identityOfKey(key: Key): Identity {
  // The limiter would take an object for a key under each limit's name. A long string must reach it whole.
  return { keys: typeof key === 'string' ? key : readKey(key), client: key, byAddress: false };
}
