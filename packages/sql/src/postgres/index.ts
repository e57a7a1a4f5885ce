import type { Store } from 'sluicegate/internal';
import { postgresStoreWith, type PostgresStoreOptions } from './store';

export { postgresAdmin } from './admin';
export type { PostgresPool } from './connections';
export type { PostgresStoreOptions };

/**
 * Shares limits between processes through a PostgreSQL table, and keeps answering when that does not.
 *
 * @example app.use(rateLimit({ limit: 100, window: '1m', store: postgresStore({ pool: new pg.Pool() }) }));
 */
export function postgresStore(options: PostgresStoreOptions): Store<true> {
  return postgresStoreWith(options, {});
}
