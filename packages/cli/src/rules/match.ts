import type { AllowList } from 'sluicegate/internal';
import { fallbackKey, valueKey } from '../header-key';
import { hostOf, pathsOf } from './normalise';
import type { ScopedLimit } from './rule';

/** A client's request, as it was sent. A rule that needs a part that is missing does not apply. */
export interface Visit {
  readonly method?: string;
  readonly uri?: string;
  readonly host?: string;
  /** As `addressKey` gives it. */
  readonly address: string;
  /** The whole address, as it was written. */
  readonly ip?: string;
  /** By lower-case name. */
  readonly headers?: Readonly<Record<string, unknown>>;
}

/** Lets a rule be named `__proto__`. An object with no prototype at all is a hash table, and slow to read. */
const NOTHING = Object.create(null) as object;

/** The request's key under each rule that applies, by the rule's name; `undefined` if none does. */
export function keysOf(
  rules: readonly ScopedLimit[],
  visit: Visit,
  allowList?: AllowList,
): Record<string, string> | undefined {
  if (allowList?.hasAddresses && allowList.hasAddress(visit.ip)) return undefined;
  const method = visit.method?.toUpperCase() ?? '';
  let paths: readonly string[] | undefined;
  let host: string | undefined;
  let keys: Record<string, string> | undefined;
  for (const rule of rules) {
    if (rule.methods !== undefined && !rule.methods.includes(method)) continue;
    if (rule.host !== undefined && rule.host !== (host ??= hostOf(visit.host ?? ''))) continue;
    if (rule.path !== undefined) {
      paths ??= visit.uri === undefined ? [] : pathsOf(visit.uri);
      if (!paths.some((path) => path.startsWith(rule.path!))) continue;
    }
    const value = valueOf(rule, visit);
    if (value !== undefined && allowList?.hasKey(value)) continue;
    keys ??= Object.create(NOTHING) as Record<string, string>;
    keys[rule.limit.name] = keyOf(rule, value, visit);
  }
  return keys;
}

function valueOf({ header }: ScopedLimit, { headers }: Visit): string | undefined {
  const value = header === undefined ? undefined : headers?.[header];
  return typeof value === 'string' && value ? value : undefined;
}

function keyOf({ header }: ScopedLimit, value: string | undefined, { address }: Visit): string {
  if (header === undefined) return address;
  return value === undefined ? fallbackKey(header, address) : valueKey(header, value);
}
