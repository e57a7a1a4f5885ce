import { MAX_COUNT, MAX_DURATION_MS } from '../base/options';
import { sameAmounts, sized } from '../limit/limit';
import { LATEST, type Ask, type Findings, type Mode, type Occasion } from '../rules/rule';
import { bookingsAfter, liveBookings, unitsAhead } from './bookings';
import { Decision, type Reason } from './decision';
import { block, endOf, lockOut, newLock } from './lock';
import { bookingOf, neverFits, type Attempt, type Charge, type Op, type Receipt, type Refund } from './op';
import { clearRecord, type KeyRecord, type Records } from './record';

// The specification of every exact store. Its twin is packages/redis/lua/engine.lua, which takes the same
// steps in the same order.

/**
 * Applies an op to a store's records, and answers with a part for each charge, in order. Expiry, receipts,
 * lock-outs and all-or-none are its work; the arithmetic is the rules'.
 */
export function transact(op: Op, records: Records, occasion: Occasion): Decision {
  const { charges } = op;
  if (charges.length === 1) {
    const record = open(op, charges[0]!, records, occasion);
    return decide(op, charges[0]!, record, records, occasion, true);
  }
  const opened = charges.map((charge) => open(op, charge, records, occasion));
  const allFit =
    op.kind === 'consume' && charges.every((charge, i) => fits(op, charge, opened[i]!, occasion));
  return Decision.combine(
    charges.map((charge, i) => decide(op, charge, opened[i]!, records, occasion, allFit)),
  );
}

/**
 * What `transact` does for a `consume` of one charge, with no options. Most decisions are of this kind and have
 * no lock to think of, and leaving out the other cases takes a sixth off their time in memory.
 */
export function consumeOne(charge: Charge, records: Records, occasion: Occasion): Decision {
  const { limit } = charge;
  const record = records.open(charge);
  if (record.expiresAt <= occasion.now) startLife(charge, record);
  if (record.lock !== undefined || !isPlain(charge)) return decideOne(charge, record, records, occasion);

  plainAsk.cost = charge.cost;
  findings.delayMs = 0;
  limit.algorithm.step(record, limit, occasion, plainAsk, findings);
  const decision = plainDecision(charge, record, findings);
  keep(charge, record, records, occasion, decision);
  return decision;
}

function isPlain({ limit, cost }: Charge): boolean {
  return limit.lockout === undefined && !limit.dryRun && !limit.assumed && cost > 0 && cost <= limit.capacity;
}

function decideOne(charge: Charge, record: KeyRecord, records: Records, occasion: Occasion): Decision {
  return decide({ kind: 'consume', charges: [charge] }, charge, record, records, occasion, true);
}

function plainDecision(charge: Charge, { epoch }: KeyRecord, found: Findings): Decision {
  const took = found.waitMs === 0;
  const receipt = took ? { epoch, stamp: found.stamp, provisional: false, degraded: false } : undefined;
  const decision = new Decision(charge, found, took ? undefined : 'limit', receipt);
  if (took && found.delayMs > 0) decision.delayMs = found.delayMs;
  return decision;
}

/** For stores that learn of spending elsewhere: `edit` changes a record, which is then saved as after a peek. */
export function amend(
  charge: Charge,
  records: Records,
  occasion: Occasion,
  edit: (record: KeyRecord, occasion: Occasion) => void,
): void {
  const op: Op = { kind: 'peek', charges: [charge] };
  const record = open(op, charge, records, occasion);
  edit(record, occasion);
  decide(op, charge, record, records, occasion, false);
}

/** Starting at random keeps the receipts of one process from being good for a life that another began. */
let lastEpoch = Math.floor(Math.random() * 2 ** 29);

/** The key's record, with a new life if the last one is over. */
function open(op: Op, charge: Charge, records: Records, { now }: Occasion): KeyRecord {
  const record = records.open(charge);
  if (record.expiresAt <= now || op.kind === 'reset') startLife(charge, record);
  return record;
}

function startLife({ limit }: Charge, record: KeyRecord): void {
  clearRecord(record, limit.algorithm.cells);
  record.epoch = lastEpoch = (lastEpoch % 2 ** 29) + 1;
}

/** Whether this charge lets the others of its request be taken. */
function fits(op: Attempt, charge: Charge, record: KeyRecord, occasion: Occasion): boolean {
  if (charge.limit.dryRun) return true;
  if (neverFits(charge) || isLocked(record, occasion)) return false;
  if (bookedMs(op, charge, record, occasion) > 0) return false;
  return step(op, charge, record, occasion, 'look').waitMs === 0;
}

function decide(
  op: Op,
  asked: Charge,
  record: KeyRecord,
  records: Records,
  occasion: Occasion,
  allFit: boolean,
): Decision {
  const charge = asked.limit.varies ? onRecordedAmounts(op, asked, record) : asked;
  const { limit } = charge;
  if (op.kind !== 'consume') prepare(op, charge, record, occasion);

  const hopeless = neverFits(charge);
  const tries = op.kind === 'consume' && !hopeless && !isLocked(record, occasion);
  const behindMs = bookedMs(op, charge, record, occasion);
  const charging = op.kind === 'consume' && allFit && behindMs === 0;
  const mode =
    op.kind === 'force' || (charging && limit.dryRun) ? 'force' : charging && tries ? 'take' : 'look';
  const found = step(op, charge, record, occasion, mode);
  const took = charging && (limit.dryRun || (tries && found.waitMs === 0));
  const provisional = took && op.provisional === true && limit.lockout !== undefined;
  const receipt: Receipt | undefined =
    took || op.kind === 'force'
      ? { epoch: record.epoch, stamp: found.stamp, provisional, degraded: false }
      : undefined;

  let reason: Reason | undefined = hopeless
    ? 'never-fits'
    : found.waitMs + behindMs > 0
      ? 'limit'
      : undefined;
  let lockedOut = false;
  if (record.lock?.bookings !== undefined || bookingOf(op, charge) !== undefined) {
    const lock = (record.lock ??= newLock());
    lock.bookings = bookingsAfter(lock.bookings, op, charge, occasion.now, took);
  }
  if (record.lock !== undefined || provisional || (limit.lockout !== undefined && reason !== undefined)) {
    const impatient = tries && found.waitMs > (limit.algorithm.paced ? 0 : (op.patienceMs ?? 0));
    const { resetMs } = found;
    lockedOut = updateLock(record, charge, occasion, found, receipt, impatient);
    // Added after `updateLock`, since waiting for other people's turns is no reason to lock anyone out.
    found.waitMs = Math.max(found.waitMs, behindMs);
    if (op.kind === 'peek' && op.forUsage) found.resetMs = resetMs;
    if (!hopeless && isLocked(record, occasion)) reason = 'lockout';
  }

  const decision = new Decision(charge, found, reason, receipt);
  if (reason === undefined && !limit.dryRun) decision.delayMs = found.delayMs;
  if (isLocked(record, occasion)) describeLock(decision, record, occasion, lockedOut);
  keep(charge, record, records, occasion, decision);
  return decision;
}

/** Until there is room for this charge beside the turns that come before it; 0 if they are not in its way. */
function bookedMs(op: Op, charge: Charge, record: KeyRecord, occasion: Occasion): number {
  const bookings = record.lock && liveBookings(record.lock.bookings, occasion.now);
  if (bookings === undefined || (op.kind !== 'consume' && op.kind !== 'peek')) return 0;
  const { limit, key, cost } = charge;
  const { capacity, windowMs } = limit;
  if (limit.dryRun || cost === 0 || cost > capacity) return 0;
  const total = cost + unitsAhead(bookings, op, charge);
  if (total === cost) return 0;
  const { waitMs } = step(op, { limit, key, cost: Math.min(total, capacity) }, record, occasion, 'look');
  if (total <= capacity) return waitMs;
  // No rule can tell when there will be room for more than its capacity, so the rest goes by the average rate.
  return waitMs + Math.max(1, Math.ceil(((total - capacity) * windowMs) / Math.max(limit.limit, 1)));
}

/** Saves a record for as long as the last step found that it matters. */
function keep(charge: Charge, record: KeyRecord, records: Records, { now }: Occasion, made: Decision): void {
  record.amounts = charge.limit;
  record.expiresAt = now + Math.min(findings.lifeMs, MAX_DURATION_MS);
  records.save(charge, record, made);
}

/** Amounts that were chosen for an earlier request, or for none, must not age a record made under others. */
function onRecordedAmounts(op: Op, charge: Charge, { amounts }: KeyRecord): Charge {
  const stale = charge.limit.assumed || op.kind === 'refund';
  if (!stale || amounts === undefined || sameAmounts(amounts, charge.limit)) return charge;
  return { ...charge, limit: sized(charge.limit, amounts.limit, amounts.windowMs, amounts.capacity) };
}

/** What an op does to a record before its rule looks at it. */
function prepare(op: Op, charge: Charge, record: KeyRecord, occasion: Occasion): void {
  const { limit, cost } = charge;
  const { algorithm } = limit;
  switch (op.kind) {
    case 'refund': {
      const { epoch, stamp, provisional } = (charge as Refund).receipt;
      if (epoch !== record.epoch) return;
      if (provisional && record.lock !== undefined) record.lock.pending--;
      return algorithm.refund(record, limit, occasion, cost, stamp);
    }
    case 'credit':
      return algorithm.refund(record, limit, occasion, cost, LATEST);
    case 'renew':
      return algorithm.renew?.(record, occasion, op.least, cost);
    case 'block':
      return block((record.lock ??= newLock()), occasion.now + op.forMs);
    case 'unblock':
      record.lock &&= newLock(record.lock.pending, record.lock.bookings);
  }
}

// One of each serves every decision, so that a decision allocates nothing but its result.
const ask: Ask = { cost: NaN, mode: 'look', leadMs: 0, maxDelayMs: Infinity };
const plainAsk: Ask = { cost: NaN, mode: 'take', leadMs: 0, maxDelayMs: Infinity };
const findings: Findings = { waitMs: NaN, used: NaN, resetMs: NaN, lifeMs: NaN, stamp: NaN, delayMs: NaN };

/** Runs the rule. Its findings last until the next step. */
function step(op: Op, { limit, cost }: Charge, record: KeyRecord, occasion: Occasion, mode: Mode): Findings {
  const attempts = op.kind === 'consume' || op.kind === 'peek';
  // Any greater cost is as hopeless, and would make sums inexact.
  ask.cost = Math.min(cost, MAX_COUNT + 1);
  ask.mode = mode;
  ask.leadMs = attempts ? (op.leadMs ?? 0) : 0;
  ask.maxDelayMs = attempts ? (op.maxDelayMs ?? Infinity) : Infinity;
  findings.delayMs = 0;
  limit.algorithm.step(record, limit, occasion, ask, findings);
  return findings;
}

function isLocked({ lock }: KeyRecord, { now }: Occasion): boolean {
  return lock !== undefined && lock.until > now;
}

/**
 * Counts open provisional charges, and starts a lock-out if the caller is `impatient` and none is open. While
 * the key is locked, that lengthens the waits in `found`. Returns whether a lock-out started.
 */
function updateLock(
  record: KeyRecord,
  { limit, cost }: Charge,
  { now }: Occasion,
  found: Findings,
  receipt: Receipt | undefined,
  impatient: boolean,
): boolean {
  const lock = record.lock ?? newLock();
  // No more can be open than is in use, so a charge that nobody closed lapses when the key is next unused.
  const usedBefore = found.used - (receipt ? Math.min(cost, MAX_COUNT + 1) : 0);
  lock.pending = Math.max(0, Math.min(lock.pending, usedBefore)) + (receipt?.provisional ? 1 : 0);

  const emptyMs = found.used < limit.capacity ? 0 : found.resetMs;
  const starts = impatient && limit.lockout !== undefined && lock.pending === 0;
  if (starts) lockOut(lock, limit, now, emptyMs);
  if (lock.until > now) {
    found.resetMs = Math.max(lock.until - now, emptyMs);
    found.waitMs = Math.max(lock.until - now, found.waitMs);
  }
  const lockLifeMs = endOf(lock) - now;
  found.lifeMs = Math.max(found.lifeMs, lockLifeMs);
  record.lock = lockLifeMs > 0 || lock.pending > 0 ? lock : undefined;
  return starts;
}

function describeLock(decision: Decision, { lock }: KeyRecord, { now }: Occasion, isNew: boolean): void {
  if (isNew) decision.lockoutMs = lock!.lastMs;
  decision.blockedMs = lock!.until - now;
  decision.blockedBy = lock!.manual ? 'block' : 'lockout';
}
