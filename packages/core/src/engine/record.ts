import type { Amounts, State } from '../rules/rule';
import type { Decision } from './decision';
import type { Lock } from './lock';
import type { Charge } from './op';

/** All that is kept of one key under one limit. A new one has expired, and so counts as none. */
export class KeyRecord implements State {
  at = 0;
  list: number[] | undefined = undefined;
  /** Tells this life of the key from earlier ones. */
  epoch = 0;
  /** From this time on, the record may be dropped. */
  expiresAt = -Infinity;
  lock: Lock | undefined = undefined;
  /** Those of its last use, for calls that have no request to choose by. */
  amounts: Amounts | undefined = undefined;

  constructor(public cells: Float64Array) {}
}

/** Where a store keeps records. Nothing else may change those of an op while `transact` runs. */
export interface Records {
  /** The key's record, or a new one. The engine opens all those of an op before it saves any. */
  open(charge: Charge): KeyRecord;
  /** Keeps a record that was opened until its `expiresAt`. If that is not after now, drops it. */
  save(charge: Charge, record: KeyRecord, decision: Decision): void;
}

export function newRecord({ limit }: Charge): KeyRecord {
  return new KeyRecord(new Float64Array(limit.algorithm.cells));
}
