import type { Request, Response } from 'express';
import { warnOnce, watchNodeResponse, type Advice, type Framework } from 'sluicegate/internal';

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

/** Where stacked limiters find each other's answers, from the first that has a `requestPropertyName` on. */
const LATEST = Symbol('sluicegate.latest');

type Answers = Record<string | symbol, unknown>;

export function expressFramework(options: FrameworkOptions): Framework<Request, Response> {
  const { property, policyName, muted, report } = options;
  return {
    defaultLimit: 5,
    policyName,
    address: (req) => req.ip ?? req.socket?.remoteAddress,
    checkProxy,
    advise(req, advice) {
      if (!muted.includes(advice.code)) warnOnce(req.app ?? options, advice, report);
    },
    getInfo: (req) => (req as unknown as Answers)[LATEST] ?? req.rateLimit,
    setInfo(req, info) {
      const answers = req as unknown as Answers;
      answers[property] = info;
      if (property !== 'rateLimit' || info.earlier !== undefined) answers[LATEST] = info;
    },
    headersSent: (res) => res.headersSent,
    setHeader: (res, name, value) => void res.setHeader(name, value),
    watch: (_req, res, watcher) => watchNodeResponse(res, watcher),
  };
}

function checkProxy({ app, headers }: Request): Advice | undefined {
  const trust: unknown = app?.get('trust proxy');
  if (trust === true) return TRUSTS_ALL;
  if (headers?.['x-forwarded-for'] !== undefined) return trust ? undefined : UNTRUSTED;
  return headers?.forwarded === undefined ? undefined : FORWARDED;
}
