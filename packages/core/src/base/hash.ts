import { MAX_KEY_LENGTH } from './key';

/** The secret of a hash: a random odd number for each place in a key. */
export function newMultipliers(): Int32Array {
  return new Int32Array(MAX_KEY_LENGTH).map(() => (Math.random() * 2 ** 32) | 1);
}

/** Multilinear hashing: with secret multipliers, no pair of keys is likely to collide, however chosen. */
export function hashOf(key: string, multipliers: Int32Array): number {
  let sum = 0;
  for (let i = 0; i < key.length; i++) sum = (sum + Math.imul(key.charCodeAt(i) + 1, multipliers[i]!)) | 0;
  return mix(sum);
}

/** Makes each of 32 bits depend on all the others. */
export function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
