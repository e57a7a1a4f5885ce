import keySlot from 'cluster-key-slot';
import { ALGORITHMS, spread, type Algorithm, type Limit } from 'sluicegate/internal';

// The names of keys, and the part of a value that Node reads and writes. See docs/redis-format.md.

const FORMAT_VERSION = 1;
export const DEFAULT_PREFIX = 'sg:';

/** Shares out evenly over 1, 2, 3, 4, 6 or 12 masters. */
export const DEFAULT_HASH_TAGS = 12;

const SLOTS = 16_384;

/** Tags whose slots are evenly spaced: each is the first name to fall near the middle of its share. */
export function hashTags(count: number): string[] {
  const tags: string[] = [];
  for (let candidate = 0, found = 0; found < count; candidate++) {
    const place = (keySlot(candidate.toString(36)) / SLOTS) * count;
    if (Math.abs((place % 1) - 0.5) > 0.1 || tags[Math.floor(place)] !== undefined) continue;
    tags[Math.floor(place)] = candidate.toString(36);
    found++;
  }
  return tags;
}

/** Which of `count` tags a client key gets. */
export function tagIndex(key: string, count: number): number {
  return Math.floor((spread(key) / 2 ** 32) * count);
}

/** What all the keys of a store begin with or, on Cluster, all those with one tag. */
export function stemOf(prefix: string, tag?: string): string {
  return `${prefix}${tag === undefined ? '' : `{${tag}}`}${FORMAT_VERSION}:`;
}

const LONE_SURROGATE = /\p{Surrogate}/u;

export function keyOf(stem: string, limitId: string, key: string): string {
  // UTF-8 has one spelling for all lone surrogates, which would make two keys one.
  return LONE_SURROGATE.test(key) ? `${stem}${limitId};${JSON.stringify(key)}` : `${stem}${limitId}:${key}`;
}

export interface ParsedKey {
  readonly name: string;
  readonly algorithm: Algorithm;
  /** As in a limit's id: `15min`, `month@UTC`, `varying` or `flight`. */
  readonly window: string;
  readonly key: string;
}

const KEY = new RegExp(`^(?:\\{\\w+\\})?${FORMAT_VERSION}:([^:@]+):(\\w+):([^:;]+)([:;])(.*)$`, 's');

/** `undefined` unless this is the key of some limit under `prefix`. */
export function parseKey(prefix: string, redisKey: string): ParsedKey | undefined {
  const match = redisKey.startsWith(prefix) ? KEY.exec(redisKey.slice(prefix.length)) : null;
  const [, name = '', code, window = '', separator, key = ''] = match ?? [];
  const algorithm = Object.values(ALGORITHMS).find((each) => each.code === code);
  try {
    return (
      algorithm && {
        name: decodeURIComponent(name),
        algorithm,
        window: decodeURIComponent(window),
        key: separator === ':' ? key : String(JSON.parse(key)),
      }
    );
  } catch {
    return undefined;
  }
}

/** The limit as it was at a key's last use. Only tools read it, so that they need none of the app's code. */
export type Amounts = Pick<Limit, 'limit' | 'windowMs' | 'capacity'>;

/** A value begins with a label: a mark and its amounts. */
export const LABEL_SIZE = 18;
const MARK = 0xf5a1;

export function writeLabel(bytes: Buffer, at: number, { limit, windowMs, capacity }: Amounts): number {
  bytes.writeUInt16LE(MARK, at);
  bytes.writeUIntLE(limit, at + 2, 5);
  bytes.writeUIntLE(windowMs, at + 7, 6);
  return bytes.writeUIntLE(capacity, at + 13, 5);
}

/** `undefined` unless the value is one of ours. */
export function readLabel(value: Buffer): Amounts | undefined {
  if (value.length < LABEL_SIZE || value.readUInt16LE(0) !== MARK) return undefined;
  return {
    limit: value.readUIntLE(2, 5),
    windowMs: value.readUIntLE(7, 6),
    capacity: value.readUIntLE(13, 5),
  };
}
