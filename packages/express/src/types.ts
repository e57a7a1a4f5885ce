import type { NextFunction, Request, RequestHandler, Response } from 'express';
import type { HttpOptions, RateLimitInfo, RequestLimiter } from 'sluicegate/internal';
import type { DraftVersion } from 'sluicegate/internal';

interface Limited {
  /** The answer of the last limiter that counted this request. */
  rateLimit?: RateLimitInfo;
}

declare global {
  namespace Express {
    // Inherited, so that an app may keep a declaration of its own, optional or not.
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type
    interface Request extends Limited {}
  }
}

type Own = HttpOptions<Request, Response>;

export type RateLimitRequestHandler = RequestHandler & {
  /** For `peek`, `block`, `on` and the rest. */
  readonly limiter: RequestLimiter<Request, Response>;
  /** Forgets a key's use and any lock-out. */
  resetKey: (key: string) => Promise<void>;
  /** A key's use, or `undefined` if it has none. */
  getKey: (key: string) => Promise<ClientRateLimitInfo | undefined>;
};

/** The options with their defaults filled in, as `handler` and a store's `init` get them. */
export interface Options extends Omit<Own, 'store'> {
  windowMs: number;
  limit: number | ValueDeterminingMiddleware<number>;
  max?: number | ValueDeterminingMiddleware<number>;
  message: Parameters<Response['send']>[0];
  statusCode: number;
  /** Answers a refused request, in place of `statusCode` and `message`. */
  handler: RateLimitExceededEventHandler;
  legacyHeaders: boolean;
  headers?: boolean;
  standardHeaders: boolean | DraftHeadersVersion;
  /** The limit's name in draft 8 and 12 headers. Unlike `name`, it has no bearing on counters. */
  identifier: string | ValueDeterminingMiddleware<string>;
  retryAfter?: number | ValueDeterminingMiddleware<number>;
  requestPropertyName: string;
  skip: ValueDeterminingMiddleware<boolean>;
  skipFailedRequests: boolean;
  skipSuccessfulRequests: boolean;
  requestWasSuccessful: ValueDeterminingMiddleware<boolean>;
  keyGenerator: ValueDeterminingMiddleware<string>;
  ipv6Subnet: number | false | ValueDeterminingMiddleware<number>;
  store: Store | LegacyStore;
  passOnStoreError: boolean;
  /** Turns warnings off: all of them, or some by name. */
  validate: boolean | EnabledValidations;
  /** Gets warnings and store errors, in place of `process.emitWarning` and `console.error`. */
  logger: Logger;
}

export type ValueDeterminingMiddleware<T> = (req: Request, res: Response) => T | Promise<T>;
export type RateLimitExceededEventHandler = (
  req: Request,
  res: Response,
  next: NextFunction,
  optionsUsed: Options,
) => void;
export type RateLimitReachedEventHandler = (req: Request, res: Response, optionsUsed: Options) => void;
export type AugmentedRequest = Request & Required<Limited> & { [property: string]: RateLimitInfo };
export type EnabledValidations = { [check: string]: boolean | undefined };
/** Without draft 12, or stores typed for express-rate-limit could not take our `Options`. */
export type DraftHeadersVersion = Exclude<DraftVersion, 'draft-12'>;
export type LoggerFn = (error: unknown, message?: string) => void;
export type Logger = { error: LoggerFn; warn: LoggerFn };
export type ClientRateLimitInfo = { totalHits: number; resetTime: Date | undefined };
export type IncrementCallback = (
  error: Error | undefined,
  totalHits: number,
  resetTime: Date | undefined,
) => void;

/** A store written for express-rate-limit: a counter for each key, which starts again when its window ends. */
export interface Store {
  init?(options: Options): void | Promise<void>;
  get?: (key: string) => Promise<ClientRateLimitInfo | undefined> | ClientRateLimitInfo | undefined;
  increment: (key: string) => Promise<ClientRateLimitInfo> | ClientRateLimitInfo;
  decrement: (key: string) => Promise<void> | void;
  resetKey: (key: string) => Promise<void> | void;
  resetAll?: () => Promise<void> | void;
  shutdown?: () => Promise<void> | void;
  localKeys?: boolean;
  prefix?: string;
}

/** The same, with a callback. */
export interface LegacyStore {
  incr: (key: string, callback: IncrementCallback) => void;
  decrement: (key: string) => void;
  resetKey: (key: string) => void;
  resetAll?: () => void;
}
