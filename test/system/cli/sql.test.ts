// The commands and `serve` on PostgreSQL and SQLite, beside an app on the same table.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import Database from 'libsql';
import { Pool } from 'pg';
import { createLimiter } from 'sluicegate';
import { postgresStoreWith } from '../../../packages/sql/src/postgres/store';
import { sqliteStoreWith } from '../../../packages/sql/src/sqlite/store';
import { rulesFile, send, start, stopAll } from '../serve/support';
import { freePort, scratchFiles } from '../../support';
import { MAIN, sluicegate } from './sluicegate';

const POSTGRES_URL = process.env.TEST_POSTGRES_URL;
const newFile = scratchFiles();
const file = newFile();
const pool = new Pool({ connectionString: POSTGRES_URL });
afterEach(stopAll);
afterAll(() => pool.end());

const RULE = 'rules: [{ name: api, limit: 3, window: 1h }]';

async function serve(rules, ...args) {
  const child = start(process.execPath, [MAIN, 'serve', '--port=0', '--config', rulesFile(rules), ...args]);
  const [, port] = await child.printed(/Listening on \S+:(\d+)/);
  const headers = { 'x-forwarded-for': '203.0.113.7', 'x-forwarded-method': 'GET', 'x-forwarded-uri': '/' };
  return { child, check: async () => (await send(port, '/check', { headers })).status };
}

describe.each([
  ['PostgreSQL', POSTGRES_URL, (options, internals) => postgresStoreWith({ pool, ...options }, internals)],
  [
    'SQLite',
    `sqlite:${file}`,
    (options, internals) => sqliteStoreWith({ database: new Database(file), ...options }, internals),
  ],
])('%s', (_, url, open) => {
  function setUp() {
    const table = randomUUID();
    const store = open({ table, timeout: '10s' }, { denyCache: false });
    const limiter = (options) => createLimiter({ store, window: '1h', ...options });
    async function run(...args) {
      const { code, stdout, stderr } = await sluicegate([
        ...args,
        '--store',
        url,
        '--table',
        table,
        '--json',
      ]);
      expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
      return JSON.parse(stdout);
    }
    return { table, limiter, run };
  }

  test('list and inspect find every live key, whatever its text', async () => {
    const { limiter, run } = setUp();
    const api = limiter({ name: 'a:p%i', limit: 5 });
    await Promise.all(Array.from({ length: 1100 }, (_, key) => api.consume(key)));
    await api.consume('é\\:x', 4);
    await limiter({ name: 'brief', limit: 5, window: 1 }).consume('k');
    const limits = (await run('list')).filter(({ keys }) => keys > 0);
    expect(limits).toEqual([{ name: 'a:p%i', algorithm: 'sliding-window', window: '1hr', keys: 1101 }]);
    const busiest = [{ key: 'é\\:x', used: 4, limit: 5 }];
    expect(await run('list', 'a:p%i', '--top=1')).toMatchObject(busiest);
    expect(await run('inspect', 'a:p%i', 'é\\:x')).toMatchObject(busiest);
  });

  test('adjust, reset, block and unblock reach the app', async () => {
    const { limiter, run } = setUp();
    const api = limiter({ name: 'api', limit: 5 });
    await api.consume('acme', 5);
    await run('adjust', 'api', 'acme', '-2');
    expect((await api.peek('acme', 0)).used).toBe(3);
    await run('reset', 'api', 'acme');
    // The limit has no key left, and is found all the same.
    await run('block', 'api', 'other', '2h');
    expect([(await api.peek('acme', 0)).used, (await api.consume('other')).blockedBy]).toEqual([0, 'block']);
    await run('unblock', '--key', 'other');
    expect(await api.consume('other')).toMatchObject({ allowed: true, limit: 5 });
  });

  test('a table that does not exist has no keys', async () => {
    setUp();
    const { code, stdout } = await sluicegate(['list', '--redis', url, '--table', 'none']);
    expect([code, stdout]).toEqual([0, 'No limit has keys in the table "none"\n']);
  });

  test('serve shares a limit through the rules file or the flag, and stops cleanly', async () => {
    const options = `table: ${randomUUID()}, timeout: 10s`;
    const [first, second] = await Promise.all([
      serve(`${RULE}\nstore: { url: '${url}', ${options} }`),
      serve(`${RULE}\nredis: { ${options} }`, '--store', url),
    ]);
    const statuses = [];
    for (const each of [first, second, first, second]) statuses.push(await each.check());
    expect(statuses).toEqual([200, 200, 200, 429]);
    first.child.signal('SIGTERM');
    await expect(first.child.printed(/never/)).rejects.toThrow(/Draining\n$/);
  });
});

test('serve starts while PostgreSQL is away', async () => {
  const { child, check } = await serve(
    `${RULE}\nstore: postgres://app:hunter2@127.0.0.1:${await freePort()}/app`,
  );
  expect(await check()).toBe(200);
  await child.printed(
    /Cannot reach PostgreSQL at 127.0.0.1:\d+: connect ECONNREFUSED[^]*PostgreSQL is not answering/,
  );
  expect(child.output()).not.toContain('hunter2');
});

const stranger = POSTGRES_URL.replace('postgres@', 'nobody:hunter2@');
const missing = newFile();

test.each([
  [
    ['list', '--store', stranger],
    1,
    /PostgreSQL at \S+ refused the connection: role "nobody" does not exist/,
  ],
  [['list', '--store', 'postgres://app:12/hunter2@127.0.0.1/app'], 2, /The PostgreSQL URL must look like/],
  [['list', '--store', 'sqlite:'], 2, /The SQLite URL must look like/],
  [['list', '--store', `sqlite://${missing}`], 1, /There is no SQLite file at \//],
  [['list', '--store', `sqlite:${__filename}`], 1, /Cannot open SQLite at .*not a database/],
  [['list', '--store', POSTGRES_URL, '--prefix', 'a'], 2, /--prefix does not apply to PostgreSQL/],
  [['list', '--store', process.env.TEST_REDIS_URL, '--table', 'a'], 2, /--table does not apply to Redis/],
  [['list', '--store', POSTGRES_URL, '--redis', POSTGRES_URL], 2, /not both/],
  [['list', 'a', stranger], 2, /Usage/],
])('mistake %# is named, with no password', async (args, code, message) => {
  const result = await sluicegate(args);
  expect(result).toMatchObject({ code, stderr: expect.stringMatching(message) });
  expect([result.stderr.includes('hunter2'), existsSync(missing)]).toEqual([false, false]);
});

test.each([
  [`store: ${stranger}`, /refused the connection/],
  [
    `store: { url: '${POSTGRES_URL}', prefix: a }`,
    /line 2: "prefix".* is not among the options of postgresStore/,
  ],
  [`store: ${stranger}\nredis: ${stranger}`, /line 2: redis must be left out beside store/],
])('serve does not start on mistake %#', async (line, message) => {
  const { code, stderr } = await sluicegate(['serve', '--port=0', '--config', rulesFile(`${RULE}\n${line}`)]);
  expect([code > 0, stderr, stderr.includes('hunter2')]).toEqual([
    true,
    expect.stringMatching(message),
    false,
  ]);
});
