import type { Job } from './probes';

export const OURS = 'sluicegate';

/** What probes measure. The unit is printed after the number. */
export const METRICS = {
  perSecond: { unit: '/s', better: 'more' },
  timeNs: { unit: ' ns', better: 'less' },
  redisUs: { unit: ' µs', better: 'less' },
  perCall: { unit: '', better: 'more' },
  addedUs: { unit: ' µs', better: 'less' },
  keyBytes: { unit: ' B', better: 'less' },
  megabytes: { unit: ' MB', better: 'less' },
  timeMs: { unit: ' ms', better: 'less' },
  percent: { unit: '%', better: 'less' },
} as const;

export type Metric = keyof typeof METRICS;

/** One round of one contender. */
export type Sample = Partial<Record<Metric, number>>;

/** Whether the bound is a least or a most follows from the metric. */
export type Target =
  /** A multiple of the best rival's median. `floor` is a lesser aim, for a miss that is still acceptable. */
  | { times: number; floor?: number }
  /** In the metric's own unit. */
  | { value: number };

/** One line of the report. */
export interface Figure {
  title: string;
  metric: Metric;
  /** The contender that is judged. Default `OURS`. */
  of?: string;
  /** Default: none. */
  against?: readonly string[];
  target?: Target;
}

/** Contenders that are measured side by side, and the figures drawn from their samples. */
export interface Row {
  id: string;
  /** Started afresh for each launch. */
  needs?: 'redis' | 'cluster' | 'nginx';
  contenders: Record<string, Job>;
  figures: Figure[];
  /** How many processes each contender gets, one after another. Default 3. */
  launches?: number;
  /** The time to fill with rounds, over all launches. Each launch has at least one. */
  seconds: number;
}

export interface Section {
  title: string;
  rows: Row[];
}
