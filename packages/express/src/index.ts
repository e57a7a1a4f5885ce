import { addressKeyOrText, type RateLimitInfo as Info } from 'sluicegate/internal';
import { MemoryStore } from './memory-store';
import { createMiddleware } from './middleware';
import type { RateLimitOptions as Given } from './options';
import type * as types from './types';

/**
 * Makes Express middleware that limits each client. Default: 5 requests a minute for each address.
 *
 * @example app.use(rateLimit({ limit: 100, window: '15m' }));
 */
function rateLimit(options?: Given): types.RateLimitRequestHandler {
  return createMiddleware(options ?? {});
}

type Itself = typeof rateLimit;
type Memory = typeof MemoryStore;

declare namespace rateLimit {
  const rateLimit: Itself;
  const MemoryStore: Memory;
  /** The key of an address, for a `keyGenerator` that uses one. Other text stays as it is. */
  const ipKeyGenerator: typeof addressKeyOrText;
  const SECOND: number, MINUTE: number, HOUR: number, DAY: number;

  type MemoryStore = InstanceType<Memory>;
  type RateLimitOptions = Given;
  type RateLimitRequestHandler = types.RateLimitRequestHandler;
  type RateLimitInfo = Info;
  type AugmentedRequest = types.AugmentedRequest;
  type Client = { totalHits: number; resetTime: Date };
  type ClientRateLimitInfo = types.ClientRateLimitInfo;
  type DraftHeadersVersion = types.DraftHeadersVersion;
  type EnabledValidations = types.EnabledValidations;
  type IncrementCallback = types.IncrementCallback;
  type IncrementResponse = types.ClientRateLimitInfo;
  type LegacyStore = types.LegacyStore;
  type Logger = types.Logger;
  type LoggerFn = types.LoggerFn;
  type Options = types.Options;
  type RateLimitExceededEventHandler = types.RateLimitExceededEventHandler;
  type RateLimitReachedEventHandler = types.RateLimitReachedEventHandler;
  type Store = types.Store;
  type ValueDeterminingMiddleware<T> = types.ValueDeterminingMiddleware<T>;
}

rateLimit.default = rateLimit;
Object.assign(rateLimit, {
  rateLimit,
  MemoryStore,
  ipKeyGenerator: addressKeyOrText,
  SECOND: 1000,
  MINUTE: 60_000,
  HOUR: 3_600_000,
  DAY: 86_400_000,
});

export = rateLimit;
