import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { IRateLimiterStoreNoAutoExpiryOptions as FlexibleOptions } from 'rate-limiter-flexible';
import type { Decision, Store } from 'sluicegate';
import type { Contender } from '../contenders/contender';
import { rejecting } from '../contenders/peers';
import { WINDOW_MS } from '../contenders/window';
import { address } from '../keys';
import { ROOT } from '../paths';
import { profiled } from '../profile';
import { OURS } from '../sample';
import type { Round } from './round';
import { drive } from './decisions';

export interface SqlWorkload {
  limiter: typeof OURS | 'rate-limiter-flexible';
  /** For SQLite: what to run on the new handle. Without it, the database is the PostgreSQL at the row's port. */
  pragmas?: string;
  limit: number;
  keys: number;
  /** Decisions in a round, all of which are admitted. */
  count: number;
  inFlight: number;
}

/** A database of one kind, as each of the two limiters is given it. */
interface Database {
  store(table: string): Promise<Store>;
  flexible(
    options: Omit<FlexibleOptions, 'storeClient'>,
  ): Promise<{ consume(key: string): Promise<unknown> }>;
}

/** Times decisions on PostgreSQL or SQLite. Each round has a new table. */
export async function open(job: SqlWorkload, [port]: number[]): Promise<Round> {
  const database = await (job.pragmas === undefined ? postgres(port!) : sqlite(job.limiter, job.pragmas));
  const keys = Array.from({ length: job.count }, (_, index) => address(index % job.keys));
  let tables = 0;

  const round: Round = async () => {
    const contender = await contenderOn(database, `t${process.pid}_${tables++}`, job);
    await contender.decide('makes the table');
    const { admitted, elapsedMs } = await profiled(async () => {
      const startMs = performance.now();
      return { admitted: await drive(contender, keys, job.inFlight), elapsedMs: performance.now() - startMs };
    });
    if (admitted !== job.count) throw new Error(`It admitted ${admitted} of ${job.count}`);
    return { perSecond: (job.count / elapsedMs) * 1000 };
  };
  await round();
  return round;
}

async function contenderOn(
  database: Database,
  table: string,
  { limiter, limit }: SqlWorkload,
): Promise<Contender> {
  if (limiter !== OURS)
    return rejecting(
      await database.flexible({ tableName: table, points: limit, duration: WINDOW_MS / 1000 }),
    );
  const store = await database.store(table);
  const ours = (await import('sluicegate')).createLimiter({ store, name: 'api', limit, window: WINDOW_MS });
  return {
    sync: !store.remote,
    decide: (key) => ours.consume(key),
    admits: ({ allowed, degraded }: Decision) => allowed && !degraded,
  };
}

async function postgres(port: number): Promise<Database> {
  const pool = new (await import('pg')).Pool({ host: '127.0.0.1', port, user: 'postgres' });
  // The server is stopped under it.
  pool.on('error', () => undefined);
  return {
    store: async (table) => (await import('sluicegate/postgres')).postgresStore({ pool, table }),
    async flexible(options) {
      const { RateLimiterPostgres } = await import('rate-limiter-flexible');
      return whenReady((ready) => new RateLimiterPostgres({ ...options, storeClient: pool }, ready));
    },
  };
}

async function sqlite(limiter: string, pragmas: string): Promise<Database> {
  const dir = join(ROOT, '.cache/bench-sqlite', limiter);
  rmSync(dir, { recursive: true, force: true });
  mkdirSync(dir, { recursive: true });
  const database = new (await import('libsql')).default(join(dir, 'limits.db'));
  database.exec(pragmas);
  return {
    store: async (table) => (await import('sluicegate/sqlite')).sqliteStore({ database, table }),
    async flexible(options) {
      const { RateLimiterSQLite } = await import('rate-limiter-flexible');
      const client = { storeClient: database, storeType: 'better-sqlite3' };
      return whenReady((ready) => new RateLimiterSQLite({ ...options, ...client }, ready));
    },
  };
}

/** rate-limiter-flexible calls back once it has made its table. */
function whenReady<T>(make: (ready: (error?: Error) => void) => T): Promise<T> {
  return new Promise((resolve, reject) => {
    const made = make((error) => (error ? reject(error) : resolve(made)));
  });
}
