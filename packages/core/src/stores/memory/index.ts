import { background } from '../../base/background';
import type { Decision } from '../../engine/decision';
import type { Charge, Op } from '../../engine/op';
import type { KeyRecord, Records } from '../../engine/record';
import { amend, consumeOne, transact } from '../../engine/transact';
import { invalidOption, show } from '../../base/errors';
import { Emitter } from '../../base/events';
import { assumed, type Limit } from '../../limit/limit';
import { readCount, readFunction, rejectUnknown, type Count } from '../../base/options';
import { warnOnce } from '../../base/warn-once';
import type { Occasion } from '../../rules/rule';
import type { Store, StoreEvents } from '../store';
import { Census } from './census';
import { ProcessClock } from './clock';
import { evict } from './eviction';
import { SketchTable } from './sketch-table';
import { KeyTable, type Table } from './table';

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
  const maxKeys = readCount('maxKeys', options.maxKeys ?? 1_000_000, 1, 100_000_000);
  return new MemoryStore(new ProcessClock(clock), maxKeys);
}

export class MemoryStore implements Store<false>, Records {
  readonly remote = false;
  readonly events = new Emitter<StoreEvents>();
  readonly #tables = new Map<string, Table>();
  readonly #clock: ProcessClock;
  readonly #census: Census;
  #lastLimit: Limit | undefined;
  #lastTable: Table | undefined;
  #sweeping: Iterator<void> | undefined;

  /** `capOption` is the option through which the user sets `maxKeys`. */
  constructor(
    clock: ProcessClock,
    maxKeys: number,
    private readonly capOption = 'maxKeys',
  ) {
    this.#clock = clock;
    this.#census = new Census(maxKeys, MemoryStore.#sweeper(new WeakRef(this)));
    clock.onStep = (stepMs) => this.#followClock(stepMs);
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
    const decision = transact(op, this, this.#clock.read());
    if (this.#census.size > this.#census.maxKeys) this.#makeRoom(op.charges.length);
    return decision;
  }

  consume(charge: Charge): Decision {
    const decision = consumeOne(charge, this.#tableOf(charge.limit), this.#clock.read());
    if (this.#census.size > this.#census.maxKeys) this.#makeRoom(1);
    return decision;
  }

  clear(): void {
    this.#tables.clear();
    this.#lastLimit = this.#lastTable = this.#sweeping = undefined;
    this.#census.size = 0;
  }

  /** Lets `edit` change a key's record. */
  amend(charge: Charge, edit: (record: KeyRecord, occasion: Occasion) => void): void {
    amend(charge, this, this.#clock.read(), edit);
    if (this.#census.size > this.#census.maxKeys) this.#makeRoom(1);
  }

  /** Tells of live keys that had to be forgotten. */
  report(lost: readonly StoreEvents['evicted'][]): void {
    for (const event of lost) {
      if (this.events.emit('evicted', event)) continue;
      const message = `The store is full, and forgets keys of ${show(event.name)}: raise ${this.capOption}`;
      return warnOnce(this, { code: 'STORE_FULL', message });
    }
  }

  open(charge: Charge): KeyRecord {
    return this.#tableOf(charge.limit).open(charge);
  }

  save(charge: Charge, record: KeyRecord, decision: Decision): void {
    this.#tableOf(charge.limit).save(charge, record, decision);
  }

  #tableOf(limit: Limit): Table {
    return limit === this.#lastLimit ? this.#lastTable! : this.#findTable(limit);
  }

  #findTable(limit: Limit): Table {
    let table = this.#tables.get(limit.id);
    if (table === undefined) {
      table = new (limit.algorithm.perKey ? KeyTable : SketchTable)(limit, this.#census, this.#clock);
      this.#tables.set(limit.id, table);
    }
    this.#lastLimit = limit;
    return (this.#lastTable = table);
  }

  #makeRoom(charged: number): void {
    const census = this.#census;
    // Listeners may call the store, so they hear only when its work is done.
    const lost: StoreEvents['evicted'][] = [];
    const onLoss = (name: string, key: string): void => void lost.push({ name, key });
    while (census.size > census.maxKeys) {
      if (!evict(this.#tables.values(), census, this.#clock.now, charged, onLoss)) break;
    }
    this.report(lost);
  }

  /** A calendar period ends by the wall clock, so its end moves when that is set. Lock-outs keep their length. */
  #followClock(stepMs: number): void {
    for (const table of this.#tables.values()) {
      const limit = assumed(table.limit);
      if (limit.calendar === undefined) continue;
      const follow = (record: KeyRecord): void => limit.algorithm.followClock?.(record, stepMs);
      for (const { rows } of table.pages) {
        rows.forEach((_row, key) => amend({ limit, key, cost: 0 }, table, this.#clock, follow));
      }
    }
  }

  /** Returns the time until the next step. Larger stores rest longer, which keeps sweeping under 1% of a core. */
  #sweepStep(): number | undefined {
    this.#clock.read();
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
