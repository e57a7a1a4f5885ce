import type { Batch, Decision, Link } from 'sluicegate/internal';
import type { Settings } from '../options';
import { Sweeper } from '../sweeper';
import { addressOf, Connections, MAX_CONNECTIONS, type PostgresPool } from './connections';
import { Markers } from './markers';
import { PostgresTable } from './table';
import { Transaction, type Database } from './transaction';

/** Decides each batch in one transaction, on a pool that the app may use too. */
export class PostgresLink implements Link {
  readonly maxBatches = MAX_CONNECTIONS;
  readonly #database: Database;
  readonly #sweeper: Sweeper;
  readonly #markers = new Markers();
  /** Each batch's transaction, until `forget` is called for it. */
  readonly #transactions = new WeakMap<Batch, Transaction>();
  readonly #running = new Map<Transaction, Promise<unknown>>();
  #isOpening = true;

  constructor(
    private readonly pool: PostgresPool,
    private readonly settings: Settings,
  ) {
    const connections = new Connections(pool, settings.timeoutMs);
    const table = new PostgresTable(settings);
    this.#database = { connections, table, clock: settings.clock };
    this.#sweeper = new Sweeper(
      (now) => connections.use((client) => table.sweep(client, now)),
      settings.clock,
    );
  }

  node(): string {
    return addressOf(this.pool);
  }

  state(): 'ready' | 'closed' {
    return this.pool.ending ? 'closed' : 'ready';
  }

  /** The first transaction has to connect, and perhaps to create the table. */
  opening(): boolean {
    return this.#isOpening;
  }

  send(batch: Batch): Promise<readonly Decision[]> {
    const transaction = new Transaction(batch, this.#markers.take(), this.#database);
    const earlier = [...this.#running].filter(([other]) => other.precedes(transaction));
    const answer = this.#run(
      transaction,
      earlier.map(([, ended]) => ended),
    );
    this.#transactions.set(batch, transaction);
    this.#running.set(transaction, answer);
    return answer;
  }

  async inquire(batch: Batch): Promise<readonly Decision[] | undefined> {
    return this.#transactions.get(batch)?.inquire();
  }

  forget(batch: Batch): void {
    const transaction = this.#transactions.get(batch);
    if (transaction === undefined) return;
    this.#transactions.delete(batch);
    transaction.giveUp();
    // A commit that is still on its way could overwrite the next marker in its row.
    if (!transaction.isInDoubt) this.#markers.giveBack(transaction.marker);
  }

  clear(): Promise<void> {
    const { connections, table } = this.#database;
    return connections.use((client) => table.clear(client));
  }

  async #run(transaction: Transaction, earlier: Promise<unknown>[]): Promise<readonly Decision[]> {
    try {
      await Promise.all(earlier);
      const outcome = await transaction.run();
      if (outcome === undefined) throw new Error(`No answer within ${this.settings.timeoutMs} ms`);
      this.#sweeper.wrote(outcome.writes);
      return outcome.decisions;
    } finally {
      this.#isOpening = false;
      this.#running.delete(transaction);
    }
  }
}
