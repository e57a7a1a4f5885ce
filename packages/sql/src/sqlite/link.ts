import type { Decision, Op, SyncLink } from 'sluicegate/internal';
import type { Settings } from '../options';
import type { Row } from '../rows';
import { Sweeper } from '../sweeper';
import { Worksheet, type Workings, type Snapshot } from '../worksheet';
import { Handle, regardless, type SqliteDatabase } from './handle';
import { SqliteTable } from './table';

/** Nobody is waiting for a probe or a sweep, so they hardly hold up the event loop for a lock. */
const BRIEFLY_MS = 10;

/** Decides in one transaction for each call. */
export class SqliteLink implements SyncLink, Snapshot {
  readonly #handle: Handle;
  readonly #sweeper: Sweeper;
  /** Unset until it has been created or found, and after a failure, in case it was dropped. */
  #table: SqliteTable | undefined;

  constructor(
    database: SqliteDatabase,
    private readonly settings: Settings,
  ) {
    this.#handle = new Handle(database, settings.timeoutMs);
    this.#sweeper = new Sweeper(
      (now) => this.#transaction((table) => table.sweep(now), BRIEFLY_MS),
      settings.clock,
    );
  }

  /** Sets the database up now if it can. If not, the first decision tries again, and reports the cause. */
  open(): void {
    regardless(() => this.#transaction(() => undefined, this.settings.timeoutMs));
  }

  node(): string {
    return this.#handle.file ?? 'an unopened file';
  }

  apply(ops: readonly Op[]): readonly Decision[] {
    const sheet = new Worksheet(ops, this.settings.clock);
    const patienceMs = ops.length === 0 ? BRIEFLY_MS : undefined;
    const { decisions, writes } = this.#transaction((table) => this.#work(sheet, table), patienceMs);
    this.#sweeper.wrote(writes);
    return decisions;
  }

  clear(): void {
    this.#transaction((table) => table.clear(), this.settings.timeoutMs);
  }

  row(id: string): Row | undefined {
    return this.#table!.read(id);
  }

  wallMs(): number {
    return this.settings.wallMs?.() ?? Date.now();
  }

  #work(sheet: Worksheet, table: SqliteTable): Workings {
    const outcome = sheet.decide(this, this.settings.clock.fork());
    for (const row of outcome.writes) table.write(row, sheet.lines.get(row.id)?.stored);
    for (const id of outcome.deletes) if (sheet.lines.get(id)!.stored) table.delete(id);
    return outcome;
  }

  /** Runs a transaction: with `patienceMs`, one that takes the write lock at once. */
  #transaction<T>(work: (table: SqliteTable) => T, patienceMs?: number): T {
    const withTable = (): T => work((this.#table ??= new SqliteTable(this.#handle, this.settings.table)));
    try {
      if (patienceMs === undefined && this.#table !== undefined) return this.#handle.hopefully(withTable);
      return this.#handle.exclusively(withTable, patienceMs ?? this.settings.timeoutMs);
    } catch (error) {
      this.#table = undefined;
      throw error;
    }
  }
}
