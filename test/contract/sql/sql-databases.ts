import { randomUUID } from 'node:crypto';
import { Pool } from 'pg';
import { postgresStoreWith } from '../../../packages/sql/src/postgres/store';
import { sqliteStoreWith } from '../../../packages/sql/src/sqlite/store';
import { scratchFiles } from '../../support';
import { SQLITE_DRIVERS } from '../../support/sqlite';

const newFile = scratchFiles();
const pool = new Pool({ connectionString: process.env.TEST_POSTGRES_URL });
afterAll(() => pool.end());

const quoted = (name) => `"${name.replaceAll('"', '""')}"`;

/** A new table. Each store that `open` makes on it knows as little of the others as another process would. */
function place(table, storeOn, all, run) {
  const name = quoted(table);
  return {
    open: (clock?) =>
      storeOn({ table, timeout: '10s', lease: '99y' }, { clock: clock?.read, denyCache: false }),
    /** The rows of keys, without the store's own. */
    async rows() {
      const rows = await all(`SELECT * FROM ${name} WHERE id NOT LIKE '@%' ORDER BY id`);
      return rows.map((row) => [row.id, Buffer.from(row.record).toString('hex'), +row.used_at, +row.drop_at]);
    },
    put: ([id, hex, usedAt, dropAt]) =>
      run(`INSERT INTO ${name} VALUES (?, ?, ?, ?)`, [id, Buffer.from(hex, 'hex'), usedAt, dropAt]),
    drop: () => run(`DROP TABLE ${name}`, []),
  };
}

function onPostgres(table = randomUUID()) {
  const run = (sql, values) =>
    pool.query(
      sql.replace('?, ?, ?, ?', () => '$1, $2, $3, $4'),
      values,
    );
  const storeOn = (options, internals) => postgresStoreWith({ pool, ...options }, internals);
  return place(table, storeOn, async (sql) => (await pool.query(sql)).rows, run);
}

const onSqlite =
  (openFile) =>
  (table = 'sluicegate') => {
    const file = newFile();
    const own = openFile(file);
    own.exec('PRAGMA busy_timeout = 10000');
    const storeOn = (options, internals) =>
      sqliteStoreWith({ database: openFile(file), ...options }, internals);
    return place(
      table,
      storeOn,
      (sql) => own.prepare(sql).all(),
      (sql, values) => own.prepare(sql).run(...values),
    );
  };

export const SQL_DATABASES = [
  { name: 'PostgreSQL', newTable: onPostgres },
  ...Object.entries(SQLITE_DRIVERS).map(([name, openFile]) => ({ name, newTable: onSqlite(openFile) })),
];
