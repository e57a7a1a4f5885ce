import { createLimiter } from 'sluicegate';
import { postgresStore } from 'sluicegate/postgres';
import { sqliteStore } from 'sluicegate/sqlite';
import Database from 'libsql';
import LaterDatabase from 'libsql/promise';
import { Client, Pool } from 'pg';
import { admitted, Clock, hit, remaining } from '../stores/stores';
import { until } from '../../support';
import { SQL_DATABASES } from './sql-databases';

const HOUR = 3_600_000;
const limiterOn = (store, options = {}) =>
  createLimiter({ store, name: 'api', limit: 5, window: '1m', ...options });

describe.each(SQL_DATABASES)('$name', ({ newTable }) => {
  test('any text is a key of its own, and a name', async () => {
    const keys = [
      "'; DROP TABLE sluicegate; --",
      '"',
      '\0',
      'a\0b',
      'a\0c',
      '\\u0000',
      '\\',
      '{a,b}',
      'NULL',
    ];
    keys.push(
      '\ud800',
      '\ud801',
      '\ufffd',
      '😀',
      'é',
      'e\u0301',
      'A',
      'a',
      'a ',
      '1',
      '1.0',
      '%',
      '@clock',
      '$1',
    );
    keys.push('😀'.repeat(64), 'k'.repeat(100_000), `${'k'.repeat(100_000)}!`);
    const table = newTable();
    const limiter = limiterOn(table.open(), { name: `@'"\\;?`.repeat(33), limit: 1 });
    for (const allowed of [true, false]) {
      const decisions = await Promise.all(keys.map((key) => limiter.consume(key)));
      expect(decisions).toMatchObject(keys.map(() => ({ allowed, degraded: false })));
    }
    expect(await table.rows()).toHaveLength(keys.length);
  });

  test.each(['Limits"; DROP TABLE x; --', 'app.limits', 'select', "é ? $1 '"])(
    '%s names a table',
    async (name) => {
      const table = newTable(name);
      expect(await limiterOn(table.open()).consume('k')).toMatchObject({ remaining: 4, degraded: false });
      expect(await table.rows()).toHaveLength(1);
      await table.drop();
    },
  );

  test('a new process finds the counts, and can tell a block', async () => {
    const table = newTable();
    const first = limiterOn(table.open());
    await hit(first, 3);
    await first.block('other', '1h');
    const second = limiterOn(table.open());
    expect(await admitted(second, 5)).toBe(2);
    expect(await second.consume('other')).toMatchObject({ reason: 'lockout', blockedBy: 'block' });
  });

  test('a peek leaves no row, and a reset removes one', async () => {
    const table = newTable();
    const limiter = limiterOn(table.open());
    await limiter.peek('unknown');
    await limiter.consume('k');
    expect((await table.rows()).map(([id]) => id)).toEqual(['api:sw:1min:k']);
    await limiter.reset('k');
    expect(await table.rows()).toEqual([]);
  });

  test('a table that is dropped is made again', async () => {
    const table = newTable();
    const limiter = limiterOn(table.open());
    limiter.on('down', () => undefined);
    await hit(limiter, 2);
    await table.drop();
    await until(async () => !(await limiter.peek('k')).degraded);
    expect(await limiter.consume('k')).toMatchObject({ remaining: 4, degraded: false });
  });

  test('expired rows are removed in steps with no further traffic, and live ones stay', async () => {
    const table = newTable();
    const clock = new Clock();
    const store = table.open(clock);
    const limiter = limiterOn(store);
    await Promise.all(Array.from({ length: 1200 }, (_, key) => limiter.consume(key)));
    await limiterOn(store, { name: 'long', window: '2m' }).consume('k');
    clock.pass(119_999);
    const counts = new Set();
    await until(async () => counts.add((await table.rows()).length).has(1), { intervalMs: 1 });
    expect([1201, 701, 201, 1]).toEqual(expect.arrayContaining([...counts]));
    expect((await table.rows())[0][0]).toBe('long:sw:2min:k');
    clock.pass(HOUR);
    await until(async () => (await table.rows()).length === 0);
    expect(await remaining(limiter, '1')).toBe(5);
  });

  test.each(['sliding-window', 'sliding-counter', 'token-bucket'])(
    '%s: processes agree on the time after the clock steps back',
    async (algorithm) => {
      const table = newTable();
      const clock = new Clock();
      const start = () => limiterOn(table.open(clock), { algorithm });
      const [witness, idle] = [start(), start()];
      await idle.peek('k');
      clock.pass(2 * HOUR);
      await hit(witness, 5);
      clock.pass(-HOUR);
      // It has no reading of its own from before the step, and begins with a key that has no row.
      const newcomer = start();
      expect(await admitted(newcomer, 5, 'new')).toBe(5);
      for (const limiter of [witness, idle, newcomer]) {
        expect([await remaining(limiter), await remaining(limiter, 'new')]).toEqual([0, 0]);
      }
      clock.pass(120_000);
      for (const limiter of [idle, newcomer, witness]) expect(await remaining(limiter)).toBe(5);
    },
  );

  test('count-min is refused at start-up', () => {
    expect(() => limiterOn(newTable().open(), { algorithm: 'count-min' })).toThrow(
      /count-min works in memory only/,
    );
  });
});

describe('bad options fail at start-up', () => {
  const STORES = [
    (options) => postgresStore({ pool: new Pool(), ...options }),
    (options) => sqliteStore({ database: new Database(':memory:'), ...options }),
  ];

  test.each([
    [{ table: '' }, 'table must be a name of 1 to 63 bytes, not ""'],
    [{ table: 'é'.repeat(32) }, 'table must be a name of 1 to 63 bytes'],
    [{ table: 'a\0' }, 'table must be'],
    [{ table: 7 }, 'not 7'],
    [{ timeout: 'soon' }, 'timeout must be'],
    [{ onFailure: 'panic' }, 'onFailure must be'],
    [{ tableName: 'x' }, '"tableName" (set to "x") is not among'],
  ])('%j', (options, message) => {
    for (const open of STORES) expect(() => open(options)).toThrow(message);
  });

  test.each(['sqlite_limits', 'SQLite_limits', 'sqlite'])('a table that SQLite reserves: %s', (table) => {
    const database = new Database(':memory:');
    expect(() => sqliteStore({ database, table })).toThrow(new RegExp(`^table must be .*"${table}"`));
  });

  test.each([undefined, 'postgres://host/db', new Client()])('a pool that is none: %#', (pool) => {
    expect(() => postgresStore({ pool })).toThrow('pool must be a Pool from the pg package');
  });

  test.each([undefined, 'limits.db', new LaterDatabase(':memory:')])(
    'a handle that is none: %#',
    (database) => {
      expect(() => sqliteStore({ database })).toThrow('database must be a synchronous handle');
    },
  );
});
