import type { Booking } from './bookings';
import type { Lock } from './lock';
import { packNumbers, unpackNumbers } from './numbers';
import type { Charge } from './op';
import { newRecord, type KeyRecord } from './record';

// A record's byte form, for stores that keep records in a database. It is a version byte, a byte of flags, and
// then numbers: the limit, the window, the capacity, the epoch, the expiry, the lock's five if it has one, its
// bookings if it has any, the rule's cells, and the rule's list. See docs/sql-format.md. Stored rows must keep
// opening, so a new field takes a new flag.

const VERSION = 1;
const HAS_LOCK = 1;
const HAS_BOOKINGS = 2;
const KNOWN_FLAGS = [0, HAS_LOCK, HAS_LOCK | HAS_BOOKINGS];
const PREFIX_SIZE = 2;
const HEAD_COUNT = 5;
const LOCK_COUNT = 5;
const BOOKING_COUNT = 6;

/** The bytes of a record that the engine has saved for `charge`. */
export function encodeRecord({ limit: { algorithm } }: Charge, record: KeyRecord): Uint8Array {
  const { epoch, expiresAt, amounts, lock, cells, at, list } = record;
  const numbers = [amounts!.limit, amounts!.windowMs, amounts!.capacity, epoch, expiresAt];
  if (lock !== undefined)
    numbers.push(lock.until, Number(lock.manual), lock.lastMs, lock.forgetAt, lock.pending);
  if (lock?.bookings !== undefined) {
    numbers.push(lock.bookings.length);
    for (const { booker, cost, units, capacity, served, until } of lock.bookings)
      numbers.push(booker, cost, units, capacity, served, until);
  }
  for (let i = 0; i < algorithm.cells; i++) numbers.push(cells[at + i]!);
  const flags = (lock ? HAS_LOCK : 0) | (lock?.bookings ? HAS_BOOKINGS : 0);
  return packNumbers([VERSION, flags], list ? numbers.concat(list) : numbers);
}

/** The record that `bytes` stand for. If there are none, or they are not a record's, a new one. */
export function decodeRecord(charge: Charge, bytes: Uint8Array | undefined): KeyRecord {
  const record = newRecord(charge);
  if (bytes?.[0] !== VERSION || !KNOWN_FLAGS.includes(bytes[1]!)) return record;
  const locked = (bytes[1]! & HAS_LOCK) !== 0;
  const booked = (bytes[1]! & HAS_BOOKINGS) !== 0;
  const numbers = unpackNumbers(bytes, PREFIX_SIZE) ?? [];
  const bookingsCount = booked ? 1 + BOOKING_COUNT * Math.abs(numbers[HEAD_COUNT + LOCK_COUNT] ?? 0) : 0;
  if (numbers.length < HEAD_COUNT + (locked ? LOCK_COUNT : 0) + bookingsCount + record.cells.length)
    return record;

  let index = 0;
  const next = (): number => numbers[index++]!;
  record.amounts = { limit: next(), windowMs: next(), capacity: next() };
  record.epoch = next();
  record.expiresAt = next();
  if (locked) record.lock = readLock(next);
  if (booked) record.lock!.bookings = Array.from({ length: next() }, () => readBooking(next));
  for (let i = 0; i < record.cells.length; i++) record.cells[i] = next();
  if (index < numbers.length) record.list = numbers.slice(index);
  return record;
}

function readBooking(next: () => number): Booking {
  return { booker: next(), cost: next(), units: next(), capacity: next(), served: next(), until: next() };
}

function readLock(next: () => number): Lock {
  return { until: next(), manual: next() === 1, lastMs: next(), forgetAt: next(), pending: next() };
}
