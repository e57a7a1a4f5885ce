import { createHash } from 'node:crypto';

// A transaction's cost is mostly its round trips. pg sends one statement at a time, but lets an object of ours
// write to the connection, as pg-cursor does. That way several statements, with bound values, take one trip.

/** A Buffer is sent in PostgreSQL's binary form. */
type Value = string | Buffer;

export interface Query {
  /** Made from the text, so a statement of this name is this one, whoever prepared it. */
  readonly name: string;
  readonly text: string;
  readonly values: readonly Value[];
}

/** A row of results, as text. */
export type Columns = readonly (string | null)[];

/** The part of pg's `Connection` that writes messages. */
interface Wire {
  readonly stream: { cork?(): void; uncork?(): void };
  close(message: { type: 'S'; name: string }): void;
  parse(message: { name: string; text: string }): void;
  bind(message: { statement: string; values: readonly Value[] }): void;
  execute(message: object): void;
  sync(): void;
}

/** A connection from a `pg.Pool`. */
export interface PostgresClient {
  readonly connection?: unknown;
  readonly pipeline?: boolean;
  query(query: object | string): Promise<{ rows: Columns[] }>;
  on(event: 'error', listener: () => void): unknown;
  off(event: 'error', listener: () => void): unknown;
  release(destroy: boolean): void;
}

/** The names that are known to be prepared on each connection. */
const preparedOn = new WeakMap<PostgresClient, Set<string>>();

export function statement(text: string): (...values: Value[]) => Query {
  const name = `sluicegate_${createHash('sha256').update(text).digest('hex').slice(0, 24)}`;
  return (...values) => ({ name, text, values });
}

/** Runs the queries in order, up to the first that fails, and gives the rows of the last. */
export function send(client: PostgresClient, queries: readonly Query[], named: boolean): Promise<Columns[]> {
  // pg-native has no connection to write to, and pg's own pipeline mode takes no object of ours.
  if (client.connection === undefined || client.pipeline) return sendEach(client, queries);
  let prepared = preparedOn.get(client);
  if (prepared === undefined) preparedOn.set(client, (prepared = new Set()));
  return new Promise((resolve, reject) => {
    const done = (error: Error | null, rows?: Columns[]): void => (error ? reject(error) : resolve(rows!));
    void client.query(new Pipeline(queries, named ? prepared : undefined, done));
  });
}

const AS_TEXT = { getTypeParser: () => String };

async function sendEach(client: PostgresClient, queries: readonly Query[]): Promise<Columns[]> {
  let rows: Columns[] = [];
  for (const { text, values } of queries)
    ({ rows } = await client.query({ text, values, rowMode: 'array', types: AS_TEXT }));
  return rows;
}

/** What pg calls a Submittable. It calls the `handle` methods as the server answers. */
class Pipeline {
  /** For tracing libraries, which show each query's text. */
  readonly text: string;
  readonly #rows: Columns[] = [];
  #completed = 0;

  constructor(
    private readonly queries: readonly Query[],
    /** Unset to prepare nothing. */
    private readonly prepared: Set<string> | undefined,
    /** pg replaces this if the pool has a `query_timeout`. */
    public callback: (error: Error | null, rows?: Columns[]) => void,
  ) {
    this.text = queries[0]!.text;
  }

  submit(wire: Wire): void {
    wire.stream.cork?.();
    for (const query of this.queries) {
      const name = this.prepared ? query.name : '';
      if (!this.prepared?.has(name)) {
        // It may be there after all: from a trip that failed, or from another client of a pooler.
        if (name !== '') wire.close({ type: 'S', name });
        wire.parse({ name, text: query.text });
      }
      wire.bind({ statement: name, values: query.values });
      wire.execute({});
    }
    wire.sync();
    wire.stream.uncork?.();
  }

  handleDataRow({ fields }: { fields: Columns }): void {
    if (this.#completed === this.queries.length - 1) this.#rows.push(fields);
  }

  handleCommandComplete(): void {
    this.prepared?.add(this.queries[this.#completed]!.name);
    this.#completed++;
  }

  handleError(error: Error): void {
    this.callback(error);
  }

  handleReadyForQuery(): void {
    this.callback(null, this.#rows);
  }
}
