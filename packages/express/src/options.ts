import type { Request, Response } from 'express';
import {
  callback,
  count,
  flag,
  HTTP_OPTIONS,
  invalidOption,
  optional,
  orCallback,
} from 'sluicegate/internal';
import {
  capped,
  pick,
  readCount,
  readDuration,
  readFlag,
  readTable,
  rejectUnknown,
} from 'sluicegate/internal';
import type { Checked, Count, Duration, Given, HttpOptions, Store as OwnStore } from 'sluicegate/internal';
import type { LegacyStore, Logger, RateLimitExceededEventHandler, Store } from './types';
import type { ValueDeterminingMiddleware } from './types';
import { readValidate } from './warnings';

export type GateOptions = HttpOptions<Request, Response>;

type LimitOf = (req: Request, res: Response, key: string) => Count | PromiseLike<Count>;
type RefusalBody = string | number | boolean | object | null | ValueDeterminingMiddleware<unknown>;

/** The options of express-rate-limit that are not those of every adapter. */
const EXPRESS_OPTIONS = {
  /** Another name for `window`. */
  windowMs: optional((option, length: Duration) => readDuration(option, length)),
  /** Another name for `limit`. It is checked only if that is unset. */
  max: (_option: string, max: Count | LimitOf | undefined) => max,
  /** Another name for `legacyHeaders`. */
  headers: optional((option, on: boolean) => readFlag(option, on)),
  /** The body of a refusal, in place of problem+json. */
  message: (_option: string, message: RefusalBody | undefined) => message,
  /** The status of a refusal. Default 429. */
  statusCode: count(429, 200, 999),
  /** Answers a refused request, in place of `statusCode` and `message`. */
  handler: callback<RateLimitExceededEventHandler>(),
  /** Seconds to put in `Retry-After`. It does not change how long the client is refused. */
  retryAfter: orCallback<ValueDeterminingMiddleware<number>>()(
    optional((option, wait: Count) => readCount(option, wait)),
  ),
  /** The limit's name in draft 8 and 12 headers. Unlike `name`, it has no bearing on counters. */
  identifier: orCallback<ValueDeterminingMiddleware<string>>()(
    optional((option, name: string) => {
      if (typeof name === 'string' && /^[ -~]+$/.test(name)) return name;
      throw invalidOption(option, name, 'printable ASCII text, or a function');
    }),
  ),
  /** Default `'rateLimit'`. */
  requestPropertyName(option: string, name: string | undefined = 'rateLimit') {
    if (typeof name === 'string' && name !== '') return name;
    throw invalidOption(option, name, 'the name of a property');
  },
  /** Lets a request pass when a store written for express-rate-limit fails. Ours have `onFailure`. */
  passOnStoreError: flag(),
  /** Turns warnings off: all of them, or some by name. */
  validate: readValidate,
  /** Gets warnings and store errors, in place of `process.emitWarning` and `console.error`. */
  logger: optional((option, logger: Logger) => {
    if (typeof logger?.warn === 'function' && typeof logger.error === 'function') return logger;
    throw invalidOption(option, logger, 'an object with the methods warn and error');
  }),
};

/** What `rateLimit` takes: the options of every adapter, and those of express-rate-limit. */
export interface RateLimitOptions extends Omit<GateOptions, 'store'>, Given<typeof EXPRESS_OPTIONS> {
  /** One of ours, or one written for express-rate-limit. Default: a memory store of its own. */
  store?: OwnStore | Store | LegacyStore;
}

export type ExpressSettings = Checked<typeof EXPRESS_OPTIONS>;

export function readExpressSettings(options: RateLimitOptions): ExpressSettings {
  rejectUnknown('the options of rateLimit', options, [...HTTP_OPTIONS, ...Object.keys(EXPRESS_OPTIONS)]);
  return readTable(EXPRESS_OPTIONS, options);
}

/** The options for the gate, with the other names for them read. */
export function gateOptionsOf(options: RateLimitOptions, { max, windowMs, headers }: ExpressSettings) {
  const gate: GateOptions = pick(options, HTTP_OPTIONS);
  if (windowMs !== undefined) {
    if (gate.window !== undefined)
      throw invalidOption('windowMs', options.windowMs, 'left out when window is set');
    gate.window = windowMs;
  }
  // The clients of an app that has moved from express-rate-limit may read the headers that it sends by default.
  gate.legacyHeaders ??= headers ?? (windowMs ?? max) !== undefined;
  const [option, limit] = gate.limit === undefined ? ['max', max] : ['limit', gate.limit];
  if (typeof limit === 'function') gate.limit = limit;
  else if (limit !== undefined) gate.limit = readCount(option, capped(limit));
  return gate;
}
