import { PAGE_ROWS, SqlAdmin, type Browser } from '../admin';
import { quoted, readTableName } from '../options';
import type { PostgresPool } from './connections';
import { sqlStateOf, UNDEFINED_TABLE } from './errors';
import type { Columns } from './pipeline';
import { postgresStoreWith } from './store';
import { rowOf, WALL_MS } from './table';

interface QueryablePool extends PostgresPool {
  query(query: { text: string; values: unknown[]; rowMode: 'array' }): Promise<{ rows: Columns[] }>;
}

/** For the command line only. */
export function postgresAdmin(options: { pool: QueryablePool; table?: string; timeout: number }): SqlAdmin {
  const table = readTableName(options);
  const name = quoted(table);
  const query = async (text: string, ...values: unknown[]): Promise<Columns[]> =>
    (await options.pool.query({ text, values, rowMode: 'array' })).rows;
  const page = `SELECT id, encode(record, 'base64'), used_at, drop_at FROM ${name}
    WHERE id >= $1 AND id < $2 ORDER BY id LIMIT ${PAGE_ROWS}`;
  const insert = `INSERT INTO ${name} (id, record, used_at, drop_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`;

  const browser: Browser = {
    name: 'PostgreSQL',
    page: (from, to) => query(page, from, to).then((rows) => rows.map(rowOf), noRowsIfMissing),
    wallMs: async () => Number((await query(`SELECT ${WALL_MS}`))[0]![0]),
    insert: ({ id, record, usedAt, dropAt }) => query(insert, id, Buffer.from(record), usedAt, dropAt),
    openStore: () => postgresStoreWith({ ...options, onFailure: 'deny' }, { denyCache: false }),
  };
  return new SqlAdmin(browser, table);
}

function noRowsIfMissing(error: unknown): [] {
  if (sqlStateOf(error) === UNDEFINED_TABLE) return [];
  throw error;
}
