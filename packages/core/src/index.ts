export type { AlgorithmName } from './algorithms';
export type { Decision, Reason } from './decision';
export { SluicegateError, type ErrorCode } from './errors';
export { addressKey } from './http/address';
export type { RateLimitInfo } from './http/info';
export type { Key } from './key';
export type { GrowingLockout, Limit, LimitOptions } from './limit';
export { createLimiter } from './limiter';
export type {
  CallOptions,
  Limiter,
  LimiterEvents,
  LimiterOptions,
  WaitOptions,
  WrapOptions,
} from './limiter';
export { mostRefused, type MostRefused, type MostRefusedOptions, type RefusedKey } from './most-refused';
export type { Count, Duration } from './options';
export type { Keys } from './policy';
export type { Store } from './store';
export { memoryStore, type MemoryStoreOptions } from './stores/memory';
export { gossipStore, type GossipStore, type GossipStoreOptions } from './stores/gossip';
export { hybridStore, type HybridStoreOptions } from './stores/hybrid';
