import { createLimiter, memoryStore } from 'sluicegate';

const range = (length) => Array.from({ length }, (_, i) => i);

function setUp(options, maxKeys?) {
  const clock = { now: 0 };
  const store = memoryStore({ clock: () => clock.now, maxKeys });
  const limiter = createLimiter({ name: 'api', window: '1m', ...options, store });
  const evicted = [];
  limiter.on('evicted', (event) => evicted.push(event));
  const flood = (count) => range(count).forEach((i) => limiter.consume(`new${i}`));
  return { limiter, store, clock, evicted, flood, left: (key) => limiter.peek(key, 0).remaining };
}

afterEach(() => jest.useRealTimers().restoreAllMocks());

describe('at the cap', () => {
  test('the key that has used least goes, and an event says so', () => {
    const { limiter, evicted, left, store } = setUp({ limit: 10 }, 3);
    for (const [key, cost] of Object.entries({ a: 5, b: 2, c: 9, d: 1 })) limiter.consume(key, cost);
    expect([...'abcd'].map(left)).toEqual([5, 10, 1, 9]);
    expect([store.size, evicted]).toEqual([3, [{ name: 'api', key: 'b' }]]);
  });

  test('with no listener, one warning says that keys are forgotten', () => {
    const warnings = jest.spyOn(process, 'emitWarning').mockImplementation();
    const limiter = createLimiter({ limit: 5, window: '1m', store: memoryStore({ maxKeys: 10 }) });
    range(100).forEach((key) => limiter.consume(key));
    expect(warnings.mock.calls).toEqual([
      [expect.stringContaining('raise maxKeys'), expect.objectContaining({ code: 'STORE_FULL' })],
    ]);
  });

  test('a store that is smaller than one request still limits it', () => {
    const limits = [3, 2].map((limit) => ({ limit, window: '1m' }));
    const limiter = createLimiter({ limits, store: memoryStore({ maxKeys: 1 }) });
    limiter.on('evicted', () => undefined);
    const admitted = range(3).map((key) => range(4).filter(() => limiter.consume(key).allowed).length);
    expect([admitted, limiter.store.size]).toEqual([[2, 2, 2], 2]);
  });

  test('an expired key goes before a live one, even if it was refused', () => {
    const { limiter, clock, left, evicted } = setUp({ limit: 10 }, 2);
    range(11).forEach(() => limiter.consume('old'));
    clock.now = 30_000;
    limiter.consume('live');
    clock.now = 60_000;
    limiter.consume('new');
    expect([left('live'), evicted]).toEqual([9, []]);
  });

  test('of refused keys, the one that would soon be free goes', () => {
    const { limiter, evicted } = setUp({ limit: 1 }, 3);
    for (const [key, duration] of Object.entries({ a: '1d', b: '1s', c: '1h', d: '1m', e: '1m' })) {
      limiter.block(key, duration);
    }
    expect(evicted.map(({ key }) => key)).toEqual(['b', 'd']);
  });

  test.each([100, 20_000])(
    'with %i keys, a refused one outlasts newer ones that are merely spent',
    (maxKeys) => {
      const { limiter, clock, flood, store } = setUp({ limit: 1 }, maxKeys);
      range(2).forEach(() => limiter.consume('abuser'));
      clock.now++;
      flood(maxKeys * 1.5);
      expect(limiter.consume('abuser').allowed).toBe(false);
      expect(store.size).toBeLessThanOrEqual(maxKeys);
    },
  );

  test('a blocked key cannot make itself look unused with a cost that never fits', () => {
    const { limiter, flood } = setUp({ limit: 10 }, 10);
    limiter.block('abuser', '1h');
    limiter.consume('abuser', 11);
    flood(100);
    expect(limiter.consume('abuser').reason).toBe('lockout');
  });

  test('a flood of one limit does not reset the busier keys of another', () => {
    const { flood, store } = setUp({ limit: 100 }, 50);
    const login = createLimiter({ limit: 5, window: '1m', store });
    login.consume('ann', 2);
    flood(1000);
    expect([login.peek('ann').remaining, store.size <= 50]).toEqual([3, true]);
  });

  test('a newcomer is still limited when every other key is refused', () => {
    const { limiter } = setUp({ limit: 2 }, 5);
    const admitted = range(10).map((key) => range(4).filter(() => limiter.consume(key).allowed).length);
    expect(admitted).toEqual(Array(10).fill(2));
  });

  test.each([5, 6])('newcomers who take turns are limited, in a store full of keys that sent %i', (sent) => {
    const { limiter, evicted, store } = setUp({ limit: 5 }, 20_000);
    for (const key of range(21_000)) range(sent).forEach(() => limiter.consume(key));
    const turn = () => range(1000).filter((key) => limiter.consume(`new${key}`).allowed).length;
    expect(range(20).reduce((admitted) => admitted + turn(), 0)).toBe(5000);
    expect(evicted).toHaveLength(22_000 - store.size);
  });

  test('newcomers keep their room even from refused keys that never stop sending', () => {
    const { limiter } = setUp({ limit: 1 }, 200);
    const hammer = (keys) => keys.forEach((key) => [1, 2].forEach(() => limiter.consume(key)));
    const old = new Set(range(200).map(String));
    limiter.on('evicted', ({ key }) => old.delete(key));
    const newcomers = range(20).map((key) => `new${key}`);
    for (const key of newcomers) {
      hammer([...old]);
      limiter.consume(key);
    }
    expect(newcomers.filter((key) => limiter.peek(key).allowed)).toEqual([]);
  });

  test.each([1, 5, 1000])('single hits under a limit of %i leave the clients of another alone', (limit) => {
    const { flood, store, evicted } = setUp({ limit }, 50_000);
    const other = createLimiter({ limit: 100, window: '1m', store });
    range(1000).forEach((key) => other.consume(key));
    flood(60_000);
    expect(range(1000).filter((key) => other.consume(key, 100).allowed)).toEqual([]);
    expect(new Set(evicted.map(({ name }) => name))).toEqual(new Set(['api']));
  });
});

test('logs, lock-outs and receipts survive the table being spread over pages, and shrunk again', () => {
  jest.useFakeTimers();
  const { limiter, store, clock, flood, left } = setUp({ limit: 3 });
  flood(10_000);
  const decisions = range(3).map(() => (clock.now++, limiter.consume('k')));
  limiter.block('blocked', '1h');
  range(10_000).forEach((i) => limiter.consume(i));
  limiter.refund(decisions[1]);
  clock.now = 60_002;
  expect([left('k'), left('blocked'), left('new7'), left(7)]).toEqual([2, 0, 3, 2]);
  clock.now = 60_003;
  return jest
    .advanceTimersByTimeAsync(2000)
    .then(() => expect([store.size, left('blocked')]).toEqual([1, 0]));
});

test('a peek, a refund and a reset of unknown keys store nothing', () => {
  const { limiter, store } = setUp({ limit: 3 });
  limiter.peek('a');
  limiter.refund(limiter.consume('b'));
  limiter.reset('c');
  expect(store.size).toBe(0);
});

test('follows fake timers installed after it was made, and stops its timer when empty', async () => {
  const limiter = createLimiter({ limit: 1, window: '5s' });
  jest.useFakeTimers();
  limiter.consume('k');
  await jest.advanceTimersByTimeAsync(4999);
  expect([limiter.consume('k').retryAfterMs, jest.getTimerCount()]).toEqual([1, 1]);
  await jest.advanceTimersByTimeAsync(2000);
  expect([limiter.store.size, jest.getTimerCount()]).toEqual([0, 0]);
});

test.each(['token-bucket', 'fixed-window'])(
  '%s takes a clock that is fractional and starts below 0',
  (algorithm) => {
    let now = -5000.25;
    const limiter = createLimiter({
      algorithm,
      limit: 1,
      window: 1000,
      store: memoryStore({ clock: () => now }),
    });
    expect(limiter.consume('k').allowed).toBe(true);
    now += 200.1;
    expect(limiter.consume('k').retryAfterMs).toBe(800);
  },
);

describe('count-min', () => {
  const algorithm = 'count-min';

  test.each([3, 255, 256, 70_000])('never undercounts at a limit of %i, in a crowded sketch', (limit) => {
    const { limiter, left, store } = setUp({ algorithm, limit, error: 0.05 });
    const spent = Array(300).fill(0);
    for (let step = 0; step < 3000; step++) {
      const [key, cost] = [(step * step) % 293, Math.ceil(limit / (2 + (step % 7)))];
      if (limiter.consume(key, cost).allowed) spent[key] += cost;
    }
    expect(spent.filter((amount, key) => left(key) > limit - amount)).toEqual([]);
    expect([Math.max(...spent) > limit / 2, store.size]).toEqual([true, 0]);
  });

  test('use far above the limit is counted, and the other keys keep theirs', () => {
    const { limiter } = setUp({ algorithm, limit: 10, error: 0.0001 });
    const used = (key) => limiter.usage(key)[0].used;
    limiter.consume('other', 7);
    for (const total of [11, 255, 256, 65_536, 2 ** 32, 1e12]) {
      limiter.adjust('k', total - used('k'));
      expect([used('k'), used('other')]).toEqual([total, 7]);
    }
  });

  test('overcounts by no more than error times all hits, with the stated confidence', () => {
    const { left, flood } = setUp({ algorithm, limit: 1000, error: 0.001, confidence: 0.99 });
    flood(10_000);
    const excess = range(10_000).map((i) => 1000 - left(`new${i}`) - 1);
    expect(excess.filter((amount) => amount > 10).length).toBeLessThan(100);
    expect(Math.max(...excess)).toBeGreaterThan(0);
  });

  test('keys that collide in one window do not in the next', () => {
    const { limiter, clock, left } = setUp({ algorithm, limit: 1, error: 0.1, confidence: 0.5 });
    const [first, second] = range(2).map(() => {
      clock.now += 60_000;
      limiter.consume('attacker');
      return range(1000).filter((key) => left(key) === 0);
    });
    expect(first.length).toBeGreaterThan(0);
    expect(second).not.toEqual(first);
  });

  test('rejects what would free a colliding key, and leaves slots beside it releasable', () => {
    const sketch = { algorithm, limit: 10, window: '1m', error: 0.01 };
    const limiter = createLimiter({
      limits: [sketch, { algorithm: 'concurrency', limit: 1 }],
      store: memoryStore({ clock: () => 0 }),
    });
    const decision = limiter.consume('k', 4);
    for (const call of [
      () => limiter.refund(decision),
      () => limiter.settle(decision, 1),
      () => limiter.reset('k'),
      () => limiter.block('k', '1m'),
    ]) {
      expect(call).toThrow(expect.objectContaining({ code: 'UNSUPPORTED' }));
    }
    limiter.settle(decision, 7);
    limiter.release(decision);
    expect(limiter.peek('k').limits.map((part) => part.remaining)).toEqual([3, 1]);
  });
});
