import { background, detach, MAX_TIMER_MS, type Charge, type Decision } from 'sluicegate/internal';
import { setTimeout } from './time';
import type { Command } from './wire';

export type Apply = (action: Command, charges: readonly Charge[]) => Promise<Decision>;

/**
 * Renews this process's concurrency slots until they are released. A slot counts as held from the moment that
 * it is asked for, because a renewal also frees whatever Redis has beyond the count.
 */
export function withLeases(apply: Apply, leaseMs: number): Apply {
  const held = new Map<string, Charge>();
  const everyMs = Math.min(leaseMs / 3, MAX_TIMER_MS);
  const startRenewing = background(renew, false, setTimeout);

  function renew(): number | undefined {
    for (const charge of held.values()) apply('renew', [charge]).catch(() => undefined);
    return held.size > 0 ? everyMs : undefined;
  }

  function count(charges: readonly Charge[], sign: 1 | -1): void {
    for (const { limit, key, cost } of charges.filter(holdsSlots)) {
      const id = `${limit.id}:${key}`;
      const slots = (held.get(id)?.cost ?? 0) + sign * Math.min(cost, limit.capacity);
      if (slots > 0) held.set(detach(id), { limit, key: detach(key), cost: slots, options: undefined });
      else held.delete(id);
    }
    startRenewing(everyMs);
  }

  /** Hands on the very promise, so that answers keep their order: the deny cache depends on that. */
  function take(charges: readonly Charge[]): Promise<Decision> {
    const undo = (): void => count(charges, -1);
    count(charges, 1);
    const asked = apply('consume', charges);
    asked.then((decision) => decision.allowed || undo(), undo);
    return asked;
  }

  return (action, charges) => {
    if (!charges.some(holdsSlots)) return apply(action, charges);
    if (action === 'consume') return take(charges);
    if (action === 'refund') count(charges, -1);
    return apply(action, charges);
  };
}

function holdsSlots({ limit }: Charge): boolean {
  return limit.algorithm.holdsSlots;
}
