import type { Admin } from 'sluicegate/internal';
import { postgresAdmin } from 'sluicegate/postgres';
import { RedisAdmin } from 'sluicegate/redis';
import { sqliteAdmin } from 'sluicegate/sqlite';
import { connect, PATIENCE_MS } from '../connect';
import { checkPool, databaseOf, openPool, openSqlite } from '../sql';
import { storeFlag, usageError, type Flags } from '../usage';

/** The flags that `withAdmin` reads. */
export const DATABASE_HELP = `
  --store URL          redis://…, postgres://… or sqlite:PATH; default $REDIS_URL, else redis://127.0.0.1:6379
  --redis URL          the same as --store
  --prefix TEXT        Redis: the store's prefix, after any keyPrefix of the app's client; default sg:
  --hash-tags COUNT    Redis Cluster: the store's hashTags, if the app sets that
  --table NAME         PostgreSQL and SQLite: the store's table; default sluicegate`;

/** What to check when a database seems to hold nothing. */
export const DATABASE_HINT = 'check the URL, and --prefix or --table';

type Work<T> = (admin: Admin) => Promise<T>;

/** Connects to the database that the flags name, for as long as `work` takes. */
export async function withAdmin<T>(flags: Flags, work: Work<T>): Promise<T> {
  const url = storeFlag(flags) ?? (process.env.REDIS_URL || 'redis://127.0.0.1:6379');
  const database = databaseOf(url);
  const stray = (database === 'Redis' ? ['table'] : ['prefix', 'hash-tags']).find((flag) => flag in flags);
  if (stray !== undefined) throw usageError(`--${stray} does not apply to ${database}`);
  return { Redis: onRedis, PostgreSQL: onPostgres, SQLite: onSqlite }[database](url, flags, work);
}

async function onRedis<T>(url: string, flags: Flags, work: Work<T>): Promise<T> {
  const client = await connect(url, { commandTimeout: PATIENCE_MS, maxRetriesPerRequest: 1 });
  try {
    const settings = { client, prefix: flags.prefix, hashTags: flags['hash-tags'], timeout: PATIENCE_MS };
    return await work(new RedisAdmin(settings));
  } finally {
    client.disconnect();
  }
}

async function onPostgres<T>(url: string, { table }: Flags, work: Work<T>): Promise<T> {
  const pool = openPool(url);
  try {
    const admin = postgresAdmin({ pool, table, timeout: PATIENCE_MS });
    await checkPool(pool, url);
    return await work(admin);
  } finally {
    await pool.end();
  }
}

async function onSqlite<T>(url: string, { table }: Flags, work: Work<T>): Promise<T> {
  const database = openSqlite(url, { mustExist: true });
  try {
    return await work(sqliteAdmin({ database, table, timeout: PATIENCE_MS }));
  } finally {
    database.close();
  }
}
