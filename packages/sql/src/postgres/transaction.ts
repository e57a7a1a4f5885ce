import type { Batch, Decision } from 'sluicegate/internal';
import { CLOCK_ID, type SharedClock } from '../clock';
import { Worksheet, type Workings, type Snapshot } from '../worksheet';
import type { Connections } from './connections';
import { isConnectionLost, sqlStateOf, UNKNOWN_STATEMENT } from './errors';
import type { Marker } from './markers';
import type { PostgresClient } from './pipeline';
import type { PostgresTable } from './table';

/** What the transactions of one store share. */
export interface Database {
  readonly connections: Connections;
  readonly table: PostgresTable;
  readonly clock: SharedClock;
}

const MAX_ATTEMPTS = 3;

/** Takes one batch through the database, at most once: lock and read, decide here, then write and commit. */
export class Transaction {
  readonly #sheet: Worksheet;
  readonly #ids: readonly string[];
  /** What the last commit that was sent wrote and decided, unless it is known to have failed. */
  #outcome: Workings | undefined;
  #isCommitted = false;
  #isGivenUp = false;

  constructor(
    private readonly batch: Pick<Batch, 'ops' | 'leftMs'>,
    readonly marker: Marker,
    private readonly database: Database,
  ) {
    this.#sheet = new Worksheet(batch.ops, database.clock);
    this.#ids = [...this.#sheet.lines.keys()];
  }

  /** A commit has been sent, and nobody knows what became of it. */
  get isInDoubt(): boolean {
    return this.#outcome !== undefined && !this.#isCommitted;
  }

  /** Whether `later` has to wait for this one, so that a key's ops are applied in the order they were made. */
  precedes(later: Transaction): boolean {
    return !this.#isGivenUp && later.#ids.some((id) => this.#sheet.lines.has(id));
  }

  /** From now on it sends no commit. */
  giveUp(): void {
    this.#isGivenUp = true;
  }

  /**
   * Resolves with `undefined` if nobody was waiting any longer. A lost connection is no outage if another works:
   * the server also closes that of a process that has stalled. Nor is a statement that a pooler has lost.
   */
  async run(): Promise<Workings | undefined> {
    for (let attempt = 1; this.#isWanted(); attempt++) {
      let connected = false;
      try {
        return await this.database.connections.use((client) => {
          connected = true;
          return this.#attempt(client);
        });
      } catch (error) {
        const mayPass = isConnectionLost(error) || sqlStateOf(error) === UNKNOWN_STATEMENT;
        if (!connected || !mayPass || attempt === MAX_ATTEMPTS) throw error;
      }
    }
    return undefined;
  }

  /** Its decisions if it was committed, or `undefined` if it never will be. */
  async inquire(): Promise<readonly Decision[] | undefined> {
    this.giveUp();
    if (this.isInDoubt) {
      await this.database.connections.use(async (client) => {
        await this.#lock(client);
        await this.database.table.rollBack(client);
      });
    }
    return this.#outcome?.decisions;
  }

  async #attempt(client: PostgresClient): Promise<Workings | undefined> {
    if (!this.#isWanted()) return undefined;
    const { table } = this.database;
    const clock = this.database.clock.fork();
    const snapshot = await this.#lock(client);
    if (this.#isCommitted || !this.#isWanted()) {
      await table.rollBack(client);
      return this.#outcome;
    }
    const outcome = (this.#outcome = this.#sheet.decide(snapshot, clock));
    await table.commit(client, [this.marker.row(outcome.now), ...outcome.writes], outcome.deletes);
    this.#isCommitted = true;
    return outcome;
  }

  /**
   * Locks and reads the rows, which ends any doubt: an earlier attempt held the same locks, so it is over, and
   * its marker tells whether it committed.
   */
  async #lock(client: PostgresClient): Promise<Snapshot> {
    const others = this.isInDoubt ? [CLOCK_ID, this.marker.id] : [CLOCK_ID];
    const snapshot = await this.database.table.lock(client, this.#ids, others);
    if (this.isInDoubt) {
      this.#isCommitted = this.marker.isIn(snapshot.row(this.marker.id));
      if (!this.#isCommitted) this.#outcome = undefined;
    }
    return snapshot;
  }

  #isWanted(): boolean {
    return !this.#isGivenUp && this.batch.leftMs() > 0;
  }
}
