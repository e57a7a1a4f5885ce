import { invalidOption, show, SluicegateError } from '../base/errors';
import { isMissing, readKey, type Key } from '../base/key';
import { LIMIT_OPTIONS, sized, type Limit, type LimitOptions } from '../limit/limit';
import { after, mapAll, type Maybe } from '../base/maybe';
import { declareLimit } from './names';
import { MAX_COUNT, readCount, readDuration, rejectUnknown, toNumber, type Count } from '../base/options';
import type { Charge } from '../engine/op';
import type { Store } from '../stores/store';

/** One key for every limit, or a key for each limit by name. A limit with no key does not apply. */
export type Keys = Key | { readonly [limitName: string]: Key | null | undefined };

export interface ListedLimitOptions<Args extends unknown[] = never> extends LimitOptions<Args> {
  /** What every request costs under this limit, whatever it costs under the others. */
  cost?: Count;
}

export interface PolicyOptions<Args extends unknown[]> extends LimitOptions<Args> {
  /** Several limits, charged all or none, in place of the options of a single one. */
  limits?: readonly ListedLimitOptions<Args>[];
  /** Goes before the names of unnamed limits: a route, for example. */
  scope?: string;
}

export type ChooserArgs<Context> = [key: string, context: Context];

/** Every request of a decision travels to Redis in one script call, which this keeps short. */
const MAX_LIMITS = 100;

interface Listed<Context> {
  readonly limit: Limit;
  /** As it was last chosen, since making one costs more than a decision. */
  last: Limit;
  readonly options: LimitOptions<ChooserArgs<Context>>;
  readonly cost: number | undefined;
}

export function isCost(cost: unknown): cost is number {
  return Number.isInteger(cost) && (cost as number) >= 0;
}

export function readCost(cost: unknown): number {
  const count = toNumber(cost);
  if (isCost(count)) return count;
  // Rounding would charge 0.1 as 1 or as nothing, and neither is what was asked for.
  const hint = toNumber(cost) % 1 > 0 ? '; round it, or count in a smaller unit' : '';
  const message = `A cost must be a whole number, 0 or more, not ${show(cost)}${hint}`;
  throw new SluicegateError('INVALID_COST', message, 'cost');
}

/** The limits of one limiter. Turns a call's keys and cost into charges. */
export class Policy<Context> {
  readonly limits: readonly Limit[];
  readonly #listed: readonly Listed<Context>[];
  readonly #varies: boolean;

  constructor(options: PolicyOptions<ChooserArgs<Context>>, store: Store) {
    const given = listOf(options);
    const { scope } = options;
    if (scope !== undefined && typeof scope !== 'string') throw invalidOption('scope', scope, 'a string');
    this.#listed = given.map((each, index) => {
      try {
        const limit = declareLimit(store, each, scope);
        // Beside a rate limit, the cost measures work, and concurrency still counts requests.
        const cost = each.cost ?? (limit.algorithm.holdsSlots && given.length > 1 ? 1 : undefined);
        return {
          limit,
          last: limit,
          options: each,
          cost: cost === undefined ? cost : readCount('cost', cost),
        };
      } catch (error) {
        if (given.length === 1 || !(error instanceof SluicegateError)) throw error;
        throw new SluicegateError(error.code, `${error.message} (in limits[${index}])`, error.option);
      }
    });
    this.limits = this.#listed.map((listed) => listed.limit);
    this.#varies = this.limits.some((limit) => limit.varies);
    const twice = this.limits.find(
      ({ name }, i) => this.limits.findIndex((other) => other.name === name) < i,
    );
    if (twice !== undefined) {
      throw new SluicegateError('CONFLICTING_LIMITS', `limits has two named ${show(twice.name)}`, 'name');
    }
  }

  /** Charges for a call that chooses no amounts, and so goes by those of each key's last use. */
  locate(keys: Keys, cost: number): Charge[] {
    const charges: Charge[] = [];
    const byName = typeof keys === 'object' && keys !== null && !Array.isArray(keys) ? keys : undefined;
    const shared = byName === undefined ? readKey(keys) : undefined;
    if (byName !== undefined) this.#checkNames(byName);
    for (const { limit, cost: fixedCost } of this.#listed) {
      const own = byName !== undefined && Object.hasOwn(byName, limit.name) ? byName[limit.name] : undefined;
      const key = shared ?? (isMissing(own) ? undefined : readKey(own));
      if (key !== undefined) charges.push({ limit, key, cost: fixedCost ?? cost });
    }
    if (charges.length === 0) throw new SluicegateError('INVALID_KEY', 'No limit was given a key');
    return charges;
  }

  charges(keys: Keys, cost: unknown, context: Context): Maybe<Charge[]> {
    const charges = this.locate(keys, readCost(cost));
    return this.#varies ? mapAll(charges, (charge) => this.#choose(charge, keys, context)) : charges;
  }

  /** What a charge should have been, given the request's true cost. */
  trueCost(charge: Charge, cost: number): number {
    return this.#listingOf(charge).cost ?? Math.min(cost, MAX_COUNT);
  }

  #checkNames(byName: object): void {
    for (const name in byName) {
      if (this.limits.some((limit) => limit.name === name)) continue;
      throw new SluicegateError(
        'INVALID_KEY',
        `Keys in an object go by limit name, and none is ${show(name)}`,
      );
    }
  }

  #listingOf(charge: Charge): Listed<Context> {
    return this.#listed.find((listed) => listed.limit.id === charge.limit.id)!;
  }

  #choose(charge: Charge, keys: Keys, context: Context): Maybe<Charge> {
    const { limit: base, key, cost } = charge;
    if (!base.varies) return charge;
    const listed = this.#listingOf(charge);
    const { limit, window, burst } = listed.options;
    // The charge's key may be a digest, which would find no plan.
    const given = String(typeof keys === 'object' ? keys[base.name] : keys);
    const chosen = mapAll([limit, window], (each) =>
      typeof each === 'function' ? each(given, context) : each,
    );
    return after(chosen, ([amount, length]) => {
      const windowMs = typeof window === 'function' ? readDuration('window', length) : base.windowMs;
      const capacity = burst === undefined ? undefined : toNumber(burst);
      const count = amount === Infinity ? MAX_COUNT : readCount('limit', amount);
      if (listed.last.assumed || listed.last.limit !== count || listed.last.windowMs !== windowMs) {
        listed.last = sized(base, count, windowMs, capacity);
      }
      return { limit: listed.last, key, cost };
    });
  }
}

function listOf<Args extends unknown[]>(options: PolicyOptions<Args>): readonly ListedLimitOptions<Args>[] {
  const { limits } = options;
  if (limits === undefined) return [options];
  if (!Array.isArray(limits as unknown) || limits.length === 0 || limits.length > MAX_LIMITS) {
    throw invalidOption('limits', limits, `a list of 1 to ${MAX_LIMITS} limits`);
  }
  for (const option of LIMIT_OPTIONS) {
    const value = options[option as keyof LimitOptions];
    if (value !== undefined) throw invalidOption(option, value, 'set on each of limits');
  }
  for (const each of limits) rejectUnknown('the options of a limit', each, [...LIMIT_OPTIONS, 'cost']);
  return limits;
}
