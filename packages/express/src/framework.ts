import type { Request, Response } from 'express';
import {
  expressProxies,
  warnOnce,
  watchNodeResponse,
  type Advice,
  type Framework,
} from 'sluicegate/internal';

export interface FrameworkOptions {
  /** Where a request keeps its `RateLimitInfo`. */
  readonly property: string;
  readonly policyName: Framework<Request, Response>['policyName'];
  /** The codes of the advice that is not wanted. */
  readonly muted: readonly string[];
  readonly report: (advice: Advice) => void;
}

/** Where stacked limiters find each other's answers, from the first that has a `requestPropertyName` on. */
const LATEST = Symbol('sluicegate.latest');

type Answers = Record<string | symbol, unknown>;

export function expressFramework(options: FrameworkOptions): Framework<Request, Response> {
  const { property, policyName, muted, report } = options;
  return {
    defaultLimit: 5,
    policyName,
    ...expressProxies(),
    advise(req, advice) {
      if (!muted.includes(advice.code)) warnOnce(req.app ?? options, advice, report);
    },
    getInfo: (req) => Reflect.get(req, LATEST) ?? Reflect.get(req, 'rateLimit'),
    setInfo(req, info) {
      const answers = req as unknown as Answers;
      answers[property] = info;
      if (property !== 'rateLimit' || info.earlier !== undefined) answers[LATEST] = info;
    },
    headersSent: (res) => Reflect.get(res, 'headersSent'),
    setHeader: (res, name, value) => void res.setHeader(name, value),
    removeHeader: (res, name) => res.removeHeader(name),
    watch: (_req, res, watcher) => watchNodeResponse(res, watcher),
  };
}
