import fc from 'fast-check';
import { defineLimit } from '../../limit/limit';
import { Page } from './page';

const DAY_MS = 86_400_000;
const newPage = () => new Page(defineLimit({ limit: 100, window: '1m' }));
const timesOf = (log) => Array.from({ length: log.length }, (_, index) => log.timeAt(index));

const move = fc.record({
  row: fc.nat(2),
  adds: fc.constantFrom(true, true, true, false),
  gapMs: fc.oneof({ arbitrary: fc.nat(3), weight: 200 }, { arbitrary: fc.constant(30 * DAY_MS), weight: 1 }),
  count: fc.constantFrom(1, 1, 1, 1, 2, 14, 15, 16, 40),
  from: fc.constantFrom(0, 0, 0.3, 0.9, 1),
});

test.each([0, Date.UTC(2030, 0), 2 ** 50])(
  'logs equal arrays, in the pool or out of it, from %i ms',
  (startMs) => {
    const homes = new Set();
    const property = fc.property(fc.array(move, { minLength: 100, maxLength: 150 }), (moves) => {
      const [page, models] = [newPage(), [[], [], []]];
      let now = startMs;
      for (const { row, adds, gapMs, count, from } of moves) {
        const model = models[row];
        if (adds) {
          page.select(row).log.append((now += gapMs), count);
          model.push(...Array(count).fill(now));
        } else if (count <= model.length) {
          const index = Math.floor(from * (model.length - count));
          page.select(row).log.remove(index, count);
          model.splice(index, count);
        }
        const { log, list } = page.select(row);
        const time = now - count;
        expect([timesOf(log).join(), log.countUpTo(time)]).toEqual([
          model.join(),
          model.filter((each) => each <= time).length,
        ]);
        homes.add(list === undefined ? 'pool' : 'list');
        if (list !== undefined) continue;
        const copy = newPage();
        copy.adopt('key', page);
        copy.log.append(now, 17);
        expect(timesOf(copy.log).join()).toBe([...model, ...Array(17).fill(now)].join());
      }
    });
    fc.assert(property, { seed: 7, numRuns: 20 });
    expect(homes.size).toBe(2);
  },
);

test('blocks are used again, however they were freed', () => {
  const page = newPage();
  function churn(now) {
    page.log.append(now, 100);
    page.log.remove(0, 31);
    page.log.remove(20, 40);
    if (now % 2 === 0) page.log.append(now, 100);
    page.log.clear();
  }
  churn(0);
  const Words = Int32Array;
  const allocations = jest.spyOn(globalThis, 'Int32Array').mockImplementation((size) => new Words(size));
  for (let now = 1; now < 2000; now++) churn(now);
  expect(allocations).not.toHaveBeenCalled();
  allocations.mockRestore();
});

test('many logs keep apart as the pool grows', () => {
  const page = newPage();
  while (page.rows.capacity < 100) page.grow();
  const logs = Array.from({ length: 100 }, (_, row) =>
    Array.from({ length: 90 }, (_, unit) => 100 * unit + row),
  );
  for (let unit = 0; unit < 90; unit++)
    logs.forEach((times, row) => page.select(row).log.append(times[unit], 1));
  expect(logs.map((_, row) => timesOf(page.select(row).log))).toEqual(logs);
});
