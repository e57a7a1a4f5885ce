import { ListLog } from '../rules/list-log';
import { clearState, type Amounts, type Log, type State } from '../rules/rule';
import type { Decision } from './decision';
import type { Lock } from './lock';
import type { Charge } from './op';

/** All that is kept of one key under one limit. A new one has expired, and so counts as none. */
export interface KeyRecord extends State {
  /** Tells this life of the key from earlier ones. */
  epoch: number;
  /** From this time on, the record may be dropped. */
  expiresAt: number;
  lock: Lock | undefined;
  /** The limit's amounts at the key's last use, for calls that have no request to choose them by. */
  amounts: Amounts | undefined;
}

/** Where a store keeps records. Nothing else may change those of an op while `transact` runs. */
export interface Records {
  /** The key's record, or a new one. The engine opens all those of an op before it saves any. */
  open(charge: Charge): KeyRecord;
  /** Keeps a record that was opened until its `expiresAt`. If that is not after now, drops it. */
  save(charge: Charge, record: KeyRecord, decision: Decision): void;
}

/** A record that is an object of its own. */
class LoneRecord implements KeyRecord {
  readonly at = 0;
  list: number[] | undefined;
  readonly log: Log = new ListLog(this);
  epoch = 0;
  expiresAt = -Infinity;
  lock: Lock | undefined;
  amounts: Amounts | undefined;

  constructor(readonly cells: Float64Array) {}
}

export function newRecord({ limit }: Pick<Charge, 'limit'>): KeyRecord {
  return new LoneRecord(new Float64Array(limit.algorithm.cells));
}

/** Forgets all that a record says of its key. Its rule has `cellCount` cells. */
export function clearRecord(record: KeyRecord, cellCount: number): void {
  clearState(record, cellCount);
  record.lock = record.amounts = undefined;
  record.expiresAt = -Infinity;
}
