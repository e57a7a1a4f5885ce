import fc from 'fast-check';
import { createLimiter } from './limiter';
import { HeavyHitters, mostRefused } from './most-refused';

afterEach(() => jest.useRealTimers());

test('counts are never high, and low by at most 2 / maxKeys of the stream', () => {
  const key = fc.oneof(fc.nat(3), fc.nat(200)).map(String);
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 40 }),
      fc.array(key, { maxLength: 600, size: 'max' }),
      (maxKeys, keys) => {
        const hitters = new HeavyHitters(maxKeys);
        const truth = new Map();
        for (const each of keys) {
          hitters.add(each);
          truth.set(each, (truth.get(each) ?? 0) + 1);
        }
        const counts = new Map(hitters.counts());
        const slack = truth.size <= maxKeys ? 0 : (2 * keys.length) / maxKeys;
        const shortfalls = [...truth].map(([each, count]) => count - (counts.get(each) ?? 0));
        return counts.size <= maxKeys && shortfalls.every((short) => short >= 0 && short <= slack);
      },
    ),
    { seed: 1 },
  );
});

test('names the limit that refused, over several limiters, dry runs included', () => {
  const refused = mostRefused();
  const limits = [
    { name: 'ip', limit: 100, window: '1m' },
    { name: 'user', limit: 1, window: '1m' },
  ];
  const both = createLimiter({ limits, observe: refused.observe });
  const trial = createLimiter({
    name: 'trial',
    limit: 0,
    window: '1m',
    dryRun: true,
    observe: refused.observe,
  });
  refused.observe(both);
  for (let i = 0; i < 4; i++) both.consume({ ip: '192.0.2.1', user: 'a\nb' });
  trial.consume('c');
  expect(refused.top()).toEqual([
    { name: 'user', key: 'a\nb', refusals: 3 },
    { name: 'trial', key: 'c', refusals: 1 },
  ]);
  expect(refused.top(1)).toHaveLength(1);
});

test('finds the worst key in a flood of others, and holds no more than maxKeys', () => {
  const refused = mostRefused({ maxKeys: 100 });
  const limiter = createLimiter({ name: 'api', limit: 0, window: '1m', observe: refused.observe });
  for (let i = 0; i < 20_000; i++) limiter.consume(i % 20 === 0 ? 'worst' : `other-${i}`);
  expect(refused.top(1)).toEqual([{ name: 'api', key: 'worst', refusals: 1000 }]);
  expect(refused.top(1000).length).toBeLessThanOrEqual(100);
});

test('a refusal counts for one to two windows', () => {
  jest.useFakeTimers();
  const refused = mostRefused({ window: '1m' });
  const limiter = createLimiter({ limit: 0, window: '1m', observe: refused.observe });
  const after = (ms) => (jest.advanceTimersByTime(ms), refused.top().map(({ refusals }) => refusals));
  limiter.consume('a');
  expect(after(60_000)).toEqual([1]);
  limiter.consume('a');
  expect([after(59_999), after(1), after(60_000)]).toEqual([[2], [1], []]);
  limiter.consume('a');
  expect(after(120_000)).toEqual([]);
});

test('bad options fail by name', () => {
  expect(() => mostRefused({ maxKeys: 'many' })).toThrow(/maxKeys.*"many"/);
  expect(() => mostRefused({ size: 5 })).toThrow(/"size"/);
});
