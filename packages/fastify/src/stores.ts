import type { FastifyInstance } from 'fastify';
import {
  memoryStore,
  readCount,
  readDuration,
  scoped,
  unsupported,
  wrapStore,
  type Store,
} from 'sluicegate/internal';
import { fromCustomStore } from './custom-store';
import type { CustomStore, CustomStoreClass } from './custom-store-types';
import type { GateOptions, RateLimitOptions } from './options';
import { withPenalties } from './penalties';

const appNumbers = new WeakMap<object, number>();
let apps = 0;

/** The same for every scope of one app. */
function numberOf({ server }: FastifyInstance): number {
  if (!appNumbers.has(server)) appNumbers.set(server, ++apps);
  return appNumbers.get(server)!;
}

/** The stores that the limits of one registration share. */
export class Stores {
  readonly #stores = new Map<unknown, Map<string, unknown>>();

  constructor(
    private readonly app: FastifyInstance,
    private readonly defaults: RateLimitOptions,
    private readonly isGlobal: boolean,
  ) {}

  /** The options that put a gate on its store. `route` is unset for the global limit. */
  choose(options: RateLimitOptions, route?: object): GateOptions {
    const { store: given, ban = -1, continueExceeding = false, exponentialBackoff = false } = options;
    if (typeof given === 'function') {
      return fromCustomStore(this.#customStore(given, options, route), options, Number(ban));
    }
    const store = given ?? this.#builtInStore(options);
    if (ban === -1 && !continueExceeding && !exponentialBackoff) return { store };
    if (options.limits !== undefined) {
      throw unsupported(
        'limits',
        'ban, continueExceeding and exponentialBackoff need one limit: use lockout',
      );
    }
    return {
      store: withPenalties(store, { ban: Number(ban), continueExceeding, exponentialBackoff }),
      // The wrapper numbers its unnamed limits apart from those of the store inside it.
      scope: scoped(options, 'strict').scope,
    };
  }

  #builtInStore({ redis, nameSpace, skipOnError, cache, groupId, name }: RateLimitOptions): Store {
    if (!redis) {
      const make = (): Store => memoryStore({ maxKeys: cache });
      if (groupId) return this.#once('group', groupId, make);
      if (cache === undefined) return this.#once('memory', '', make);
      return name === undefined ? make() : this.#once('name', name, make);
    }
    const prefix = nameSpace ?? 'fastify-rate-limit-';
    const onFailure = skipOnError ? 'allow' : 'local';
    return this.#once(redis, onFailure + prefix, () => {
      // eslint-disable-next-line @typescript-eslint/no-require-imports -- most apps never load it
      const { redisStore } = require('sluicegate/redis') as typeof import('sluicegate/redis');
      const store = redisStore({ client: redis as never, prefix, onFailure });
      // Unnamed limits are numbered within a namespace. Apps in one process share counters, as those in two do.
      const namespace = `${store.namespace} app ${numberOf(this.app)}`;
      return Object.assign(
        wrapStore(store, (op) => store.apply(op)),
        { namespace },
      );
    });
  }

  #customStore(Class: CustomStoreClass, options: RateLimitOptions, routeInfo?: object): CustomStore {
    const parent = this.#once(Class, '', () => new Class(this.#storeParams(this.defaults)));
    if (routeInfo === undefined) return parent;
    const child = (): CustomStore => parent.child({ ...this.#storeParams(options), routeInfo } as never);
    return options.groupId ? this.#once(parent, options.groupId, child) : child();
  }

  #storeParams({ limit = 1000, window = 60_000, store, scope, ...options }: RateLimitOptions): object {
    return {
      global: this.isGlobal,
      hook: 'onRequest',
      allowList: null,
      ban: -1,
      skipOnError: false,
      continueExceeding: false,
      exponentialBackoff: false,
      enableDraftSpec: false,
      ...options,
      max: typeof limit === 'function' ? (options.max ?? limit) : readCount('limit', limit),
      timeWindow:
        typeof window === 'function' ? (options.timeWindow ?? window) : readDuration('window', window),
    };
  }

  #once<T>(owner: unknown, id: string, make: () => T): T {
    const made = this.#stores.get(owner) ?? new Map<string, unknown>();
    if (!made.has(id)) this.#stores.set(owner, made.set(id, make()));
    return made.get(id) as T;
  }
}
