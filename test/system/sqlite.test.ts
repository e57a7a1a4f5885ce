import { join } from 'node:path';
import { createLimiter } from 'sluicegate';
import { sqliteStore } from 'sluicegate/sqlite';
import { scratchFiles, startChild, until } from '../support';
import { SQLITE_DRIVERS } from '../support/sqlite';

const newFile = scratchFiles();
const children = [];
afterEach(() => Promise.all(children.splice(0).map((child) => child.stop())));

function start(job) {
  children.push(startChild(process.execPath, [join(__dirname, 'sql-process.js'), JSON.stringify(job)]));
  return children.at(-1);
}

const setting = (database, name) => Object.values(database.prepare(`PRAGMA ${name}`).get())[0];

describe.each(Object.entries(SQLITE_DRIVERS))('%s', (driver, open) => {
  function setUp(options = {}, file = newFile(), database = open(file)) {
    const store = sqliteStore({ database, ...options });
    const events = [];
    store.events.on('down', ({ node, error }) => events.push(`${node} ${error.message}`));
    store.events.on('up', () => events.push('up'));
    const limiter = createLimiter({ store, name: 'api', limit: 5, window: '1h' });
    const recovered = () => until(() => events.at(-1) === 'up');
    return { file, database, limiter, events, recovered };
  }

  test('answers at once, and sets WAL mode and a busy timeout', () => {
    const database = open(newFile());
    database.exec('PRAGMA busy_timeout = 0');
    const { limiter } = setUp({}, undefined, database);
    expect([setting(database, 'journal_mode'), setting(database, 'busy_timeout')]).toEqual(['wal', 250]);
    expect(limiter.consume('k')).toMatchObject({ allowed: true, remaining: 4, degraded: false });
  });

  test("leaves the app's own queries their busy timeout and their durability", () => {
    const database = open(newFile());
    database.exec('PRAGMA busy_timeout = 7000; PRAGMA synchronous = FULL');
    setUp({}, undefined, database).limiter.consume('k');
    expect([setting(database, 'busy_timeout'), setting(database, 'synchronous')]).toEqual([7000, 2]);
  });

  if (driver !== 'node:sqlite') {
    test('works on a handle that gives BigInts', () => {
      const { limiter } = setUp({}, undefined, open(newFile()).defaultSafeIntegers(true));
      expect([1, 2].map(() => limiter.consume('k'))).toMatchObject([{ remaining: 4 }, { remaining: 3 }]);
    });
  }

  test('eight busy processes on a new file admit exactly the limit, and none is degraded', async () => {
    // On a crowded machine the system can pause the holder of the lock for longer than the default timeout.
    const job = { task: 'crowd', driver, file: newFile(), timeout: '5s', limit: 7000, count: 1000 };
    const crowd = Array.from({ length: 8 }, () => start(job));
    await Promise.all(crowd.map((child) => child.printed(/ready/)));
    for (const child of crowd) child.signal('SIGUSR2');
    const reports = await Promise.all(crowd.map((child) => child.printed(/admitted (\d+) degraded (\d+)/)));
    const total = (index) => reports.reduce((sum, report) => sum + Number(report[index]), 0);
    expect([total(1), total(2)]).toEqual([7000, 0]);
  });

  test('kill -9 loses no charge that was answered', async () => {
    const file = newFile();
    const child = start({ task: 'die', driver, file, timeout: '5s', limit: 5000, count: 1500 });
    await child.printed(/answered/);
    await child.stop();
    expect(child.output()).not.toContain('degraded');
    const limiter = createLimiter({
      store: sqliteStore({ database: open(file) }),
      name: 'api',
      limit: 5000,
      window: '1h',
    });
    expect(limiter.peek('k', 0)).toMatchObject({ used: 1500, degraded: false });
  });

  test("a lock is waited for once, by the store's timeout and not the handle's", async () => {
    const file = newFile();
    const database = open(file);
    database.exec('PRAGMA busy_timeout = 600000');
    const { limiter, events, recovered } = setUp({ timeout: 50 }, file, database);
    limiter.consume('k');
    const other = open(file);
    other.exec('BEGIN IMMEDIATE');
    const sleep = jest.spyOn(Atomics, 'wait');
    expect(limiter.consume('new')).toMatchObject({ allowed: true, degraded: true });
    expect(sleep.mock.calls.reduce((sum, call) => sum + call[3], 0)).toBeLessThanOrEqual(50);
    sleep.mockClear();
    expect([1, 2, 3, 4, 5].map(() => limiter.consume('new').allowed)).toEqual([
      true,
      true,
      true,
      true,
      false,
    ]);
    expect(sleep).not.toHaveBeenCalled();
    sleep.mockRestore();

    other.exec('COMMIT');
    await recovered();
    expect(events).toEqual([`${file} database is locked`, 'up']);
    expect(limiter.consume('k')).toMatchObject({ remaining: 3, degraded: false });
    expect(setting(database, 'busy_timeout')).toBe(600_000);
    // Nothing of the failed tries is left open, to hold on to the log.
    expect(setting(other, 'wal_checkpoint(TRUNCATE)')).toBe(0);
  });

  test('a file that is locked at start-up is set up later', async () => {
    const file = newFile();
    const other = open(file);
    other.exec('BEGIN EXCLUSIVE');
    const { limiter, database, recovered } = setUp({ timeout: 20 }, file);
    expect(limiter.consume('a').degraded).toBe(true);
    other.exec('COMMIT');
    await recovered();
    expect([limiter.consume('b').degraded, setting(database, 'journal_mode')]).toEqual([false, 'wal']);
  });

  test('a read-only database falls back until it takes writes', async () => {
    const { limiter, database, events, recovered } = setUp({ onFailure: 'deny' });
    limiter.consume('k');
    database.exec('PRAGMA query_only = ON');
    expect(limiter.consume('k')).toMatchObject({ reason: 'unavailable', degraded: true });
    database.exec('PRAGMA query_only = OFF');
    await recovered();
    expect(events).toEqual([expect.stringMatching(/readonly database/), 'up']);
    expect(limiter.consume('k')).toMatchObject({ remaining: 3, degraded: false });
  });

  test('a file that was opened read-only falls back', () => {
    const { file } = setUp();
    const options = { 'better-sqlite3': { readonly: true }, 'node:sqlite': { readOnly: true } }[driver];
    const { limiter, events } = setUp({}, file, options ? open(file, options) : open(`file:${file}?mode=ro`));
    expect(limiter.consume('k')).toMatchObject({ allowed: true, degraded: true });
    expect(events).toEqual([`${file} attempt to write a readonly database`]);
  });

  test('a full database falls back, and loses nothing that it held', async () => {
    const { limiter, database, events } = setUp();
    database.exec(`PRAGMA max_page_count = ${setting(database, 'page_count')}`);
    let stored = 0;
    while (stored < 1000 && !limiter.consume(stored).degraded) stored++;
    expect(events).toEqual([expect.stringMatching(/database or disk is full/)]);
    database.exec('PRAGMA max_page_count = 100000');
    await until(() => !limiter.peek(0).degraded);
    for (let key = 0; key < stored; key++) expect(limiter.peek(key, 0).used).toBe(1);
  });

  test.each(['NORMAL', 'FULL'])(
    "a call inside the app's transaction leaves that alone (%s)",
    async (safety) => {
      const database = open(newFile());
      database.exec(`PRAGMA synchronous = ${safety}; CREATE TABLE orders (id)`);
      const { limiter, events, recovered } = setUp({}, undefined, database);
      limiter.consume('k');
      database.exec('BEGIN; INSERT INTO orders VALUES (1)');
      expect(limiter.consume('other')).toMatchObject({ allowed: true, degraded: true });
      database.exec('INSERT INTO orders VALUES (2); COMMIT');
      expect(database.prepare('SELECT id FROM orders').all()).toHaveLength(2);
      await recovered();
      expect(events).toEqual([expect.stringMatching(/transaction/), 'up']);
      expect(limiter.consume('k')).toMatchObject({ remaining: 3, degraded: false });
    },
  );

  test('a closed handle falls back', () => {
    const { limiter, database } = setUp();
    limiter.consume('k');
    database.close();
    expect(limiter.consume('k').degraded).toBe(true);
  });

  test('what is refunded and spent during an outage arrives once it is over', async () => {
    const { limiter, database, recovered } = setUp();
    const decision = limiter.consume('refunded', 3);
    database.exec('PRAGMA query_only = ON');
    limiter.refund(decision);
    limiter.consume('spent', 2);
    database.exec('PRAGMA query_only = OFF');
    await recovered();
    expect(['refunded', 'spent'].map((key) => limiter.peek(key, 0))).toMatchObject([
      { used: 0, degraded: false },
      { used: 2, degraded: false },
    ]);
  });
});
