import type { Advice } from '../../base/warn-once';

/** The two mistakes in a framework's proxy setting. `cure` says how that framework is set right. */
export function proxyAdvice(cure: string): Record<'trustsNone' | 'trustsAll', Advice> {
  return {
    trustsNone: {
      code: 'PROXY_UNTRUSTED',
      message: `X-Forwarded-For is ignored, so all clients behind a proxy share one allowance. ${cure}`,
    },
    trustsAll: {
      code: 'PROXY_TRUSTS_ALL',
      message: `Every proxy is trusted, so any client can choose its address and escape the limit. ${cure}`,
    },
  };
}
