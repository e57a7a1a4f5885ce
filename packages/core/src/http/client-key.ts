import { isMissing, readKey, type Key } from '../base/key';
import { after, isPromise, mapAll, type Maybe } from '../base/maybe';
import type { Advice } from '../base/warn-once';
import type { Keys } from '../limiter/policy';
import { addressKey, addressKeyOrText } from './address';
import { readSubnet, type GateSettings } from './options';

/** Which of a gate's limits: those that go by address alone, or those that have a `keyGenerator`. */
export type Stage = 'by-address' | 'by-generator';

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

/** What `ClientKeys` asks of its gate. */
interface GateHooks<Req, Res> {
  addressOf(req: Req, res: Res): string | undefined;
  advise(req: Req, advice: Advice): void;
}

/** A whole address of the IPv6 internet. */
const GLOBAL_IPV6 = /^[23][\da-f]{3}:[\da-f:]+$/i;

const WHOLE_ADDRESS_KEY: Advice = {
  code: 'WHOLE_ADDRESS_KEY',
  message:
    'keyGenerator gave an IPv6 address as it is, and one client holds very many. ' +
    'Pass it through addressKey, or return nothing to go by address.',
};

/** Works out who a request comes from, under each limit. */
export class ClientKeys<Req, Res> {
  /** The stage of each limit, in order. */
  private readonly stages: readonly Stage[];

  constructor(
    private readonly settings: GateSettings<Req, Res>,
    private readonly limitNames: readonly string[],
    private readonly host: GateHooks<Req, Res>,
  ) {
    const { ownKeys, keyGenerator } = settings;
    this.stages = limitNames.map((_, i) => ((ownKeys?.[i] ?? keyGenerator) ? 'by-generator' : 'by-address'));
  }

  /** With a `stage`, only its limits are given a key. Nor is any given a key that is on the `allowList`. */
  of(req: Req, res: Res, stage?: Stage): Maybe<Identity> {
    const { ownKeys } = this.settings;
    if (stage !== undefined && !this.has(stage)) return { keys: undefined };
    if (ownKeys === undefined) return this.common(req, res);
    let common: Maybe<Identity> | undefined;
    const commonKey = () => after((common ??= this.common(req, res)), ({ keys }) => keys as Key | undefined);
    const found = mapAll([...ownKeys.entries()], ([i, own]) => {
      if (stage !== undefined && this.stages[i] !== stage) return undefined;
      return own ? own(req, res) : commonKey();
    });
    return after(found, (keys) => after(common, (shared) => ({ ...shared, keys: this.#byName(keys) })));
  }

  /** Who the request comes from, for the limits that have no generator of their own. */
  common(req: Req, res: Res): Maybe<Identity> {
    const key = this.settings.keyGenerator?.(req, res);
    if (!isPromise(key)) return this.#identityOf(req, res, key);
    return Promise.resolve(key).then((found) => this.#identityOf(req, res, found));
  }

  /** The key of the client's address. */
  address(req: Req, res: Res): Maybe<string> {
    const { ipv6Subnet } = this.settings;
    const address = this.host.addressOf(req, res);
    if (typeof ipv6Subnet !== 'function') return addressKey(address, ipv6Subnet);
    const whole = addressKey(address, false);
    if (!whole.includes(':')) return whole;
    return after(ipv6Subnet(req, res), (bits) => addressKey(address, readSubnet(bits)));
  }

  /** Whether any limit belongs to this stage. */
  has(stage: Stage): boolean {
    return this.stages.includes(stage);
  }

  isAllowedAddress(req: Req, res: Res): boolean {
    const { allowList } = this.settings;
    return (
      allowList !== undefined && allowList.hasAddresses && allowList.hasAddress(this.host.addressOf(req, res))
    );
  }

  /** The keys of a call from the app, with an address read as it would be from a request. */
  read(keys: Keys): Keys {
    const { limitNames, stages } = this;
    if (typeof keys === 'string') {
      const key = this.#readAddress(keys);
      if (key === keys || !stages.includes('by-generator')) return key;
      return Object.fromEntries(
        limitNames.map((name, i) => [name, stages[i] === 'by-generator' ? keys : key]),
      );
    }
    if (typeof keys !== 'object' || keys === null || Array.isArray(keys)) return keys;
    const entries = Object.entries(keys).map(([name, key]) => {
      const isAddress = typeof key === 'string' && stages[limitNames.indexOf(name)] === 'by-address';
      return [name, isAddress ? this.#readAddress(key) : key];
    });
    return Object.fromEntries(entries);
  }

  #readAddress(text: string): string {
    const { ipv6Subnet } = this.settings;
    return addressKeyOrText(text, typeof ipv6Subnet === 'function' ? false : ipv6Subnet);
  }

  #identityOf(req: Req, res: Res, key: Key | null | undefined): Maybe<Identity> {
    if (isMissing(key)) return after(this.address(req, res), identityOfAddress);
    const { allowList, ipv6Subnet } = this.settings;
    // The limiter would take an object for a key under each limit's name. A long string must reach it whole.
    const keys = typeof key === 'string' ? key : readKey(key);
    if (ipv6Subnet !== false && GLOBAL_IPV6.test(keys) && keys === this.host.addressOf(req, res)) {
      this.host.advise(req, WHOLE_ADDRESS_KEY);
    }
    return { keys: allowList?.hasKey(keys) ? undefined : keys, client: key, byAddress: false };
  }

  #byName(keys: readonly (Key | null | undefined)[]): Keys | undefined {
    let byName: Record<string, Key> | undefined;
    for (const [i, key] of keys.entries()) {
      if (isMissing(key) || this.settings.allowList?.hasKey(key)) continue;
      // With no prototype, `__proto__` is a name like any other.
      (byName ??= Object.create(null))[this.limitNames[i]!] = key;
    }
    return byName;
  }
}

function identityOfAddress(key: string): Identity {
  return { keys: key, client: key, byAddress: true };
}
