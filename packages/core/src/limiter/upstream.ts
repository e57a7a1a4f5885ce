import { parseDictionary, parseList } from 'structured-headers';
import { invalidOption } from '../base/errors';

/** A fetch `Response`, Node's `IncomingMessage`, anything else that has `headers`, or the headers themselves. */
export type UpstreamResponse = { readonly headers: UpstreamHeaders } | UpstreamHeaders;

type UpstreamHeaders = { get(name: string): unknown } | { readonly [name: string]: unknown };

/** Gives a field by its lower-case name; '' if it is absent. */
type HeaderReader = (name: string) => string;

/** What is left of one of an upstream's limits, and the seconds until there is more. Either may be junk. */
type Allowance = readonly [remaining: unknown, resetSeconds: unknown];

/** One mistaken header must not stop a key for longer than this. */
const MAX_PAUSE_MS = 3_600_000;

/** A reset from here on is a Unix time, in seconds or in milliseconds. */
const UNIX_SECONDS = 1e9;
const UNIX_MS = 1e12;

/** The three forms of an HTTP date. `Date.parse` alone finds a date in almost any text. */
const HTTP_DATE = /^[A-Z][a-z]{2,8},? .{6,11} \d\d:\d\d:\d\d (GMT|\d{4})$/;

/** How long an upstream asks its client to send nothing; 0 if it does not. */
export function pauseMsOf(response: UpstreamResponse): number {
  const field = fieldsOf(response);
  // Times are by the upstream's clock, which may not agree with ours.
  const now = timeOf(field('date')) || Date.now();
  const retryAfter = field('retry-after');
  const retryMs = numberOf(retryAfter) * 1000 || timeOf(retryAfter) - now;
  const pauseMs = retryMs > 0 ? retryMs : Math.max(0, ...allowancesOf(field, now).map(emptyMs));
  return Math.min(Math.ceil(pauseMs), MAX_PAUSE_MS);
}

function emptyMs([remaining, resetSeconds]: Allowance): number {
  return remaining === 0 && typeof resetSeconds === 'number' && resetSeconds > 0 ? resetSeconds * 1000 : 0;
}

function allowancesOf(field: HeaderReader, now: number): Allowance[] {
  const draft7 = unlessJunk(parseDictionary, field('ratelimit'));
  const named = unlessJunk(parseList, field('ratelimit')) ?? [];
  return [
    // Draft 6, and the older fields that it came from.
    ...['ratelimit', 'x-ratelimit'].map((stem): Allowance => [
      numberOf(field(`${stem}-remaining`)),
      secondsUntil(numberOf(field(`${stem}-reset`)), now),
    ]),
    [draft7?.get('remaining')?.[0], draft7?.get('reset')?.[0]],
    // Draft 8, whose `r` and `t` draft 12 calls `a` and `w`.
    ...named.map(([, item]): Allowance => [item.get('r') ?? item.get('a'), item.get('t') ?? item.get('w')]),
  ];
}

function secondsUntil(reset: number, now: number): number {
  if (reset >= UNIX_MS) return (reset - now) / 1000;
  return reset >= UNIX_SECONDS ? reset - now / 1000 : reset;
}

function unlessJunk<T>(parse: (text: string) => T, text: string): T | undefined {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

/** NaN unless it is plain digits. Of a field that was sent twice, the first counts. */
function numberOf(text: string): number {
  return Number(/^\d+(\.\d+)?(?=$|, *\d)/.exec(text)?.[0]);
}

function timeOf(text: string): number {
  return HTTP_DATE.test(text) ? Date.parse(text.endsWith('GMT') ? text : `${text} GMT`) : NaN;
}

function fieldsOf(response: unknown): HeaderReader {
  if (!isObject(response) || typeof response.then === 'function') {
    throw invalidOption('response', response, 'an awaited Response, or an object of headers');
  }
  const headers = isObject(response.headers) ? response.headers : response;
  const { get } = headers;
  const valueOf = (name: string): unknown =>
    typeof get === 'function'
      ? get.call(headers, name)
      : Object.entries(headers).find(([each]) => each.toLowerCase() === name)?.[1];
  return (name) => [valueOf(name)].flat().join(', ').trim();
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
