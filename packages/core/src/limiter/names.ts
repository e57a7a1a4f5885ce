import { show, SluicegateError } from '../base/errors';
import { defineLimit, type Limit, type ListedLimitOptions } from '../limit/limit';
import type { Store } from '../stores/store';

/** How many unnamed limits of each description there are so far, by namespace or, lacking one, by store. */
const ordinalsByNamespace = new Map<string, Map<string, number>>();
const ordinalsByStore = new WeakMap<Store, Map<string, number>>();

const fixedLimits = new WeakMap<Store, Map<string, Limit>>();

/**
 * Gives a limit its identity on a store. Two unnamed limits never share counters, while the same code in two
 * processes always does, because it declares the same limits in the same order.
 */
export function declareLimit(store: Store, options: ListedLimitOptions, scope?: string): Limit {
  const limit = defineLimit(options, (description) => {
    const name = scope === undefined ? description : `${printable(scope)} ${description}`;
    const ordinals =
      store.namespace === undefined
        ? mapIn(ordinalsByStore, store)
        : mapIn(ordinalsByNamespace, store.namespace);
    const ordinal = (ordinals.get(name) ?? 0) + 1;
    ordinals.set(name, ordinal);
    return ordinal === 1 ? name : `${name}-${ordinal}`;
  });

  const fixed = mapIn(fixedLimits, store);
  const earlier = limit.varies ? undefined : fixed.get(limit.id);
  if (earlier !== undefined && (earlier.limit !== limit.limit || earlier.capacity !== limit.capacity)) {
    const option = earlier.limit === limit.limit ? 'burst' : 'limit';
    const [was, is] = [earlier, limit].map((each) => (option === 'limit' ? each.limit : each.capacity));
    const message = `The limit named ${show(limit.name)} is on this store already with ${option} ${was}, not ${is}`;
    throw new SluicegateError('CONFLICTING_LIMITS', `${message}; give one of them another name`, option);
  }
  store.declare(limit);
  if (!limit.varies) fixed.set(limit.id, limit);
  return limit;
}

function printable(text: string): string {
  return text.replace(/[^ -~]+/g, encodeURIComponent);
}

function mapIn<Owner, T>(
  maps: { get(owner: Owner): Map<string, T> | undefined; set(owner: Owner, map: Map<string, T>): unknown },
  owner: Owner,
): Map<string, T> {
  const map = maps.get(owner) ?? new Map<string, T>();
  maps.set(owner, map);
  return map;
}
