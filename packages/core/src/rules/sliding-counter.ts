import { LATEST, takes, USUAL_ABILITIES, type Rule } from './rule';

const STARTED_AT = 0;
const CURRENT = 1;
const PREVIOUS = 2;

/** Counters for this window and the last, which is weighted by how much of it is still in reach. */
export const slidingCounter: Rule = {
  ...USUAL_ABILITIES,
  windows: 2,
  cells: 3,

  step({ cells, at }, { limit, windowMs }, { now, skewMs }, { cost, mode }, found) {
    const passed = Math.floor((now - cells[at + STARTED_AT]!) / windowMs);
    const previous = passed === 0 ? cells[at + PREVIOUS]! : passed === 1 ? cells[at + CURRENT]! : 0;
    let current = passed === 0 ? cells[at + CURRENT]! : 0;
    const startedAt =
      current + previous === 0
        ? now - ((now - skewMs) % windowMs)
        : cells[at + STARTED_AT]! + passed * windowMs;
    const leftMs = startedAt + windowMs - now;
    const weighted = Math.ceil((previous * leftMs) / windowMs);

    const fits = weighted + current + cost <= limit;
    found.waitMs = fits ? 0 : untilMs(limit - cost, current, previous, leftMs, windowMs);
    if (takes(mode, fits)) current += cost;
    const used = weighted + current;
    found.used = used;
    found.resetMs = used === 0 ? 0 : untilMs(Math.min(used, limit) - 1, current, previous, leftMs, windowMs);
    found.lifeMs = current > 0 ? leftMs + windowMs : previous > 0 ? leftMs : 0;
    found.stamp = now;
    cells[at + STARTED_AT] = startedAt;
    cells[at + CURRENT] = current;
    cells[at + PREVIOUS] = previous;
  },

  refund({ cells, at }, { windowMs }, { now }, cost, stamp) {
    if (stamp <= now - windowMs) return;
    const counter = at + (stamp >= cells[at + STARTED_AT]! ? CURRENT : PREVIOUS);
    const back = Math.min(cost, cells[counter]!);
    cells[counter]! -= back;
    if (stamp === LATEST) cells[at + PREVIOUS] = Math.max(0, cells[at + PREVIOUS]! - (cost - back));
  },
};

/** Until the estimate, now above `target`, has fallen to it. */
function untilMs(
  target: number,
  current: number,
  previous: number,
  leftMs: number,
  windowMs: number,
): number {
  if (target < 0) return leftMs + windowMs;
  if (current <= target) return leftMs - Math.floor(((target - current) * windowMs) / previous);
  return leftMs + windowMs - Math.floor((target * windowMs) / current);
}
