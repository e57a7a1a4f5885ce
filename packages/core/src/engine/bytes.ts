import type { Lock } from './lock';
import { packNumbers, unpackNumbers } from './numbers';
import type { Charge } from './op';
import { newRecord, type KeyRecord } from './record';

// A record's byte form, for stores that keep records in a database. It is a version byte, a byte of flags, and
// then numbers: the limit, the window, the capacity, the epoch, the expiry, the lock's five if it has one, the
// rule's cells, and the rule's list. See docs/sql-format.md. Stored rows must keep opening, so a new field
// takes a new flag.

const VERSION = 1;
const HAS_LOCK = 1;
const PREFIX_SIZE = 2;
const HEAD_COUNT = 5;
const LOCK_COUNT = 5;

/** The bytes of a record that the engine has saved for `charge`. */
export function encodeRecord({ limit: { algorithm } }: Charge, record: KeyRecord): Uint8Array {
  const { epoch, expiresAt, amounts, lock, cells, at, list } = record;
  const numbers = [amounts!.limit, amounts!.windowMs, amounts!.capacity, epoch, expiresAt];
  if (lock !== undefined)
    numbers.push(lock.until, Number(lock.manual), lock.lastMs, lock.forgetAt, lock.pending);
  for (let i = 0; i < algorithm.cells; i++) numbers.push(cells[at + i]!);
  return packNumbers([VERSION, lock === undefined ? 0 : HAS_LOCK], list ? numbers.concat(list) : numbers);
}

/** The record that `bytes` stand for. If there are none, or they are not a record's, a new one. */
export function decodeRecord(charge: Charge, bytes: Uint8Array | undefined): KeyRecord {
  const record = newRecord(charge);
  if (bytes?.[0] !== VERSION || bytes[1]! > HAS_LOCK) return record;
  const locked = bytes[1] === HAS_LOCK;
  const numbers = unpackNumbers(bytes, PREFIX_SIZE) ?? [];
  if (numbers.length < HEAD_COUNT + (locked ? LOCK_COUNT : 0) + record.cells.length) return record;

  let index = 0;
  const next = (): number => numbers[index++]!;
  record.amounts = { limit: next(), windowMs: next(), capacity: next() };
  record.epoch = next();
  record.expiresAt = next();
  if (locked) record.lock = readLock(next);
  for (let i = 0; i < record.cells.length; i++) record.cells[i] = next();
  if (index < numbers.length) record.list = numbers.slice(index);
  return record;
}

function readLock(next: () => number): Lock {
  return { until: next(), manual: next() === 1, lastMs: next(), forgetAt: next(), pending: next() };
}
