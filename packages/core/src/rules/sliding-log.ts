import { LATEST, takes, USUAL_ABILITIES, type Rule, type State } from './rule';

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
export const slidingLog = log(Infinity);

/** The same, but a large log merges entries that are close in time. */
export const slidingWindow = log(RESOLUTION);

/** Entries stay apart for as long as neither the limit nor the use is above `exactUpTo`. */
function log(exactUpTo: number): Rule {
  return {
    ...USUAL_ABILITIES,
    leads: true,
    cells: 3,

    step(state, { limit, windowMs }, { now, skewMs }, { cost, mode, leadMs }, found) {
      const { cells, at } = state;
      const horizon = now - windowMs;
      if (cells[at + USED]! > 0 && cells[at + OLDEST]! <= horizon) expire(state, horizon);

      let used = cells[at + USED]!;
      const excess = used + cost - limit;
      found.waitMs = excess > 0 ? timeOfUnit(state, excess) - horizon : 0;
      if (takes(mode, excess <= 0) && cost > 0) {
        const newest = used === 0 ? -Infinity : cells[at + NEWEST]!;
        const time = Math.max(now + leadMs, newest);
        if (time !== newest) {
          const large = limit > exactUpTo || used > exactUpTo;
          if (used > 0 && !(large && sameSlice(newest - skewMs, time - skewMs, windowMs))) open(state);
          else if (used === 0 || cells[at + OLDEST] === newest) cells[at + OLDEST] = time;
          cells[at + NEWEST] = time;
        }
        cells[at + USED] = used += cost;
      }
      found.used = used;
      found.resetMs = used === 0 ? 0 : timeOfUnit(state, used - limit + 1) - horizon;
      found.lifeMs = used === 0 ? 0 : cells[at + NEWEST]! - horizon;
      found.stamp = cells[at + NEWEST]!;
    },

    refund(state, { windowMs }, { now }, cost, stamp) {
      const used = state.cells[state.at + USED]!;
      if (used === 0 || stamp <= now - windowMs) return;
      const log = open(state);
      if (stamp === LATEST) remove(log, log.at(-1)!, Math.min(cost, used));
      else {
        // A merge may have moved the charge's entry a little later.
        const entry = seek(log, 0, stamp - 1);
        if (entry < log.length && log[entry]! - stamp <= windowMs / RESOLUTION) {
          remove(log, log[entry + 1]!, Math.min(cost, log[entry + 1]! - sumBefore(log, entry)));
        }
      }
      close(state, log);
    },
  };
}

/** A merged entry takes the later time, so merging can only refuse more, and by 1% of a window at most. */
function sameSlice(earlier: number, later: number, windowMs: number): boolean {
  return Math.floor((earlier * RESOLUTION) / windowMs) === Math.floor((later * RESOLUTION) / windowMs);
}

function sumBefore(log: number[], entry: number): number {
  return entry === log[HEAD] ? log[BASE]! : log[entry - 1]!;
}

/** Takes out the `count` units up to the running sum `last`, and the entries that are then empty. */
function remove(log: number[], last: number, count: number): void {
  const kept = last - count;
  let length = seek(log, 1, kept);
  for (let entry = length; entry < log.length; entry += 2) {
    const sum = Math.max(kept, log[entry + 1]! - count);
    if (sum === sumBefore(log, length)) continue;
    log[length++] = log[entry]!;
    log[length++] = sum;
  }
  log.length = length;
}

/** When the nth oldest unit was spent. */
function timeOfUnit({ cells, at, list: log }: State, nth: number): number {
  if (nth <= 1) return cells[at + OLDEST]!;
  return log?.[seek(log, 1, log[BASE]! + nth - 1)] ?? cells[at + NEWEST]!;
}

function expire(state: State, horizon: number): void {
  const log = open(state);
  const head = seek(log, 0, horizon);
  log[BASE] = log[head - 1]!;
  log[HEAD] = head;
  if (head * 2 > log.length) {
    log.splice(FIRST, head - FIRST);
    log[HEAD] = FIRST;
    // The running totals of a key that is never idle would in the end outgrow a double.
    if (log[BASE] > 2 ** 50) for (let i = log.length - 1; i >= BASE; i -= 2) log[i]! -= log[BASE];
  }
  close(state, log);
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
function open(state: State): number[] {
  const { cells, at, list: log } = state;
  if (log === undefined) return (state.list = [FIRST, 0, cells[at + NEWEST]!, cells[at + USED]!]);
  log.push(cells[at + NEWEST]!, log[BASE]! + cells[at + USED]!);
  return log;
}

/** Moves the last entry of a whole log back into the cells. */
function close(state: State, log: number[]): void {
  const { cells, at } = state;
  const head = log[HEAD]!;
  if (head < log.length) {
    cells[at + OLDEST] = log[head]!;
    cells[at + USED] = log.pop()! - log[BASE]!;
    cells[at + NEWEST] = log.pop()!;
  } else cells[at + USED] = 0;
  if (head >= log.length) state.list = undefined;
}
