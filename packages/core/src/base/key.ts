import { show, SluicegateError } from './errors';

/** Who is being limited. */
export type Key = string | number | bigint;

/** Longer keys are stored as their beginning and their SHA-256. */
export const MAX_KEY_LENGTH = 128;

/** The form in which stores see a key. Applying it twice changes nothing. */
export function readKey(key: unknown): string {
  if (typeof key === 'string') return key.length <= MAX_KEY_LENGTH ? key : digest(key);
  if (Number.isFinite(key) || typeof key === 'bigint') return String(key);
  throw new SluicegateError('INVALID_KEY', `A key must be a string or a number, not ${show(key)}`);
}

export function isMissing(key: unknown): key is undefined | null | '' {
  return key === undefined || key === null || key === '';
}

let sha256: typeof import('@noble/hashes/sha2').sha256 | undefined;

function digest(key: string): string {
  // Most programs never see a long key, and need not pay for loading the hash.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  sha256 ??= (require('@noble/hashes/sha2') as typeof import('@noble/hashes/sha2')).sha256;
  return detach(`${key.slice(0, 32)}#${btoa(String.fromCharCode(...sha256(key)))}`);
}

/**
 * A copy that is safe to keep. From 13 characters up, V8 may represent a string as a view of a larger one,
 * such as a whole header, and would keep all of that alive.
 */
export function detach(key: string): string {
  return key.length < 13 ? key : [key.slice(0, 1), key.slice(1)].join('');
}

/** FNV-1a, the same in every process. Use the high bits. It does not resist an attacker. */
export function spread(key: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 0;
}
