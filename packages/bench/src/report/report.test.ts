import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OURS } from '../row';
import { SECTIONS } from '../rows';
import { chart } from './chart';
import { withResults } from './docs';
import { failed, judge } from './judge';
import { markdownTable } from './text';

function line(metric, target, ours, ...peers) {
  const rounds = (values) => [values].flat().map((value) => ({ [metric]: value }));
  const others = Object.fromEntries(peers.map((values, index) => [`peer ${index}`, rounds(values)]));
  const figure = { title: 'A & `b`', metric, against: Object.keys(others), target };
  return judge(figure, { [OURS]: rounds(ours), ...others });
}

test.each([
  ['perSecond', { times: 4, floor: 3 }, 400, [50, 100], 'met'],
  ['perSecond', { times: 4, floor: 3 }, 399, [50, 100], 'floor'],
  ['perSecond', { times: 4, floor: 3 }, 299, [100, 50], 'missed'],
  ['perSecond', { times: 4 }, [1, 399, 9000], [100], 'missed'],
  ['perSecond', undefined, 1, [100], undefined],
  ['addedUs', { times: 0.5, floor: 1 }, 2, [9, 4], 'met'],
  ['addedUs', { times: 0.5, floor: 1 }, 3, [9, 4], 'floor'],
  ['addedUs', { times: 0.5, floor: 1 }, 5, [9, 4], 'missed'],
  ['addedUs', { times: 0.5 }, -1, [4], 'met'],
  ['addedUs', { times: 0.5 }, -3, [-4], 'missed'],
  ['keyBytes', { value: 512 }, 512, [60], 'met'],
  ['keyBytes', { value: 512 }, 513, [], 'missed'],
  ['keyBytes', { value: 512 }, undefined, [], 'failed'],
])('%s with the target %j, at %j against %j: %s', (metric, target, ours, peers, verdict) => {
  expect(line(metric, target, ours, ...peers).verdict).toBe(verdict);
});

test('a table row has the median, spread, best peer, ratio, target and result', () => {
  const lost = line('perSecond', { times: 2 }, [0.9e6, 1e6, 1.1e6], [4e5], [8e5, 8e5]);
  expect(
    markdownTable([lost, failed(lost.figure)])
      .split('\n')
      .slice(2),
  ).toEqual([
    '| A & `b` | 1M/s ±5% | 800K/s ±0% peer 1 | 1.25× | ≥ 2× | **missed** |',
    '| A & `b` |  |  |  | ≥ 2× | **run failed** |',
  ]);
});

test('the chart draws a loss to the left of a win, whichever way the metric points', () => {
  const lines = [
    line('perSecond', undefined, 2, 1),
    line('addedUs', undefined, 1, 2),
    line('addedUs', undefined, 2, 1),
  ];
  const svg = chart(new Map([['Section', [...lines, line('addedUs', undefined, -1, 1)]]]));
  const [faster, cheaper, dearer] = [...svg.matchAll(/<rect x="(\d+)" y="\d+" width="(\d+)"/g)].map(
    ([, x, width]) => ({ x: Number(x), width: Number(width) }),
  );
  expect(cheaper).toEqual(faster);
  expect(dearer).toEqual({ x: faster.x - faster.width, width: faster.width });
  expect(svg).toContain('A &amp; b');
  expect(svg).not.toMatch(/NaN|Infinity/);
});

test('results replace only what is between the markers of the page', () => {
  const page = readFileSync(join(__dirname, '../../../../docs/benchmarks.md'), 'utf8');
  const report = (title) => new Map([[title, [line('perSecond', { times: 1 }, 2, 1)]]]);
  const written = withResults(withResults(page, report('Old'), 'Then.'), report('New'), 'Now.');
  expect(written).toBe(withResults(page, report('New'), 'Now.'));
  expect(written).toMatch(/Now\.\s+Targets met: 1\..*### New/s);
  const outside = (text) => text.replace(/bench:start.*bench:end/s, '');
  expect(outside(written)).toBe(outside(page));
  expect(() => withResults('No markers', report('New'), '')).toThrow('bench:start');
});

test('rows have ids of their own, and figures name contenders of their row', () => {
  const rows = SECTIONS.flatMap((section) => section.rows);
  expect(new Set(rows.map((row) => row.id)).size).toBe(rows.length);
  for (const { contenders, figures } of rows) {
    const named = figures.flatMap(({ of = OURS, against = [] }) => [of, ...against]);
    expect(new Set(named)).toEqual(new Set(Object.keys(contenders)));
  }
});
