export const NONE = -1;

/** With this much room for each key, most searches end at the first place that they try. */
const PLACES_PER_ROW = 2.5;

/**
 * Gives each key a small number, through a hash table with linear probing. A Map would do, but it takes more
 * memory and reads every key that it passes, and among a million keys each of those reads misses the cache.
 */
export class Rows {
  size = 0;
  /** The row that the next new key gets, or `NONE` if there must be more first. */
  vacant = NONE;
  /** By row. A free row has no key. */
  keys: (string | undefined)[] = [];
  /** By row, the key's hash or, for a free row, the next free one. */
  hashes = new Int32Array(0);
  /** By the low bits of a hash, or soon after: one more than the key's row. 0 is an empty place. */
  #places: Uint16Array | Uint32Array = new Uint16Array(0);

  get capacity(): number {
    return this.keys.length;
  }

  find(key: string, hash: number): number {
    const places = this.#places;
    for (let place = hash; ; place++) {
      const row = places[(place &= places.length - 1)]! - 1;
      if (row === NONE || (this.hashes[row] === hash && this.keys[row] === key)) return row;
    }
  }

  /** Puts a new key in the vacant row. */
  add(key: string, hash: number): void {
    const row = this.vacant;
    this.vacant = this.hashes[row]!;
    this.keys[row] = key;
    this.hashes[row] = hash;
    this.size++;
    this.#places[this.#seek(hash, NONE)] = row + 1;
  }

  remove(row: number): void {
    const places = this.#places;
    const mask = places.length - 1;
    let gap = this.#seek(this.hashes[row]!, row);
    // A search stops at a gap, so each later key that would have to cross it moves into it.
    for (let place = (gap + 1) & mask; places[place] !== 0; place = (place + 1) & mask) {
      const distance = (place - this.hashes[places[place]! - 1]!) & mask;
      if (distance < ((place - gap) & mask)) continue;
      places[gap] = places[place]!;
      gap = place;
    }
    places[gap] = 0;
    this.#vacate(row);
    this.size--;
  }

  forEach(visit: (row: number, key: string) => void): void {
    this.keys.forEach((key, row) => key !== undefined && visit(row, key));
  }

  grow(capacity: number): void {
    const { keys, hashes } = this;
    const placeCount = 2 ** Math.ceil(Math.log2(capacity * PLACES_PER_ROW));
    this.#places = capacity < 2 ** 16 ? new Uint16Array(placeCount) : new Uint32Array(placeCount);
    this.keys = new Array<string | undefined>(capacity);
    this.hashes = new Int32Array(capacity);
    this.hashes.set(hashes);
    this.vacant = NONE;
    for (let row = capacity - 1; row >= 0; row--) {
      this.keys[row] = row < keys.length ? keys[row] : undefined;
      if (this.keys[row] === undefined) this.#vacate(row);
      else this.#places[this.#seek(hashes[row]!, NONE)] = row + 1;
    }
  }

  /** The first place for `hash` that holds `row` or, for `NONE`, is empty. */
  #seek(hash: number, row: number): number {
    const mask = this.#places.length - 1;
    let place = hash & mask;
    while (this.#places[place] !== row + 1) place = (place + 1) & mask;
    return place;
  }

  #vacate(row: number): void {
    this.keys[row] = undefined;
    this.hashes[row] = this.vacant;
    this.vacant = row;
  }
}
