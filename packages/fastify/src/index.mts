// Node cannot find the names on a function that is `module.exports`, so they are spelt out here.
import plugin from './index.js';

export type {
  CreateRateLimitOptions,
  DefaultAddHeaders,
  DefaultAddHeadersOnExceeding,
  DraftSpecAddHeaders,
  DraftSpecAddHeadersOnExceeding,
  errorResponseBuilderContext,
  FastifyRateLimitOptions,
  FastifyRateLimitStore,
  FastifyRateLimitStoreCtor,
  RateLimitHook,
  RateLimitOptions,
  RateLimitPluginOptions,
} from './index.js';

export const { rateLimit, fastifyRateLimit, sluicegate, normalizeIP } = plugin;
export default plugin;
