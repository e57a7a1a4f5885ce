import { applyDecorators, SetMetadata, UseGuards } from '@nestjs/common';
import { invalidOption } from 'sluicegate/internal';
import { RateLimitGuard } from './guard';
import { DECLARED, type NestRequest, type RateLimitOptions } from './options';

/**
 * Replaces the module's limit on a handler, or on all those of a class, which then share one allowance.
 * The module's other options are inherited. `false` lifts the limit.
 *
 * @example @RateLimit({ limit: 5, window: '15m', keyGenerator: (req) => req.user?.id })
 */
export function RateLimit<Req = NestRequest, Res = unknown>(
  options: RateLimitOptions<Req, Res> | false = {},
): ClassDecorator & MethodDecorator {
  if (options === false) return SetMetadata(DECLARED, false);
  if (typeof options !== 'object' || options === null) {
    throw invalidOption('@RateLimit', options, 'given options or false');
  }
  // The module's guard comes first. This one stops an app that lacks the module from starting without limits.
  return applyDecorators(SetMetadata(DECLARED, { ...options }), UseGuards(RateLimitGuard));
}
