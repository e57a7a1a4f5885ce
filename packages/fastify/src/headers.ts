import type { FastifyFramework } from './framework';
import type { GateOptions, RateLimitOptions, Switches } from './options';

type HeaderOptions = Pick<GateOptions, 'standardHeaders' | 'legacyHeaders'>;

function hasSwitches({ enableDraftSpec, addHeaders, addHeadersOnExceeding }: RateLimitOptions): boolean {
  return enableDraftSpec !== undefined || Boolean(addHeaders ?? addHeadersOnExceeding);
}

/** Any header option of @fastify/rate-limit asks for exactly its headers, unless our own options say more. */
export function headerOptions(options: RateLimitOptions): HeaderOptions {
  const { enableDraftSpec, standardHeaders, legacyHeaders } = options;
  if (!hasSwitches(options)) {
    // The clients of an app that has moved from @fastify/rate-limit may read its `X-RateLimit-*` headers.
    const hasMoved = (options.max ?? options.timeWindow) !== undefined;
    return { standardHeaders, legacyHeaders: legacyHeaders ?? (hasMoved && standardHeaders === undefined) };
  }
  return {
    standardHeaders: standardHeaders ?? enableDraftSpec ?? false,
    legacyHeaders: legacyHeaders ?? !enableDraftSpec,
  };
}

/** The framework, less the headers that these options switch off. */
export function withSwitches(framework: FastifyFramework, options: RateLimitOptions): FastifyFramework {
  if (!hasSwitches(options)) return framework;
  const policy = { 'ratelimit-policy': options.standardHeaders !== undefined };
  const refused: Switches<string> = { ...policy, ...options.addHeaders };
  const admitted: Switches<string> = { ...policy, ...options.addHeadersOnExceeding };
  return {
    ...framework,
    setHeader(reply, name, value) {
      const switches = reply.request.rateLimit!.decision.allowed ? admitted : refused;
      if (switches[name.toLowerCase()] ?? true) framework.setHeader(reply, name, value);
    },
  };
}
