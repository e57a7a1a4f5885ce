import { LATEST, takes, USUAL_ABILITIES, type Rule, type Terms } from './rule';

export const USED = 0;
export const ENDS_AT = 1;

/** A counter that starts again when its window ends. */
export const fixedWindow: Rule = {
  ...USUAL_ABILITIES,
  opensAtHit: true,
  cells: 2,

  step({ cells, at }, terms, { now, skewMs }, { cost, mode }, found) {
    let leftMs = Math.max(0, cells[at + ENDS_AT]! - now);
    let used = leftMs > 0 ? cells[at + USED]! : 0;
    const fits = used + cost <= terms.limit;
    if (takes(mode, fits) && cost > 0) {
      if (leftMs === 0) cells[at + ENDS_AT] = now + (leftMs = lengthMs(terms, now - skewMs));
      cells[at + USED] = used += cost;
    }
    found.waitMs = fits ? 0 : leftMs;
    found.used = used;
    found.resetMs = found.lifeMs = leftMs;
    found.stamp = now + leftMs;
  },

  refund({ cells, at }, _terms, _occasion, cost, stamp) {
    if (stamp !== LATEST && stamp !== cells[at + ENDS_AT]) return;
    cells[at + USED] = Math.max(0, cells[at + USED]! - cost);
  },

  followClock({ cells, at }, stepMs) {
    if (cells[at + ENDS_AT] !== 0) cells[at + ENDS_AT]! -= stepMs;
  },
};

/** How long a window lasts if it opens at `wallMs`. */
function lengthMs({ windowMs, align, calendar }: Terms, wallMs: number): number {
  if (calendar !== undefined) return calendar(wallMs) - wallMs;
  return align ? windowMs - (wallMs % windowMs) : windowMs;
}
