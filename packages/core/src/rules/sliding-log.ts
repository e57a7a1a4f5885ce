import { LATEST, takes, USUAL_ABILITIES, type Rule, type State } from './rule';

/** Up to this limit the default algorithm is exact. Above it, a window has about this many entries. */
const RESOLUTION = 100;

// An entry is all the units that were spent at one time. The newest entry is kept in these cells alone, and the
// older ones in the state's log, so a key with one hit needs no log and a refusal does not read it.
const USED = 0;
const NEWEST = 1;
const OLDEST = 2;

/** Entries stay apart for as long as neither the limit nor the use is above `exactUpTo`. */
interface LogRule extends Rule {
  readonly exactUpTo: number;
}

/** A log of when each unit was spent. A unit counts for exactly one window from its entry's time. */
export const slidingLog: LogRule = {
  ...USUAL_ABILITIES,
  leads: true,
  cells: 3,
  exactUpTo: Infinity,

  step(state, { limit, windowMs }, { now, skewMs }, { cost, mode, leadMs }, found) {
    const { cells, at } = state;
    const horizon = now - windowMs;
    if (cells[at + USED]! > 0 && cells[at + OLDEST]! <= horizon) expire(state, horizon);

    let used = cells[at + USED]!;
    let newest = cells[at + NEWEST]!;
    const excess = used + cost - limit;
    found.waitMs = excess > 0 ? timeOfUnit(state, excess) - horizon : 0;
    if (takes(mode, excess <= 0) && cost > 0) {
      const time = now + leadMs;
      if (used === 0) cells[at + OLDEST] = cells[at + NEWEST] = newest = time;
      else if (time > newest) {
        const large = limit > this.exactUpTo || used > this.exactUpTo;
        const merges = large && sameSlice(newest - skewMs, time - skewMs, windowMs);
        if (!merges) state.log.append(newest, used - state.log.length);
        else if (cells[at + OLDEST] === newest) cells[at + OLDEST] = time;
        cells[at + NEWEST] = newest = time;
      }
      cells[at + USED] = used += cost;
    }
    found.used = used;
    found.resetMs = used === 0 ? 0 : timeOfUnit(state, used - limit + 1) - horizon;
    found.lifeMs = used === 0 ? 0 : newest - horizon;
    found.stamp = newest;
  },

  refund(state, { windowMs }, { now }, cost, stamp) {
    const used = state.cells[state.at + USED]!;
    if (used === 0 || stamp <= now - windowMs) return;
    if (stamp === LATEST) return removeUnits(state, Math.max(0, used - cost), used);
    // A merge may have moved the charge's entry a little later.
    const from = unitsUpTo(state, stamp - 1);
    const time = timeOfUnit(state, from + 1);
    if (from === used || time - stamp > windowMs / RESOLUTION) return;
    const to = unitsUpTo(state, time);
    removeUnits(state, Math.max(from, to - cost), to);
  },
};

/** The same, but a large log merges entries that are close in time. */
export const slidingWindow: LogRule = { ...slidingLog, exactUpTo: RESOLUTION };

/** A merged entry takes the later time, so merging can only refuse more, and by 1% of a window at most. */
function sameSlice(earlier: number, later: number, windowMs: number): boolean {
  return Math.floor((earlier * RESOLUTION) / windowMs) === Math.floor((later * RESOLUTION) / windowMs);
}

/** When the nth oldest unit was spent. */
function timeOfUnit({ cells, at, log }: State, nth: number): number {
  if (nth <= 1) return cells[at + OLDEST]!;
  return nth <= log.length ? log.timeAt(nth - 1) : cells[at + NEWEST]!;
}

function unitsUpTo({ cells, at, log }: State, time: number): number {
  return time >= cells[at + NEWEST]! ? cells[at + USED]! : log.countUpTo(time);
}

function expire(state: State, horizon: number): void {
  removeUnits(state, 0, unitsUpTo(state, horizon));
}

/** Takes out the units from index `from` up to `to`, counting from the oldest. */
function removeUnits({ cells, at, log }: State, from: number, to: number): void {
  const logged = log.length;
  if (from < logged) log.remove(from, Math.min(to, logged) - from);
  const used = (cells[at + USED]! -= to - from);
  if (used === 0) return;
  if (used === log.length) {
    // The newest entry is gone, so the one before it leaves the log for the cells.
    const newest = (cells[at + NEWEST] = log.timeAt(used - 1));
    const older = log.countUpTo(newest - 1);
    log.remove(older, used - older);
  }
  cells[at + OLDEST] = log.length > 0 ? log.timeAt(0) : cells[at + NEWEST]!;
}
