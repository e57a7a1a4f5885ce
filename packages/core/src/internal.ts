/** What the other packages of this repository need from core. It is not public: see kit.ts. No Node built-in. */
export { algorithmOfCode, ALGORITHMS, type Algorithm, type AlgorithmName } from './limit/algorithms';
export * from './base/background';
export * from './engine/bytes';
export * from './engine/clock';
export * from './engine/decision';
export * from './engine/op';
export * from './engine/record';
export * from './engine/transact';
export type { Amounts, Occasion } from './rules/rule';
export * from './base/errors';
export * from './base/events';
export * from './http/address';
export * from './http/allow-list';
export type { Identity, Stage } from './http/client-key';
export * from './http/fetch-limit';
export * from './http/foreign-counters';
export * from './http/framework';
export * from './http/gate';
export * from './http/headers';
export * from './http/hops';
export * from './http/info';
export * from './http/inherit';
export * from './http/node-response';
export * from './http/option-table';
export * from './http/options';
export * from './http/passage';
export * from './http/proxies/advice';
export * from './http/proxies/express';
export * from './http/proxies/fastify';
export * from './http/refusal';
export * from './http/request-limiter';
export * from './http/unparsed-body';
export * from './base/warn-once';
export * from './base/key';
export * from './limit/label';
export * from './limit/limit';
export * from './limiter/costs';
export * from './limiter/limiter';
export * from './limiter/options';
export * from './base/maybe';
export { HeavyHitters } from './limiter/most-refused';
export * from './base/options';
export * from './limiter/policy';
export * from './stores/admin';
export * from './stores/store';
export * from './stores/guarded';
export { applyApart, type Destination } from './stores/guarded/apart';
export * from './stores/guarded/remote';
export {
  clearTimeout as realClearTimeout,
  monotonicMs,
  setTimeout as realTimeout,
} from './stores/guarded/time';
export * from './stores/memory';
