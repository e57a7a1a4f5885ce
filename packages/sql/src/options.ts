import {
  GUARD_OPTIONS,
  invalidOption,
  monotonicMs,
  readDuration,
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

export const DEFAULT_TABLE = 'sluicegate';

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
  const { table = DEFAULT_TABLE } = options;
  if (
    typeof table !== 'string' ||
    !/^[^\0\p{Cs}]+$/u.test(table) ||
    Buffer.byteLength(table) > MAX_TABLE_BYTES
  ) {
    throw invalidOption('table', table, `a name of 1 to ${MAX_TABLE_BYTES} bytes`);
  }
  return {
    table,
    timeoutMs: readDuration('timeout', options.timeout ?? 250),
    clock: new SharedClock(readLease(options), clock ?? monotonicMs),
    wallMs: clock,
  };
}

/** An identifier, as both databases quote it. */
export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function checkLimit({ id, name }: Limit): void {
  if (id.length <= MAX_LIMIT_ID) return;
  throw unsupported('name', `The limit ${show(name)} needs a shorter name to be kept in a table`);
}
