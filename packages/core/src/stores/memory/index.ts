import { background } from '../../base/background';
import { Decision } from '../../engine/decision';
import { invalidOption } from '../../base/errors';
import { Emitter } from '../../base/events';
import type { Limit } from '../../limit/limit';
import { readCount, readFunction, rejectUnknown, type Count } from '../../base/options';
import type { Action, Charge, Store, StoreEvents } from '../store';
import { Entry } from './engine';
import { evict } from './eviction';
import { SketchTable } from './sketch-table';
import { KeyTable, type Census, type Table } from './table';

export interface MemoryStoreOptions {
  /** Returns milliseconds. Default `Date.now`, read at each decision, so fake timers work. */
  clock?: () => number;
  /** The most keys to hold, over all limits. Default 1,000,000. */
  maxKeys?: Count;
}

const SWEEP_EVERY_MS = 1000;

/** Keeps counters in this process, and answers synchronously. */
export function memoryStore(options: MemoryStoreOptions = {}): Store<false> {
  rejectUnknown('the options of memoryStore', options, ['clock', 'maxKeys']);
  const clock = readFunction('clock', options.clock);
  if (clock !== undefined && !Number.isFinite(clock())) {
    throw invalidOption('clock', clock, 'a function that returns milliseconds');
  }
  return new MemoryStore(clock, readCount('maxKeys', options.maxKeys ?? 1_000_000, 1, 100_000_000));
}

class MemoryStore implements Store<false> {
  readonly remote = false;
  readonly events = new Emitter<StoreEvents>();
  readonly #tables = new Map<string, Table>();
  readonly #entry = new Entry();
  readonly #clock: (() => number) | undefined;
  readonly #census: Census;
  #lastLimit: Limit | undefined;
  #lastTable: Table | undefined;
  #sweeping: Iterator<void> | undefined;

  constructor(clock: (() => number) | undefined, maxKeys: number) {
    this.#clock = clock;
    // A clock that starts below 0 is absorbed like a backward step, since a new key's times are all 0.
    this.#entry.now = 0;
    // Starting at random keeps the receipts of one store from being good in another.
    const lastEpoch = Math.floor(Math.random() * 2 ** 29);
    this.#census = { maxKeys, size: 0, lastEpoch, grew: MemoryStore.#sweeper(new WeakRef(this)) };
  }

  /** The timer holds the store weakly, so that a limiter that is dropped takes its keys along. */
  static #sweeper(reference: WeakRef<MemoryStore>): () => void {
    const start = background(() => {
      const store = reference.deref();
      return store && store.#sweepStep();
    });
    return () => start(SWEEP_EVERY_MS);
  }

  get size(): number {
    return this.#census.size;
  }

  declare(limit: Limit): void {
    const table = this.#tableOf(limit);
    if (table instanceof SketchTable) table.declare(limit);
  }

  apply(action: Action, charges: readonly Charge[]): Decision {
    this.#tick();
    const decision = charges.length === 1 ? this.#one(action, charges[0]!) : this.#all(action, charges);
    if (this.#census.size > this.#census.maxKeys) this.#makeRoom(charges);
    return decision;
  }

  /** A backward step of the clock counts as no time at all: nothing is gained, and nobody is frozen out. */
  #tick(): void {
    const entry = this.#entry;
    const now = (this.#clock === undefined ? Date.now() : Math.floor(this.#clock())) + entry.skewMs;
    if (now < entry.now) entry.skewMs += entry.now - now;
    else entry.now = now;
  }

  #one(action: Action, charge: Charge): Decision {
    const table = charge.limit === this.#lastLimit ? this.#lastTable! : this.#tableOf(charge.limit);
    return table.apply(action, charge, this.#entry);
  }

  #all(action: Action, charges: readonly Charge[]): Decision {
    if (action !== 'consume') return Decision.combine(charges.map((charge) => this.#one(action, charge)));
    const looks = charges.map((charge) => this.#one('peek', charge));
    const fits = looks.every((look) => look.allowed);
    // A limit that refuses is asked in earnest too, since that is what starts its lock-out.
    return Decision.combine(
      looks.map((look) => (fits || !look.allowed ? this.#one(action, look.charge) : look)),
    );
  }

  #tableOf(limit: Limit): Table {
    let table = this.#tables.get(limit.id);
    if (table === undefined) {
      table = limit.sketch ? new SketchTable(limit, this.#census) : new KeyTable(limit, this.#census);
      this.#tables.set(limit.id, table);
    }
    this.#lastLimit = limit;
    return (this.#lastTable = table);
  }

  #makeRoom(charged: readonly Charge[]): void {
    while (this.#census.size > this.#census.maxKeys) {
      const lost = evict(this.#tables.values(), this.#census, this.#entry.now, charged);
      if (lost === undefined) return;
      for (const event of lost) this.events.emit('evicted', event);
    }
  }

  /** Returns the time until the next step. Larger stores rest longer, which keeps sweeping under 1% of a core. */
  #sweepStep(): number | undefined {
    this.#tick();
    this.#sweeping ??= this.#sweepAll();
    if (!this.#sweeping.next().done) return 1;
    this.#sweeping = undefined;
    return [...this.#tables.values()].every((table) => table.empty)
      ? undefined
      : SWEEP_EVERY_MS + this.size / 500;
  }

  *#sweepAll(): Iterator<void> {
    for (const table of this.#tables.values()) yield* table.sweep(this.#entry);
  }
}
