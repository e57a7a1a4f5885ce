import { bucket } from '../../rules/bucket';
import type { Frame } from '../../rules/rule';
import { unsupported } from '../../base/errors';
import type { Limit } from '../../limit/limit';
import type { Charge } from '../store';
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
  if (algorithm.holdsSlots || algorithm.paced || limit.sketch) {
    refuse('algorithm', `the algorithm ${algorithm.name}; use a sliding window or a token bucket`);
  }
  if (algorithm.name === 'fixed-window' && !limit.align && !limit.calendar) {
    refuse('align', 'a fixed-window without align or calendar: each process would start it at another time');
  }
  if (limit.id.endsWith(':varying')) refuse('window', 'a limit whose window is a function');
  if (varies && isBucket(limit)) refuse('limit', `a ${algorithm.name} whose limit is a function`);
  if (spanMs(limit) < intervalMs) {
    refuse('interval', `a limit that forgets in ${spanMs(limit)} ms, with an interval of ${intervalMs} ms`);
  }
}

export function isBucket(limit: Limit): boolean {
  return limit.algorithm.rule === bucket;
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
export function recount(account: Account): Charge {
  const { limit, key } = account;
  const { rule } = limit.algorithm;
  return amendment(account, (frame) => {
    const { now } = frame;
    frame.cells.fill(0, frame.at, frame.at + rule.cells);
    frame.lists[frame.slot] = undefined;
    for (const { until, total } of account.slices) {
      frame.now = Math.min(now, until - spanMs(limit));
      rule.step(frame, { limit, key, cost: total, options: undefined }, 'force');
    }
    frame.now = now;
  });
}

/** A bucket depends on all that ever went before, so it cannot be recounted. News counts when it is heard. */
export function adjust(account: Account, change: number): Charge {
  const charge = { limit: account.limit, key: account.key, cost: Math.abs(change), options: undefined };
  return amendment(account, (frame) => {
    if (change > 0) bucket.step(frame, charge, 'force');
    else bucket.refund(frame, charge, Infinity);
  });
}

/** A charge that, forced on the memory store, edits a key's counters and leaves its lock-out and receipts. */
function amendment({ limit, key }: Account, edit: (frame: Frame) => void): Charge {
  const { algorithm } = limit;
  const step = (frame: Frame, charge: Charge): void => {
    edit(frame);
    algorithm.rule.step(frame, charge, 'look');
  };
  const editing = { ...algorithm, rule: { ...algorithm.rule, step } };
  return { limit: { ...limit, algorithm: editing }, key, cost: 0, options: undefined };
}
