import ms from 'ms';
import { invalidOption, show, SluicegateError } from './errors';

/** Milliseconds, or text such as `'15m'`, `'1 minute'` or `'900000'`. */
export type Duration = number | string;

/** A whole number, or its digits as read from the environment. */
export type Count = number | string;

/** The largest limit or cost. Sums of these stay exact in a double, in Node and in Lua. */
export const MAX_COUNT = 1e12;

/** A hundred years. */
export const MAX_DURATION_MS = 3_155_760_000_000;

export function toNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'bigint' || (typeof value === 'string' && value.trim() !== '')
    ? Number(value)
    : NaN;
}

export function readCount(option: string, value: unknown, least = 0, most = MAX_COUNT): number {
  const count = toNumber(value);
  if (Number.isInteger(count) && count >= least && count <= most) return count;
  throw invalidOption(option, value, `a whole number from ${least} to ${most}`);
}

/** A number strictly between two bounds. */
export function readBetween(option: string, value: unknown, above: number, below: number): number {
  const number = toNumber(value);
  if (number > above && number < below) return number;
  throw invalidOption(option, value, `a number above ${above} and below ${below}`);
}

/** Whole milliseconds. */
export function readDuration(option: string, value: unknown, leastMs = 1): number {
  const text = typeof value === 'string' ? value.trim() : '';
  if (/\d *(M|mo|months?)$/.test(text)) {
    throw invalidOption(option, value, `in a unit of fixed length ('m' is minutes; for months use calendar)`);
  }
  const durationMs = Math.round(text === '' ? toNumber(value) : ms(text as ms.StringValue));
  if (durationMs >= leastMs && durationMs <= MAX_DURATION_MS) return durationMs;
  throw invalidOption(option, value, `a duration from ${leastMs} ms to 100 years, such as 60000 or '15m'`);
}

export function readFlag(option: string, value: unknown, unset = false): boolean {
  if (value === undefined) return unset;
  if (value === true || value === 'true') return true;
  if (value === false || value === 'false') return false;
  throw invalidOption(option, value, 'true or false');
}

export function readChoice<const T>(option: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw invalidOption(option, value, `one of ${choices.map(show).join(', ')}`);
}

export function readFunction<T>(option: string, value: T): T {
  if (value === undefined || typeof value === 'function') return value;
  throw invalidOption(option, value, 'a function');
}

/** Catches misspellings, which would otherwise leave a default in force. `undefined` means unset. */
export function rejectUnknown(what: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw invalidOption(what, options, 'an object');
  }
  for (const [option, value] of Object.entries(options)) {
    if (value === undefined || known.includes(option)) continue;
    // Beside a secret, a name that we do not know may be its misspelling.
    const setting = /secret|password|ur[il]/i.test(`${option} ${known.join()}`)
      ? ''
      : ` (set to ${show(value)})`;
    const message = `${show(option)}${setting} is not among ${what}: ${known.join(', ')}`;
    throw new SluicegateError('UNKNOWN_OPTION', message, option);
  }
}
