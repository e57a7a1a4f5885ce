/** For authors of stores and adapters. docs/kit.md describes every name. Nothing here needs a Node built-in. */

// What a store is asked, and what it answers.
export { wrapStore, type Store } from './stores/store';
export type { Charge, Op, Receipt } from './engine/op';
export type { Limit } from './limit/limit';
export { Decision } from './engine/decision';

// The engine, and the records that it works on.
export { transact } from './engine/transact';
export { StoreClock } from './engine/clock';
export type { KeyRecord, Records } from './engine/record';
export { decodeRecord, encodeRecord } from './engine/bytes';

// For a database that can fail.
export { guarded, type GuardOptions } from './stores/guarded';
export type { Batch, Link, Remote, SyncLink } from './stores/guarded/remote';

// For a web framework.
export { Gate } from './http/gate';
export type { Framework } from './http/framework';
export type { HttpOptions } from './http/options';
export { watchNodeResponse } from './http/node-response';
export { PROBLEM_JSON, problemOf } from './http/refusal';
