import type { Limit } from '../limit/limit';
import { takes, type Rule } from './rule';

export const USED = 0;
export const ENDS_AT = 1;

/** A counter that starts again when its window ends. */
export const fixedWindow: Rule = {
  cells: 2,

  step(frame, { limit, cost }, mode) {
    const { cells, at, now } = frame;
    let leftMs = Math.max(0, cells[at + ENDS_AT]! - now);
    let used = leftMs > 0 ? cells[at + USED]! : 0;
    const fits = used + cost <= limit.limit;
    if (takes(mode, fits) && cost > 0) {
      if (leftMs === 0) cells[at + ENDS_AT] = now + (leftMs = lengthMs(limit, now - frame.skewMs));
      cells[at + USED] = used += cost;
    }
    frame.waitMs = fits ? 0 : leftMs;
    frame.remaining = limit.limit - used;
    frame.resetMs = frame.lifeMs = leftMs;
    frame.stamp = now + leftMs;
  },

  refund({ cells, at }, { cost }, stamp) {
    if (cells[at + ENDS_AT] === stamp) cells[at + USED] = Math.max(0, cells[at + USED]! - cost);
  },
};

/** How long a window lasts if it opens at `wallMs`. */
function lengthMs({ windowMs, align, calendar }: Limit, wallMs: number): number {
  if (calendar !== undefined) return calendar(wallMs) - wallMs;
  return align ? windowMs - (wallMs % windowMs) : windowMs;
}
