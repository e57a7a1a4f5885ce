import { invalidOption } from '../base/errors';
import type { Zone } from './zone';

/** A moment, or ISO text. Text with no offset, such as `'2027-01-15'`, is read in the limit's time zone. */
export type Anchor = Date | string;

const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d(?::?\d\d)?)?)?$/;

/** Unlike `instanceof`, this knows a Date from another realm, such as a test runner's. */
export function isDate(value: unknown): value is Date {
  return Object.prototype.toString.call(value) === '[object Date]';
}

/** The anchor as a local time in `zone`. */
export function readAnchor(anchor: unknown, zone: Zone): number {
  if (isDate(anchor) && !Number.isNaN(anchor.getTime())) return zone.localAt(anchor.getTime());
  const [, date, time = '00:00', offset] = (typeof anchor === 'string' && ISO.exec(anchor.trim())) || [];
  const parsedMs = Date.parse(`${date}T${time}${inFull(offset ?? 'Z')}`);
  // Date.parse takes 30 February for a day in March.
  if (Number.isNaN(parsedMs) || !new Date(date!).toISOString().startsWith(date!)) {
    throw invalidOption('anchor', anchor, `a valid Date, or an ISO date such as '2027-01-15'`);
  }
  return offset === undefined ? parsedMs : zone.localAt(parsedMs);
}

/** Databases write `+01` and `+0100`, but only `+01:00` is sure to be parsed. */
function inFull(offset: string): string {
  return offset === 'Z' ? offset : `${offset.slice(0, 3)}:${offset.slice(3).slice(-2) || '00'}`;
}

/** The shortest text that `readAnchor` reads as this local time. */
export function writeAnchor(localMs: number): string {
  return new Date(localMs).toISOString().replace(/(T00:00:00.000|:00.000|\.000)?Z$/, '');
}
