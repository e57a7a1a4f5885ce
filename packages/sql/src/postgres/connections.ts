import { invalidOption, MAX_TIMER_MS, realClearTimeout, realTimeout } from 'sluicegate/internal';
import { isConnectionLost, READ_ONLY, sqlStateOf } from './errors';
import type { PostgresClient } from './pipeline';

/** What the store needs of a `pg.Pool`. */
export interface PostgresPool {
  readonly totalCount: number;
  readonly ending?: boolean;
  readonly options?: { connectionString?: string; host?: string; port?: number };
  connect(): Promise<unknown>;
  on(event: 'error', listener: () => void): unknown;
}

export const MAX_CONNECTIONS = 2;

/** A connection is kept this long past the timeout, so that a server that is only slow gets no storm of new ones. */
const GRACE_MS = 2000;

const heardPools = new WeakSet<PostgresPool>();

export function readPool(pool: unknown): PostgresPool {
  const { connect, totalCount } = (pool ?? {}) as Partial<PostgresPool>;
  if (typeof connect === 'function' && typeof totalCount === 'number') return pool as PostgresPool;
  throw invalidOption('pool', pool, 'a Pool from the pg package');
}

/** The server's address, without credentials. The defaults are pg's. */
export function addressOf({ options = {} }: PostgresPool): string {
  const { connectionString: text = '' } = options;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const host = url?.searchParams.get('host') || url?.hostname || options.host || process.env.PGHOST;
  return `${host || 'localhost'}:${url?.port || options.port || process.env.PGPORT || 5432}`;
}

/** Lends out at most two of a pool's connections, each for a limited time. */
export class Connections {
  /** Those that are in use or that the pool has yet to hand over, since a request to it cannot be withdrawn. */
  #taken = 0;
  readonly #waiting = new Set<() => void>();
  readonly #limitMs: number;

  constructor(
    private readonly pool: PostgresPool,
    timeoutMs: number,
  ) {
    this.#limitMs = Math.min(timeoutMs + GRACE_MS, MAX_TIMER_MS);
    // When the server restarts, a pool emits an error for each idle connection. Unheard, that ends the process.
    if (!heardPools.has(pool)) pool.on('error', ignore);
    heardPools.add(pool);
  }

  /** If `work` fails, any transaction that it left open is ended. */
  use<T>(work: (client: PostgresClient) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const loan = new Loan();
      const start = (): void => {
        this.#taken++;
        loan.run(this.pool, work).then(
          (result) => end(resolve, result),
          (error: unknown) => end(reject, error),
        );
      };
      const end = <V>(settle: (value: V) => void, value: V): void => {
        realClearTimeout(timer);
        this.#taken--;
        this.#startNext();
        settle(value);
      };
      const timer = realTimeout(() => {
        this.#waiting.delete(start);
        loan.cancel();
        reject(new Error(`No answer within ${this.#limitMs} ms`));
      }, this.#limitMs).unref();

      if (this.#taken < MAX_CONNECTIONS) start();
      else this.#waiting.add(start);
    });
  }

  #startNext(): void {
    for (const start of this.#waiting) {
      this.#waiting.delete(start);
      return start();
    }
  }
}

/** One use of a connection. */
class Loan {
  #client: PostgresClient | undefined;
  #cancelled = false;

  async run<T>(pool: PostgresPool, work: (client: PostgresClient) => Promise<T>): Promise<T> {
    const client = (this.#client = (await pool.connect()) as PostgresClient);
    if (this.#cancelled) {
      client.release(false);
      throw new Error('The connection came too late');
    }
    // Whatever ends the connection also fails the next query on it.
    client.on('error', ignore);
    try {
      const result = await work(client);
      this.#release(false);
      return result;
    } catch (error) {
      this.#release(!(await rolledBack(client, error)));
      throw error;
    }
  }

  /** Closes the connection, which fails the query that is waiting on it. */
  cancel(): void {
    this.#cancelled = true;
    this.#release(true);
  }

  #release(destroy: boolean): void {
    if (!destroy) this.#client?.off('error', ignore);
    this.#client?.release(destroy);
    this.#client = undefined;
  }
}

/** Whether the connection is fit to use again. After a failover, only a new one reaches a server that takes writes. */
async function rolledBack(client: PostgresClient, error: unknown): Promise<boolean> {
  if (isConnectionLost(error) || sqlStateOf(error) === READ_ONLY) return false;
  return client.query('ROLLBACK').then(
    () => true,
    () => false,
  );
}

function ignore(): void {}
