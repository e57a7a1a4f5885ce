import { quoted } from '../options';
import { NEVER, type Row } from '../rows';
import { STEP_ROWS } from '../sweeper';
import type { Handle, Statement } from './handle';

/** A handle may be set to give integers as BigInts. */
type Integer = number | bigint;

type Fields = [record: Uint8Array, usedAt: Integer, dropAt: Integer];

export function schemaOf(table: string): string {
  return `CREATE TABLE IF NOT EXISTS ${quoted(table)} (
  id TEXT PRIMARY KEY,
  record BLOB NOT NULL,
  used_at INTEGER NOT NULL,
  drop_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS ${quoted(`${table}_drop_at`)} ON ${quoted(table)} (drop_at);`;
}

/** The store's statements. Each is for use inside a transaction. */
export class SqliteTable {
  readonly #select: Statement<object>;
  readonly #replace: Statement;
  readonly #update: Statement;
  readonly #delete: Statement;
  readonly #name: string;

  /** Creates the table if there is none. */
  constructor(
    private readonly handle: Handle,
    table: string,
  ) {
    const name = (this.#name = quoted(table));
    handle.exec(schemaOf(table));
    this.#select = handle.prepare(`SELECT record, used_at, drop_at FROM ${name} WHERE id = ?`);
    // A driver makes an array faster than an object.
    this.#select.raw?.();
    this.#replace = handle.prepare(`REPLACE INTO ${name} (id, record, used_at, drop_at) VALUES (?, ?, ?, ?)`);
    this.#update = handle.prepare(`UPDATE ${name} SET record = ?, used_at = ? WHERE id = ?`);
    this.#delete = handle.prepare(`DELETE FROM ${name} WHERE id = ?`);
  }

  read(id: string): Row | undefined {
    const found = this.#select.get(id);
    if (found === undefined) return undefined;
    const [record, usedAt, dropAt] = (Array.isArray(found) ? found : Object.values(found)) as Fields;
    return { id, record, usedAt: Number(usedAt), dropAt: Number(dropAt) };
  }

  /** SQLite rewrites the index of every column that a statement sets, changed or not. */
  write({ id, record, usedAt, dropAt }: Row, stored: Row | undefined): void {
    if (dropAt === stored?.dropAt) this.handle.write(this.#update, record, usedAt, id);
    else this.handle.write(this.#replace, id, record, usedAt, dropAt);
  }

  delete(id: string): void {
    this.handle.write(this.#delete, id);
  }

  sweep(now: number): number {
    const due = `SELECT id FROM ${this.#name} WHERE drop_at <= ? LIMIT ${STEP_ROWS}`;
    this.handle.prepare(`DELETE FROM ${this.#name} WHERE id IN (${due})`).run(now);
    const least = this.handle.prepare<{ next: Integer | null }>(
      `SELECT min(drop_at) AS next FROM ${this.#name}`,
    );
    return Number(least.get()!.next ?? NEVER);
  }

  clear(): void {
    this.handle.exec(`DELETE FROM ${this.#name}`);
  }
}
