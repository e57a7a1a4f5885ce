import { bookingOf, MAX_COUNT, sameLimit } from 'sluicegate/internal';
import type { AlgorithmName, Attempt, Charge, Occasion, Op, Refund } from 'sluicegate/internal';

/** The Lua twin of each algorithm's rule. */
const TWINS: Partial<Record<AlgorithmName, `rules/${string}`>> = {
  'sliding-window': 'rules/sliding-log',
  'sliding-log': 'rules/sliding-log',
  'sliding-counter': 'rules/sliding-counter',
  'fixed-window': 'rules/fixed-window',
  'token-bucket': 'rules/bucket',
  gcra: 'rules/bucket',
  'leaky-bucket': 'rules/bucket',
  concurrency: 'rules/concurrency',
};

/** Whose slots a call takes, and for how long. */
export type Holder = Pick<Occasion, 'owner' | 'leaseMs'>;

/** For a charge to a log: whether its key is in format 1, or has one in format 1 that it may be copied from. */
interface Age {
  readonly old: boolean;
  readonly hasOldKey: boolean;
}

/** An exact log has no bound on its size, so it is read in parts. */
export function mayBeLong({ limit }: Charge): boolean {
  return limit.algorithm.name === 'sliding-log';
}

/**
 * All that the script needs to know of a charge but its key, as JSON. What is unset is left out.
 * `aboutNow` is no later than Redis's clock will be.
 */
export function writeTerms(
  op: Op,
  charge: Charge,
  holder: Holder,
  aboutNow: number,
  { old, hasOldKey }: Age,
): string {
  const { limit } = charge;
  const { algorithm, calendar } = limit;
  const { provisional, patienceMs, maxDelayMs, leadMs, forUsage, booker } = op as Partial<Attempt>;
  const booking = bookingOf(op, charge);
  const receipt = op.kind === 'refund' ? (charge as Refund).receipt : undefined;
  const periodEnd = calendar?.(Math.floor(aboutNow));
  const givesBack = op.kind === 'refund' || op.kind === 'credit';
  return JSON.stringify({
    kind: op.kind,
    charges: op.charges.length > 1 ? op.charges.length : undefined,
    cost: Math.min(charge.cost, givesBack ? Number.MAX_SAFE_INTEGER : MAX_COUNT + 1),

    rule: TWINS[algorithm.name],
    limit: limit.limit,
    windowMs: limit.windowMs,
    capacity: limit.capacity,
    lockout: limit.lockout,
    exact: flag(mayBeLong(charge)),
    paced: flag(algorithm.paced),
    align: flag(limit.align),
    dryRun: flag(limit.dryRun),
    periodEnd,
    nextPeriodEnd: calendar?.(periodEnd!),
    onRecordedAmounts: flag(limit.varies && (limit.assumed || op.kind === 'refund')),
    old: flag(old),
    hasOldKey: flag(hasOldKey),

    provisional: flag(provisional && limit.lockout !== undefined),
    patienceMs: finite(patienceMs),
    maxDelayMs: finite(maxDelayMs),
    leadMs,
    forUsage: flag(forUsage),
    booker: limit.dryRun ? undefined : booker,
    units: booking?.units,
    bookedForMs: booking?.forMs,
    epoch: receipt?.epoch,
    stamp: receipt?.stamp,
    closes: flag(receipt?.provisional),
    forMs: op.kind === 'block' ? op.forMs : undefined,
    least: op.kind === 'renew' ? op.least : undefined,
    owner: algorithm.holdsSlots ? holder.owner : undefined,
    leaseMs: algorithm.holdsSlots ? holder.leaseMs : undefined,
  });
}

function flag(value: boolean | undefined): true | undefined {
  return value || undefined;
}

/** JSON has no Infinity. */
function finite(ms: number | undefined): number | undefined {
  return ms === Infinity ? Number.MAX_VALUE : ms;
}

/** True only if `writeTerms` gives the same for both. It is always false but for a `consume` or a `peek`. */
export function sameTerms(a: Op, aCharge: Charge, b: Op, bCharge: Charge): boolean {
  if (a.kind !== b.kind || (a.kind !== 'consume' && a.kind !== 'peek')) return false;
  const { provisional, patienceMs, maxDelayMs, leadMs, forUsage, booker, booking } = b as Attempt;
  return (
    aCharge.cost === bCharge.cost &&
    a.charges.length === b.charges.length &&
    a.provisional === provisional &&
    a.patienceMs === patienceMs &&
    a.maxDelayMs === maxDelayMs &&
    a.leadMs === leadMs &&
    a.forUsage === forUsage &&
    a.booker === booker &&
    a.booking === booking &&
    aCharge.limit.assumed === bCharge.limit.assumed &&
    aCharge.limit.calendar === bCharge.limit.calendar &&
    sameLimit(aCharge.limit, bCharge.limit)
  );
}
