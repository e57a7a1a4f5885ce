/** The options of express-rate-limit, in terms of the gate. All is resolved at start-up. */
import type { NextFunction, Request, Response } from 'express';
import { after, capped, HTTP_OPTIONS, invalidOption, statusOf, warn } from 'sluicegate/internal';
import { readCount, readDuration, readFlag, readFunction, rejectUnknown } from 'sluicegate/internal';
import { isMissing, onForeignCounters, unsupported } from 'sluicegate/internal';
import type { Advice, Gate, HttpOptions, Maybe, RateLimitInfo } from 'sluicegate/internal';
import { adopt, isForeign } from './foreign-store';
import type { FrameworkOptions } from './framework';
import { countersOf } from './memory-store';
import type { AugmentedRequest, Logger, Options, RateLimitOptions, RateLimitRequestHandler } from './types';

type GateOptions = HttpOptions<Request, Response>;
type SendProblem = (res: Response, info: RateLimitInfo, status: number) => void;
type Refuse = (req: Request, res: Response, next: NextFunction, info: RateLimitInfo) => Maybe<void>;

interface Translation {
  gate: GateOptions;
  framework: FrameworkOptions;
  /** The parts that need the gate. */
  attach(
    gate: Gate<Request, Response>,
  ): { refuse: Refuse } & Pick<RateLimitRequestHandler, 'resetKey' | 'getKey'>;
}

// prettier-ignore
const OPTIONS = [
  ...HTTP_OPTIONS, 'windowMs', 'max', 'headers', 'message', 'statusCode', 'handler', 'identifier', 'retryAfter',
  'requestPropertyName', 'passOnStoreError', 'validate', 'logger',
];

/** The names in `validate` that stand for a warning of ours. */
const WARNINGS = {
  trustProxy: 'PROXY_TRUSTS_ALL',
  xForwardedForHeader: 'PROXY_UNTRUSTED',
  forwardedHeader: 'FORWARDED_IGNORED',
  creationStack: 'CREATED_IN_HANDLER',
  keyGeneratorIpFallback: 'WHOLE_ADDRESS_KEY',
  unsharedStore: 'STORE_REUSED',
};

const STORE_REUSED: Advice = {
  code: 'STORE_REUSED',
  message:
    'Two limiters have one store, so share its counts and its window. Make one for each, with its own prefix.',
};

// prettier-ignore
const CHECKS = [
  ...Object.keys(WARNINGS), 'default', 'ip', 'positiveHits', 'singleCount', 'limit', 'windowMs',
  'draftPolliHeaders', 'onLimitReached', 'headersDraftVersion', 'headersResetTime', 'knownOptions',
  'validationsConfig', 'ipv6Subnet', 'ipv6SubnetOrKeyGenerator',
];

/** Where express-rate-limit prints, and so where an app's log alerts look. */
const CONSOLE: Logger = {
  warn: (error, message) => console.warn(...[message, error].filter(Boolean)),
  error: (error, message) => console.error(...[message, error].filter(Boolean)),
};

export function translate(options: RateLimitOptions, sendProblem: SendProblem): Translation {
  rejectUnknown('the options of rateLimit', options, OPTIONS);
  const { store, requestPropertyName: property = 'rateLimit' } = options;
  if (typeof property !== 'string' || property === '') {
    throw invalidOption('requestPropertyName', property, 'the name of a property');
  }
  const logger = readLogger(options.logger);
  const checks = readChecks(options.validate);
  const passOnStoreError = readFlag('passOnStoreError', options.passOnStoreError);
  const gate = gateOptions(options);
  const adopted = isForeign(store) ? adopt(store, { ...gate, passOnStoreError, logger }) : undefined;
  const muted = Object.entries(WARNINGS).flatMap(([check, code]) => (checks(check) ? [] : code));
  const report = ({ code, message }: Advice): void => {
    if (muted.includes(code)) return;
    if (options.logger) logger.error(Object.assign(new Error(message), { code }));
    else warn(code, message);
  };
  if (adopted?.isReused) report(STORE_REUSED);

  return {
    gate: adopted ? { ...gate, ...onForeignCounters(adopted.counters, gate) } : gate,
    framework: { property, policyName: readIdentifier(options, property), muted, report },
    attach(made) {
      const own = countersOf(made.limiter);
      const used = withDefaults({ ...options, ...gate }, made, adopted?.store ?? own);
      adopted?.init(used);
      return {
        refuse: refusal(options, used, sendProblem),
        // Apps call these with `req.ip` or `req.user?.id`, and await nothing that could take a rejection.
        resetKey: async (key) => (isMissing(key) ? undefined : own.resetKey(key)),
        getKey: async (key) => (isMissing(key) ? undefined : own.get(key)),
      };
    },
  };
}

function gateOptions(options: RateLimitOptions): GateOptions {
  const { max, windowMs, headers } = options;
  const gate: GateOptions = Object.fromEntries(
    Object.entries(options).filter(([name, value]) => value !== undefined && HTTP_OPTIONS.includes(name)),
  );
  if (windowMs !== undefined) {
    if (gate.window !== undefined) throw invalidOption('windowMs', windowMs, 'left out when window is set');
    gate.window = readDuration('windowMs', windowMs);
  }
  // The clients of an app that has moved from express-rate-limit may read the headers that it sends by default.
  gate.legacyHeaders ??= readFlag('headers', headers, (windowMs ?? max) !== undefined);
  const [option, limit] = gate.limit === undefined ? ['max', max] : ['limit', gate.limit];
  if (typeof limit === 'function') gate.limit = limit;
  else if (limit !== undefined) gate.limit = readCount(option, capped(limit));
  return gate;
}

function readLogger(logger = CONSOLE): Logger {
  if (typeof logger?.warn === 'function' && typeof logger.error === 'function') return logger;
  throw invalidOption('logger', logger, 'an object with the methods warn and error');
}

function readChecks(validate: RateLimitOptions['validate']): (check: string) => boolean {
  const checks = typeof validate === 'object' ? validate : { default: readFlag('validate', validate, true) };
  rejectUnknown('the options of validate', checks, CHECKS);
  return (check) => readFlag(`validate.${check}`, checks[check] ?? checks.default, true);
}

function readIdentifier(options: RateLimitOptions, property: string): FrameworkOptions['policyName'] {
  const { identifier, standardHeaders, name, limits, window, calendar, algorithm } = options;
  if (identifier === undefined) {
    const ours = (name ?? limits ?? window ?? calendar) !== undefined || algorithm === 'concurrency';
    return standardHeaders === 'draft-8' && !ours ? (req) => usualIdentifier(req, property) : undefined;
  }
  if (limits !== undefined) throw unsupported('identifier', 'identifier names one limit: give limits names');
  if (typeof identifier !== 'function' && !(typeof identifier === 'string' && /^[ -~]+$/.test(identifier))) {
    throw invalidOption('identifier', identifier, 'printable ASCII text, or a function');
  }
  if (standardHeaders !== 'draft-8' && standardHeaders !== 'draft-12') return undefined;
  return typeof identifier === 'function' ? identifier : () => identifier;
}

/** Clients may know the policy by the name that express-rate-limit gives it, such as `100-in-2hrs`. */
function usualIdentifier(req: Request, property: string): string {
  const { limit, windowMs } = (req as AugmentedRequest)[property]!.decision.charge.limit;
  if (windowMs < 60_000) return `${limit}-in-${windowMs / 1000}sec`;
  if (windowMs < 3_600_000) return `${limit}-in-${windowMs / 60_000}min`;
  const [count, unit] = windowMs < 86_400_000 ? [windowMs / 3_600_000, 'hr'] : [windowMs / 86_400_000, 'day'];
  return `${limit}-in-${count}${unit}${count > 1 ? 's' : ''}`;
}

function withDefaults(
  options: RateLimitOptions,
  { limiter, keys }: Gate<Request, Response>,
  store: Options['store'],
): Options {
  const { limit, windowMs } = limiter.limits[0]!;
  const { standardHeaders = true, statusCode = 429 } = options;
  const used: Options = {
    limit,
    message: 'Too many requests, please try again later.',
    handler: (req, res) => sendMessage(req, res, used),
    identifier: (req) => usualIdentifier(req, used.requestPropertyName),
    requestPropertyName: 'rateLimit',
    skip: () => false,
    skipFailedRequests: false,
    skipSuccessfulRequests: false,
    requestWasSuccessful: (_req, res) => res.statusCode < 400,
    keyGenerator: (req, res) => keys.address(req, res),
    ipv6Subnet: 56,
    passOnStoreError: false,
    validate: true,
    logger: CONSOLE,
    ...Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)),
    windowMs,
    statusCode: readCount('statusCode', statusCode, 200, 999),
    legacyHeaders: readFlag('legacyHeaders', options.legacyHeaders),
    standardHeaders: standardHeaders === true ? 'draft-6' : (standardHeaders as Options['standardHeaders']),
    store,
  };
  return used;
}

function sendMessage(req: Request, res: Response, { statusCode, message }: Options): Maybe<void> {
  res.status(statusCode);
  return after<unknown, undefined>(typeof message === 'function' ? message(req, res) : message, (body) => {
    if (!res.headersSent) res.send(body);
  });
}

function refusal(options: RateLimitOptions, used: Options, sendProblem: SendProblem): Refuse {
  const handler = readFunction('handler', options.handler);
  const unavailable = { ...used, statusCode: 503 };
  const respond: Refuse = (req, res, next, info) => {
    const current = statusOf(info.decision) === 503 ? unavailable : used;
    if (handler !== undefined) return after(handler(req, res, next, current), () => undefined);
    if (options.message !== undefined) return sendMessage(req, res, current);
    sendProblem(res, info, current.statusCode);
  };

  // With both kinds of header turned off by name, a refusal says nothing of the limit.
  if (
    [options.standardHeaders, options.legacyHeaders ?? options.headers].every((on) => `${on}` === 'false')
  ) {
    return (req, res, next, info) => (res.removeHeader('Retry-After'), respond(req, res, next, info));
  }
  const { retryAfter } = options;
  if (retryAfter === undefined) return respond;
  const fixed = typeof retryAfter === 'function' ? undefined : readCount('retryAfter', retryAfter);
  return (req, res, next, info) =>
    after(typeof retryAfter === 'function' ? retryAfter(req, res) : fixed, (wait) => {
      if (res.headersSent) return;
      if (wait !== undefined && wait !== null) {
        res.setHeader('Retry-After', String(readCount('retryAfter', Math.max(0, Math.ceil(wait)))));
      }
      return respond(req, res, next, info);
    });
}
