import { guarded, invalidOption, rejectUnknown, type GuardInternals, type Store } from 'sluicegate/internal';
import { checkLimit, readSettings, SQL_OPTIONS, type SqlOptions } from '../options';
import { readDatabase, type SqliteDatabase } from './handle';
import { SqliteLink } from './link';

export interface SqliteStoreOptions extends Omit<SqlOptions, 'maxQueue'> {
  /** Your own handle, from better-sqlite3, libsql or `node:sqlite`. The store does not close it. */
  database: SqliteDatabase;
}

/** Nothing queues for a database that answers at once. */
const OPTIONS = ['database', ...SQL_OPTIONS.filter((option) => option !== 'maxQueue')];

/** SQLite keeps the names that begin with `sqlite_`, and the index's name is the table's with `_drop_at`. */
const RESERVED = /^sqlite(_|$)/i;

export function sqliteStoreWith(options: SqliteStoreOptions, internals: GuardInternals): Store<false> {
  rejectUnknown('the options of sqliteStore', options, OPTIONS);
  const settings = readSettings(options, internals);
  if (RESERVED.test(settings.table))
    throw invalidOption('table', settings.table, 'a name that SQLite does not reserve');
  const link = new SqliteLink(readDatabase(options.database), settings);
  const remote = {
    name: 'SQLite',
    namespace: `sqlite:${settings.table}`,
    links: [link],
    declare: checkLimit,
    clear: () => link.clear(),
  };
  const store = guarded(remote, options, internals);
  link.open();
  return store;
}
