import { HttpException } from '@nestjs/common';
import { problemOf, retryAfterSeconds, type RateLimitInfo } from 'sluicegate/internal';

/** What a refusal throws, for Nest's exception filters. Its `cause` is the decision. */
export function refusalOf(info: RateLimitInfo, contextType: string): Error {
  const { decision } = info;
  const { status, title, detail } = problemOf(info);
  const body = { statusCode: status, error: title, message: detail, retryAfter: retryAfterSeconds(decision) };
  if (contextType !== 'ws') return new HttpException(body, status, { cause: decision });
  // A gateway reports anything else as an internal error. Only apps with gateways have this package.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { WsException } = require('@nestjs/websockets') as { WsException: new (error: object) => Error };
  return Object.assign(new WsException({ status: 'error', ...body }), { cause: decision });
}
