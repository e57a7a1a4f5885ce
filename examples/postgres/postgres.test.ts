import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Pool } from 'pg';
import { program, startPostgres, until } from '../../test/support';
import { shareByTenant } from './tenant-pool';

program('postgres');
let server, pool, admin;

beforeAll(async () => {
  server = await startPostgres();
  pool = new Pool({ connectionString: server.url, max: 10 });
  admin = await pool.connect();
}, 90_000);

afterAll(async () => {
  admin.release();
  // end() does not wait for its sockets to close, so the server's shutdown may still reach them.
  pool.on('error', () => undefined);
  await pool.end();
  await server.stop();
});

const times = (count, call) => Array.from({ length: count }, call);
const STUCK = 'SELECT pg_advisory_xact_lock_shared(1)';
const stuck = async () => (await admin.query('SELECT 1 FROM pg_locks WHERE NOT granted')).rowCount;

test('a tenant with slow queries holds three connections, and the others are served', async () => {
  const query = shareByTenant(pool, '1m');
  await admin.query('SELECT pg_advisory_lock(1)');
  const slow = times(20, () => query('noisy', STUCK));
  await until(async () => (await stuck()) >= 3);

  expect((await query('quiet', 'SELECT $1::int AS n', [7])).rows).toEqual([{ n: 7 }]);
  expect(await stuck()).toBe(3);

  await admin.query('SELECT pg_advisory_unlock(1)');
  expect(await Promise.all(slow)).toHaveLength(20);
});

test('the 51st query reaches the database no sooner than a second after the first was sent', async () => {
  const query = shareByTenant(pool, '1m');
  const NOW = 'SELECT clock_timestamp() AS at';
  const start = (await admin.query(NOW)).rows[0].at;
  const results = await Promise.all(times(60, () => query('noisy', NOW)));
  const ages = results.map(({ rows }) => rows[0].at - start).sort((a, b) => a - b);
  expect(ages[50]).toBeGreaterThanOrEqual(999);
});

test('a query that fails frees its connection', async () => {
  const query = shareByTenant(pool);
  for (let i = 0; i < 4; i++) await expect(query('a', 'SELECT 1 / 0')).rejects.toThrow('division by zero');
});

test('a query whose turn does not come is refused', async () => {
  const query = shareByTenant(pool, '100ms');
  await admin.query('SELECT pg_advisory_lock(1)');
  const slow = times(3, () => query('a', STUCK));
  await expect(query('a', 'SELECT 1')).rejects.toMatchObject({ code: 'REFUSED' });
  await admin.query('SELECT pg_advisory_unlock(1)');
  await Promise.all(slow);
});

test('main.js runs', async () => {
  const env = { ...process.env, DATABASE_URL: server.url };
  const { stdout } = await promisify(execFile)(process.execPath, [join(__dirname, 'main.js')], { env });
  expect(stdout).toMatch(/^quiet: 2 queries in \d+ ms$/m);
  expect(stdout).toMatch(/^noisy: 60 queries in \d{4,} ms$/m);
});
