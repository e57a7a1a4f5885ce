import type { Store } from 'sluicegate/internal';
import { sqliteStoreWith, type SqliteStoreOptions } from './store';

export { sqliteAdmin } from './admin';
export type { SqliteDatabase } from './handle';
export type { SqliteStoreOptions };

/**
 * Shares limits between the processes of one machine through a SQLite file, and keeps them over a restart. It
 * answers synchronously. It puts the database in WAL mode, and gives the handle a busy timeout if it has none.
 *
 * @example app.use(rateLimit({ limit: 100, window: '1m', store: sqliteStore({ database: new Database('limits.db') }) }));
 */
export function sqliteStore(options: SqliteStoreOptions): Store<false> {
  return sqliteStoreWith(options, {});
}
