import type { Lock } from './lock';
import type { Charge } from './op';
import { newRecord, type KeyRecord } from './record';

// A record's byte form, for stores that keep records in a database. It is a version byte, a byte that says
// whether there is a lock, and then little-endian doubles: the epoch, the expiry, the limit, the window, the
// capacity, the lock's five if it has one, the rule's cells, and the rule's list.

const VERSION = 1;
const PREFIX_SIZE = 2;
const HEAD_COUNT = 5;
const LOCK_COUNT = 5;

/** The bytes of a record that the engine has saved for `charge`. */
export function encodeRecord({ limit: { algorithm } }: Charge, record: KeyRecord): Uint8Array {
  const { epoch, expiresAt, amounts, lock, cells, at, list = [] } = record;
  const numbers = [epoch, expiresAt, amounts!.limit, amounts!.windowMs, amounts!.capacity];
  if (lock !== undefined)
    numbers.push(lock.until, Number(lock.manual), lock.lastMs, lock.forgetAt, lock.pending);
  for (let i = 0; i < algorithm.cells; i++) numbers.push(cells[at + i]!);

  const bytes = new Uint8Array(PREFIX_SIZE + 8 * (numbers.length + list.length));
  bytes[0] = VERSION;
  bytes[1] = Number(lock !== undefined);
  const view = new DataView(bytes.buffer, PREFIX_SIZE);
  for (let i = 0; i < numbers.length; i++) view.setFloat64(8 * i, numbers[i]!, true);
  for (let i = 0; i < list.length; i++) view.setFloat64(8 * (numbers.length + i), list[i]!, true);
  return bytes;
}

/** The record that `bytes` stand for. If there are none, or they are not a record's, a new one. */
export function decodeRecord(charge: Charge, bytes: Uint8Array | undefined): KeyRecord {
  const record = newRecord(charge);
  if (bytes?.[0] !== VERSION) return record;
  const locked = bytes[1] === 1;
  const count = (bytes.length - PREFIX_SIZE) / 8;
  if (!Number.isInteger(count) || count < HEAD_COUNT + (locked ? LOCK_COUNT : 0) + record.cells.length)
    return record;

  const view = new DataView(bytes.buffer, bytes.byteOffset + PREFIX_SIZE);
  let index = 0;
  const next = (): number => view.getFloat64(8 * index++, true);
  record.epoch = next();
  record.expiresAt = next();
  record.amounts = { limit: next(), windowMs: next(), capacity: next() };
  if (locked) record.lock = readLock(next);
  for (let i = 0; i < record.cells.length; i++) record.cells[i] = next();
  if (index < count) record.list = [];
  while (index < count) record.list!.push(next());
  return record;
}

function readLock(next: () => number): Lock {
  return { until: next(), manual: next() === 1, lastMs: next(), forgetAt: next(), pending: next() };
}
