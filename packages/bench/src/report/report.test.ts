import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OURS } from '../sample';
import { chart } from './chart';
import { markdownTable, withHeadlines, withResults } from './docs';
import { failed, judge } from './judge';
import { terminalLine } from './text';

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
  ['keyBytes', { value: 512, floor: 640 }, 640, [], 'floor'],
  ['keyBytes', { value: 512, floor: 640 }, 641, [], 'missed'],
  ['percent', { value: 0 }, 0, [], 'met'],
  ['percent', { value: 0 }, 0.01, [], 'missed'],
  ['keyBytes', { value: 512 }, undefined, [], 'failed'],
])('%s with the target %j, at %j against %j: %s', (metric, target, ours, peers, verdict) => {
  expect(line(metric, target, ours, ...peers).verdict).toBe(verdict);
});

const lost = line('perSecond', { times: 2, floor: 1.5 }, [0.9e6, 1.04e6, 1.1e6], [4e5], [8.12e5, 8.12e5]);

test('the terminal shows three digits, every peer, the target and the verdict', () => {
  expect(
    terminalLine(lost)
      .trim()
      .split(/\s{2,}/),
  ).toEqual([
    'A & b',
    '1.04M/s ±5%',
    '1.28×',
    '≥ 2× (floor 1.5×)',
    'missed',
    '812K/s ±0% peer 1; 400K/s peer 0',
  ]);
});

test('a published row shows two digits and the best peer, and no target or verdict', () => {
  expect(markdownTable([lost, failed(lost.figure)]).split('\n')).toEqual([
    '| Case | Measured | Best of those compared | Ratio |',
    '| --- | --- | --- | --- |',
    '| A & `b` | 1M/s ±5% | 810K/s ±0% peer 1 | 1.3× |',
    '| A & `b` | not measured |  |  |',
  ]);
});

test('the README gets the headline figures alone', () => {
  const readme = readFileSync(join(__dirname, '../../../../README.md'), 'utf8');
  const headline = { ...lost, figure: { ...lost.figure, headline: 'Redis, busy' } };
  const written = withHeadlines(readme, new Map([['Section', [lost, headline]]]));
  expect(/bench:start -->(.*)<!-- bench:end/s.exec(written)[1].trim().split('\n').slice(2)).toEqual([
    '| Redis, busy | 1M/s | 810K/s peer 1 | 1.3× |',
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
  expect(written).toMatch(/Now\..*### New/s);
  expect(/bench:start.*bench:end/s.exec(written)[0]).not.toMatch(/target|\bmet\b|missed/i);
  const outside = (text) => text.replace(/bench:start.*bench:end/s, '');
  expect(outside(written)).toBe(outside(page));
  expect(() => withResults('No markers', report('New'), '')).toThrow('bench:start');
});

test('a measurement that is compared with two peers is published once', () => {
  const beside = (...peers) => line('perSecond', undefined, 4, ...peers);
  expect(
    markdownTable([beside(2), beside(2, 8), beside(1, 8)])
      .split('\n')
      .slice(2),
  ).toEqual(['| A & `b` | 4/s | 2/s peer 0 | 2× |', '|  |  | 8/s peer 1 | 0.5× |']);
});

test.each(['README.md', 'docs/benchmarks.md'])('%s has no targets or verdicts among its figures', (file) => {
  const page = readFileSync(join(__dirname, '../../../..', file), 'utf8');
  expect(/bench:start.*bench:end/s.exec(page)[0]).not.toMatch(/target|floor|\bmet\b|missed/i);
});
