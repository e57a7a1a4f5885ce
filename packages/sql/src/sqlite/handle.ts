import { invalidOption, isPromise, MAX_TIMER_MS, monotonicMs } from 'sluicegate/internal';

/** What the handles of better-sqlite3, libsql and `node:sqlite` have in common. */
export interface SqliteDatabase {
  exec(sql: string): unknown;
  prepare(sql: string): unknown;
}

export interface Statement<Result = unknown> {
  get(...values: (string | number)[]): Result | undefined;
  all(...values: string[]): Result[];
  run(...values: (string | number | Uint8Array)[]): unknown;
  /** Makes it give each row as an array. `node:sqlite` lacks this. */
  raw?(): unknown;
}

/** The SQL that goes before and after each transaction. */
interface Frame {
  readonly isWal: boolean;
  readonly before: string;
  readonly after: string;
}

/** After meeting another writer, a handle expects more for this long. */
const CROWDED_MS = 1000;
/** The level of `PRAGMA synchronous` at which only checkpoints flush. */
const NORMAL = 1;
const SLEEPER = new Int32Array(new SharedArrayBuffer(4));

export function readDatabase(database: unknown): SqliteDatabase {
  const { exec, prepare, each } = (database ?? {}) as Record<string, unknown>;
  // The sqlite3 package, which has `each`, and libsql/promise have both methods too, but answer later.
  const fits = typeof exec === 'function' && typeof prepare === 'function' && each === undefined;
  if (fits && !isPromise(exec.call(database, ''))) return database as SqliteDatabase;
  throw invalidOption(
    'database',
    database,
    'a synchronous handle from better-sqlite3, libsql or node:sqlite',
  );
}

/** Runs transactions on a handle that the app may use too, and leaves its settings as the app's queries need them. */
export class Handle {
  /** The database's path. */
  file: string | undefined;
  /** Unset until the database has been set up. */
  #frame: Frame | undefined;
  /** The busy timeout for the app's own queries. */
  #busyMs: number | undefined;
  #crowdedUntil = 0;

  constructor(
    private readonly database: SqliteDatabase,
    private readonly timeoutMs: number,
  ) {}

  prepare<Result>(sql: string): Statement<Result> {
    return this.database.prepare(sql) as Statement<Result>;
  }

  exec(sql: string): void {
    this.database.exec(sql);
  }

  /**
   * Runs a statement that writes. libsql leaves one that meets a lock running, and its snapshot then fails every
   * later transaction. Any other error ends it, so it is run once more with writing forbidden.
   */
  write(statement: Statement, ...values: Parameters<Statement['run']>): void {
    try {
      statement.run(...values);
    } catch (error) {
      if (isBusy(error)) {
        this.exec('PRAGMA query_only = ON');
        regardless(() => statement.run(...values));
        this.exec('PRAGMA query_only = OFF');
      }
      throw error;
    }
  }

  /**
   * As `exclusively`, but quicker while nobody else writes. `work` must read before it writes: SQLite then does
   * not wait for the lock, and fails if that is taken or has been since the read.
   */
  hopefully<T>(work: () => T): T {
    if (this.#frame?.isWal && monotonicMs() >= this.#crowdedUntil) {
      try {
        return this.#transaction('BEGIN', work);
      } catch (error) {
        if (!isBusy(error)) throw error;
        this.#crowdedUntil = monotonicMs() + CROWDED_MS;
      }
    }
    return this.exclusively(work, this.timeoutMs);
  }

  /**
   * Runs `work` in a transaction that has the write lock. SQLite's own wait for that backs off to a try every
   * 100 ms, so a few busy processes starve the rest. This tries about twice a millisecond.
   */
  exclusively<T>(work: () => T, patienceMs: number): T {
    // The last try ends a sleep early, and leaves time for the fallback to answer.
    const deadline = monotonicMs() + 0.95 * patienceMs - 1;
    this.#busyMs ??= this.#setting('busy_timeout') || Math.min(this.timeoutMs, MAX_TIMER_MS);
    this.exec('PRAGMA busy_timeout = 0');
    try {
      for (;;) {
        try {
          this.#frame ??= this.#setUp();
          return this.#transaction('BEGIN IMMEDIATE', work);
        } catch (error) {
          if (!isBusy(error) || monotonicMs() >= deadline) throw error;
        }
        Atomics.wait(SLEEPER, 0, 0, Math.random());
      }
    } finally {
      this.exec(`PRAGMA busy_timeout = ${this.#busyMs}`);
    }
  }

  #transaction<T>(begin: string, work: () => T): T {
    const frame = this.#frame!;
    if (frame.before !== '') this.exec(frame.before);
    try {
      // If this fails, a transaction that is open is the app's, and not ours to end.
      this.exec(begin);
      try {
        const result = work();
        this.exec('COMMIT');
        return result;
      } catch (error) {
        // After some errors, such as a full disk, SQLite has rolled back by itself.
        regardless(() => this.exec('ROLLBACK'));
        throw error;
      }
    } finally {
      if (frame.after !== '') this.exec(frame.after);
    }
  }

  /**
   * In WAL mode a commit outlives its process without a flush to disk, which would block the event loop. So ours
   * do without one, while the app's own keep theirs.
   */
  #setUp(): Frame {
    this.file = this.prepare<{ file: string }>('PRAGMA database_list').get()!.file || ':memory:';
    this.exec('PRAGMA journal_mode = WAL');
    const isWal = this.prepare<{ journal_mode: string }>('PRAGMA journal_mode').get()!.journal_mode === 'wal';
    const safety = this.#setting('synchronous');
    if (!isWal || safety <= NORMAL) return { isWal, before: '', after: '' };
    return { isWal, before: `PRAGMA synchronous = ${NORMAL}`, after: `PRAGMA synchronous = ${safety}` };
  }

  #setting(name: string): number {
    return Number(Object.values(this.prepare<object>(`PRAGMA ${name}`).get()!)[0]);
  }
}

/** The drivers' codes differ, but all pass on SQLite's words. */
function isBusy(error: unknown): boolean {
  return /database is locked/.test(String((error as Error | undefined)?.message));
}

/** For a step whose failure is expected, or changes nothing. */
export function regardless(step: () => unknown): void {
  try {
    step();
  } catch {
    return;
  }
}
