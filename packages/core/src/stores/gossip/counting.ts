import { unsupported } from '../../base/errors';
import type { KeyRecord } from '../../engine/record';
import { periodVaries, type Limit } from '../../limit/limit';
import { clearState, LATEST, type Findings, type Occasion } from '../../rules/rule';
import type { Account } from './ledger';

/** Spending is told in slices of this share of a window, and counts as made at its slice's end. */
const SLICES = 100;

/** News of a bucket stays worth telling for at least this long, however fast the bucket fills. */
const LEAST_BUCKET_SPAN_MS = 1000;

/** Throws unless processes that add up their spending late can agree on this limit. */
export function checkShareable(limit: Limit, intervalMs: number): void {
  const { algorithm, varies } = limit;
  const refuse = (option: string, what: string): never => {
    throw unsupported(option, `gossipStore cannot share ${what}`);
  };
  if (algorithm.lateNews === 'none') {
    refuse('algorithm', `the algorithm ${algorithm.name}; use a sliding window or a token bucket`);
  }
  if (algorithm.name === 'fixed-window' && !limit.align && !limit.calendar) {
    refuse('align', 'a fixed-window without align or calendar: each process would start it at another time');
  }
  if (periodVaries(limit)) {
    refuse(limit.calendar ? 'anchor' : 'window', 'a limit whose window, anchor or timeZone is a function');
  }
  if (varies && isBucket(limit)) refuse('limit', `a ${algorithm.name} whose limit or burst is a function`);
  if (spanMs(limit) < intervalMs) {
    refuse('interval', `a limit that forgets in ${spanMs(limit)} ms, with an interval of ${intervalMs} ms`);
  }
}

export function isBucket(limit: Limit): boolean {
  return limit.algorithm.lateNews === 'add';
}

/** How long spending matters after its slice has ended. */
function spanMs(limit: Limit): number {
  const { windowMs, algorithm, calendar } = limit;
  if (!isBucket(limit)) return algorithm.name === 'sliding-counter' || calendar ? 2 * windowMs : windowMs;
  return Math.max(LEAST_BUCKET_SPAN_MS, Math.ceil((limit.capacity * windowMs) / (limit.limit || 1)));
}

/** When what is spent `now` stops mattering. No slice crosses the edge of a fixed window. */
export function untilOf(limit: Limit, now: number): number {
  const lengthMs = isBucket(limit) ? spanMs(limit) : limit.windowMs;
  const endOf = (stepMs: number): number => (Math.floor(now / stepMs) + 1) * stepMs;
  const edge = limit.calendar?.(now) ?? endOf(lengthMs);
  return Math.min(endOf(Math.ceil(lengthMs / SLICES)), edge) - 1 + spanMs(limit);
}

/** Counts a window afresh, by running its own rule over the account: late news lands where it belongs. */
export function recount(record: KeyRecord, { limit, slices }: Account, now: number): void {
  clearState(record, limit.algorithm.cells);
  for (const { until, total } of slices) force(record, limit, Math.min(now, until - spanMs(limit)), total);
}

/** A bucket depends on all that ever went before, so it cannot be recounted. News counts when it is heard. */
export function addNews(record: KeyRecord, limit: Limit, now: number, change: number): void {
  if (change > 0) force(record, limit, now, change);
  else limit.algorithm.refund(record, limit, at(now), -change, LATEST);
}

const ignored: Findings = { waitMs: 0, used: 0, resetMs: 0, lifeMs: 0, stamp: 0, delayMs: 0 };

function force(record: KeyRecord, limit: Limit, now: number, cost: number): void {
  limit.algorithm.step(
    record,
    limit,
    at(now),
    { cost, mode: 'force', leadMs: 0, maxDelayMs: Infinity },
    ignored,
  );
}

function at(now: number): Occasion {
  return { now, skewMs: 0, owner: 0, leaseMs: 0 };
}
