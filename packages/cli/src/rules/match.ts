import { hostOf, pathsOf } from './normalise';
import type { Rule } from './rule';

/** A client's request, as it was sent. A rule that needs a part that is missing does not apply. */
export interface Visit {
  readonly method?: string;
  readonly uri?: string;
  readonly host?: string;
  /** As `addressKey` gives it. */
  readonly address: string;
  /** By lower-case name. */
  readonly headers?: Readonly<Record<string, unknown>>;
}

/** The request's key under each rule that applies, by the rule's name; `undefined` if none does. */
export function keysOf(rules: readonly Rule[], visit: Visit): Record<string, string> | undefined {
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
    const value = rule.header === undefined ? undefined : visit.headers?.[rule.header];
    keys ??= Object.create(null) as Record<string, string>;
    // No address holds `=`, so nobody can spend an address's allowance by sending it as the header.
    keys[rule.limit.name] = typeof value === 'string' && value ? `${rule.header}=${value}` : visit.address;
  }
  return keys;
}
