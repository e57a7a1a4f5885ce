import { HTTP_OPTIONS, isAddress, pick, scoped, show, SluicegateError } from 'sluicegate/internal';
import type { FastifyFramework } from './framework';
import { Guard } from './guard';
import { headerOptions } from './headers';
import type { GateOptions, RateLimitOptions } from './options';
import type { Stores } from './stores';

/** Makes the guards of one registration, by translating their options for the gate. */
export class Guards {
  /** The limits of each `groupId`, as its first route gave them. */
  readonly #groups = new Map<string, string>();

  constructor(
    private readonly stores: Stores,
    private readonly framework: FastifyFramework,
  ) {}

  /** `route` is unset for the global limit. `scope` tells a route's unnamed limits from those of others. */
  create(given: RateLimitOptions, route?: object, scope?: string): Guard {
    const { groupId } = given;
    const named = groupId ? namedFor(groupId, given) : given;
    const options = scope === undefined ? named : scoped(named, scope);
    const translated: GateOptions = {
      ...pick(options, HTTP_OPTIONS),
      allowList: allowListOf(options),
      ...headerOptions(options),
      ...this.stores.choose(options, route),
    };
    const guard = new Guard(options, translated, this.framework);
    if (groupId) this.#join(groupId, guard);
    return guard;
  }

  #join(groupId: string, { gate }: Guard): void {
    const allowance = gate.limiter.limits.map((limit) => `${limit.id}=${limit.capacity}`).join();
    if ((this.#groups.get(groupId) ?? allowance) !== allowance) {
      const message = `The routes with groupId ${show(groupId)} share one allowance, so need the same limit and window`;
      throw new SluicegateError('CONFLICTING_LIMITS', message, 'groupId');
    }
    this.#groups.set(groupId, allowance);
  }
}

/**
 * Beside a `keyGenerator`, @fastify/rate-limit compares an address with the key, and so does `showKey`. An app
 * that reads its clients from a header and lists 127.0.0.1 does not mean to exempt all that its proxy sends.
 */
function allowListOf({ allowList, keyGenerator }: RateLimitOptions): GateOptions['allowList'] {
  if (!allowList || typeof allowList === 'function') return undefined;
  return keyGenerator ? allowList.filter((entry) => !isAddress(entry as string)) : allowList;
}

/** Limits with one name share their counters. */
function namedFor(groupId: string, options: RateLimitOptions): RateLimitOptions {
  const name = encodeURIComponent(groupId);
  if (options.limits === undefined) return { ...options, name: options.name ?? name };
  return { ...options, limits: options.limits.map((each, i) => ({ name: `${name}-${i}`, ...each })) };
}
