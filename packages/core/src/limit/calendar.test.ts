import fc from 'fast-check';
import { calendarOf } from './calendar';
import { chooserOf } from './chooser';
import { describedLimit, windowLabelOf } from './label';
import { defineLimit, periodVaries } from './limit';

const DAY = 86_400_000;
const MONTHLY = { name: 'q', algorithm: 'fixed-window', limit: 5, calendar: 'month' };

test.each([
  ['week', 'UTC', undefined, '2027-01-03T23:59Z', ['2027-01-04T00:00Z', '2027-01-11T00:00Z']],
  ['week', 'Europe/Berlin', undefined, '2027-03-20T00:00Z', ['2027-03-21T23:00Z', '2027-03-28T22:00Z']],
  ['week', 'UTC', '2030-01-03', '2027-01-04T00:00Z', ['2027-01-07T00:00Z', '2027-01-14T00:00Z']],
  ['month', 'UTC', '2026-10-31', '2027-01-31T00:00Z', ['2027-02-28', '2027-03-31', '2027-04-30']],
  ['month', 'UTC', '2026-10-30', '2028-01-01T00:00Z', ['2028-01-30', '2028-02-29', '2028-03-30']],
  ['month', 'UTC', '2024-02-29', '2027-01-30T00:00Z', ['2027-02-28', '2027-03-29', '2027-04-29']],
  ['month', 'UTC', '1960-05-15T06:00', '2026-12-20T00:00Z', ['2027-01-15T06:00Z']],
  ['month', 'UTC', ' 2026-05-15\r\n', '2026-12-20T00:00Z', ['2027-01-15']],
  ['month', 'America/New_York', '2027-01-15', '2027-02-01', ['2027-02-15T05:00Z', '2027-03-15T04:00Z']],
  ['month', 'Asia/Kathmandu', '2027-01-15', '2027-02-01', ['2027-02-14T18:15Z']],
  // A moment keeps its local time of day, and its local date.
  ['month', 'Asia/Tokyo', new Date('2026-12-31T20:30Z'), '2027-02-01', ['2027-02-28T20:30Z']],
  [
    'month',
    'Europe/Berlin',
    '2027-01-10T09:00-05:00',
    '2027-03-01',
    ['2027-03-10T14:00Z', '2027-04-10T13:00Z'],
  ],
  // 02:30 is skipped on 28 March, and comes twice on 31 October.
  ['month', 'Europe/Berlin', '2027-01-28T02:30', '2027-03-01', ['2027-03-28T01:30Z', '2027-04-28T00:30Z']],
  ['month', 'Europe/Berlin', '2027-01-31T02:30', '2027-10-01', ['2027-10-31T00:30Z', '2027-11-30T01:30Z']],
  // Samoa had no 30 December 2011.
  ['day', 'Pacific/Apia', undefined, '2011-12-29T12:00Z', ['2011-12-30T10:00Z', '2011-12-31T10:00Z']],
])('a %s in %s, anchored at %p, from %s', (unit, zone, anchor, from, ends) => {
  let timeMs = Date.parse(from);
  for (const end of ends) {
    const endMs = Date.parse(end);
    for (const at of [timeMs, endMs - 1]) expect(calendarOf(unit, zone, anchor)(at)).toBe(endMs);
    timeMs = endMs;
  }
});

test('in any zone, a period ends when the local date first shows its day', () => {
  const cases = fc.tuple(
    fc.constantFrom(...Intl.supportedValuesOf('timeZone')),
    fc.integer({ min: 1, max: 31 }),
    fc.integer({ min: 0, max: 5 * 365 * 24 }),
  );
  const property = fc.property(cases, ([timeZone, day, hours]) => {
    const timeMs = Date.UTC(2024, 0) + hours * 3_600_000;
    const format = new Intl.DateTimeFormat('en-US', { timeZone });
    const periodAt = (ms) => {
      const [month, date, year] = format.format(ms).split('/').map(Number);
      const lastDay = new Date(Date.UTC(year, month, 0)).getUTCDate();
      return year * 12 + month - (date < Math.min(day, lastDay) ? 1 : 0);
    };
    const endMs = calendarOf(
      'month',
      timeZone,
      new Date(Date.UTC(2020, 0, day)).toISOString().slice(0, 10),
    )(timeMs);
    expect([periodAt(endMs - 1), periodAt(endMs)]).toEqual([periodAt(timeMs), periodAt(timeMs) + 1]);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  [{}, 'month@UTC'],
  [{ calendar: 'day', timeZone: 'Europe/Berlin' }, 'day@Europe/Berlin'],
  [{ calendar: 'week' }, 'week@UTC'],
  [{ anchor: '2027-01-15' }, 'month@UTC@2027-01-15'],
  [{ anchor: new Date('2027-01-15') }, 'month@UTC@2027-01-15'],
  [{ anchor: '2027-01-15T10:30:00Z', timeZone: 'Asia/Tokyo' }, 'month@Asia/Tokyo@2027-01-15T19:30'],
  [{ anchor: '2027-01-15T10:30:20' }, 'month@UTC@2027-01-15T10:30:20'],
  [{ anchor: '2027-01-15 10:30:00+02' }, 'month@UTC@2027-01-15T08:30'],
  [{ anchor: '2027-01-15T10:30:00-0330' }, 'month@UTC@2027-01-15T14:00'],
  [{ timeZone: ' Asia/Tokyo\r\n' }, 'month@Asia/Tokyo'],
  [{ anchor: () => undefined }, 'month@varying'],
  [{ timeZone: () => undefined, anchor: '2027-01-15' }, 'month@varying'],
])('%p is stored as %s, from which a tool can make it again', (options, label) => {
  const limit = defineLimit({ ...MONTHLY, ...options });
  expect(limit.id).toBe(`q:fw:${encodeURIComponent(label)}`);
  expect(periodVaries(limit)).toBe(label.endsWith('varying'));
  expect(describedLimit('q', 'fixed-window', windowLabelOf(limit), 5).id).toBe(limit.id);
});

describe('an anchor and a zone for each customer', () => {
  const options = { ...MONTHLY, anchor: ({ anchor }) => anchor, timeZone: ({ zone }) => zone };
  const chooser = () => chooserOf(defineLimit(options), options);

  test('give the same limit again, until thousands of others have pushed it out', () => {
    const choose = chooser();
    const ann = () => choose({ anchor: new Date(DAY), zone: 'Asia/Tokyo' });
    const first = ann();
    choose({});
    expect(ann()).toBe(first);
    for (let i = 0; i < 3000; i++) choose({ anchor: new Date(i) });
    expect(ann()).not.toBe(first);
    expect(ann().calendar(0)).toBe(DAY);
  });

  test('may be missing, for the 1st and UTC', () => {
    expect(chooser()({ anchor: null }).calendar(DAY)).toBe(31 * DAY);
  });

  test('follow a Date that is changed in place', () => {
    const [choose, anchor] = [chooser(), new Date(DAY)];
    choose({ anchor });
    anchor.setTime(2 * DAY);
    expect(choose({ anchor }).calendar(0)).toBe(2 * DAY);
  });

  test.each([
    [{ anchor: 15 }, 'anchor'],
    [{ zone: '' }, 'timeZone'],
    [{ zone: 60 }, 'timeZone'],
  ])('are checked: %p', (customer, option) => {
    expect(() => chooser()(customer)).toThrow(expect.objectContaining({ code: 'INVALID_OPTION', option }));
  });
});
