import { hashOf, mix, newMultipliers } from '../base/hash';
import { fixedWindow } from './fixed-window';
import type { Rule } from './rule';

/** One fixed window for all keys at once, whose counts come from a sketch. */
export const countMin: Rule = { ...fixedWindow, perKey: false, lateNews: 'none' };

const INTEGER_ARRAYS = [Uint8Array, Uint16Array, Uint32Array];

function narrowestFor(count: number) {
  return INTEGER_ARRAYS.find((type) => count < 256 ** type.BYTES_PER_ELEMENT) ?? Float64Array;
}

/** Counts for any number of keys in bounded memory. An estimate may be too high, and is never too low. */
export class Sketch {
  #counters: Uint8Array | Uint16Array | Uint32Array | Float64Array;
  /** The highest count so far. */
  #highest = 0;
  readonly #width: number;
  /** The counters, one in each row, of the key last estimated. */
  readonly #chosen: Uint32Array;
  /** Each sketch has its own, so that two keys that collide in one window do not in the next. */
  readonly #secrets = [newMultipliers(), newMultipliers()] as const;

  /**
   * With probability `confidence`, an estimate is within `error` times the sum of all counts. Counters start as
   * narrow as the `expected` count allows, and widen if one outgrows them.
   */
  constructor({ error, confidence }: { error: number; confidence: number }, expected: number) {
    this.#width = Math.ceil(Math.E / error);
    this.#chosen = new Uint32Array(Math.ceil(-Math.log(1 - confidence)));
    const Counters = narrowestFor(expected);
    this.#counters = new Counters(this.#width * this.#chosen.length);
  }

  estimate(key: string): number {
    const first = hashOf(key, this.#secrets[0]);
    const second = hashOf(key, this.#secrets[1]);
    let least = Infinity;
    for (let row = 0; row < this.#chosen.length; row++) {
      const column = Math.floor(((mix(first + mix(second + row)) >>> 0) / 2 ** 32) * this.#width);
      least = Math.min(least, this.#counters[(this.#chosen[row] = row * this.#width + column)]!);
    }
    return least;
  }

  /** Conservative update: raises the counters of the key last estimated to `count`, and no higher. */
  raise(count: number): void {
    if (count > this.#highest) this.#makeRoomFor(count);
    for (const index of this.#chosen) if (this.#counters[index]! < count) this.#counters[index] = count;
  }

  #makeRoomFor(count: number): void {
    const Counters = narrowestFor(count);
    if (Counters.BYTES_PER_ELEMENT > this.#counters.BYTES_PER_ELEMENT)
      this.#counters = new Counters(this.#counters);
    this.#highest = count;
  }
}
