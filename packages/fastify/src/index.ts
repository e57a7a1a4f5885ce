import type * as Fastify from 'fastify';
import fp from 'fastify-plugin';
import type { RateLimitInfo } from 'sluicegate/internal';
import type * as stores from './custom-store-types';
import type { ManualCheck } from './manual-check';
import type * as options from './options';
import { plugin } from './plugin';
import * as shownKey from './shown-key';

declare module 'fastify' {
  interface FastifyRequest {
    /** The answer of the last limiter that this request passed. Unset if none applied. */
    rateLimit?: RateLimitInfo;
  }

  interface FastifyContextConfig {
    /** Replaces the global limit for this route, and inherits its other options. `false` exempts it. */
    rateLimit?: options.RateLimitOptions | false;
  }

  interface FastifyInstance<RawServer, RawRequest, RawReply, Logger, TypeProvider> {
    /** A hook that applies on top of any other limit. Without options it charges the global limit. */
    rateLimit<
      Route extends Fastify.RouteGenericInterface = Fastify.RouteGenericInterface,
      Config = Fastify.ContextConfigDefault,
      Schema extends Fastify.FastifySchema = Fastify.FastifySchema,
    >(
      options?: options.RateLimitOptions,
      // prettier-ignore
    ): Fastify.preHandlerAsyncHookHandler<
      RawServer,
      RawRequest,
      RawReply,
      Route,
      Config,
      Schema,
      TypeProvider,
      Logger
    >;

    /** A check to call from a handler. It sets no headers and refuses nothing itself. */
    createRateLimit(options?: options.RateLimitOptions): ManualCheck;
  }
}

type Plugin = Fastify.FastifyPluginAsync<options.RateLimitPluginOptions>;

/**
 * Limits every route of the scope that it is registered in, and its unknown paths.
 *
 * @example await app.register(rateLimit, { limit: 100, window: '15m' });
 */
async function rateLimit(app: Parameters<Plugin>[0], settings: options.RateLimitPluginOptions = {}) {
  plugin(app, settings);
  // An app's other plugins may list @fastify/rate-limit among their `dependencies`.
  app.register(fp(async () => {}, { name: '@fastify/rate-limit' }));
}

declare namespace rateLimit {
  export type RateLimitOptions = options.RateLimitOptions;
  export type RateLimitPluginOptions = options.RateLimitPluginOptions;
  export type RateLimitHook = options.RateLimitHook;
  export type CreateRateLimitOptions = options.RateLimitOptions;
  export type errorResponseBuilderContext = options.RefusalContext;
  export type FastifyRateLimitOptions = stores.CustomStoreOptions;
  export type FastifyRateLimitStore = stores.CustomStore;
  export type FastifyRateLimitStoreCtor = stores.CustomStoreClass;
  export type DefaultAddHeaders = options.Switches<`x-${options.Field}` | 'retry-after'>;
  export type DraftSpecAddHeaders = options.Switches<options.Field | 'retry-after'>;
  export type DefaultAddHeadersOnExceeding = options.Switches<`x-${options.Field}`>;
  export type DraftSpecAddHeadersOnExceeding = options.Switches<options.Field>;
  export const normalizeIP: typeof shownKey.normalizeIP;
  export const rateLimit: Plugin;
  export { rateLimit as default, rateLimit as fastifyRateLimit, rateLimit as sluicegate };
}

// fastify-plugin adds `default` and `sluicegate`.
fp(rateLimit, { fastify: '5.x', name: 'sluicegate' });
Object.assign(rateLimit, { rateLimit, fastifyRateLimit: rateLimit, normalizeIP: shownKey.normalizeIP });

export = rateLimit;
