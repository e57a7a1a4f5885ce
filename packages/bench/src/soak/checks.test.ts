import { check } from './checks';
import { schedule } from './faults';
import { HOT_KEYS, LIMIT, WINDOW_MS } from './settings';

const burst = (count, atMs, more = {}) =>
  Array(count).fill({
    key: HOT_KEYS[0],
    app: 0,
    degraded: false,
    sentMs: atMs,
    answeredMs: atMs + 1,
    ...more,
  });

const everyWindow = HOT_KEYS.flatMap((key) =>
  Array.from({ length: 10 }, (_, n) => burst(LIMIT, n * WINDOW_MS, { key })).flat(),
);
const inOutage = [0, 1].flatMap((app) => burst(LIMIT, 2500, { app, degraded: true }));

const GOOD = {
  durationMs: 10 * WINDOW_MS,
  statuses: { 200: 5, 429: 5 },
  slowest: { tookMs: 350, sentMs: 0 },
  admissions: [...everyWindow, ...inOutage],
  outages: [{ kind: 'frozen', startMs: 2200, endMs: 3200 }],
  memory: [[1e6, 9e6, 9e6, 10e6]],
  innocent: { '/login': { sent: 9, refused: 0 } },
  rudeJobs: [4, 1],
};
const plus = (...admissions) => ({ admissions: [...GOOD.admissions, ...admissions.flat()] });
const KILLED = { outages: [{ ...GOOD.outages[0], kind: 'killed' }] };

const missed = (change) =>
  check({ ...GOOD, ...change })
    .filter(({ ok }) => !ok)
    .map(({ text }) => text);

test('a run at every bound passes', () => {
  expect(missed({})).toEqual([]);
  expect(missed({ ...KILLED, ...plus(burst(LIMIT, 3100)) })).toEqual([]);
});

test.each([
  ['a 5xx', { statuses: { 200: 5, 503: 1 } }, /1 of 503/],
  ['no answer', { statuses: { 0: 2 } }, /2 unanswered/],
  ['a slow answer', { slowest: { tookMs: 351, sentMs: 0 } }, /Slowest/],
  ['one too many after a freeze', plus(burst(1, 3100)), /on Redis: 101%/],
  ['two too many after a restart', { ...KILLED, ...plus(burst(LIMIT + 2, 3100)) }, /on Redis: 101%/],
  ['one too many long after a restart', { ...KILLED, ...plus(burst(1, 9000)) }, /on Redis: 101%/],
  ['one too many in a process', plus(burst(1, 4000, { degraded: true })), /one process.*101%/],
  ['no return to Redis', plus(burst(1, 15_000, { degraded: true })), /1 while Redis was well/],
  ['outages that nobody noticed', { admissions: everyWindow }, /alone: 0/],
  ['refusing nearly everything', { admissions: inOutage }, /5% of their allowance/],
  ['a refused login', { innocent: { '/login': { sent: 9, refused: 1 } } }, /login: 1 of 9/],
  ['a slot bought by hanging up', { rudeJobs: [4, 5] }, /4 and 5/],
  ['hang-ups that ran no job', { rudeJobs: [4, 0] }, /4 and 0/],
  ['a leak', { memory: [[1e6, 3e6, 5e6, 7e6]] }, /grown by 4.00 MB/],
  ['a process that stopped answering', { memory: [[1e6, 1e6, NaN, NaN]] }, /Memory/],
])('it catches %s', (_what, change, text) => {
  expect(missed(change)).toEqual([expect.stringMatching(text)]);
});

test('a seed fixes the outages, which are of both kinds and never overlap', () => {
  const outages = schedule(7, 600_000);
  expect(schedule(7, 600_000)).toEqual(outages);
  expect(schedule(8, 600_000)).not.toEqual(outages);
  expect(new Set(outages.map(({ kind }) => kind)).size).toBe(2);
  const times = outages.flatMap(({ startMs, endMs }) => [startMs, endMs]);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
});
