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
  roundTrips: { unit: ' round trips', better: 'less' },
  percent: { unit: '%', better: 'less' },
} as const;

export type Metric = keyof typeof METRICS;

/** One round of one contender. */
export type Sample = Partial<Record<Metric, number>>;
