import { LATEST, takes, USUAL_ABILITIES, type Rule, type State, type Terms } from './rule';

/** Whole tokens taken and not yet back. */
const OWED = 0;
/** Progress towards the next token. A millisecond adds `limit` and a token takes `windowMs`: no drift. */
const CREDIT = 1;
const UPDATED_AT = 2;

/** Also known as GCRA. */
export const tokenBucket = bucket(false);

/** Admits what a token bucket does, and delays each request until all that was taken before it has drained. */
export const leakyBucket = bucket(true);

function bucket(paced: boolean): Rule {
  return {
    ...USUAL_ABILITIES,
    paced,
    drains: true,
    lateNews: paced ? 'none' : 'add',
    cells: 3,

    step(state, terms, { now }, { cost, mode, maxDelayMs }, found) {
      const { cells, at } = state;
      refill(state, terms, now, 0);
      found.waitMs = untilMs(state, terms, terms.capacity - cost);
      if (paced) {
        found.delayMs = untilMs(state, terms, 0);
        found.waitMs = Math.max(found.waitMs, found.delayMs - maxDelayMs);
      }
      if (takes(mode, found.waitMs === 0)) cells[at + OWED]! += cost;
      const owed = cells[at + OWED]!;
      found.used = owed;
      found.resetMs = owed === 0 ? 0 : untilMs(state, terms, Math.min(owed, terms.capacity) - 1);
      found.lifeMs = untilMs(state, terms, 0);
      found.stamp = now + found.lifeMs;
    },

    refund(state, terms, { now }, cost, drainedAt) {
      refill(state, terms, now, 0);
      const leftMs = drainedAt - now;
      // Only the last turn can be cancelled: an earlier one would give a newcomer the turn of whoever is last.
      const isLast = drainedAt === LATEST || leftMs === untilMs(state, terms, 0);
      if (leftMs <= 0 || (paced && !isLast)) return;
      // The part that time has given back already does not come back twice.
      refill(state, terms, now, Math.min(cost * terms.windowMs, leftMs * rate(terms)));
    },
  };
}

/** A limit of 0 refuses everything anyway, and what is owed under it must still run out. */
function rate({ limit }: Terms): number {
  return Math.max(limit, 1);
}

function refill({ cells, at }: State, terms: Terms, now: number, extra: number): void {
  const credit = cells[at + CREDIT]! + (now - cells[at + UPDATED_AT]!) * rate(terms) + extra;
  const tokens = Math.floor(credit / terms.windowMs);
  const owed = Math.max(0, cells[at + OWED]! - tokens);
  cells[at + OWED] = owed;
  cells[at + CREDIT] = owed === 0 ? 0 : credit - tokens * terms.windowMs;
  cells[at + UPDATED_AT] = now;
}

/** Until no more than `target` tokens are owed. */
function untilMs({ cells, at }: State, terms: Terms, target: number): number {
  const tokens = cells[at + OWED]! - target;
  return tokens <= 0 ? 0 : Math.ceil((tokens * terms.windowMs - cells[at + CREDIT]!) / rate(terms));
}
