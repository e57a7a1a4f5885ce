import { readFlag, rejectUnknown, warn, type Advice } from 'sluicegate/internal';
import type { EnabledValidations, Logger } from './types';

/** The names in `validate` that stand for a warning of ours. */
const WARNINGS = {
  trustProxy: 'PROXY_TRUSTS_ALL',
  xForwardedForHeader: 'PROXY_UNTRUSTED',
  forwardedHeader: 'FORWARDED_IGNORED',
  creationStack: 'CREATED_IN_HANDLER',
  keyGeneratorIpFallback: 'WHOLE_ADDRESS_KEY',
  unsharedStore: 'STORE_REUSED',
};

export const STORE_REUSED: Advice = {
  code: 'STORE_REUSED',
  message:
    'Two limiters have one store, so share its counts and its window. Make one for each, with its own prefix.',
};

// prettier-ignore
const CHECKS = [
  ...Object.keys(WARNINGS), 'default', 'ip', 'positiveHits', 'singleCount', 'limit', 'windowMs',
  'draftPolliHeaders', 'onLimitReached', 'headersDraftVersion', 'headersResetTime', 'knownOptions',
  'validationsConfig', 'ipv6Subnet', 'ipv6SubnetOrKeyGenerator',
];

/** Where express-rate-limit prints, and so where an app's log alerts look. */
export const CONSOLE: Logger = {
  warn: (error, message) => console.warn(...[message, error].filter(Boolean)),
  error: (error, message) => console.error(...[message, error].filter(Boolean)),
};

/** The codes of the warnings that `validate` turns off. */
export function readValidate(option: string, validate: boolean | EnabledValidations | undefined): string[] {
  const checks = typeof validate === 'object' ? validate : { default: readFlag(option, validate, true) };
  rejectUnknown('the options of validate', checks, CHECKS);
  const isOn = (check: string) => readFlag(`${option}.${check}`, checks[check] ?? checks.default, true);
  return Object.entries(WARNINGS).flatMap(([check, code]) => (isOn(check) ? [] : code));
}

export function report({ code, message }: Advice, logger: Logger | undefined): void {
  if (logger === undefined) warn(code, message);
  else logger.error(Object.assign(new Error(message), { code }));
}
