// Node cannot see the names of a callable CommonJS module, so they are listed again here.
import rateLimit from './index.js';

export default rateLimit;
export { rateLimit };
export const { MemoryStore, ipKeyGenerator, SECOND, MINUTE, HOUR, DAY } = rateLimit;
export type MemoryStore = rateLimit.MemoryStore;
export type { Client, IncrementResponse, RateLimitInfo } from './index.js';
export type * from './types.js';
