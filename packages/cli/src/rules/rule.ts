import { createHash } from 'node:crypto';
import { METHODS } from 'node:http';
import { domainToASCII } from 'node:url';
import {
  defineLimit,
  invalidOption,
  LISTED_LIMIT_OPTIONS,
  readCount,
  rejectUnknown,
  windowLabelOf,
} from 'sluicegate/internal';
import { unsupported, type LimitOptions, type ListedLimitOptions } from 'sluicegate/internal';
import { hostOf, pathsOf } from './normalise';

/** What a rules file calls a rule: a limit, and the requests that it counts. */
export interface ScopedLimit {
  /** Fit for a limiter's `limits`. Its name is unique in the file, and the same wherever the rule stands. */
  readonly limit: ListedLimitOptions<unknown[]> & { readonly name: string };
  /** As `pathsOf` gives it. */
  readonly path: string | undefined;
  readonly methods: readonly string[] | undefined;
  readonly host: string | undefined;
  /** The header that holds the key, in lower case. Unset if the key is the address. */
  readonly header: string | undefined;
}

type Written = ListedLimitOptions<unknown[]> & Record<string, unknown>;

const RULE_OPTIONS = ['path', 'method', 'host', 'key', ...LISTED_LIMIT_OPTIONS];
const MAX_NAME_LENGTH = 200;
/** A pattern, a list or a stray character in a path, which would be taken literally. */
const NEVER_MATCHES = /[*?#{\p{C}\uFFFD]|\/:|[\s,]\/|\s$/u;

export function readRule(written: unknown): ScopedLimit {
  rejectUnknown('the options of a rule', written, RULE_OPTIONS);
  const { path, method, host, key, ...limit } = written as Written;
  if (limit.algorithm === 'concurrency') {
    throw unsupported('algorithm', 'concurrency cannot be a rule: nothing tells us when a request ends');
  }
  if (limit.cost !== undefined) readCount('cost', limit.cost);
  const scope = {
    path: path === undefined ? path : readPath(path),
    methods: method === undefined ? method : readMethods(method),
    host: host === undefined ? host : readHost(host),
    header: key === undefined || key === 'address' ? undefined : readHeader(key),
  };
  return { ...scope, limit: { ...limit, name: nameOf(scope, limit) } };
}

/**
 * An unnamed rule is named for what it counts, as in `POST /login by x-api-key per 1min`. Neither its amount
 * nor its place in the file is part of that, so it keeps its counters through changes to either.
 */
function nameOf({ path, methods, host, header }: Omit<ScopedLimit, 'limit'>, options: LimitOptions): string {
  const limit = defineLimit(options);
  const { name, algorithm } = limit;
  if (options.name !== undefined) return name;
  const words = [
    methods?.join(','),
    (host ?? '') + encodeURI(path?.slice(0, -1) || '/'),
    header && `by ${header}`,
    `per ${windowLabelOf(limit)}`,
    algorithm.name !== 'sliding-window' && algorithm.name,
  ];
  const text = words.filter(Boolean).join(' ');
  if (text.length <= MAX_NAME_LENGTH) return text;
  return `${text.slice(0, 100)}#${createHash('sha256').update(text).digest('base64url')}`;
}

function readPath(path: unknown): string {
  if (typeof path === 'string' && path.startsWith('/') && !NEVER_MATCHES.test(path)) {
    return pathsOf(path)[0]!;
  }
  throw invalidOption('path', path, 'one plain path such as /api, which also covers everything under it');
}

function readMethods(method: unknown): string[] {
  const listed = [method].flat().flatMap((each) =>
    String(each ?? '')
      .toUpperCase()
      .split(','),
  );
  const methods = new Set(listed.map((each) => each.trim()));
  const unknown = [...methods].find((each) => !METHODS.includes(each));
  if (unknown !== undefined || methods.size === 0) {
    throw invalidOption('method', unknown ?? method, 'an HTTP method such as POST, or a list of them');
  }
  if (methods.has('GET')) methods.add('HEAD');
  return [...methods].sort();
}

function readHost(host: unknown): string {
  const plain = typeof host === 'string' && /^(?:[^\s*,/:?#]+|\[[\da-f:]+\])$/i.test(host);
  const name = plain && hostOf(domainToASCII(host));
  if (name) return name;
  throw invalidOption('host', host, 'one name such as api.example.com, with no scheme, port or wildcard');
}

function readHeader(key: unknown): string {
  if (typeof key !== 'object' || key === null) {
    throw invalidOption('key', key, 'address, or a header as in { header: X-API-Key }');
  }
  rejectUnknown('the options of key', key, ['header']);
  const { header } = key as { header?: unknown };
  if (typeof header === 'string' && /^[\w!#$%&'*+.^`|~-]+$/.test(header)) return header.toLowerCase();
  throw invalidOption('key.header', header, 'the name of a header');
}
