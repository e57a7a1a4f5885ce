import type { Store } from 'sluicegate/internal';
import { redisStoreWith, type RedisStoreOptions } from './store';

export { RedisAdmin } from './admin';
export type { RedisClient } from './client';
export type { RedisStoreOptions };

/**
 * Shares limits between processes through Redis or Valkey, and keeps answering when that does not.
 *
 * @example app.use(rateLimit({ limit: 100, window: '1m', store: redisStore({ client: new Redis(url) }) }));
 */
export function redisStore(options: RedisStoreOptions): Store<true> {
  return redisStoreWith(options, {});
}
