import { invalidOption } from '../base/errors';
import { Memo } from '../base/memo';

export const DAY_MS = 86_400_000;

/**
 * A time zone. A local time is what its clocks show, as the milliseconds at which clocks in UTC show the same,
 * so that all local days are of one length.
 */
export interface Zone {
  localAt(timeMs: number): number;
  /** A time that the clocks show twice is the first. One that they skip is moved on by as much as they skip. */
  timeAt(localMs: number): number;
}

/** There are some 600 names, but each has many spellings. */
const zones = new Memo<Zone>(1000);

export function readZone(timeZone: unknown): Zone {
  if (typeof timeZone !== 'string') throw notAZone(timeZone);
  return zones.get(timeZone, () => zoneOf(offsetReader(timeZone.trim())));
}

function zoneOf(offsetAt: (timeMs: number) => number): Zone {
  const localAt = (timeMs: number): number => timeMs + offsetAt(timeMs);
  return {
    localAt,
    timeAt(localMs) {
      const byOldOffset = localMs - offsetAt(localMs - DAY_MS);
      if (localAt(byOldOffset) === localMs) return byOldOffset;
      const byNewOffset = localMs - offsetAt(localMs + DAY_MS);
      return localAt(byNewOffset) === localMs ? byNewOffset : byOldOffset;
    },
  };
}

function offsetReader(timeZone: string): (timeMs: number) => number {
  let format: Intl.DateTimeFormat;
  try {
    format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  } catch {
    throw notAZone(timeZone);
  }
  return (timeMs) => {
    const [, sign, hours = 0, minutes = 0, seconds = 0] =
      /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(format.format(timeMs)) ?? [];
    return (sign === '-' ? -1000 : 1000) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
  };
}

function notAZone(timeZone: unknown): Error {
  return invalidOption('timeZone', timeZone, `an IANA time zone such as 'Europe/Berlin'`);
}
