import type { Calendar } from '../rules/rule';
import { readAnchor } from './anchor';
import { DAY_MS, readZone } from './zone';

/** The usual length of each calendar unit. */
export const CALENDAR_UNITS = { day: DAY_MS, week: 7 * DAY_MS, month: 30 * DAY_MS };
export type CalendarUnit = keyof typeof CALENDAR_UNITS;

/** Midnight on a Monday that is the first of its month. */
const DEFAULT_ANCHOR = '2001-01-01';

/**
 * Periods as people in `timeZone` count them, whatever daylight saving does to their length. Each starts at the
 * anchor's time of day, on its day of the week or month.
 */
export function calendarOf(unit: CalendarUnit, timeZone: unknown, anchor: unknown): Calendar {
  const zone = readZone(timeZone ?? 'UTC');
  const anchorMs = readAnchor(anchor ?? DEFAULT_ANCHOR, zone);
  const periods = unit === 'month' ? monthsFrom(anchorMs) : stepsFrom(anchorMs, CALENDAR_UNITS[unit]);
  // Asking the zone takes microseconds. Redis asks for two periods in turn, so two are kept.
  let known: { fromMs: number; endMs: number }[] = [];

  return (timeMs) => {
    for (const { fromMs, endMs } of known) if (fromMs <= timeMs && timeMs < endMs) return endMs;
    let index = periods.near(zone.localAt(timeMs));
    let endMs = zone.timeAt(periods.startOf(index));
    while (endMs <= timeMs) endMs = zone.timeAt(periods.startOf(++index));
    known = [{ fromMs: timeMs, endMs }, ...known.slice(0, 1)];
    return endMs;
  };
}

/** Numbered periods, in local time. */
interface Periods {
  startOf(index: number): number;
  /** The period that holds this time, or the next. */
  near(localMs: number): number;
}

function stepsFrom(anchorMs: number, lengthMs: number): Periods {
  return {
    startOf: (index) => anchorMs + index * lengthMs,
    near: (localMs) => Math.floor((localMs - anchorMs) / lengthMs),
  };
}

/** Months are numbered from January 1970. One that is too short for the anchor's day starts on its last. */
function monthsFrom(anchorMs: number): Periods {
  const day = new Date(anchorMs).getUTCDate();
  const timeOfDayMs = anchorMs - Math.floor(anchorMs / DAY_MS) * DAY_MS;
  return {
    startOf: (index) => Math.min(Date.UTC(1970, index, day), Date.UTC(1970, index + 1, 0)) + timeOfDayMs,
    near(localMs) {
      const date = new Date(localMs);
      return (date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth();
    },
  };
}
