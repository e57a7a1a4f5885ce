// Rows as format 1 stores them. Every release must go on reading these: add to the fixture, and change nothing in it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLimiter, memoryStore } from 'sluicegate';
import { decodeRecord, describedLimit, encodeRecord } from 'sluicegate/internal';
import { schemaOf as postgresSchema } from '../../../packages/sql/src/postgres/table';
import { schemaOf as sqliteSchema } from '../../../packages/sql/src/sqlite/table';
import { Clock, limitOf, STORES } from '../stores/stores';
import { SQL_DATABASES } from './sql-databases';
import FIXTURE from './sql-format-1.json';

const LIMITS = [
  ...STORES[1].algorithms.map((algorithm) => ({ name: algorithm, ...limitOf(algorithm, 10, '1h') })),
  { name: 'large', limit: 1e12, window: '1h' },
  { name: 'month', algorithm: 'fixed-window', limit: 10, calendar: 'month', timeZone: 'Asia/Tokyo' },
  { name: 'log in', limit: 2, window: '1m', lockout: { duration: '1h', max: '1d' } },
];
const KEYS = ['203.0.113.7', 'blocked é\0\\'];

/** Of 10 an hour, 3 are used, and a process has booked 6 for the next five seconds. */
const BOOKED = [
  'booked:fw:1hr:k',
  '010350b1e7dd0d02158a88c58defa203000000000008c9020a21210ecad8e9ffeea20306c2afdb0d',
  1799020821003,
  1799025321003,
];

const limitersOn = (store) => LIMITS.map((limit) => createLimiter({ ...limit, store }));

/** What made the fixture. */
async function live(limiters, clock) {
  for (const cost of [1, 1, 2, 3]) {
    for (const limiter of limiters) await limiter.consume(KEYS[0], cost);
    clock.pass(7001);
  }
  for (const limiter of limiters) await limiter.block(KEYS[1], '90m');
}

async function seeded(newTable, clock, rows = FIXTURE) {
  const table = newTable();
  const store = table.open(clock);
  await createLimiter({ store, limit: 1, window: 1 }).peek('makes the table');
  for (const row of rows) await table.put(row);
  return store;
}

describe.each(SQL_DATABASES)('$name', ({ newTable }) => {
  test('stored rows are charged, refused, locked out, reset and expired as if memory had kept them', async () => {
    const clock = new Clock();
    const expected = limitersOn(memoryStore({ clock: clock.read }));
    await live(expected, clock);
    const actual = limitersOn(await seeded(newTable, clock));
    async function agree(call) {
      for (const [i, limiter] of actual.entries()) {
        for (const key of KEYS)
          expect({ ...(await call(limiter, key)) }).toEqual({ ...call(expected[i], key) });
      }
    }
    for (const passMs of [0, 1000, 3_580_000, 7001, 1_800_000]) {
      clock.pass(passMs);
      for (const cost of [1, 2, 2]) await agree((limiter, key) => limiter.consume(key, cost));
    }
    await agree((limiter, key) => limiter.reset(key));
    await agree((limiter, key) => limiter.peek(key));
  });

  test('the same calls still write rows of that form', async () => {
    const [table, clock] = [newTable(), new Clock()];
    await live(limitersOn(table.open(clock)), clock);
    const rows = await table.rows();
    // The rest of a record has numbers that are drawn at random.
    const outline = ([id, hex, usedAt, dropAt]) => [id, hex.slice(0, 8), usedAt, dropAt];
    expect(rows.map(outline)).toEqual(FIXTURE.map(outline));
  });

  test('a stored booking keeps its room until it lapses', async () => {
    const clock = new Clock(BOOKED[2]);
    const store = await seeded(newTable, clock, [BOOKED]);
    const limiter = createLimiter({ store, name: 'booked', ...limitOf('fixed-window', 10, '1h') });
    expect(await limiter.consume('k', 2)).toMatchObject({ allowed: false, degraded: false });
    clock.pass(5000);
    expect(await limiter.consume('k', 2)).toMatchObject({ allowed: true, used: 5 });
  });

  test.each([
    ['another version', (hex) => `02${hex.slice(2)}`],
    ['an unknown flag', (hex) => `0180${hex.slice(4)}`],
    ['too few numbers', (hex) => hex.slice(0, 12)],
    ['no bytes', () => ''],
  ])('a row with %s starts afresh', async (_, spoil) => {
    const [id, hex, usedAt, dropAt] = FIXTURE.find(([id]) => id === `sliding-window:sw:1hr:${KEYS[0]}`);
    const [limiter] = limitersOn(
      await seeded(newTable, new Clock(usedAt), [[id, spoil(hex), usedAt, dropAt]]),
    );
    expect(await limiter.consume(KEYS[0])).toMatchObject({ remaining: 9, degraded: false });
  });
});

test("a booking's numbers are read and written in the documented order", () => {
  const charge = { limit: describedLimit('booked', 'fixed-window', '1hr', 10), key: 'k', cost: 0 };
  const record = decodeRecord(charge, Buffer.from(BOOKED[1], 'hex'));
  expect(record.lock.bookings).toEqual([
    { booker: 42, cost: 2, units: 6, capacity: 10, served: 4, until: BOOKED[2] + 5000 },
  ]);
  expect(Buffer.from(encodeRecord(charge, record)).toString('hex')).toBe(BOOKED[1]);
});

test('the docs give the SQL that the stores run', () => {
  const page = (name) => readFileSync(join(__dirname, '../../../docs', name), 'utf8');
  expect(page('postgres.md')).toContain(postgresSchema('sluicegate'));
  expect(page('sql-format.md')).toContain(sqliteSchema('sluicegate'));
});
