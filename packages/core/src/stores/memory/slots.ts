import { MAX_KEY_LENGTH } from '../../base/key';

const MULTIPLIERS = new Int32Array(MAX_KEY_LENGTH).map(() => (Math.random() * 2 ** 32) | 1);

/** Multilinear, with secret multipliers: no pair of keys is likely to collide, however they were chosen. */
export function hashOf(key: string): number {
  let sum = 0;
  for (let i = 0; i < key.length; i++) {
    sum = (sum + Math.imul(key.charCodeAt(i) + 1, MULTIPLIERS[i]!)) | 0;
  }
  sum = Math.imul(sum ^ (sum >>> 16), 0x85ebca6b);
  return sum ^ (sum >>> 15);
}

export const NONE = -1;

/**
 * Gives each key a small number. A Map would do, but it reads every key that it passes, and among a million
 * keys each of those reads misses the cache: a new key takes 40% less time this way.
 */
export class Slots {
  size = 0;
  /** By slot. A free slot has no key. */
  readonly keys: (string | undefined)[] = [];
  /** By the low bits of a hash, the first slot of a chain. */
  #heads = new Int32Array(4).fill(NONE);
  /** By slot, the key's hash and the next slot of its chain. Free slots make a chain too. */
  #links = new Int32Array(8);
  #free = NONE;

  find(key: string, hash: number): number {
    const links = this.#links;
    let slot = this.#heads[hash & (this.#heads.length - 1)]!;
    while (slot !== NONE && (links[2 * slot] !== hash || this.keys[slot] !== key))
      slot = links[2 * slot + 1]!;
    return slot;
  }

  hashAt(slot: number): number {
    return this.#links[2 * slot]!;
  }

  /** The key must be new. */
  add(key: string, hash: number): number {
    let slot = this.#free;
    if (slot !== NONE) this.#free = this.#links[2 * slot + 1]!;
    else if ((slot = this.keys.length) === this.#heads.length) this.#grow();
    this.keys[slot] = key;
    this.size++;
    this.#link(slot, hash);
    return slot;
  }

  remove(slot: number): void {
    const links = this.#links;
    const head = this.hashAt(slot) & (this.#heads.length - 1);
    let before = this.#heads[head]!;
    if (before === slot) this.#heads[head] = links[2 * slot + 1]!;
    else {
      while (links[2 * before + 1] !== slot) before = links[2 * before + 1]!;
      links[2 * before + 1] = links[2 * slot + 1]!;
    }
    links[2 * slot + 1] = this.#free;
    this.#free = slot;
    this.keys[slot] = undefined;
    this.size--;
  }

  forEach(visit: (slot: number, key: string) => void): void {
    this.keys.forEach((key, slot) => key !== undefined && visit(slot, key));
  }

  #link(slot: number, hash: number): void {
    const head = hash & (this.#heads.length - 1);
    this.#links[2 * slot] = hash;
    this.#links[2 * slot + 1] = this.#heads[head]!;
    this.#heads[head] = slot;
  }

  /** Only when no slot is free. */
  #grow(): void {
    const old = this.#links;
    this.#links = new Int32Array(2 * old.length);
    this.#heads = new Int32Array(old.length).fill(NONE);
    for (let slot = 0; slot < this.keys.length; slot++) this.#link(slot, old[2 * slot]!);
  }
}
