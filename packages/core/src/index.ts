export type { AlgorithmName } from './limit/algorithms';
export type { Decision, Reason } from './engine/decision';
export { SluicegateError, type ErrorCode } from './base/errors';
export { addressKey } from './http/address';
export type { RateLimitInfo } from './http/info';
export type { Key } from './base/key';
export type { GrowingLockout, Limit, LimitOptions, ListedLimitOptions } from './limit/limit';
export type { Costs } from './limiter/costs';
export type { UpstreamResponse } from './limiter/upstream';
export type { Usage } from './limiter/usage';
export { createLimiter } from './limiter/limiter';
export type { Limiter, LimiterEvents, LimiterOptions } from './limiter/limiter';
export type { CallOptions, WaitOptions, WrapOptions } from './limiter/options';
export {
  mostRefused,
  type MostRefused,
  type MostRefusedOptions,
  type RefusedKey,
} from './limiter/most-refused';
export type { Count, Duration } from './base/options';
export type { Keys } from './limiter/policy';
export type { Store } from './stores/store';
export { memoryStore, type MemoryStoreOptions } from './stores/memory';
export { gossipStore, type GossipStore, type GossipStoreOptions } from './stores/gossip';
export { hybridStore, type HybridStoreOptions } from './stores/hybrid';
