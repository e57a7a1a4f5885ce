import { Decision, refundsOf, wrapStore, type Action, type Charge, type Store } from 'sluicegate/internal';
import { tagIndex } from './format';

/** One store over those of each hash tag. The client key alone picks the tag, so its limits stay atomic. */
export function acrossTags(tagged: readonly Store<true>[]): Store<true> {
  const storeOf = ({ key }: Charge): Store<true> => tagged[tagIndex(key, tagged.length)]!;

  async function applyApart(action: Action, charges: readonly Charge[]): Promise<Decision> {
    const stores = [...new Set(charges.map(storeOf))];
    const answers = await Promise.all(
      stores.map((store) =>
        store.apply(
          action,
          charges.filter((charge) => storeOf(charge) === store),
        ),
      ),
    );
    const refused = action === 'consume' && answers.some((answer) => !answer.allowed);
    const parts = answers.flatMap((answer, i) =>
      refused && answer.allowed ? undo(stores[i]!, answer) : answer.limits,
    );
    return Decision.combine(
      charges.map(({ limit }) => parts.find(({ charge }) => charge.limit.id === limit.id)!),
    );
  }

  return wrapStore(tagged[0]!, (action, charges) => {
    const store = storeOf(charges[0]!);
    const together = charges.length === 1 || charges.every((charge) => storeOf(charge) === store);
    return together ? store.apply(action, charges) : applyApart(action, charges);
  });
}

/** Nobody waits for the refund: it is ahead of whatever this process asks next. */
function undo(store: Store<true>, admitted: Decision): Decision[] {
  const refunds = refundsOf(admitted.limits);
  if (refunds.length > 0) void store.apply('refund', refunds);
  return admitted.limits.map(({ charge, limit, remaining, resetMs, degraded }) => {
    const left = Math.min(limit, remaining + charge.cost);
    return Object.assign(new Decision(charge, undefined, left, left === limit ? 0 : resetMs, 0), {
      degraded,
    });
  });
}
