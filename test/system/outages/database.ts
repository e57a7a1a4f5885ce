import { createLimiter } from 'sluicegate';
import {
  guarded,
  memoryStore,
  type Batch,
  type Decision,
  type Link,
  type SyncLink,
} from 'sluicegate/internal';
import { until } from '../../support/until';

/**
 * The real engine behind a link whose faults a test chooses exactly, on a clock that the test moves.
 * - `losing`: batches run, and their replies are lost.
 * - `deaf`: batches never arrive.
 * - `failing`: every call is an error.
 */
export class Database {
  mode: 'well' | 'losing' | 'deaf' | 'failing' = 'well';
  now = Date.UTC(2030, 0, 15);
  /** The kinds of the ops that have run. */
  readonly ran: string[] = [];
  /** The batches that the link must still be able to answer for. */
  readonly remembered = new Map<Batch, readonly Decision[] | undefined>();
  readonly store = memoryStore({ clock: () => this.now });

  readonly syncLink: SyncLink = {
    node: () => 'here',
    apply: (ops) => {
      if (this.mode !== 'well') throw new Error('Out of order');
      for (const { kind } of ops) this.ran.push(kind);
      return ops.map((op) => this.store.apply(op));
    },
  };

  readonly link: Link = {
    node: () => 'there',
    state: () => 'ready',
    maxBatches: 16,
    send: (batch) => {
      this.remembered.set(batch, undefined);
      if (this.mode === 'losing')
        this.remembered.set(
          batch,
          batch.ops.map((op) => this.store.apply(op)),
        );
      return this.#answer(() => this.syncLink.apply(batch.ops));
    },
    inquire: (batch) => this.#answer(() => this.remembered.get(batch)),
    forget: (batch) => void this.remembered.delete(batch),
  };

  #answer<T>(work: () => T): Promise<T> {
    if (this.mode === 'failing') return Promise.reject(new Error('Out of order'));
    if (this.mode !== 'well') return new Promise(() => undefined);
    const result = work();
    return new Promise((resolve) => setImmediate(resolve, result));
  }
}

/** A limiter that reaches a new database through `link`, and one that reads it directly. */
export function guardedLimiter(link: 'link' | 'syncLink', options, storeOptions = {}) {
  const database = new Database();
  const remote = {
    name: 'Test',
    namespace: `${Math.random()}`,
    links: [database[link]],
    clear: () => undefined,
  };
  const store = guarded(remote as never, { timeout: 40, ...storeOptions }, { clock: () => database.now });
  const [limiter, direct] = [store, database.store].map((each) =>
    createLimiter({ name: 'api', ...options, store: each as typeof store }),
  );
  const dropped = [];
  const events = [];
  limiter.on('dropped', (event) => dropped.push(event));
  for (const name of ['down', 'up'] as const) limiter.on(name, () => events.push(name));
  return {
    database,
    store,
    limiter,
    direct,
    dropped,
    events,
    used: async (key = 'k') => (await direct.peek(key, 0)).used,
    async recover() {
      database.mode = 'well';
      await until(async () => !(await limiter.peek('probe')).degraded);
    },
  };
}
