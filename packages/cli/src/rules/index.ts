import {
  AllowList,
  DEFAULT_SUBNET,
  invalidOption,
  readCount,
  readSubnet,
  rejectUnknown,
  show,
  SluicegateError,
} from 'sluicegate/internal';
import type { HttpOptions } from 'sluicegate/internal';
import { readRule, type ScopedLimit } from './rule';
import { Source } from './source';

export { keysOf, type Visit } from './match';
export type { ScopedLimit } from './rule';

/** As many as one limiter takes. */
export const MAX_RULES = 100;

const GATE_OPTIONS = ['standardHeaders', 'legacyHeaders', 'maxWait', 'dryRun'] as const;

/** Where the file says to keep the counters. */
interface StoreEntry {
  /** The option that says so. The two take the same values. */
  readonly option: 'store' | 'redis';
  readonly url: string | undefined;
  /** The options of the store that the URL is for, which checks them. */
  readonly options: object;
}

export interface RulesFile {
  readonly rules: readonly ScopedLimit[];
  readonly ipv6Subnet: number | false;
  readonly allowList: AllowList | undefined;
  /** How many proxies have each added an address to `X-Forwarded-For`. */
  readonly trustProxy: number;
  readonly store: StoreEntry | undefined;
  /** Options that the HTTP gate checks. */
  readonly gate: Pick<HttpOptions<never, never>, (typeof GATE_OPTIONS)[number]>;
  /** Gives a line to the mistakes that others find. */
  readonly source: Source;
}

/**
 * Reads a YAML or JSON file of rules. Any mistake is a SluicegateError that names the line and the cause.
 *
 * @example
 * const { rules, ipv6Subnet } = await readRules('limits.yaml');
 * const limiter = createLimiter({ store, limits: rules.map((rule) => rule.limit) });
 * const keys = keysOf(rules, { method, uri, address: addressKey(ip, ipv6Subnet) });
 * if (keys !== undefined) limiter.consume(keys);
 */
export async function readRules(file: string): Promise<RulesFile> {
  return rulesOf(await Source.read(file));
}

export function rulesOf(source: Source): RulesFile {
  return source.at([], () => {
    const { value } = source;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      throw new Error('the file must be UTF-8 text that holds "rules:", followed by a list of rules');
    }
    const known = ['rules', 'store', 'redis', 'trustProxy', 'ipv6Subnet', 'allowList', ...GATE_OPTIONS];
    rejectUnknown('the options of a rules file', value, known);
    const {
      rules,
      store,
      redis,
      trustProxy = 1,
      ipv6Subnet = DEFAULT_SUBNET,
      allowList,
      ...gate
    } = value as Record<string, unknown>;
    return {
      rules: readList(source, rules),
      ipv6Subnet: readSubnet(ipv6Subnet),
      allowList:
        allowList === undefined
          ? allowList
          : source.at(['allowList'], () => new AllowList(allowList as string[])),
      trustProxy: readCount('trustProxy', trustProxy, 0, 100),
      store: readStore(source, store, redis),
      gate,
      source,
    };
  });
}

function readList(source: Source, list: unknown): ScopedLimit[] {
  if (!Array.isArray(list) || list.length === 0 || list.length > MAX_RULES) {
    throw invalidOption('rules', list, `a list of 1 to ${MAX_RULES} rules`);
  }
  const lines = new Map<string, number>();
  return list.map((written, index) =>
    source.at(['rules', index], () => {
      const rule = readRule(written);
      const { name } = rule.limit;
      if (lines.has(name)) {
        const message = `this rule and the one on line ${lines.get(name)} are both ${show(name)}`;
        throw new SluicegateError('CONFLICTING_LIMITS', `${message}; remove one, or give it another name`);
      }
      lines.set(name, source.lineOf(['rules', index]));
      return rule;
    }),
  );
}

function readStore(source: Source, store: unknown, redis: unknown): StoreEntry | undefined {
  const [option, written] = store === undefined ? (['redis', redis] as const) : (['store', store] as const);
  if (written === undefined) return undefined;
  return source.at([option], () => {
    if (store !== undefined && redis !== undefined)
      throw invalidOption('redis', redis, 'left out beside store');
    const entry = typeof written === 'string' ? { url: written } : written;
    rejectUnknown(`the options of ${option}`, entry, [
      'url',
      'prefix',
      'table',
      'timeout',
      'onFailure',
      'hashTags',
    ]);
    const { url, ...options } = entry as { url?: unknown };
    if (url !== undefined && typeof url !== 'string') throw invalidOption('url', url, "a database's URL");
    return { option, url, options };
  });
}
