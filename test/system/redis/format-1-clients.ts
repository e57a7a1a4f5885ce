// The clients whose keys are in format-1-stores.json and format-2-store.json: what each did, on the first release to
// have that format, and what follows from that.

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

/**
 * What the clock showed when the keys were saved. A store's time never goes back, so with a date this far ahead
 * the command line, which has only the real clock, also carries on from that moment.
 */
export const SAVED_AT = Date.UTC(2100, 0, 15);

const hits = (count, everyMs, cost) =>
  Array.from({ length: count }, (_, i) => ({ ago: (count - 1 - i) * everyMs, consume: cost }));

const GROWING = { duration: '10m', max: '8h', factor: 3 };

/** Two lock-outs under a limit of 1 a minute: the second, of 30 minutes, began 5 minutes ago. */
const LOCKED_TWICE = [20, 20, 5, 5].map((minutes) => ({ ago: minutes * MINUTE, consume: 1 }));

/**
 * By key, under limits named `api`. Each step of a `history` came `ago` before the keys were saved.
 * - `remaining` and `resetMs` are those of that moment, and `reason` is why a request would have been refused.
 * - A request is admitted `waitMs` later, when the client has `left` to spend. By default, at once.
 * - The whole allowance is back after `fullInMs`.
 */
const STEADY = {
  'one hit': {
    limit: { limit: 5, window: '15m' },
    history: [{ ago: MINUTE, consume: 1 }],
    expected: { remaining: 4, resetMs: 14 * MINUTE, fullInMs: 14 * MINUTE },
  },
  'small log': {
    limit: { limit: 5, window: '15m' },
    history: [
      { ago: 10 * MINUTE, consume: 1 },
      { ago: 5 * MINUTE, consume: 2 },
      { ago: MINUTE, consume: 1 },
    ],
    expected: { remaining: 1, resetMs: 5 * MINUTE, fullInMs: 14 * MINUTE },
  },
  'small log whose first hit has since expired': {
    limit: { limit: 5, window: '15m' },
    history: [
      { ago: 17 * MINUTE, consume: 3 },
      { ago: 9 * MINUTE, consume: 1 },
      { ago: 8 * MINUTE, consume: 1 },
    ],
    expected: { remaining: 3, resetMs: 6 * MINUTE, fullInMs: 7 * MINUTE },
  },
  'full log of 100': {
    limit: { limit: 100, window: '100m' },
    history: hits(130, MINUTE, 1),
    expected: {
      remaining: 0,
      resetMs: MINUTE,
      reason: 'limit',
      waitMs: MINUTE,
      left: 1,
      fullInMs: 100 * MINUTE,
    },
  },
  'merged log': {
    limit: { limit: 1000, window: '100m' },
    // The first two fall in one hundredth of the window, so both count from the later.
    history: [
      { ago: 590 * SECOND, consume: 100 },
      { ago: 560 * SECOND, consume: 200 },
      { ago: 5 * MINUTE, consume: 300 },
    ],
    expected: { remaining: 400, resetMs: 5440 * SECOND, fullInMs: 95 * MINUTE },
  },
  'log whose sums have wrapped': {
    limit: { limit: 250, window: '100m' },
    history: hits(150, MINUTE, 2),
    expected: { remaining: 50, resetMs: MINUTE, fullInMs: 100 * MINUTE },
  },
  'log with the widest sums': {
    limit: { limit: 1e12, window: '100d' },
    history: [
      { ago: 70 * DAY, consume: 3e11 },
      { ago: 20 * DAY, consume: 2e11 },
      { ago: DAY, consume: 7 },
    ],
    expected: { remaining: 499_999_999_993, resetMs: 30 * DAY, fullInMs: 99 * DAY },
  },
  'log in debt': {
    limit: { limit: 10, window: '1h' },
    history: [
      { ago: 30 * MINUTE, consume: 4 },
      { ago: 20 * MINUTE, consume: 4 },
      { ago: 10 * MINUTE, consume: 1, settle: 9 },
    ],
    expected: {
      remaining: 0,
      resetMs: 40 * MINUTE,
      reason: 'limit',
      waitMs: 40 * MINUTE,
      left: 1,
      fullInMs: 50 * MINUTE,
    },
  },
  'log with a varying window': {
    limit: { limit: () => 7, window: () => '2h' },
    history: hits(3, 10 * MINUTE, 2),
    expected: { remaining: 1, resetMs: 100 * MINUTE, fullInMs: 2 * HOUR },
  },
  'log locked out': {
    limit: { limit: 2, window: '15m', lockout: '1h' },
    history: [12, 11, 10].map((minutes) => ({ ago: minutes * MINUTE, consume: 1 })),
    expected: {
      remaining: 0,
      resetMs: 50 * MINUTE,
      reason: 'lockout',
      waitMs: 50 * MINUTE,
      left: 2,
      fullInMs: 50 * MINUTE,
    },
  },
  'log locked out twice': {
    limit: { limit: 1, window: '1m', lockout: GROWING },
    history: LOCKED_TWICE,
    expected: {
      remaining: 0,
      resetMs: 25 * MINUTE,
      reason: 'lockout',
      waitMs: 25 * MINUTE,
      left: 1,
      fullInMs: 25 * MINUTE,
    },
  },
  'log blocked after use': {
    limit: { limit: 5, window: '1h' },
    history: [
      { ago: 20 * MINUTE, consume: 2 },
      { ago: 10 * MINUTE, consume: 1 },
      { ago: 5 * MINUTE, block: '15m' },
    ],
    expected: {
      remaining: 0,
      resetMs: 10 * MINUTE,
      reason: 'lockout',
      waitMs: 10 * MINUTE,
      left: 2,
      fullInMs: 50 * MINUTE,
    },
  },
  'log blocked unseen': {
    limit: { limit: 5, window: '15m' },
    history: [{ ago: HOUR, block: '1d' }],
    expected: {
      remaining: 0,
      resetMs: 23 * HOUR,
      reason: 'lockout',
      waitMs: 23 * HOUR,
      left: 5,
      fullInMs: 23 * HOUR,
    },
  },
  'short exact log': {
    limit: { algorithm: 'sliding-log', limit: 10, window: '1h' },
    history: hits(3, 1001, 3),
    expected: { remaining: 1, resetMs: HOUR - 2002, fullInMs: HOUR },
  },
  'long exact log with an expired head': {
    limit: { algorithm: 'sliding-log', limit: 1000, window: '6h' },
    history: hits(500, MINUTE, 2),
    expected: { remaining: 280, resetMs: MINUTE, fullInMs: 6 * HOUR },
  },
  'long exact log that has shed its head': {
    limit: { algorithm: 'sliding-log', limit: 1000, window: '6h' },
    history: hits(750, MINUTE, 2),
    expected: { remaining: 280, resetMs: MINUTE, fullInMs: 6 * HOUR },
  },
  'long exact log blocked': {
    limit: { algorithm: 'sliding-log', limit: 1000, window: '6h' },
    history: [...hits(400, MINUTE, 2), { ago: 0, block: '10m' }],
    expected: {
      remaining: 0,
      resetMs: 10 * MINUTE,
      reason: 'lockout',
      waitMs: 10 * MINUTE,
      left: 300,
      fullInMs: 6 * HOUR,
    },
  },
  'exact log in debt': {
    limit: { algorithm: 'sliding-log', limit: 10, window: '1h' },
    history: [{ ago: 30 * MINUTE, consume: 1, settle: 300 }],
    expected: {
      remaining: 0,
      resetMs: 30 * MINUTE,
      reason: 'limit',
      waitMs: 30 * MINUTE,
      left: 10,
      fullInMs: 30 * MINUTE,
    },
  },
  'exact log locked out twice': {
    limit: { algorithm: 'sliding-log', limit: 1, window: '1m', lockout: GROWING },
    history: LOCKED_TWICE,
    expected: {
      remaining: 0,
      resetMs: 25 * MINUTE,
      reason: 'lockout',
      waitMs: 25 * MINUTE,
      left: 1,
      fullInMs: 25 * MINUTE,
    },
  },
  counter: {
    limit: { algorithm: 'sliding-counter', limit: 10, window: '7h' },
    // Windows of 7 hours start 3 hours before the keys were saved, so 4 of the earlier 7 still count.
    history: [
      { ago: 4 * HOUR, consume: 7 },
      { ago: HOUR, consume: 3 },
    ],
    expected: { remaining: 3, resetMs: HOUR, fullInMs: 11 * HOUR },
  },
  'counter blocked': {
    limit: { algorithm: 'sliding-counter', limit: 10, window: '7h' },
    history: [
      { ago: HOUR, consume: 3 },
      { ago: 0, block: '1h' },
    ],
    expected: { remaining: 0, resetMs: HOUR, reason: 'lockout', waitMs: HOUR, left: 7, fullInMs: 11 * HOUR },
  },
  'fixed window': {
    limit: { algorithm: 'fixed-window', limit: 10, window: '1h' },
    history: hits(3, 10 * MINUTE, 2),
    expected: { remaining: 4, resetMs: 40 * MINUTE, fullInMs: 40 * MINUTE },
  },
  'fixed window in debt': {
    limit: { algorithm: 'fixed-window', limit: 10, window: '1h' },
    history: [{ ago: 15 * MINUTE, consume: 1, settle: 25 }],
    expected: {
      remaining: 0,
      resetMs: 45 * MINUTE,
      reason: 'limit',
      waitMs: 45 * MINUTE,
      left: 10,
      fullInMs: 45 * MINUTE,
    },
  },
  'fixed window of varying length': {
    limit: { algorithm: 'fixed-window', limit: () => 7, window: () => '3h' },
    history: [{ ago: HOUR, consume: 2 }],
    expected: { remaining: 5, resetMs: 2 * HOUR, fullInMs: 2 * HOUR },
  },
  'fixed window locked out twice': {
    limit: { algorithm: 'fixed-window', limit: 1, window: '1m', lockout: GROWING },
    history: LOCKED_TWICE,
    expected: {
      remaining: 0,
      resetMs: 25 * MINUTE,
      reason: 'lockout',
      waitMs: 25 * MINUTE,
      left: 1,
      fullInMs: 25 * MINUTE,
    },
  },
  'daily quota': {
    limit: { algorithm: 'fixed-window', limit: 100, calendar: 'day', timeZone: 'America/New_York' },
    history: hits(4, 6 * HOUR, 10),
    expected: { remaining: 60, resetMs: 5 * HOUR, fullInMs: 5 * HOUR },
  },
  'monthly quota': {
    limit: { algorithm: 'fixed-window', limit: 100, calendar: 'month', timeZone: 'Europe/Berlin' },
    // The first of these was in December.
    history: hits(4, 6 * DAY, 14),
    expected: { remaining: 58, resetMs: 17 * DAY - HOUR, fullInMs: 17 * DAY - HOUR },
  },
  'token bucket': {
    limit: { algorithm: 'token-bucket', limit: 6, window: '1h', burst: 20 },
    history: [{ ago: 25 * MINUTE, consume: 18 }],
    expected: { remaining: 4, resetMs: 5 * MINUTE, fullInMs: 155 * MINUTE },
  },
  'token bucket in debt': {
    limit: { algorithm: 'token-bucket', limit: 6, window: '1h' },
    history: [{ ago: 5 * MINUTE, consume: 1, settle: 9 }],
    expected: {
      remaining: 0,
      resetMs: 35 * MINUTE,
      reason: 'limit',
      waitMs: 35 * MINUTE,
      left: 1,
      fullInMs: 85 * MINUTE,
    },
  },
  gcra: {
    limit: { algorithm: 'gcra', limit: 6, window: '1h' },
    history: hits(3, 4 * MINUTE, 1),
    expected: { remaining: 3, resetMs: 2 * MINUTE, fullInMs: 22 * MINUTE },
  },
  'gcra locked out': {
    limit: { algorithm: 'gcra', limit: 6, window: '1h', lockout: '30m' },
    history: [
      { ago: 5 * MINUTE, consume: 6 },
      { ago: 5 * MINUTE, consume: 1 },
    ],
    expected: {
      remaining: 0,
      resetMs: 25 * MINUTE,
      reason: 'lockout',
      waitMs: 25 * MINUTE,
      left: 3,
      fullInMs: 55 * MINUTE,
    },
  },
  'leaky bucket': {
    limit: { algorithm: 'leaky-bucket', limit: 6, window: '1h' },
    history: hits(4, MINUTE, 1),
    expected: { remaining: 2, resetMs: 7 * MINUTE, fullInMs: 37 * MINUTE },
  },
  'leases of two processes': {
    limit: { algorithm: 'concurrency', limit: 5 },
    // A lease lasted 10 minutes.
    history: [
      { ago: 4 * MINUTE, consume: 2 },
      { ago: MINUTE, consume: 1, process: 1 },
    ],
    expected: { remaining: 2, resetMs: 0, fullInMs: 9 * MINUTE },
  },
  'leases blocked': {
    limit: { algorithm: 'concurrency', limit: 5 },
    history: [
      { ago: MINUTE, consume: 2 },
      { ago: 0, block: '5m' },
    ],
    expected: {
      remaining: 0,
      resetMs: 5 * MINUTE,
      reason: 'lockout',
      waitMs: 5 * MINUTE,
      left: 3,
      fullInMs: 9 * MINUTE,
    },
  },
};

/** In this store the clock was set back by 90 minutes, 7 minutes before the keys were saved. */
const SKEWED = {
  'small log': STEADY['small log'],
  'merged log': STEADY['merged log'],
  'long exact log with an expired head': STEADY['long exact log with an expired head'],
  'log locked out twice': STEADY['log locked out twice'],
  'log blocked after use': STEADY['log blocked after use'],
  'fixed window': STEADY['fixed window'],
  'token bucket': STEADY['token bucket'],
  'leases of two processes': STEADY['leases of two processes'],
  'daily quota begun since': {
    limit: { algorithm: 'fixed-window', limit: 100, calendar: 'day', timeZone: 'America/New_York' },
    history: [{ ago: MINUTE, consume: 10 }],
    expected: { remaining: 90, resetMs: 5 * HOUR, fullInMs: 5 * HOUR },
  },
};

export const CLIENTS = { steady: STEADY, skewed: SKEWED };
