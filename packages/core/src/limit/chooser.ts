import { after, mapAll, type Maybe } from '../base/maybe';
import { Memo } from '../base/memo';
import { MAX_COUNT, readCount, readDuration } from '../base/options';
import { isDate } from './anchor';
import { calendarOf } from './calendar';
import { sized, type Limit, type LimitOptions } from './limit';

/** The options of a limit that may be functions. */
const CHOOSABLE = ['limit', 'window', 'burst', 'timeZone', 'anchor'] as const;
type Choice = Partial<Record<(typeof CHOOSABLE)[number], unknown>>;

const MAX_REMEMBERED = 2000;

/**
 * Calls the functions among a limit's options, and gives the limit that they describe. The same choice gives the
 * same object where it can, since making one, and what stores work out from it, costs more than a decision.
 */
export function chooserOf<Args extends unknown[]>(
  base: Limit,
  options: LimitOptions<Args>,
): (...args: Args) => Maybe<Limit> {
  const names = CHOOSABLE.filter((name) => typeof options[name] === 'function');
  const functions = names.map((name) => options[name] as (...args: Args) => unknown);
  const remembered = new Memo<Limit>(MAX_REMEMBERED);
  let last: { values: unknown[]; limit: Limit } | undefined;

  function make(values: unknown[]): Limit {
    const choice: Choice = { ...options, ...Object.fromEntries(names.map((name, i) => [name, values[i]])) };
    const count = readAmount('limit', choice.limit, 0);
    const windowMs = names.includes('window') ? readDuration('window', choice.window) : base.windowMs;
    const burst = options.burst === undefined ? count : readAmount('burst', choice.burst, 1);
    const calendar =
      names.includes('timeZone') || names.includes('anchor')
        ? calendarOf(options.calendar!, choice.timeZone, choice.anchor)
        : base.calendar;
    return sized({ ...base, calendar }, count, windowMs, burst);
  }

  function recall(values: unknown[]): Limit {
    // A Date may have been changed in place.
    if (last?.values.every((value, i) => value === values[i] && typeof value !== 'object')) return last.limit;
    last = { values, limit: remembered.get(keyOf(values), () => make(values)) };
    return last.limit;
  }

  return (...args) =>
    after(
      mapAll(functions, (choose) => choose(...args)),
      recall,
    );
}

function readAmount(option: string, value: unknown, least: number): number {
  return value === Infinity ? MAX_COUNT : readCount(option, value, least);
}

/** The usual choice is one number, and making text of it would add half to a decision in memory. */
function keyOf(values: unknown[]): string | number {
  return values.length === 1 && typeof values[0] === 'number' ? values[0] : values.map(fingerprint).join();
}

function fingerprint(value: unknown): string {
  if (typeof value === 'number') return String(value);
  return isDate(value) ? `date ${value.getTime()}` : `${typeof value} ${String(value)}`;
}
