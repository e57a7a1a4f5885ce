import { guarded, rejectUnknown, type GuardInternals, type Store } from 'sluicegate/internal';
import { checkLimit, readSettings, SQL_OPTIONS, type SqlOptions } from '../options';
import { readPool, type PostgresPool } from './connections';
import { PostgresLink } from './link';

export interface PostgresStoreOptions extends SqlOptions {
  /** Your own `pg.Pool`. The store uses at most two of its connections at a time, and does not end it. */
  pool: PostgresPool;
}

export function postgresStoreWith(options: PostgresStoreOptions, internals: GuardInternals): Store<true> {
  rejectUnknown('the options of postgresStore', options, ['pool', ...SQL_OPTIONS]);
  const settings = readSettings(options, internals);
  const link = new PostgresLink(readPool(options.pool), settings);
  const remote = {
    name: 'PostgreSQL',
    namespace: `postgres:${settings.table}`,
    links: [link],
    declare: checkLimit,
    clear: () => link.clear(),
  };
  return guarded(remote, options, internals);
}
