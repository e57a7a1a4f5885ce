import type { Request, Response } from 'express';
import { onNodeResponseEnd, type Advice, type Framework } from 'sluicegate/internal';

export interface FrameworkOptions {
  /** Where a request keeps its `RateLimitInfo`. */
  readonly property: string;
  readonly policyName: Framework<Request, Response>['policyName'];
  /** The codes of the advice that is not wanted. */
  readonly muted: readonly string[];
  readonly report: (advice: Advice) => void;
}

const HOW = "Set 'trust proxy' to the number of proxies in front of this app, or to their addresses.";

const TRUSTS_ALL: Advice = {
  code: 'PROXY_TRUSTS_ALL',
  message: `'trust proxy' is true, so any client can choose its address and escape the limit. ${HOW}`,
};
const UNTRUSTED: Advice = {
  code: 'PROXY_UNTRUSTED',
  message: `X-Forwarded-For is ignored, so all clients behind a proxy share one allowance. ${HOW}`,
};
const FORWARDED: Advice = {
  code: 'FORWARDED_IGNORED',
  message: 'Express ignores the Forwarded header. Have the proxy send X-Forwarded-For, or set keyGenerator.',
};

const advised = new WeakMap<object, Set<string>>();

/** Once any limiter has a `requestPropertyName`, stacked limiters find each other's answers here. */
let latest: WeakMap<Request, unknown> | undefined;

export function expressFramework(options: FrameworkOptions): Framework<Request, Response> {
  const { property, policyName, muted, report } = options;
  if (property !== 'rateLimit') latest ??= new WeakMap();
  return {
    defaultLimit: 5,
    legacyReset: 'epoch',
    policyName,
    address: (req) => req.ip ?? req.socket?.remoteAddress,
    checkProxy,
    advise(req, advice) {
      const app = req.app ?? options;
      const given = advised.get(app) ?? new Set();
      if (given.has(advice.code) || muted.includes(advice.code)) return;
      advised.set(app, given.add(advice.code));
      report(advice);
    },
    getInfo: (req) => latest?.get(req) ?? req.rateLimit,
    setInfo(req, info) {
      (req as unknown as Record<string, unknown>)[property] = info;
      latest?.set(req, info);
    },
    headersSent: (res) => res.headersSent,
    setHeader: (res, name, value) => void res.setHeader(name, value),
    onEnd: (_req, res, callback) => onNodeResponseEnd(res, callback),
  };
}

function checkProxy({ app, headers }: Request): Advice | undefined {
  const trust: unknown = app?.get('trust proxy');
  if (trust === true) return TRUSTS_ALL;
  if (headers?.['x-forwarded-for'] !== undefined) return trust ? undefined : UNTRUSTED;
  return headers?.forwarded === undefined ? undefined : FORWARDED;
}
