import type { NextFunction, Request, Response } from 'express';
import {
  asFailure,
  checkWatchingBodies,
  Gate,
  isPromise,
  PROBLEM_JSON,
  problemOf,
} from 'sluicegate/internal';
import type { RateLimitInfo, Verdict } from 'sluicegate/internal';
import { translate } from './compat';
import { StoreBypassed } from './foreign-store';
import { expressFramework } from './framework';
import type { RateLimitOptions, RateLimitRequestHandler } from './types';

export function createMiddleware(options: RateLimitOptions): RateLimitRequestHandler {
  const translated = translate(options, sendProblem);
  const gate = new Gate(translated.gate, expressFramework(translated.framework));
  const { refuse, resetKey, getKey } = translated.attach(gate);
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

  return Object.assign(rateLimit, { limiter: gate.limiter, resetKey, getKey });
}

/** Not through `res.send`, which would hash the body for an ETag. */
function sendProblem(res: Response, info: RateLimitInfo, status: number): void {
  const body = JSON.stringify(problemOf(info, status));
  res.statusCode = status;
  res.setHeader('Content-Type', PROBLEM_JSON);
  res.setHeader('Content-Length', Buffer.byteLength(body));
  res.end(body);
}
