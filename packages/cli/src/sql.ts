import { existsSync } from 'node:fs';
import type { Pool } from 'pg';
import type { SqliteDatabase } from 'sluicegate/sqlite';
import { PATIENCE_MS, Unreachable } from './open-client';
import { usageError } from './usage';

interface SqliteFile extends SqliteDatabase {
  close(): void;
}

/** The SQLSTATE classes of a wrong password and of a wrong database, which waiting does not cure. */
const REFUSALS = /^(28|3D)/;

/** Which database a URL is for. Anything else is left to the reader of Redis URLs to refuse. */
export function databaseOf(url: string): 'PostgreSQL' | 'SQLite' | 'Redis' {
  if (/^postgres(ql)?:/i.test(url)) return 'PostgreSQL';
  return /^sqlite:/i.test(url) ? 'SQLite' : 'Redis';
}

/** A pool that has yet to connect. */
export function openPool(url: string): Pool {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  // An @ after the host means that a password's / ? or # ended the host early, and is in it.
  if (
    parsed === undefined ||
    /@/.test(parsed.pathname + parsed.search + parsed.hash) ||
    !/^\w+:\/\//.test(url)
  ) {
    throw usageError(
      'The PostgreSQL URL must look like postgres://user@host:5432/db, with any password percent-encoded',
    );
  }
  const pg = installed<typeof import('pg')>('pg');
  if (pg === undefined)
    throw new Error('Talking to PostgreSQL needs pg. Install it beside sluicegate: npm install pg');
  const limits = { min: 2, max: 2, connectionTimeoutMillis: PATIENCE_MS, query_timeout: PATIENCE_MS };
  // A failure also reaches the queries that it affects.
  return new pg.Pool({ connectionString: url, ...limits }).on('error', () => undefined);
}

/** Rejects, naming the address and the cause, unless the server at `url` answers the pool. */
export async function checkPool(pool: Pool, url: string): Promise<void> {
  await pool.query('SELECT 1').catch((error: NodeJS.ErrnoException) => {
    const address = new URL(url).host || 'its default address';
    const cause = error.message || error.code;
    if (REFUSALS.test(error.code ?? ''))
      throw new Error(`PostgreSQL at ${address} refused the connection: ${cause}`);
    throw new Unreachable(`Cannot reach PostgreSQL at ${address}: ${cause}`);
  });
}

/** Opens `sqlite:PATH` or `sqlite://PATH` with the first driver that there is. */
export function openSqlite(url: string, { mustExist = false } = {}): SqliteFile {
  const path = url.replace(/^sqlite:(\/\/)?/i, '');
  if (path === '')
    throw usageError('The SQLite URL must look like sqlite:limits.db or sqlite:/var/lib/app/limits.db');
  if (mustExist && !existsSync(path)) throw new Error(`There is no SQLite file at ${path}`);

  type Driver = new (path: string) => SqliteFile;
  const builtIn = (): Driver | undefined =>
    (process.getBuiltinModule?.('node:sqlite') as { DatabaseSync: Driver } | undefined)?.DatabaseSync;
  const Database = installed<Driver>('libsql') ?? installed<Driver>('better-sqlite3') ?? builtIn();
  if (Database === undefined) {
    throw new Error('Opening SQLite needs Node 22.13, or a driver beside sluicegate: npm install libsql');
  }
  try {
    const database = new Database(path);
    database.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}; SELECT 1 FROM sqlite_master LIMIT 0`);
    return database;
  } catch (error) {
    throw new Error(`Cannot open SQLite at ${path}: ${(error as Error).message}`, { cause: error });
  }
}

function installed<Module>(name: string): Module | undefined {
  try {
    require.resolve(name);
  } catch {
    return undefined;
  }
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return require(name) as Module;
}
