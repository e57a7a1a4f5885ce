import type { Request, Response } from 'express';
import { expressProxies, warnOnce, watchNodeResponse, type Framework } from 'sluicegate/internal';
import { policyNameOf } from './identifier';
import type { ExpressSettings, RateLimitOptions } from './options';
import { report } from './warnings';

/** Where stacked limiters find each other's answers, from the first that has a `requestPropertyName` on. */
const LATEST = Symbol('sluicegate.latest');

type Answers = Record<string | symbol, unknown>;

export function expressFramework(
  options: RateLimitOptions,
  settings: ExpressSettings,
): Framework<Request, Response> {
  const { requestPropertyName: property, validate: muted, logger } = settings;
  return {
    defaultLimit: 5,
    policyName: policyNameOf(options, settings),
    ...expressProxies(),
    advise(req, advice) {
      if (!muted.includes(advice.code)) warnOnce(req.app ?? settings, advice, () => report(advice, logger));
    },
    // Every request has a shape of its own, for which `Reflect.get` is quicker than `req.name`.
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
