/** Gives the first instant of the period after the one that holds `timeMs`. */
export type Calendar = (timeMs: number) => number;

/** The sizes of a limit, which may be chosen anew for each request. */
export interface Amounts {
  readonly limit: number;
  /** 0 for `concurrency`; the usual length for a calendar period. */
  readonly windowMs: number;
  /** The most that can be spent at once: the limit, or a bucket's burst. */
  readonly capacity: number;
}

/** What a rule needs to know of a limit. */
export interface Terms extends Amounts {
  readonly align: boolean;
  readonly calendar: Calendar | undefined;
}

/** The time at which each unit was spent, oldest first. */
export interface Log {
  readonly length: number;
  timeAt(index: number): number;
  /** How many units were spent at or before `time`. */
  countUpTo(time: number): number;
  /** Adds `count` units, no earlier than the last. A state's `log` may be another one afterwards. */
  append(time: number, count: number): void;
  remove(index: number, count: number): void;
  clear(): void;
}

/**
 * What a rule remembers of one key: its `cells` numbers from `at` on, all 0 at first, and perhaps a list or a
 * log. No rule has both, since a store may keep the log in the list.
 */
export interface State {
  readonly cells: Float64Array;
  readonly at: number;
  list: number[] | undefined;
  readonly log: Log;
}

/** When a store decides, and for whom. */
export interface Occasion {
  /** Whole milliseconds that never go back. */
  readonly now: number;
  /** How far `now` is ahead of the wall clock, for having absorbed its backward steps. */
  readonly skewMs: number;
  /** Tells the asking process from all others that share the records. */
  readonly owner: number;
  /** How long that process's slots stay taken unless it renews them. */
  readonly leaseMs: number;
}

/** `look` charges nothing, `take` charges what fits, and `force` charges regardless. */
export type Mode = 'look' | 'take' | 'force';

/** What is wanted of a rule. */
export interface Ask {
  cost: number;
  mode: Mode;
  /** For rules that can lead: count the charge as made this far in the future. */
  leadMs: number;
  /** For paced rules: book no turn that is further away than this. */
  maxDelayMs: number;
}

/** What a rule found. It fills in the caller's object, so that a decision allocates nothing but its result. */
export interface Findings {
  /** Until the cost fits; 0 if it did. */
  waitMs: number;
  /** The key's use, which is above the capacity if the key is in debt. */
  used: number;
  /** Until there is more remaining than now. */
  resetMs: number;
  /** Until the state is as good as new, and may be dropped. */
  lifeMs: number;
  /** What `refund` needs to find a charge that was just taken. */
  stamp: number;
  /** Set by paced rules only: until the charge's turn. */
  delayMs: number;
}

/** In place of a stamp: give back whatever was charged last, as far back as it takes. */
export const LATEST = Infinity;

/** What a rule can do. Limiters and stores ask this at start-up, and never ask which rule it is. */
interface Abilities {
  /** Each key has counters of its own, so it can be refunded, reset and blocked. */
  readonly perKey: boolean;
  /** It admits with a delay, so that requests leave at an even pace. */
  readonly paced: boolean;
  /** A charge lasts until it is released, not for a time. */
  readonly holdsSlots: boolean;
  /** It heeds `leadMs`, so that allowance can be taken now and spent a little later. */
  readonly leads: boolean;
  /** For how many windows a charge may count. */
  readonly windows: 1 | 2;
  /** Its windows open at a key's first hit, unless they are aligned or follow a calendar. */
  readonly opensAtHit: boolean;
  /** Use runs out at a rate that the limit's amount sets. */
  readonly drains: boolean;
  /** How it takes in what was spent elsewhere a while ago: by counting afresh, as if spent now, or not at all. */
  readonly lateNews: 'recount' | 'add' | 'none';
}

export const USUAL_ABILITIES: Abilities = {
  perKey: true,
  paced: false,
  holdsSlots: false,
  leads: false,
  windows: 1,
  opensAtHit: false,
  drains: false,
  lateNews: 'recount',
};

/** The arithmetic of an algorithm: no clock, no I/O. Each has a twin in packages/redis/lua/rules. */
export interface Rule extends Abilities {
  /** How many numbers its state has. */
  readonly cells: number;
  /** Brings the state up to now, charges it as `ask.mode` says, and fills in `found`. */
  step(state: State, terms: Terms, occasion: Occasion, ask: Ask, found: Findings): void;
  /** Gives back up to `cost` of the charge that got `stamp`, as far as that still counts. */
  refund(state: State, terms: Terms, occasion: Occasion, cost: number, stamp: number): void;
  /** For rules that hold slots: extends the owner's lease, on between `least` and `most` slots. */
  renew?(state: State, occasion: Occasion, least: number, most: number): void;
  /** For rules that can follow a calendar: the wall clock was set `stepMs` forward, and `now` stayed. */
  followClock?(state: State, stepMs: number): void;
}

/** Makes a state, whose rule has `cellCount` cells, that of a new key. */
export function clearState(state: State, cellCount: number): void {
  for (let i = 0; i < cellCount; i++) state.cells[state.at + i] = 0;
  state.log.clear();
  state.list = undefined;
}

export function takes(mode: Mode, fits: boolean): boolean {
  return mode === 'take' ? fits : mode === 'force';
}
