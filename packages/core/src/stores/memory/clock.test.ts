import { createLimiter } from 'sluicegate';
import { MemoryStore } from '.';
import { ProcessClock } from './clock';

const HOUR_MS = 3_600_000;

/** A system clock that can be set, beside a monotonic one. */
function setUp(options, startMs = Date.UTC(2030, 0, 10, 12)) {
  let [wallMs, steadyMs] = [startMs, 0.25];
  const clock = new ProcessClock(
    () => wallMs,
    () => steadyMs,
  );
  return {
    limiter: createLimiter({ ...options, store: new MemoryStore(clock, 100) }),
    pass: (ms) => ((wallMs += ms), (steadyMs += ms)),
    set: (byMs) => (wallMs += byMs),
  };
}

const systemNow = Date.now;
afterEach(() => {
  jest.useRealTimers();
  Date.now = systemNow;
});

describe.each([
  { algorithm: 'sliding-window' },
  { algorithm: 'sliding-log' },
  { algorithm: 'sliding-counter' },
  { algorithm: 'fixed-window' },
  { algorithm: 'fixed-window', align: true },
  { algorithm: 'token-bucket' },
  { algorithm: 'leaky-bucket' },
  { algorithm: 'count-min', error: 0.01 },
])('%j', (options) => {
  test.each([HOUR_MS, -HOUR_MS])('keeps its counts while the clock is set by %i ms and back', (stepMs) => {
    const { limiter, pass, set } = setUp({ ...options, limit: 2, window: '15m' });
    limiter.consume('k', 2);
    const waitMs = limiter.consume('k').retryAfterMs;
    const waits = [stepMs, -stepMs].map((byMs) => (pass(500), set(byMs), limiter.consume('k').retryAfterMs));
    expect(waits).toEqual([waitMs - 500, waitMs - 1000]);
    pass(waitMs - 1000);
    expect(limiter.consume('k').allowed).toBe(true);
  });
});

test.each([{ window: '1m' }, { algorithm: 'fixed-window', calendar: 'day' }])(
  'lock-outs and blocks keep their length under %j',
  (options) => {
    const { limiter, pass, set } = setUp({ ...options, limit: 1, lockout: '20h' });
    [1, 2].forEach(() => limiter.consume('locked'));
    limiter.block('blocked', '20h');
    for (const byMs of [30 * HOUR_MS, -30 * HOUR_MS]) {
      pass(HOUR_MS);
      set(byMs);
      limiter.peek('other');
    }
    expect(['locked', 'blocked'].map((key) => limiter.peek(key).blockedMs / HOUR_MS)).toEqual([18, 18]);
  },
);

describe('a calendar period', () => {
  const DAILY = { algorithm: 'fixed-window', calendar: 'day' };

  test.each([10, () => 10])('ends at midnight by the wall clock, with a limit of %s', (limit) => {
    const { limiter, pass, set } = setUp({ ...DAILY, limit });
    limiter.consume('k', 10);
    const hoursLeft = (hours) => (set(hours * HOUR_MS), limiter.consume('k').retryAfterMs / HOUR_MS);
    expect([1, -1, -3, 5].map(hoursLeft)).toEqual([11, 12, 15, 10]);
    pass(10 * HOUR_MS);
    expect(limiter.consume('k')).toMatchObject({ remaining: 9, resetMs: 24 * HOUR_MS });
  });

  test('that was refunded in full ends at midnight too', () => {
    const { limiter, set } = setUp({ ...DAILY, limit: 10 });
    limiter.refund(limiter.consume('k'));
    set(HOUR_MS);
    expect(limiter.consume('k').resetMs).toBe(11 * HOUR_MS);
  });

  test('is over once the clock is set past its end', () => {
    const { limiter, set } = setUp({ ...DAILY, limit: 10 });
    limiter.consume('k', 10);
    set(13 * HOUR_MS);
    expect(limiter.consume('k')).toMatchObject({ remaining: 9, resetMs: 23 * HOUR_MS });
  });
});

describe('by default', () => {
  test('the system clock is checked against the monotonic one', async () => {
    // A test cannot set the wall clock, but to the store this is the same as setting it an hour back.
    let laterMs = 0;
    jest.resetModules().doMock('../guarded/time', () => ({ monotonicMs: () => performance.now() + laterMs }));
    const clock = new (require('./clock').ProcessClock)().read();
    laterMs = HOUR_MS;
    await new Promise((resolve) => setTimeout(resolve, 5));
    expect(Math.round(clock.read().skewMs / 60_000)).toBe(60);
  });

  test.each([
    ['fake timers', (ms) => jest.useFakeTimers().setSystemTime(ms)],
    ['a spy', (ms) => (Date.now = jest.fn(() => ms))],
    ['a proxy', (ms) => (Date.now = new Proxy(() => ms, {}))],
  ])('a jump that is made with %s is time passing', (_, setTime) => {
    const limiter = createLimiter({ limit: 1, window: '30m' });
    const startMs = Date.now();
    limiter.consume('k');
    const admits = (hours) => (setTime(startMs + hours * HOUR_MS), limiter.consume('k').allowed);
    expect([1, 1.25, 2].map(admits)).toEqual([true, false, true]);
  });
});
