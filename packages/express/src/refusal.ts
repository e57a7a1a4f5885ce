import type { NextFunction, Request, Response } from 'express';
import { after, PROBLEM_JSON, problemOf, readCount, statusOf } from 'sluicegate/internal';
import type { Maybe, RateLimitInfo } from 'sluicegate/internal';
import type { ExpressSettings } from './options';
import type { Options } from './types';

type Refuse = (req: Request, res: Response, next: NextFunction, info: RateLimitInfo) => Maybe<void>;

/** Makes the function that answers a refused request. `saysNothing` leaves out `Retry-After`. */
export function refuser(
  { handler, message, retryAfter }: ExpressSettings,
  used: Options,
  saysNothing: boolean,
): Refuse {
  const unavailable = { ...used, statusCode: 503 };
  const respond: Refuse = (req, res, next, info) => {
    const current = statusOf(info.decision) === 503 ? unavailable : used;
    if (handler !== undefined) return after(handler(req, res, next, current), () => undefined);
    if (message !== undefined) return sendMessage(req, res, current);
    sendProblem(res, info, current.statusCode);
  };

  if (saysNothing)
    return (req, res, next, info) => (res.removeHeader('Retry-After'), respond(req, res, next, info));
  if (retryAfter === undefined) return respond;
  return (req, res, next, info) =>
    after(typeof retryAfter === 'function' ? retryAfter(req, res) : retryAfter, (wait) => {
      if (res.headersSent) return;
      if (wait !== undefined && wait !== null) {
        res.setHeader('Retry-After', String(readCount('retryAfter', Math.max(0, Math.ceil(wait)))));
      }
      return respond(req, res, next, info);
    });
}

export function sendMessage(req: Request, res: Response, { statusCode, message }: Options): Maybe<void> {
  res.status(statusCode);
  return after<unknown, undefined>(typeof message === 'function' ? message(req, res) : message, (body) => {
    if (!res.headersSent) res.send(body);
  });
}

/** Not through `res.send`, which would hash the body for an ETag. */
function sendProblem(res: Response, info: RateLimitInfo, status: number): void {
  const body = JSON.stringify(problemOf(info, status));
  res.statusCode = status;
  res.setHeader('Content-Type', PROBLEM_JSON);
  res.setHeader('Content-Length', Buffer.byteLength(body));
  res.end(body);
}
