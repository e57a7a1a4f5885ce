import { invalidOption, show, SluicegateError, unsupported } from '../base/errors';
import { isMissing, readKey, type Key } from '../base/key';
import { chooserOf } from '../limit/chooser';
import { LIMIT_OPTIONS, LISTED_LIMIT_OPTIONS, periodVaries } from '../limit/limit';
import type { Chosen, Limit, LimitOptions, ListedLimitOptions } from '../limit/limit';
import { after, isPromise, mapAll, type Maybe } from '../base/maybe';
import { ambiguous, readAdjustment, readCost, type Costs } from './costs';
import { declareLimit } from './names';
import { MAX_COUNT, readCount, rejectUnknown, type Count } from '../base/options';
import type { Charge } from '../engine/op';
import type { Store } from '../stores/store';

/** One key for every limit, or a key for each limit by name. A limit with no key does not apply. */
export type Keys = Key | { readonly [limitName: string]: Key | null | undefined };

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
  readonly choose: (...args: ChooserArgs<Context>) => Maybe<Limit>;
  /** How long use counts is up to a function: that of the period, or of a bucket's rate. */
  readonly lifeVaries: boolean;
  /** Unset if the limit goes by the cost of the call. */
  readonly cost: Exclude<Chosen<Count, ChooserArgs<Context>>, string> | undefined;
}

/** The limits of one limiter. Turns a call's keys and cost into charges. */
export class Policy<Context> {
  readonly limits: readonly Limit[];
  readonly #hasFunctions: boolean;
  readonly #listed: readonly Listed<Context>[];

  constructor(options: PolicyOptions<ChooserArgs<Context>>, store: Store) {
    const given = listOf(options);
    const { scope } = options;
    if (scope !== undefined && typeof scope !== 'string') throw invalidOption('scope', scope, 'a string');
    if (scope !== undefined && given.every(({ name }) => name !== undefined)) {
      throw invalidOption(
        'scope',
        scope,
        'left out when every limit has a name, since names alone tell those apart',
      );
    }
    this.#listed = given.map((each, index) => {
      try {
        const limit = declareLimit(store, each, scope);
        // Beside a rate limit, the cost measures work, and concurrency still counts requests.
        const cost = each.cost ?? (limit.algorithm.holdsSlots && given.length > 1 ? 1 : undefined);
        return {
          limit,
          choose: chooserOf(limit, each),
          lifeVaries: periodVaries(limit) || (limit.algorithm.drains && typeof each.limit === 'function'),
          cost: cost === undefined || typeof cost === 'function' ? cost : readCount('cost', cost),
        };
      } catch (error) {
        if (given.length === 1 || !(error instanceof SluicegateError)) throw error;
        throw new SluicegateError(error.code, `${error.message} (in limits[${index}])`, error.option);
      }
    });
    this.limits = this.#listed.map((listed) => listed.limit);
    this.#hasFunctions = this.#listed.some(({ limit, cost }) => limit.varies || typeof cost === 'function');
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
    const byName = isByName(keys) ? keys : undefined;
    const shared = byName === undefined ? readKey(keys) : undefined;
    if (byName !== undefined) this.#checkNames(byName);
    for (const { limit, cost: ownCost } of this.#listed) {
      const own = byName !== undefined && Object.hasOwn(byName, limit.name) ? byName[limit.name] : undefined;
      const key = shared ?? (isMissing(own) ? undefined : readKey(own));
      if (key !== undefined) charges.push({ limit, key, cost: typeof ownCost === 'number' ? ownCost : cost });
    }
    if (charges.length === 0) throw new SluicegateError('INVALID_KEY', 'No limit was given a key');
    return charges;
  }

  /** The charges of a request. */
  charges(keys: Keys, cost: unknown, context: Context): Maybe<Charge[]> {
    const charges = this.locate(keys, readCost(cost));
    if (!this.#hasFunctions) return charges;
    return mapAll(charges, (charge) =>
      after(this.#size(charge, keys, context), (sized) => this.#price(sized, keys, context)),
    );
  }

  /** The same charges with their limits chosen, if there is a context to choose by. */
  sizedFor(charges: Charge[], keys: Keys, context: Context | undefined): Maybe<Charge[]> {
    return context === undefined ? charges : mapAll(charges, (charge) => this.#size(charge, keys, context));
  }

  /** Gives a request's charges with their limits chosen anew. Unset if no function chooses any. */
  chooserFor(keys: Keys, context: Context): ((charges: readonly Charge[]) => Maybe<Charge[]>) | undefined {
    if (!this.#hasFunctions) return undefined;
    return (charges) => mapAll(charges, (charge) => this.#size(charge, keys, context));
  }

  /** The true costs of a request's charges, by limit name. Those that are left out stand as they are. */
  trueCosts(charges: readonly Charge[], costs: Costs | undefined): Map<string, number> {
    const read = (cost: unknown): number => Math.min(readCost(cost), MAX_COUNT);
    if (costs === undefined) return new Map();
    if (isByName(costs)) return this.#readByName('cost', costs, read);
    const cost = read(costs);
    const open = charges
      .map((charge) => this.#listingOf(charge))
      .filter((each) => typeof each.cost !== 'number');
    const names = open.map(({ limit }) => limit.name);
    // A limit with a cost function counts something of its own, which the others need not.
    if (open.length > 1 && open.some((each) => each.cost !== undefined)) throw ambiguous('cost', names);
    return new Map(names.map((name) => [name, cost]));
  }

  /** The charges of `adjust`. Their costs are below 0 where use is given back, and never 0. */
  adjustments(keys: Keys, amounts: Costs): Charge[] {
    const located = this.locate(keys, 0);
    const names = located.map(({ limit }) => limit.name);
    if (!isByName(amounts) && names.length > 1) throw ambiguous('amount', names);
    const given = isByName(amounts) ? amounts : { [names[0]!]: readAdjustment(amounts) };
    return [...this.#readByName('amount', given, readAdjustment)].flatMap(([name, cost]) => {
      const charge = located[names.indexOf(name)];
      if (charge === undefined) throw new SluicegateError('INVALID_KEY', `${show(name)} was given no key`);
      return cost === 0 ? [] : { ...charge, cost };
    });
  }

  /** Whether only the key's record can tell how long this charge will count. */
  needsRecord(charge: Charge): boolean {
    return charge.limit.assumed && this.#listingOf(charge).lifeVaries;
  }

  #readByName(option: string, byName: object, read: (value: unknown) => number): Map<string, number> {
    const given = Object.entries(byName).filter(([, value]) => value !== undefined);
    for (const [name] of given) {
      const limit = this.limits.find((each) => each.name === name);
      if (limit === undefined) {
        const names = this.limits.map((each) => show(each.name)).join(', ');
        throw new SluicegateError('INVALID_COST', `No limit is named ${show(name)}, only ${names}`, option);
      }
      if (limit.algorithm.holdsSlots) {
        throw unsupported(option, `${show(name)} counts slots, which only release and refund can free`);
      }
    }
    return new Map(given.map(([name, value]) => [name, read(value)]));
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

  #size(charge: Charge, keys: Keys, context: Context): Maybe<Charge> {
    if (!charge.limit.varies) return charge;
    const { key, cost } = charge;
    const chosen = this.#listingOf(charge).choose(givenKey(keys, charge), context);
    return after(chosen, (limit) => ({ limit, key, cost }));
  }

  #price(charge: Charge, keys: Keys, context: Context): Maybe<Charge> {
    const { cost } = this.#listingOf(charge);
    if (typeof cost !== 'function') return charge;
    const { limit, key } = charge;
    return after(cost(givenKey(keys, charge), context), (own) => ({ limit, key, cost: readCost(own) }));
  }
}

/** The key as the caller gave it. The charge's may be a digest, which would find no plan. */
function givenKey(keys: Keys, { limit }: Charge): string {
  return String(typeof keys === 'object' ? keys[limit.name] : keys);
}

/** A promise that was not awaited has no names in it, and must not pass for an empty object. */
export function isByName<T>(value: T): value is T & object {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !isPromise(value);
}

function listOf<Args extends unknown[]>(options: PolicyOptions<Args>): readonly ListedLimitOptions<Args>[] {
  const { limits } = options;
  // A limiter's own dryRun counts only what it would admit, and is no business of the store's.
  if (limits === undefined) return [{ ...options, dryRun: undefined }];
  if (!Array.isArray(limits as unknown) || limits.length === 0 || limits.length > MAX_LIMITS) {
    throw invalidOption('limits', limits, `a list of 1 to ${MAX_LIMITS} limits`);
  }
  for (const option of LIMIT_OPTIONS) {
    const value = options[option as keyof LimitOptions];
    if (value !== undefined) throw invalidOption(option, value, 'set on each of limits');
  }
  for (const each of limits) rejectUnknown('the options of a limit', each, LISTED_LIMIT_OPTIONS);
  return limits;
}
