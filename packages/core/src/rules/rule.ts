import type { Charge } from '../stores/store';

/** `look` charges nothing, `take` charges what fits, and `force` charges regardless. */
export type Mode = 'look' | 'take' | 'force';

/**
 * One key's state and the time, going into a rule, and the rule's findings coming out. A store reuses one
 * frame for every decision, so that a decision allocates nothing but its result.
 */
export class Frame {
  /** The state is the rule's `cells` numbers from `at` on, all 0 for a new key, and perhaps `lists[slot]`. */
  cells: Float64Array = new Float64Array(0);
  at = 0;
  lists: (number[] | undefined)[] = [];
  slot = 0;

  /** Whole milliseconds that never go back. */
  now = NaN;
  /** How far `now` is ahead of the wall clock, for having absorbed its backward steps. */
  skewMs = 0;

  /** Until the cost fits; 0 if it did. */
  waitMs = NaN;
  /** Below 0 in debt. */
  remaining = NaN;
  /** Until there is more remaining than now. */
  resetMs = NaN;
  /** Until the state is as good as new, and may be dropped. */
  lifeMs = NaN;
  /** What `refund` needs to find a charge that was just taken. */
  stamp = NaN;
  /** Set by paced rules only: until the charge's turn. */
  delayMs = 0;
}

/** The arithmetic of an algorithm: no clock, no I/O. Each has a twin in packages/redis/lua. */
export interface Rule {
  readonly cells: number;
  /** Brings the state up to `frame.now`, charges it as `mode` says, and fills in the findings. */
  step(frame: Frame, charge: Charge, mode: Mode): void;
  /** Gives back up to `charge.cost` of the charge that got `stamp`, as far as that still counts. */
  refund(frame: Frame, charge: Charge, stamp: number): void;
}

export function takes(mode: Mode, fits: boolean): boolean {
  return mode === 'take' ? fits : mode === 'force';
}
