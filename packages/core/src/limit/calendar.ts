import { invalidOption } from '../base/errors';
import type { Calendar } from '../rules/rule';

export const DAY_MS = 86_400_000;

/** Days or months as people in `timeZone` count them, whatever daylight saving does to their length. */
export function calendarOf(unit: 'day' | 'month', timeZone: string): Calendar {
  const format = periodFormat(unit, timeZone);
  // A search takes some thirty formatted dates. Redis asks for two periods in turn, so two are kept.
  let known: { fromMs: number; endMs: number }[] = [];

  return (timeMs) => {
    for (const { fromMs, endMs } of known) if (fromMs <= timeMs && timeMs < endMs) return endMs;
    const period = format.format(timeMs);
    let inside = timeMs;
    let endMs = timeMs + (unit === 'day' ? 3 : 33) * DAY_MS;
    while (endMs - inside > 1) {
      const middle = Math.floor((inside + endMs) / 2);
      if (format.format(middle) === period) inside = middle;
      else endMs = middle;
    }
    known = [{ fromMs: timeMs, endMs }, ...known.slice(0, 1)];
    return endMs;
  };
}

function periodFormat(unit: 'day' | 'month', timeZone: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone, [unit]: 'numeric' });
  } catch {
    throw invalidOption('timeZone', timeZone, `an IANA time zone such as 'Europe/Berlin'`);
  }
}
