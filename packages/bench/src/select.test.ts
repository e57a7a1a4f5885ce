import { OURS } from './sample';
import { ROWS } from './rows';
import { selectRows } from './select';

const rows = [
  { id: 'a/1', runs: 'quick' },
  { id: 'a/10' },
  { id: 'b/long', runs: 'named' },
  { id: 'b/short' },
];

test.each([
  [{}, 'a/1 a/10 b/short'],
  [{ quick: true }, 'a/1'],
  [{ only: ['a/1'] }, 'a/1'],
  [{ only: ['b/'], quick: true }, 'b/long b/short'],
  [{ only: ['b/short, a/', 'a/10'] }, 'a/1 a/10 b/short'],
])('%j selects %s', (selection, ids) => {
  expect(selectRows(rows, selection).map((row) => row.id)).toEqual(ids.split(' '));
});

test.each(['short', ''])('"%s" is refused, even beside a good id', (name) => {
  expect(() => selectRows(rows, { only: [`a/1,${name}`] })).toThrow(`--only: "${name}"`);
});

test('rows have ids of their own, and figures name contenders of their row', () => {
  expect(new Set(ROWS.map((row) => row.id)).size).toBe(ROWS.length);
  for (const { contenders, figures } of ROWS) {
    const named = figures.flatMap(({ of = OURS, against = [] }) => [of, ...against]);
    expect(new Set(named)).toEqual(new Set(Object.keys(contenders)));
  }
});

test('the rows of a full run are given ten minutes at most', () => {
  expect(selectRows(ROWS, {}).reduce((sum, row) => sum + row.seconds, 0)).toBeLessThanOrEqual(600);
});
