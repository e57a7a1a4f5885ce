/** The gates that a request has met, and which of them a true cost is meant for. */
import { show, SluicegateError } from '../base/errors';
import { after, mapAll, type Maybe } from '../base/maybe';
import { Decision } from '../engine/decision';
import { ambiguous, readCost, type Costs } from '../limiter/costs';
import type { Limiter } from '../limiter/limiter';
import { isByName } from '../limiter/policy';

/** What a request's answer knows of the gate that gave it. */
export interface Issuer {
  readonly limiter: Limiter<boolean, never>;
  readonly dryRun: boolean;
  readonly sendsHeaders: boolean;
  /** Whether it was given a `cost`, or any of its limits a function for one. */
  readonly hasCost: boolean;
  /** Its limiter as a handler sees it, whose functions choose by the request in `context`. */
  limiterFor(context: unknown): Limiter<boolean, never>;
}

/** The parts of what each gate charged. One that let the request pass uncounted has none. */
type Charged = Map<Issuer, Decision[]>;

const UNCOUNTED = Symbol('sluicegate.uncounted');

type Marked = { [UNCOUNTED]?: Set<Issuer> };

/** A cost that was meant for a gate that skipped the request must neither fail nor fall on another. */
export function noteUncounted(req: unknown, issuer: Issuer): void {
  ((req as Marked)[UNCOUNTED] ??= new Set()).add(issuer);
}

export function uncountedBy(req: unknown): Charged {
  return new Map([...((req as Marked)[UNCOUNTED] ?? [])].map((issuer) => [issuer, []]));
}

export function settleAmong(charged: Charged, costs: Costs | undefined): Maybe<void> {
  const issuers = [...charged.keys()];
  const shares = isByName(costs) ? sharesByName(issuers, costs) : sharesOfNumber(issuers, costs);
  const settled = mapAll(shares, ([issuer, share]) => {
    const parts = charged.get(issuer)!;
    return parts.length === 0 ? undefined : issuer.limiter.settle(Decision.combine(parts), share);
  });
  return after(settled, () => undefined);
}

type Share = [Issuer, Costs | undefined];

function sharesByName(issuers: Issuer[], costs: Exclude<Costs, string | number>): Share[] {
  const given = Object.entries(costs).filter(([, cost]) => cost !== undefined);
  const known = issuers.flatMap(namesOf);
  // All are checked before any is settled.
  for (const [name, cost] of given) {
    readCost(cost);
    if (known.includes(name)) continue;
    const message = `No limit of this request is named ${show(name)}, only ${known.map(show).join(', ')}`;
    throw new SluicegateError('INVALID_COST', message, 'cost');
  }
  return issuers.flatMap((issuer): Share[] => {
    const own = given.filter(([name]) => namesOf(issuer).includes(name));
    return own.length === 0 ? [] : [[issuer, Object.fromEntries(own)]];
  });
}

function sharesOfNumber(issuers: Issuer[], cost: Costs | undefined): Share[] {
  const rates = issuers.filter(({ limiter }) => limiter.limits.some((limit) => !limit.algorithm.holdsSlots));
  const meant = rates.some(({ hasCost }) => hasCost) ? rates.filter(({ hasCost }) => hasCost) : rates;
  // Trying a limit out beside another must not break the handler.
  const enforced = meant.filter(({ dryRun }) => !dryRun);
  if (enforced.length > 1) throw ambiguous('cost', enforced.flatMap(namesOf));
  return meant.map((issuer) => [issuer, cost]);
}

function namesOf({ limiter }: Issuer): string[] {
  return limiter.limits.map(({ name }) => name);
}
