import type { Lock } from '../../engine/lock';
import type { KeyRecord } from '../../engine/record';
import type { Amounts } from '../../rules/rule';
import { Slots } from './slots';

const EXPIRES_AT = 0;
/** The epoch, with a quarter of the load as its fraction: one cell, since a million keys make it 8 MB. */
const MARK = 1;
const HEADER = 2;

/** A key's load is the share of its allowance that it has used, up to 1, or this if it was last refused. */
export const REFUSED = 2;

/** The order of eviction, lowest first: by load and then, among keys with nothing left, by expiry. */
function rankOf(load: number, expiresAt: number): number {
  return load < 1 ? load : load * 2 ** 46 + expiresAt;
}

/** Up to some thousands of one limit's keys: few enough to rehash, sweep or copy in a millisecond or two. */
export class Page {
  readonly slots = new Slots();
  /** No key expires before `earliest` or after `latest`, and none ranks below `floor`. */
  earliest = Infinity;
  latest = -Infinity;
  floor = Infinity;
  readonly #stride: number;
  #cells: Float64Array;
  readonly #lists: KeyRecord['list'][] = [];
  /** Only for keys whose last use was not under the table's usual amounts. */
  readonly #amounts: (Amounts | undefined)[] = [];
  #locks: Map<number, Lock> | undefined;

  constructor(
    ruleCells: number,
    private readonly usual: Amounts,
  ) {
    this.#stride = HEADER + ruleCells;
    this.#cells = new Float64Array(4 * this.#stride);
  }

  get capacity(): number {
    return this.#cells.length / this.#stride;
  }

  /** Points `record` at a slot's state. */
  load(slot: number, record: KeyRecord): void {
    const start = slot * this.#stride;
    record.cells = this.#cells;
    record.at = start + HEADER;
    record.list = this.#lists[slot];
    record.epoch = this.#cells[start + MARK]! | 0;
    record.expiresAt = this.#cells[start + EXPIRES_AT]!;
    record.lock = this.#locks?.get(slot);
    record.amounts = this.#amounts[slot] ?? this.usual;
  }

  save(slot: number, { epoch, expiresAt, lock, list, amounts }: KeyRecord, load: number): void {
    const start = slot * this.#stride;
    this.#cells[start + EXPIRES_AT] = expiresAt;
    this.#cells[start + MARK] = epoch + load / 4;
    if (this.#lists[slot] !== list) this.#lists[slot] = list;
    if ((this.#amounts[slot] ?? this.usual) !== amounts) this.#amounts[slot] = amounts;
    if (lock !== undefined) (this.#locks ??= new Map()).set(slot, lock);
    else this.#locks?.delete(slot);
    this.#note(expiresAt, rankOf(load, expiresAt));
  }

  clear(slot: number): void {
    for (let i = slot * this.#stride, end = i + this.#stride; i < end; i++) this.#cells[i] = 0;
    if (this.#lists[slot] !== undefined) this.#lists[slot] = undefined;
    if (this.#amounts[slot] !== undefined) this.#amounts[slot] = undefined;
    this.#locks?.delete(slot);
  }

  /** Adds a key, with the state of a slot of another page. */
  adopt(key: string, hash: number, from: Page, fromSlot: number): void {
    const stride = this.#stride;
    const slot = this.slots.add(key, hash);
    if (slot * stride === this.#cells.length) this.grow();
    for (let i = 0; i < stride; i++) this.#cells[slot * stride + i] = from.#cells[fromSlot * stride + i]!;
    const list = from.#lists[fromSlot];
    if (list !== undefined) this.#lists[slot] = list;
    const amounts = from.#amounts[fromSlot];
    if (amounts !== undefined) this.#amounts[slot] = amounts;
    const lock = from.#locks?.get(fromSlot);
    if (lock !== undefined) (this.#locks ??= new Map()).set(slot, lock);
    this.#note(this.#cells[slot * stride + EXPIRES_AT]!, this.rank(slot));
  }

  grow(): void {
    const grown = new Float64Array(2 * this.#cells.length);
    grown.set(this.#cells);
    this.#cells = grown;
  }

  remove(slot: number): void {
    this.slots.remove(slot);
    this.clear(slot);
  }

  rank(slot: number): number {
    const mark = this.#cells[slot * this.#stride + MARK]!;
    return rankOf((mark - (mark | 0)) * 4, this.#cells[slot * this.#stride + EXPIRES_AT]!);
  }

  /** Removes expired keys, and makes the bounds exact. */
  sweep(now: number): void {
    this.earliest = this.floor = Infinity;
    this.slots.forEach((slot) => {
      const expiresAt = this.#cells[slot * this.#stride + EXPIRES_AT]!;
      if (expiresAt <= now) this.remove(slot);
      else this.#note(expiresAt, this.rank(slot));
    });
  }

  #note(expiresAt: number, rank: number): void {
    if (expiresAt < this.earliest) this.earliest = expiresAt;
    if (expiresAt > this.latest) this.latest = expiresAt;
    if (rank < this.floor) this.floor = rank;
  }
}
