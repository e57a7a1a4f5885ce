import { takes, type Rule } from './rule';

/** Nobody knows when a slot will be freed, so a refusal suggests this. */
const RETRY_MS = 1000;

/** A count of the slots that are held. */
export const concurrency: Rule = {
  cells: 1,

  step(frame, { limit: { limit }, cost }, mode) {
    const { cells, at } = frame;
    const fits = cells[at]! + cost <= limit;
    if (takes(mode, fits)) cells[at]! += cost;
    frame.waitMs = fits ? 0 : RETRY_MS;
    frame.remaining = limit - cells[at]!;
    frame.resetMs = frame.stamp = 0;
    frame.lifeMs = cells[at]! > 0 ? Infinity : 0;
  },

  refund({ cells, at }, { cost }) {
    cells[at] = Math.max(0, cells[at]! - cost);
  },
};
