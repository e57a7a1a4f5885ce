import type { NextFunction, Request, Response } from 'express';
import { asFailure, checkWatchingBodies, Gate, isMissing, isPromise } from 'sluicegate/internal';
import { onForeignCounters, type Verdict } from 'sluicegate/internal';
import { withDefaults } from './defaults';
import { adopt, isForeign, StoreBypassed } from './foreign-store';
import { expressFramework } from './framework';
import { countersOf } from './memory-store';
import { gateOptionsOf, readExpressSettings, type RateLimitOptions } from './options';
import { refuser } from './refusal';
import type { RateLimitRequestHandler } from './types';
import { CONSOLE, report, STORE_REUSED } from './warnings';

/** All that the options decide is worked out here, at start-up. */
function build(options: RateLimitOptions) {
  const settings = readExpressSettings(options);
  const { passOnStoreError, logger = CONSOLE, validate: muted } = settings;
  const gateOptions = gateOptionsOf(options, settings);
  const { store } = options;
  const adopted = isForeign(store) ? adopt(store, { ...gateOptions, passOnStoreError, logger }) : undefined;
  if (adopted?.isReused && !muted.includes(STORE_REUSED.code)) report(STORE_REUSED, settings.logger);

  const onStore = adopted && onForeignCounters(adopted.counters, gateOptions);
  const gate = new Gate({ ...gateOptions, ...onStore }, expressFramework(options, settings));
  const counters = countersOf(gate.limiter);
  const used = withDefaults({ ...options, ...gateOptions }, settings, gate, adopted?.store ?? counters);
  adopted?.init(used);
  // With both kinds of header turned off by name, a refusal says nothing of the limit.
  const kinds = [options.standardHeaders, options.legacyHeaders ?? options.headers];
  const saysNothing = kinds.every((on) => `${on}` === 'false');
  return { gate, counters, refuse: refuser(settings, used, saysNothing) };
}

export function createMiddleware(options: RateLimitOptions): RateLimitRequestHandler {
  const { gate, counters, refuse } = build(options);
  const check = checkWatchingBodies(gate, (req) => req);

  function act(verdict: Verdict, req: Request, res: Response, next: NextFunction): void {
    if (verdict === 'gone') return;
    if (verdict === 'pass' || verdict.decision.allowed) return next();
    // Earlier middleware flushed the headers and left the rest to a handler that will not run.
    if (res.headersSent) return void res.end();
    void refuse(req, res, next, verdict)?.catch((error: unknown) => next(asFailure(error)));
  }

  // Express catches what is thrown here, but version 4 ignores a rejection.
  function rateLimit(req: Request, res: Response, next: NextFunction): Promise<void> | undefined {
    const verdict = check(req, res);
    if (!isPromise(verdict)) return void act(verdict, req, res, next);
    const { headersSent } = res;
    const resume = (settled: Verdict): void => {
      // Whoever began a response in the meantime, such as a timeout, owns it.
      if (res.headersSent === headersSent) act(settled, req, res, next);
    };
    return verdict
      .then(resume)
      .catch((error: unknown) => (error instanceof StoreBypassed ? resume('pass') : next(asFailure(error))));
  }

  return Object.assign(rateLimit, {
    limiter: gate.limiter,
    // Apps call these with `req.ip` or `req.user?.id`, and await nothing that could take a rejection.
    resetKey: async (key: string) => (isMissing(key) ? undefined : counters.resetKey(key)),
    getKey: async (key: string) => (isMissing(key) ? undefined : counters.get(key)),
  });
}
