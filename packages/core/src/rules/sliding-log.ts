import type { Limit } from '../limit/limit';
import { takes, type Frame, type Rule } from './rule';

/** Up to this limit the default algorithm is exact. Above it, a window has about this many entries. */
const RESOLUTION = 100;

// Most decisions need only these cells. The newest entry is kept in them alone.
const USED = 0;
const NEWEST = 1;
const OLDEST = 2;

// Older entries are in a list: [head, base, time, sum, time, sum, ...]. `head` is the index of the first live
// entry, and sums are running totals from `base`, so that both times and sums can be bisected.
const HEAD = 0;
const BASE = 1;
const FIRST = 2;

/** A log of when each unit was spent. A unit counts for exactly one window from its entry's time. */
export const slidingLog: Rule = {
  cells: 3,

  step(frame, { limit, cost, options }, mode) {
    const { cells, at } = frame;
    const horizon = frame.now - limit.windowMs;
    if (cells[at + USED]! > 0 && cells[at + OLDEST]! <= horizon) expire(frame, horizon);

    let used = cells[at + USED]!;
    const excess = used + cost - limit.limit;
    frame.waitMs = excess > 0 ? timeOfUnit(frame, excess) - horizon : 0;
    if (takes(mode, excess <= 0) && cost > 0) {
      const newest = used === 0 ? -Infinity : cells[at + NEWEST]!;
      const time = Math.max(frame.now + (options?.leadMs ?? 0), newest);
      if (time !== newest) {
        if (used > 0 && !merges(limit, newest, time)) open(frame);
        else if (used === 0 || cells[at + OLDEST] === newest) cells[at + OLDEST] = time;
        cells[at + NEWEST] = time;
      }
      cells[at + USED] = used += cost;
    }
    frame.remaining = limit.limit - used;
    frame.resetMs = used === 0 ? 0 : timeOfUnit(frame, used - limit.limit + 1) - horizon;
    frame.lifeMs = used === 0 ? 0 : cells[at + NEWEST]! - horizon;
    frame.stamp = cells[at + NEWEST]!;
  },

  refund(frame, { limit: { windowMs }, cost }, stamp) {
    if (frame.cells[frame.at + USED] === 0 || stamp <= frame.now - windowMs) return;
    const log = open(frame);
    // A merge may have moved the charge's entry a little later.
    const entry = seek(log, 0, stamp - 1);
    if (entry < log.length && log[entry]! - stamp <= windowMs / RESOLUTION) {
      const count = log[entry + 1]! - (entry === log[HEAD] ? log[BASE]! : log[entry - 1]!);
      for (let i = entry; i < log.length; i += 2) log[i + 1]! -= Math.min(cost, count);
      if (cost >= count) log.splice(entry, 2);
    }
    close(frame, log);
  },
};

/** A merged entry takes the later time, so merging can only refuse more, and by 1% of a window at most. */
function merges({ limit, windowMs, algorithm }: Limit, earlier: number, later: number): boolean {
  if (limit <= RESOLUTION || algorithm.exact) return false;
  return Math.floor((earlier * RESOLUTION) / windowMs) === Math.floor((later * RESOLUTION) / windowMs);
}

/** When the nth oldest unit was spent. */
function timeOfUnit({ cells, at, lists, slot }: Frame, nth: number): number {
  if (nth <= 1) return cells[at + OLDEST]!;
  const log = lists[slot];
  return log?.[seek(log, 1, log[BASE]! + nth - 1)] ?? cells[at + NEWEST]!;
}

function expire(frame: Frame, horizon: number): void {
  const log = open(frame);
  const head = seek(log, 0, horizon);
  log[BASE] = log[head - 1]!;
  log[HEAD] = head;
  if (head * 2 > log.length) {
    log.splice(FIRST, head - FIRST);
    log[HEAD] = FIRST;
    // The running totals of a key that is never idle would in the end outgrow a double.
    if (log[BASE] > 2 ** 50) for (let i = log.length - 1; i >= BASE; i -= 2) log[i]! -= log[BASE];
  }
  close(frame, log);
}

/** The index of the first live entry whose time (field 0) or sum (field 1) is above `value`. */
function seek(log: number[], field: 0 | 1, value: number): number {
  let low = log[HEAD]! / 2;
  let high = log.length / 2;
  // The answer is nearly always one of the first two.
  if (low + 1 < high && log[2 * low + 2 + field]! > value) high = low + 1;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (log[2 * middle + field]! > value) high = middle;
    else low = middle + 1;
  }
  return 2 * low;
}

/** Adds the newest entry to the list, which then holds the whole log. */
function open({ cells, at, lists, slot }: Frame): number[] {
  const log = lists[slot];
  if (log === undefined) return (lists[slot] = [FIRST, 0, cells[at + NEWEST]!, cells[at + USED]!]);
  log.push(cells[at + NEWEST]!, log[BASE]! + cells[at + USED]!);
  return log;
}

/** Moves the last entry of a whole log back into the cells. */
function close({ cells, at, lists, slot }: Frame, log: number[]): void {
  const head = log[HEAD]!;
  if (head < log.length) {
    cells[at + OLDEST] = log[head]!;
    cells[at + USED] = log.pop()! - log[BASE]!;
    cells[at + NEWEST] = log.pop()!;
  } else cells[at + USED] = 0;
  if (head >= log.length) lists[slot] = undefined;
}
