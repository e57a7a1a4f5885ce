import type { Context, Response } from 'koa';
import { proxyAdvice, warnOnce, watchNodeResponse, type Advice, type Framework } from 'sluicegate/internal';

const { trustsAll, trustsNone } = proxyAdvice(
  "If there are proxies, set Koa's proxy to true and its maxIpsCount to their number.",
);

export const KOA: Framework<Context, Response> = {
  address: (ctx) => ctx.ip,
  checkProxy,
  advise: (ctx, advice) => warnOnce(ctx.app, advice),
  getInfo: (ctx) => ctx.state.rateLimit,
  setInfo: (ctx, info) => void (ctx.state.rateLimit = info),
  headersSent: ({ res }) => res.headersSent,
  setHeader: ({ res }, name, value) => void res.setHeader(name, value),
  removeHeader: ({ res }, name) => res.removeHeader(name),
  watch: ({ res }, _response, watcher) => watchNodeResponse(res, watcher),
};

/** Without `maxIpsCount` Koa takes the first address of the list, which is the client's own word. */
function checkProxy({ app, req }: Context): Advice | undefined {
  if (!app.proxy) return req.headers['x-forwarded-for'] === undefined ? undefined : trustsNone;
  return app.maxIpsCount > 0 || app.proxyIpHeader.toLowerCase() !== 'x-forwarded-for' ? undefined : trustsAll;
}
