import { unsupported, type Limit, type Store } from 'sluicegate/internal';
import type { RulesFile } from '../rules';

/** The size of each count-min sketch on a store, by limit id. */
const sketches = new WeakMap<Store, Map<string, string>>();

/** The same counters behind a new object, because a store object allows each limit only one amount, ever. */
export function viewOf(store: Store, { rules, source }: RulesFile): Store {
  return {
    remote: store.remote,
    namespace: store.namespace,
    events: store.events,
    get size() {
      return store.size;
    },
    declare(limit) {
      source.at(['rules', rules.findIndex((rule) => rule.limit.name === limit.name)], () => {
        if (limit.sketch) checkSketch(store, limit);
        store.declare(limit);
      });
    },
    apply: (op) => store.apply(op),
    clear: () => store.clear(),
  };
}

/** A sketch's counters stop at the limit that it was made for, so it would never reach a higher one. */
function checkSketch(store: Store, { id, limit, sketch }: Limit): void {
  const sizes = sketches.get(store) ?? new Map<string, string>();
  const size = JSON.stringify([limit, sketch]);
  if ((sizes.get(id) ?? size) !== size) {
    throw unsupported('algorithm', 'count-min cannot be resized: restart, or give the rule a new name');
  }
  sketches.set(store, sizes.set(id, size));
}
