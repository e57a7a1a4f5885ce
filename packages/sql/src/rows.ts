import type { Charge } from 'sluicegate/internal';

// What both databases keep. See docs/sql-format.md.

export interface Row {
  readonly id: string;
  readonly record: Uint8Array;
  /** When it was written, by the store's clock. */
  readonly usedAt: number;
  /** From this time on, a sweep may remove it. */
  readonly dropAt: number;
}

/** The ids of the store's own rows begin with this, which no limit's id does. */
export const OWN = '@';

/** A `dropAt` that does not come. */
export const NEVER = Number.MAX_SAFE_INTEGER;

/** All but printable ASCII, and the backslash. */
const UNSAFE = /[^ -[\]-~]/g;

/** Ids are ASCII, because a database may refuse a NUL, a lone surrogate or whatever its encoding lacks. */
export function idOf({ limit, key }: Pick<Charge, 'limit' | 'key'>): string {
  return `${limit.id}:${key.replace(UNSAFE, escaped)}`;
}

/** `undefined` unless this is the id of some limit's key. */
export function parseId(id: string): { limitId: string; key: string } | undefined {
  const [, limitId, text = ''] = /^([^@:]+:\w+:[^:]+):(.*)$/.exec(id) ?? [];
  const key = text.replace(/\\u([\da-f]{4})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  return limitId === undefined ? undefined : { limitId, key };
}

function escaped(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/**
 * Leaves a row for a quarter as long again as its record needs, and at least a second. Most writes can then keep
 * the time that the row has, and so leave the index on it alone.
 */
export function dropTime(expiresAt: number, now: number, stored: Row | undefined): number {
  if (stored !== undefined && stored.dropAt >= expiresAt) return stored.dropAt;
  return Math.ceil(expiresAt + Math.max(1000, (expiresAt - now) / 4));
}

/** The record of one of the store's own rows, which is a number in decimal. */
export function numberRecord(value: number): Uint8Array {
  return Buffer.from(String(value));
}

export function numberIn(row: Row | undefined): number {
  return (row && Number(Buffer.from(row.record).toString())) || 0;
}
