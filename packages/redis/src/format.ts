import keySlot from 'cluster-key-slot';
import {
  algorithmOfCode,
  readCount,
  spread,
  type Algorithm,
  type Amounts,
  type Count,
  type Limit,
} from 'sluicegate/internal';

// The names of keys, and the part of a value that Node reads and writes. See docs/redis-format.md.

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

/** Whether a Cluster puts all the keys with this prefix in one slot. */
export function hasHashTag(prefix: string): boolean {
  return /^[^{]*\{[^}]+\}/.test(prefix);
}

/**
 * How many hash tags a store's keys get on a Cluster. A tag in the prefix overrides ours, so it needs none, unless
 * `hashTags` says that its keys have them anyway.
 */
export function tagCountOf(prefix: string, hashTags: Count | undefined): number | undefined {
  if (hashTags === undefined) return hasHashTag(prefix) ? undefined : DEFAULT_HASH_TAGS;
  return readCount('hashTags', hashTags, 1, 1024);
}

/** What all the keys of a store begin with or, on Cluster, all those with each of `tagCount` tags. */
export function rootsOf(prefix: string, tagCount: number | undefined): string[] {
  return tagCount === undefined ? [prefix] : hashTags(tagCount).map((tag) => `${prefix}{${tag}}`);
}

export type Format = 1 | 2;

/** Logs are stored in format 2, and every other algorithm in format 1. */
export function formatOf({ algorithm: { name } }: Pick<Limit, 'algorithm'>): Format {
  return name === 'sliding-window' || name === 'sliding-log' ? 2 : 1;
}

export function clockKeyOf(root: string, format: Format): string {
  return `${root}${format}:@clock`;
}

export function markerOf(root: string, owner: number, lane: number): string {
  return `${root}2:@batch:${owner.toString(36)}:${lane}`;
}

/** What all the keys of one limit begin with. */
export function stemOf(root: string, format: Format, limitId: string): string {
  return `${root}${format}:${limitId}`;
}

const LONE_SURROGATE = /\p{Surrogate}/u;

export function keyIn(stem: string, key: string): string {
  // UTF-8 has one spelling for all lone surrogates, which would make two keys one.
  return LONE_SURROGATE.test(key) ? `${stem};${JSON.stringify(key)}` : `${stem}:${key}`;
}

export interface ParsedKey {
  readonly format: Format;
  readonly limitId: string;
  readonly name: string;
  readonly algorithm: Algorithm;
  /** As in a limit's id: `15min`, `month@UTC`, `varying` or `flight`. */
  readonly window: string;
  readonly key: string;
}

const KEY = /^(?:\{\w+\})?([12]):(([^:@]+):(\w+):([^:;]+))([:;])(.*)$/s;

/** `undefined` unless this is the key of some limit under `prefix`. */
export function parseKey(prefix: string, redisKey: string): ParsedKey | undefined {
  const match = redisKey.startsWith(prefix) ? KEY.exec(redisKey.slice(prefix.length)) : null;
  const [, format, limitId = '', name = '', code, window = '', separator, key = ''] = match ?? [];
  const algorithm = algorithmOfCode(code);
  try {
    return (
      algorithm && {
        format: format === '1' ? 1 : 2,
        limitId,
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

/** Whether what follows a root names a record, a clock or a marker. */
export function isOwnKey(name: string): boolean {
  return /^[12]:@(clock$|batch:)/.test(name) || parseKey('', name) !== undefined;
}

/** A value begins with a label: its format's mark, and the amounts of the key's last use. */
export const LABEL_SIZE = 18;
const MARKS = [0xf5a1, 0xf5a2];

export function labelOf(limit: Limit): Buffer {
  const label = Buffer.alloc(LABEL_SIZE);
  label.writeUInt16LE(MARKS[formatOf(limit) - 1]!, 0);
  label.writeUIntLE(limit.limit, 2, 5);
  label.writeUIntLE(limit.windowMs, 7, 6);
  label.writeUIntLE(limit.capacity, 13, 5);
  return label;
}

/** `undefined` unless the value is one of ours. */
export function readLabel(value: Buffer): Amounts | undefined {
  if (value.length < LABEL_SIZE || !MARKS.includes(value.readUInt16LE(0))) return undefined;
  return {
    limit: value.readUIntLE(2, 5),
    windowMs: value.readUIntLE(7, 6),
    capacity: value.readUIntLE(13, 5),
  };
}
