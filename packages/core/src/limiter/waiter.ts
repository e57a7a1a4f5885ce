import type { Maybe } from '../base/maybe';
import type { Decision } from '../engine/decision';
import { holdsSlots, type Charge } from '../engine/op';

/**
 * Which refusals a caller waits out. `unless-paced` is for servers: a leaky bucket is a queue already, so they
 * refuse what overflows it.
 */
export type Queueing = 'all' | 'unless-paced' | 'none';

export interface Outcome {
  decision: Decision;
  /** The time that the store took over the last try. */
  durationMs: number;
}

/** One call of `wait`. */
export interface Waiter {
  charges: readonly Charge[];
  /** Set if functions choose the limits, which may then change during the wait. */
  readonly chooseAgain: ((charges: readonly Charge[]) => Maybe<Charge[]>) | undefined;
  readonly provisional: boolean | undefined;
  readonly deadline: number;
  readonly queueing: Queueing;
  readonly priority: number;
  /** Its place in the order of arrival. */
  readonly arrival: number;
  readonly resolve: (outcome: Outcome) => void;
  readonly reject: (error: unknown) => void;
  /** Gives up its place in a queue, or its turn in a leaky bucket. */
  leave: () => void;
  /** Whether it counts towards `maxQueue`. One that the store admits without a wait never does. */
  seated: boolean;
  /** How long the store may take over its latest attempt, if the admission is to be used. */
  graceMs: number;
  /** The last grace that proved too short, or 0. */
  missedMs: number;
}

/** How late something may be: a share of the window, or of the gap between paced turns, within bounds. */
export interface Slack {
  readonly share: number;
  readonly leastMs: number;
  readonly mostMs: number;
}

export function goesBefore(a: Waiter, b: Waiter): boolean {
  return a.priority === b.priority ? a.arrival < b.arrival : a.priority > b.priority;
}

export function costOf({ charges }: Waiter): number {
  return Math.max(...charges.map(({ cost }) => cost));
}

/** How long after its turn a caller may still be let go. Any later, it would crowd those who follow. */
export function slackMs({ charges }: Waiter, { share, leastMs, mostMs }: Slack): number {
  let spanMs = Infinity;
  for (const { limit, cost } of charges) {
    const { algorithm, capacity, windowMs } = limit;
    if (algorithm.holdsSlots || !algorithm.perKey || limit.dryRun) continue;
    spanMs = Math.min(spanMs, ((algorithm.paced ? cost : capacity) * windowMs) / limit.limit);
  }
  return spanMs === Infinity ? spanMs : Math.min(Math.max(leastMs, spanMs * share), mostMs);
}

/** The wait that time alone imposes. Nobody knows when a slot will be freed. */
export function knownWaitMs(refusal: Decision): number {
  const forSlot = (part: Decision): boolean => part.reason === 'limit' && holdsSlots(part.charge);
  return Math.max(...refusal.limits.map((part) => (part.allowed || forSlot(part) ? 0 : part.retryAfterMs)));
}

export function worthWaiting({ deadline, queueing }: Waiter, refusal: Decision): boolean {
  if (queueing === 'none' || refusal.reason === 'never-fits' || refusal.reason === 'unavailable')
    return false;
  const leftMs = deadline - Date.now();
  for (const { allowed, reason, charge, lockoutMs, retryAfterMs } of refusal.limits) {
    if (allowed) continue;
    const { algorithm, capacity, limit, windowMs } = charge.limit;
    if (lockoutMs !== undefined) return false;
    if (!algorithm.paced) continue;
    // Getting into a full leaky bucket is not yet a turn: all that is in it must drain first.
    const drainMs = reason === 'limit' ? Math.floor(((capacity - charge.cost) * windowMs) / limit) : 0;
    if (queueing === 'unless-paced' || retryAfterMs + drainMs > leftMs) return false;
  }
  return Math.max(1, knownWaitMs(refusal)) <= leftMs;
}

/** Whether a limit that gave this refusal has been chosen larger for this waiter. */
export function hasMoreRoom({ charges }: Waiter, refusal: Decision): boolean {
  return refusal.limits.some(({ allowed, charge: { limit: old } }) => {
    const limit =
      allowed || !old.varies ? undefined : charges.find((each) => each.limit.id === old.id)?.limit;
    return (
      limit && (limit.capacity > old.capacity || limit.limit > old.limit || limit.windowMs < old.windowMs)
    );
  });
}
