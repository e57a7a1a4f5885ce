import { MAX_TIMER_MS } from 'sluicegate/internal';
import { quoted, type Settings } from '../options';
import { NEVER, type Row } from '../rows';
import { STEP_ROWS } from '../sweeper';
import type { Snapshot } from '../worksheet';
import { byteaArray, float8Array, textArray } from './arrays';
import { CREATED_ALREADY, sqlStateOf, UNDEFINED_TABLE, UNKNOWN_STATEMENT } from './errors';
import { send, statement, type Columns, type PostgresClient, type Query } from './pipeline';

export function schemaOf(table: string): string {
  return `CREATE TABLE ${quoted(table)} (
  id text COLLATE "C" PRIMARY KEY,
  record bytea NOT NULL,
  used_at bigint NOT NULL,
  drop_at bigint NOT NULL
) WITH (fillfactor = 70);
CREATE INDEX ON ${quoted(table)} (drop_at);`;
}

export const WALL_MS = `floor(date_part('epoch', clock_timestamp()) * 1000)::bigint`;

/** Each statement must see what was committed while the one before it waited for locks. */
const BEGIN = statement('BEGIN ISOLATION LEVEL READ COMMITTED')();
const COMMIT = statement('COMMIT')();

/** These last for one transaction. A plan that was made while the table was small has to suit a large one. */
const configure = statement(`SELECT set_config('statement_timeout', $1, true),
  set_config('idle_in_transaction_session_timeout', $2, true),
  set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_seqscan', 'off', true)`);

function statementsOn(table: string) {
  const insert = `INSERT INTO ${table} (id, record, used_at, drop_at)`;
  const due = `SELECT id FROM ${table} WHERE drop_at <= $1 ORDER BY drop_at LIMIT ${STEP_ROWS} FOR UPDATE SKIP LOCKED`;
  return {
    // A row that exists is locked even though the update does not apply. One that does not is held by a blank.
    lock: statement(`${insert} SELECT unnest($1::text[]), '', 0, 0
      ON CONFLICT (id) DO UPDATE SET used_at = 0 WHERE false`),
    // The row with no id has the time, which is read after the locks have been taken.
    read: statement(`SELECT id, encode(record, 'base64'), used_at, drop_at FROM ${table} WHERE id = ANY($1::text[])
      UNION ALL SELECT '', '', ${WALL_MS}, 0`),
    write: statement(`${insert} SELECT * FROM unnest($1::text[], $2::bytea[], $3::float8[], $4::float8[])
      ON CONFLICT (id) DO UPDATE SET record = excluded.record, used_at = excluded.used_at, drop_at = excluded.drop_at`),
    delete: statement(`DELETE FROM ${table} WHERE id = ANY($1::text[])`),
    sweep: statement(`DELETE FROM ${table} WHERE id = ANY(ARRAY(${due}))`),
    next: statement(`SELECT min(drop_at) FROM ${table}`),
    lockAll: statement(`LOCK ${table} IN EXCLUSIVE MODE`),
    deleteAll: statement(`DELETE FROM ${table}`),
  };
}

/** The store's statements. Each method is one round trip. */
export class PostgresTable {
  readonly #sql: ReturnType<typeof statementsOn>;
  readonly #begin: readonly Query[];
  /** False once a pooler has lost a prepared statement. */
  #named = true;

  constructor(private readonly settings: Settings) {
    this.#sql = statementsOn(quoted(settings.table));
    const timeoutMs = Math.min(settings.timeoutMs, MAX_TIMER_MS);
    // The server ends the session of a frozen process soon enough for those behind it to be answered in time.
    this.#begin = [BEGIN, configure(String(timeoutMs), String(Math.ceil(timeoutMs / 2)))];
  }

  /** Begins a transaction, locks `ids`, and reads them and `others`. All lock in one order, so none deadlock. */
  async lock(client: PostgresClient, ids: readonly string[], others: readonly string[]): Promise<Snapshot> {
    const { lock, read } = this.#sql;
    const queries = [lock(textArray(ids.toSorted())), read(textArray([...ids, ...others]))];
    const rows = new Map<string, Row>();
    for (const fields of await this.#start(client, queries)) rows.set(fields[0]!, rowOf(fields));
    const wallMs = this.settings.wallMs?.() ?? rows.get('')!.usedAt;
    return { row: (id) => rows.get(id), wallMs: () => wallMs };
  }

  commit(client: PostgresClient, writes: readonly Row[], deletes: readonly string[]): Promise<unknown> {
    const write = this.#sql.write(
      textArray(writes.map((row) => row.id)),
      byteaArray(writes.map((row) => row.record)),
      float8Array(writes.map((row) => row.usedAt)),
      float8Array(writes.map((row) => row.dropAt)),
    );
    const removal = deletes.length > 0 ? [this.#sql.delete(textArray(deletes))] : [];
    return this.#send(client, [...removal, write, COMMIT]);
  }

  rollBack(client: PostgresClient): Promise<unknown> {
    return client.query('ROLLBACK');
  }

  /** It passes over rows that are locked, so it neither waits nor deadlocks. It creates no table. */
  async sweep(client: PostgresClient, now: number): Promise<number> {
    const queries = [...this.#begin, this.#sql.sweep(String(now)), COMMIT, this.#sql.next()];
    const [least] = await this.#send(client, queries);
    return Number(least![0] ?? NEVER);
  }

  async clear(client: PostgresClient): Promise<void> {
    await this.#start(client, [this.#sql.lockAll(), this.#sql.deleteAll(), COMMIT]);
  }

  /** Begins a transaction with these queries. It tries again if the table or a statement is missing. */
  async #start(client: PostgresClient, queries: readonly Query[], repairs = 2): Promise<Columns[]> {
    try {
      return await this.#send(client, [...this.#begin, ...queries]);
    } catch (error) {
      const state = sqlStateOf(error);
      if (repairs === 0 || (state !== UNDEFINED_TABLE && state !== UNKNOWN_STATEMENT)) throw error;
      await this.rollBack(client);
      if (state === UNDEFINED_TABLE) await this.#create(client);
      return this.#start(client, queries, repairs - 1);
    }
  }

  /** Behind a pooler, the server's connection may have some of the statements and lack others. */
  #send(client: PostgresClient, queries: readonly Query[]): Promise<Columns[]> {
    return send(client, queries, this.#named).catch((error: unknown) => {
      if (sqlStateOf(error) === UNKNOWN_STATEMENT) this.#named = false;
      throw error;
    });
  }

  /** The statements of one message are one transaction, so nobody sees the table without its index. */
  async #create(client: PostgresClient): Promise<void> {
    await client.query(schemaOf(this.settings.table)).catch((error: unknown) => {
      if (!CREATED_ALREADY.includes(sqlStateOf(error) ?? '')) throw error;
    });
  }
}

export function rowOf([id, record, usedAt, dropAt]: Columns): Row {
  return { id: id!, record: Buffer.from(record!, 'base64'), usedAt: Number(usedAt), dropAt: Number(dropAt) };
}
