import type { Store } from 'sluicegate/internal';
import type { RulesFile } from '../rules';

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
      source.at(['rules', rules.findIndex((rule) => rule.limit.name === limit.name)], () =>
        store.declare(limit),
      );
    },
    apply: (op) => store.apply(op),
    clear: () => store.clear(),
  };
}
