import type { Lock } from '../../engine/lock';
import { clearRecord, type KeyRecord } from '../../engine/record';
import type { Limit } from '../../limit/limit';
import { ListLog } from '../../rules/list-log';
import type { Amounts, Log } from '../../rules/rule';
import { LogPool } from './log-pool';
import { NONE, Rows } from './rows';

const LEAST_CAPACITY = 4;

/**
 * Up to some thousands of one limit's keys: few enough to rehash, sweep or copy in a millisecond or two. Each
 * field of a record is a column, indexed by row, so that a key needs no object of its own. As a `KeyRecord`,
 * the page stands for the row that was last selected. A free row has expired.
 */
export class Page implements KeyRecord {
  readonly rows = new Rows();
  row = 0;
  at = 0;
  cells = new Float64Array(0);
  expiries = new Float64Array(0);
  /** No key expires before `earliest` or after `latest`. */
  earliest = Infinity;
  latest = -Infinity;
  /** For eviction: how much a key has used, and the census's rounds at its first and its latest use. */
  loads = new Uint8Array(0);
  firstRounds = new Uint16Array(0);
  lastRounds = new Uint16Array(0);
  #epochs = new Int32Array(0);

  // Few keys have these, so a column is made when the first one does.
  #lists: KeyRecord['list'][] | undefined;
  #locks: Map<number, Lock> | undefined;
  /** Only where they differ from those of `limit`. */
  #amounts: (Amounts | undefined)[] | undefined;

  readonly #listLog = new ListLog(this);
  readonly #pool = new LogPool(this, this.#listLog);
  readonly #cellCount: number;

  constructor(private readonly limit: Limit) {
    this.#cellCount = limit.algorithm.cells;
    this.#resize(LEAST_CAPACITY);
  }

  select(row: number): this {
    this.row = row;
    this.at = row * this.#cellCount;
    return this;
  }

  get epoch(): number {
    return this.#epochs[this.row]!;
  }

  set epoch(epoch: number) {
    this.#epochs[this.row] = epoch;
  }

  get expiresAt(): number {
    return this.expiries[this.row]!;
  }

  set expiresAt(time: number) {
    this.expiries[this.row] = time;
  }

  get log(): Log {
    return this.list === undefined ? this.#pool : this.#listLog;
  }

  get list(): KeyRecord['list'] {
    return this.#lists?.[this.row];
  }

  set list(list: KeyRecord['list']) {
    if (list !== this.list) (this.#lists ??= [])[this.row] = list;
  }

  get lock(): Lock | undefined {
    return this.#locks?.get(this.row);
  }

  set lock(lock: Lock | undefined) {
    if (lock !== undefined) (this.#locks ??= new Map()).set(this.row, lock);
    else this.#locks?.delete(this.row);
  }

  get amounts(): Amounts | undefined {
    return this.expiresAt === -Infinity ? undefined : (this.#amounts?.[this.row] ?? this.limit);
  }

  set amounts(amounts: Amounts | undefined) {
    const unusual = amounts === this.limit ? undefined : amounts;
    if (unusual !== this.#amounts?.[this.row]) (this.#amounts ??= [])[this.row] = unusual;
  }

  /** Most of its memory is unused. */
  get sparse(): boolean {
    return this.rows.size * 4 < this.rows.capacity - LEAST_CAPACITY || this.#pool.sparse;
  }

  /** Widens `earliest` and `latest` to take in a key's expiry. */
  noteExpiry(time: number): void {
    if (time < this.earliest) this.earliest = time;
    if (time > this.latest) this.latest = time;
  }

  /** Adds a key, with all that the selected row of another page holds. */
  adopt(key: string, from: Page): void {
    const { row, at } = this.select(this.rows.vacant);
    for (let i = 0; i < this.#cellCount; i++) this.cells[at + i] = from.cells[from.at + i]!;
    this.#pool.copyFrom(from.#pool);
    this.list = from.list;
    this.lock = from.lock;
    this.amounts = from.amounts;
    this.epoch = from.epoch;
    this.noteExpiry((this.expiresAt = from.expiresAt));
    this.loads[row] = from.loads[from.row]!;
    this.firstRounds[row] = from.firstRounds[from.row]!;
    this.lastRounds[row] = from.lastRounds[from.row]!;
    this.rows.add(key, from.rows.hashes[from.row]!);
    if (this.rows.vacant === NONE) this.grow();
  }

  /** By a half or a third, so that every other capacity is a power of two. */
  grow(): void {
    const { capacity } = this.rows;
    const powerOfTwo = 1 << Math.log2(capacity);
    this.#resize(capacity + (powerOfTwo >> 1));
  }

  remove(row: number): void {
    this.rows.remove(row);
    clearRecord(this.select(row), this.#cellCount);
  }

  /** Removes expired keys, and makes `earliest` exact. */
  sweep(now: number): void {
    this.earliest = Infinity;
    this.rows.forEach((row) => {
      if (this.expiries[row]! <= now) this.remove(row);
      else this.noteExpiry(this.expiries[row]!);
    });
  }

  #resize(capacity: number): void {
    this.rows.grow(capacity);
    this.cells = copied(this.cells, new Float64Array(capacity * this.#cellCount));
    this.#epochs = copied(this.#epochs, new Int32Array(capacity));
    this.expiries = copied(this.expiries, new Float64Array(capacity));
    this.loads = copied(this.loads, new Uint8Array(capacity));
    this.firstRounds = copied(this.firstRounds, new Uint16Array(capacity));
    this.lastRounds = copied(this.lastRounds, new Uint16Array(capacity));
  }
}

function copied<Column extends { set(values: ArrayLike<number>): void }>(
  values: ArrayLike<number>,
  to: Column,
): Column {
  to.set(values);
  return to;
}
