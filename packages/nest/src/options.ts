import type { IncomingHttpHeaders } from 'node:http';
import type { Count, HttpOptions, Key, RateLimitInfo } from 'sluicegate/internal';

/** What a callback is given unless you annotate it: the platform's request, or a gateway's client. */
export interface NestRequest {
  readonly headers: IncomingHttpHeaders;
  readonly ip?: string;
  readonly user?: { readonly id?: Key };
  readonly rateLimit?: RateLimitInfo;
}

/** `Res` is the platform's response on a controller, and an `Invocation` on a resolver or gateway. */
export type RateLimitOptions<Req = NestRequest, Res = unknown> = HttpOptions<Req, Res>;

export interface RateLimitModuleOptions<Req = NestRequest, Res = unknown> extends HttpOptions<Req, Res> {
  /** `false` limits only what has `@RateLimit()` or `@UseGuards(RateLimitGuard)`. */
  global?: boolean;
  /** How many proxies append to the `X-Forwarded-For` of a WebSocket's handshake. Default 0, which ignores it. */
  socketProxies?: Count;
}

/** The key of the metadata that `@RateLimit()` sets. */
export const DECLARED = 'sluicegate:rate-limit';

export type Declared = HttpOptions<object, object> | false;
