import fc from 'fast-check';
import { packNumbers, unpackNumbers } from './numbers';

const edges = [2 ** 49, 2 ** 53].flatMap((edge) => [edge - 1, edge, -edge, 1 - edge]);
const number = fc.oneof(fc.integer(), fc.maxSafeInteger(), fc.double(), fc.constantFrom(0, 1e12, ...edges));

test('any numbers come back exactly', () => {
  const property = fc.property(fc.array(number), (numbers) => {
    const expected = numbers.map((each) => each + 0);
    expect(unpackNumbers(packNumbers([9], numbers), 1)!.map((each) => each + 0)).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a log of 100 entries over a minute takes three bytes an entry', () => {
  const log = Array.from({ length: 100 }, (_, i) => [Date.UTC(2027, 0, 4) + 600 * i, 5000 + i]).flat();
  expect(packNumbers([], log).length).toBeLessThan(310);
});

test.each([1e12, 0.5])('%d cut short is refused', (value) => {
  expect(unpackNumbers(packNumbers([], [value]).slice(0, -1), 0)).toBeUndefined();
});
