import { PAGE_ROWS, SqlAdmin, type Browser } from '../admin';
import { quoted, readTableName } from '../options';
import type { Row } from '../rows';
import type { SqliteDatabase, Statement } from './handle';
import { sqliteStoreWith } from './store';

/** For the command line only. */
export function sqliteAdmin(options: {
  database: SqliteDatabase;
  table?: string;
  timeout: number;
}): SqlAdmin {
  const table = readTableName(options);
  const name = quoted(table);
  const prepare = (sql: string) => options.database.prepare(sql) as Statement<Row>;
  const exists = `SELECT 1 FROM sqlite_master WHERE name = ? COLLATE NOCASE`;
  const page = `SELECT id, record, used_at AS usedAt, drop_at AS dropAt FROM ${name}
    WHERE id >= ? AND id < ? ORDER BY id LIMIT ${PAGE_ROWS}`;
  const insert = `INSERT OR IGNORE INTO ${name} (id, record, used_at, drop_at) VALUES (?, ?, ?, ?)`;

  const browser: Browser = {
    name: 'SQLite',
    page(from, to) {
      const rows = prepare(exists).get(table) === undefined ? [] : prepare(page).all(from, to);
      // libsql's `all` gives ArrayBuffers.
      return rows.map((row) => ({ ...row, record: new Uint8Array(row.record) }));
    },
    wallMs: Date.now,
    insert: ({ id, record, usedAt, dropAt }) => prepare(insert).run(id, record, usedAt, dropAt),
    openStore: () => sqliteStoreWith({ ...options, onFailure: 'deny' }, { denyCache: false }),
  };
  return new SqlAdmin(browser, table);
}
