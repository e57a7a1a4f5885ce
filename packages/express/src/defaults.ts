import type { Request, Response } from 'express';
import { DEFAULT_SUBNET, pick, readFlag, type Gate } from 'sluicegate/internal';
import { usualIdentifier } from './identifier';
import type { ExpressSettings, RateLimitOptions } from './options';
import { sendMessage } from './refusal';
import type { Options } from './types';
import { CONSOLE } from './warnings';

/** The options as express-rate-limit shows them to `handler` and to a store's `init`: every one is set. */
export function withDefaults(
  options: RateLimitOptions,
  { statusCode, requestPropertyName, passOnStoreError }: ExpressSettings,
  { limiter, keys }: Gate<Request, Response>,
  store: Options['store'],
): Options {
  const { limit, windowMs } = limiter.limits[0]!;
  const { standardHeaders = true } = options;
  const used: Options = {
    limit,
    message: 'Too many requests, please try again later.',
    handler: (req, res) => sendMessage(req, res, used),
    identifier: (req) => usualIdentifier(req, used.requestPropertyName),
    skip: () => false,
    skipFailedRequests: false,
    skipSuccessfulRequests: false,
    requestWasSuccessful: (_req, res) => res.statusCode < 400,
    keyGenerator: (req, res) => keys.address(req, res),
    ipv6Subnet: DEFAULT_SUBNET,
    validate: true,
    logger: CONSOLE,
    ...pick(options, Object.keys(options)),
    windowMs,
    statusCode,
    requestPropertyName,
    passOnStoreError,
    legacyHeaders: readFlag('legacyHeaders', options.legacyHeaders),
    standardHeaders: standardHeaders === true ? 'draft-6' : (standardHeaders as Options['standardHeaders']),
    store,
  };
  return used;
}
