const LOCAL_TIME =
  /^(\d\d?)\/([a-z]{3})\/(\d{4}):(\d\d):([0-5]\d):([0-5]\d(?:\.\d+)?) ([+-])(\d\d):?([0-5]\d)$/i;
const ISO_TIME = /^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:?\d\d)$/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** The epoch milliseconds of a time in the common log format or ISO 8601. NaN unless it is real and has a zone. */
export function readTime(stamp: string): number {
  const parts = LOCAL_TIME.exec(stamp);
  if (parts === null) return ISO_TIME.test(stamp) ? Date.parse(stamp) : NaN;
  const number = (index: number): number => Number(parts[index]);
  const month = MONTHS.indexOf(parts[2]!.toLowerCase());
  const localMs = Date.UTC(number(3), month, number(1), number(4), number(5), 0, number(6) * 1000);
  if (month === -1 || new Date(localMs).getUTCDate() !== number(1)) return NaN;
  return localMs - (parts[7] === '-' ? -1 : 1) * (number(8) * 60 + number(9)) * 60_000;
}

/** As `readTime`, but it also takes a count since 1970, in whichever unit puts that between 2001 and 2286. */
export function readTimestamp(stamp: unknown): number {
  if (typeof stamp !== 'number' && typeof stamp !== 'string') return NaN;
  const count = Number(stamp);
  if (Number.isNaN(count)) return readTime(String(stamp));
  const inEachUnit = [count * 1e3, count, count / 1e3, count / 1e6];
  return inEachUnit.find((timeMs) => timeMs >= 1e12 && timeMs < 1e13) ?? NaN;
}
