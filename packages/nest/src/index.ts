export { RateLimit } from './decorator';
export { RateLimitGuard } from './guard';
export type { Invocation } from './invocation';
export { RateLimitModule } from './module';
export type { NestRequest, RateLimitModuleOptions, RateLimitOptions } from './options';
export { throttlerStorage, type ThrottlerStorage } from './throttler-storage';
export type { RateLimitInfo } from 'sluicegate/internal';
