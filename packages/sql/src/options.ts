import {
  GUARD_OPTIONS,
  invalidOption,
  monotonicMs,
  readTimeout,
  readLease,
  show,
  unsupported,
} from 'sluicegate/internal';
import type { GuardInternals, GuardOptions, Limit } from 'sluicegate/internal';
import { SharedClock } from './clock';

/** The options of both SQL stores. */
export interface SqlOptions extends GuardOptions {
  /** The table, which is created on first use. Any text is taken as one name. Default `'sluicegate'`. */
  table?: string;
}

export const SQL_OPTIONS = ['table', ...GUARD_OPTIONS];

/** PostgreSQL cuts a longer name short, so that two tables would be one. */
const MAX_TABLE_BYTES = 63;
/** With the longest key, an id then still fits in an entry of a PostgreSQL index. */
const MAX_LIMIT_ID = 1800;

/** What a link goes by. */
export interface Settings {
  readonly table: string;
  readonly timeoutMs: number;
  readonly clock: SharedClock;
  /** Tests replace the database's clock with this. */
  readonly wallMs: (() => number) | undefined;
}

export function readSettings(options: SqlOptions, { clock }: GuardInternals): Settings {
  return {
    table: readTableName(options),
    timeoutMs: readTimeout(options),
    clock: new SharedClock(readLease(options), clock ?? monotonicMs),
    wallMs: clock,
  };
}

export function readTableName({ table = 'sluicegate' }: SqlOptions): string {
  const isText = typeof table === 'string' && /^[^\0\p{Cs}]+$/u.test(table);
  if (isText && Buffer.byteLength(table) <= MAX_TABLE_BYTES) return table;
  throw invalidOption('table', table, `a name of 1 to ${MAX_TABLE_BYTES} bytes`);
}

/** An identifier, as both databases quote it. */
export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function checkLimit({ id, name }: Limit): void {
  if (id.length <= MAX_LIMIT_ID) return;
  throw unsupported('name', `The limit ${show(name)} needs a shorter name to be kept in a table`);
}
