import type { Decision } from '../engine/decision';
import type { Op } from '../engine/op';
import type { Limit } from '../limit/limit';

/** How long `leaveTrace` keeps a limit findable. */
export const TRACE_MS = 600_000;

/** A limit that has keys in a database, with the amounts of one key's last use. */
export interface Found {
  readonly limit: Limit;
  /** How many keys it has. */
  keys: number;
}

/** The order in which `survey` gives limits. */
export function byNameAndWindow({ limit: a }: Found, { limit: b }: Found): number {
  return a.name.localeCompare(b.name, 'en') || a.windowMs - b.windowMs;
}

/** What the commands need of a database. They have none of the app's code, and learn its limits from the keys. */
export interface Admin {
  /** Where it looks, for messages: `under the prefix "sg:"`. */
  readonly place: string;
  /** The limits that have keys, or those of one name. `visit` gets each one's keys, a page at a time. */
  survey(name?: string, visit?: (limit: Limit, keys: string[]) => unknown): Promise<Found[]>;
  /** The limit as it was at this key's last use; `undefined` if no use of the key is on record. */
  recall(limit: Limit, key: string): Promise<Limit | undefined>;
  /** Applies an op as the app's store would. Rejects unless the database itself answered. */
  apply(op: Op): Promise<Decision>;
  /** Keeps a limit findable for a while after its last key has gone. */
  leaveTrace(limit: Limit, key: string): Promise<void>;
}
