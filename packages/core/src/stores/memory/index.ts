import { background } from '../../base/background';
import { StoreClock } from '../../engine/clock';
import type { Decision } from '../../engine/decision';
import type { Charge, Op } from '../../engine/op';
import type { KeyRecord, Records } from '../../engine/record';
import { amend, transact } from '../../engine/transact';
import { invalidOption } from '../../base/errors';
import { Emitter } from '../../base/events';
import type { Limit } from '../../limit/limit';
import { readCount, readFunction, rejectUnknown, type Count } from '../../base/options';
import type { Store, StoreEvents } from '../store';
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

export class MemoryStore implements Store<false>, Records {
  readonly remote = false;
  readonly events = new Emitter<StoreEvents>();
  readonly #tables = new Map<string, Table>();
  readonly #time = new StoreClock();
  readonly #clock: (() => number) | undefined;
  readonly #census: Census;
  #lastLimit: Limit | undefined;
  #lastTable: Table | undefined;
  #sweeping: Iterator<void> | undefined;

  constructor(clock: (() => number) | undefined, maxKeys: number) {
    this.#clock = clock;
    this.#census = { maxKeys, occasion: this.#time, size: 0, grew: MemoryStore.#sweeper(new WeakRef(this)) };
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

  apply(op: Op): Decision {
    const decision = transact(op, this, this.#tick());
    if (this.#census.size > this.#census.maxKeys) this.#makeRoom(op.charges);
    return decision;
  }

  /** Lets `edit` change a key's record. */
  amend(charge: Charge, edit: (record: KeyRecord) => void): void {
    amend(charge, this, this.#tick(), edit);
    this.#makeRoom([charge]);
  }

  open(charge: Charge): KeyRecord {
    return this.#tableOf(charge.limit).open(charge);
  }

  save(charge: Charge, record: KeyRecord, decision: Decision): void {
    this.#tableOf(charge.limit).save(charge, record, decision);
  }

  #tick(): StoreClock {
    return this.#time.tick(this.#clock === undefined ? Date.now() : Math.floor(this.#clock()));
  }

  #tableOf(limit: Limit): Table {
    if (limit === this.#lastLimit) return this.#lastTable!;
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
      const lost = evict(this.#tables.values(), this.#census, this.#time.now, charged);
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
    for (const table of this.#tables.values()) yield* table.sweep();
  }
}
