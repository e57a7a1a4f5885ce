import { median, quantile, spread } from './stats';

test('the median ignores order and outliers, and sorts as numbers', () => {
  expect(median([100, 9, 1e9])).toBe(100);
  expect(median([4, -1, 3, 2])).toBe(2.5);
  expect(median([7])).toBe(7);
});

test('quantiles interpolate', () => {
  expect([0, 0.25, 1].map((q) => quantile([30, 10, 20], q))).toEqual([10, 15, 30]);
  expect(() => quantile([], 0.5)).toThrow(RangeError);
});

test('the spread is half the interquartile range', () => {
  expect(spread([1, 10, 12, 16, 1000])).toBe(3);
});
