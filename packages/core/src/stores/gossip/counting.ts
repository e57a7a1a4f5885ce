import { unsupported } from '../../base/errors';
import type { KeyRecord } from '../../engine/record';
import { periodVaries, type Limit } from '../../limit/limit';
import { clearState, LATEST, type Ask, type Findings, type Occasion } from '../../rules/rule';
import type { Account } from './account';
import type { FleetClock } from './fleet-clock';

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
  if (algorithm.opensAtHit && !limit.align && !limit.calendar) {
    refuse(
      'align',
      `a ${algorithm.name} without align or calendar: each process would start it at another time`,
    );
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
  if (!isBucket(limit)) return (calendar ? 2 : algorithm.windows) * windowMs;
  return Math.max(LEAST_BUCKET_SPAN_MS, Math.ceil((limit.capacity * windowMs) / (limit.limit || 1)));
}

/**
 * Spending is told in slices of a window, and counts as made at its slice's end. A ledger that is filling up
 * makes longer slices, since giving allowance back late is better than forgetting keys.
 */
function slicesPerWindow(fullness: number): number {
  return fullness < 1 / 4 ? 100 : fullness < 1 / 2 ? 20 : 4;
}

/** When, in the fleet's time, what is spent now stops mattering. No slice crosses the edge of a fixed window. */
export function untilOf(limit: Limit, { now, wallMs }: FleetClock, fullness: number): number {
  const lengthMs = isBucket(limit) ? spanMs(limit) : limit.windowMs;
  const endOf = (stepMs: number): number => (Math.floor(wallMs / stepMs) + 1) * stepMs;
  const edge = limit.calendar?.(wallMs) ?? endOf(lengthMs);
  const sliceEnd = Math.min(endOf(Math.ceil(lengthMs / slicesPerWindow(fullness))), edge);
  return now + (sliceEnd - 1 - wallMs) + spanMs(limit);
}

/** Counts a window afresh, by running its own rule over the account: late news lands where it belongs. */
export function recount(record: KeyRecord, { limit, slices }: Account, { own, leadMs }: FleetClock): void {
  clearState(record, limit.algorithm.cells);
  const then = { now: 0, skewMs: own.skewMs, owner: own.owner, leaseMs: own.leaseMs };
  for (const { until, total } of slices) {
    then.now = Math.min(own.now, until - spanMs(limit) - leadMs);
    force(record, limit, then, total);
  }
}

/** A bucket depends on all that ever went before, so it cannot be recounted. News counts when it is heard. */
export function addNews(record: KeyRecord, limit: Limit, occasion: Occasion, change: number): void {
  if (change > 0) force(record, limit, occasion, change);
  else limit.algorithm.refund(record, limit, occasion, -change, LATEST);
}

const ignored: Findings = { waitMs: 0, used: 0, resetMs: 0, lifeMs: 0, stamp: 0, delayMs: 0 };

function force(record: KeyRecord, limit: Limit, occasion: Occasion, cost: number): void {
  const ask: Ask = { cost, mode: 'force', leadMs: 0, maxDelayMs: Infinity };
  limit.algorithm.step(record, limit, occasion, ask, ignored);
}
