import type { Maybe } from '../../base/maybe';
import type { Decision } from '../../engine/decision';
import type { Op } from '../../engine/op';
import type { Limit } from '../../limit/limit';

/** A database that processes share, and that may fail. `guarded` makes a store of it. */
export interface Remote<L extends Link | SyncLink = Link> {
  /** What messages call it, such as `Redis`. */
  readonly name: string;
  /** Remotes with the same namespace reach the same records. */
  readonly namespace: string;
  /** One for each set of keys that can change atomically and fail by itself. Most databases have one. */
  readonly links: readonly L[];
  /** With several links: the index of the one that holds a key. */
  linkOf?(key: string): number;
  /**
   * For a database that may turn out to need other links, before its first have decided anything. Called once, with
   * the function that replaces them. The old links must hand whatever still reaches them back to the store.
   */
  watchLinks?(replace: (links: readonly L[]) => void): void;
  /** Called once for each limit, at start-up. Throws if the database cannot enforce it. */
  declare?(limit: Limit): void;
  /** Deletes every record of the namespace, and nothing else. With synchronous links it gives no promise. */
  clear(): Maybe<void>;
}

/** Ops that travel together, to be applied in order, and at most once. */
export interface Batch {
  /** With none, the batch only shows that the database takes writes. */
  readonly ops: readonly Op[];
  /** For how much longer anyone will wait for the answer. It should not start to run later than that. */
  leftMs(): number;
  /** Starts the wait again, because the database has answered, though not yet with decisions. */
  prolong(): void;
}

/** The way to a database that answers later. */
export interface Link {
  /** The server's address, for events. Links to one server go down together. */
  node(): string;
  /** `ready` if a batch would go out now, and `closed` if the client has stopped trying to connect. */
  state(): 'ready' | 'connecting' | 'closed';
  /** Whether the client's first connection is still being made, and has not failed. That may take longer. */
  opening?(): boolean;
  /** The most batches to have in flight. */
  readonly maxBatches: number;
  /** Resolves with a decision for each op. Any rejection but `OVERLOADED` starts an outage. */
  send(batch: Batch): Promise<readonly Decision[]>;
  /**
   * For a batch whose `send` failed or was given up on: its decisions if it ran, or `undefined` if it did not
   * and now never will. If only part of it ran, the other ops have no decision. If this fails too, it may be asked again.
   */
  inquire(batch: Batch): Promise<readonly (Decision | undefined)[] | undefined>;
  /** Called once for each batch that was sent, when nothing more will be asked about it. */
  forget?(batch: Batch): void;
}

/** The way to a database in this process, which answers at once. */
export interface SyncLink {
  node(): string;
  /** Applies all the ops or, by throwing, none. With no ops it only shows that the database takes writes. */
  apply(ops: readonly Op[]): readonly Decision[];
}

/** The failure of a database that is answering, but cannot keep up. It is no outage, and nothing has run. */
export const OVERLOADED = new Error('More decisions are waiting than the store can make in time');
