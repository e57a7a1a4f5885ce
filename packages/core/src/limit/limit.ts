import { ALGORITHMS, type Algorithm, type AlgorithmName } from './algorithms';
import type { Amounts, Terms } from '../rules/rule';
import { readAnchor, writeAnchor, type Anchor } from './anchor';
import { CALENDAR_UNITS, calendarOf, type CalendarUnit } from './calendar';
import { DAY_MS, readZone } from './zone';
import { invalidOption, show, unsupported } from '../base/errors';
import type { Count, Duration } from '../base/options';
import { readBetween, readChoice, readCount, readDuration, readFlag, rejectUnknown } from '../base/options';

/** A value, or a function that chooses it for each request. */
export type Chosen<T, Args extends unknown[]> = T | ((...args: Args) => T | PromiseLike<T>);

export interface GrowingLockout {
  /** The first lock-out. */
  duration: Duration;
  /** The longest. A key is forgiven once it has gone this long, and at least a window, without one. */
  max: Duration;
  /** Each repeat lasts this many times the last. Default 2. */
  factor?: number | string;
}

/** A limit as users write it. `Args` are the arguments of its per-request functions. */
export interface LimitOptions<Args extends unknown[] = never> {
  /** Shown in headers and metrics. A named limit keeps its counters when its amount changes. */
  name?: string;
  /** Default `'sliding-window'`. */
  algorithm?: AlgorithmName;
  /** How much a key may spend in a window. 0 refuses everything. A function may return `Infinity`. */
  limit?: Chosen<Count, Args>;
  window?: Chosen<Duration, Args>;
  /** Buckets: the capacity, counting the request being served. Default `limit`. */
  burst?: Chosen<Count, Args>;
  /** Once refused, refused for this long, or until the limit admits again if that is later. */
  lockout?: Duration | GrowingLockout;
  /** `fixed-window`: start windows at multiples of their length since 1970, not at a key's first hit. */
  align?: boolean;
  /** `fixed-window`: a calendar day, week or month in place of `window`. */
  calendar?: CalendarUnit;
  /** Where that calendar is kept. Default `'UTC'`. */
  timeZone?: Chosen<string | null | undefined, Args>;
  /** The date, such as a billing day, from which weeks or months repeat. Default: Monday, or the 1st. */
  anchor?: Chosen<Anchor | null | undefined, Args>;
  /** `count-min`: the most that a key is overcounted, as a share of all hits in a window. Default 1e-6. */
  error?: number | string;
  /** `count-min`: the chance that a key stays within `error`. Default 0.99. */
  confidence?: number | string;
}

/** A limit in a list, beside others. */
export interface ListedLimitOptions<Args extends unknown[] = never> extends LimitOptions<Args> {
  /** What a request costs under this limit, whatever it costs under the others. */
  cost?: Chosen<Count, Args>;
  /** Count, even above the limit, and report, but refuse nobody. */
  dryRun?: boolean;
}

/** A limit as stores see it: checked, frozen, and with any per-request values filled in. */
export interface Limit extends Terms {
  readonly name: string;
  /** Name, algorithm and window. Limits with the same id share counters. */
  readonly id: string;
  readonly algorithm: Algorithm;
  readonly lockout: Lockout | undefined;
  readonly sketch: { readonly error: number; readonly confidence: number } | undefined;
  /** Its amounts or its calendar are chosen per request. */
  readonly varies: boolean;
  /** Its amounts were not chosen for this call, so those of the key's last use hold, if it has any on record. */
  readonly assumed: boolean;
  /** It counts every request that the other limits admit, even above its amount, and refuses none. */
  readonly dryRun: boolean;
}

export interface Lockout {
  readonly firstMs: number;
  readonly maxMs: number;
  readonly factor: number;
}

const COMMON = ['name', 'algorithm', 'limit'];

/** Stands in a limit's id for what a function chooses. */
export const VARYING = 'varying';

/** Every option that a limit takes, under one algorithm or another. */
export const LIMIT_OPTIONS = [
  ...new Set([...COMMON, ...Object.values(ALGORITHMS).flatMap((a) => a.options)]),
];

export const LISTED_LIMIT_OPTIONS = [...LIMIT_OPTIONS, 'cost', 'dryRun'];

/** Checks a limit's options. `nameFor` turns the description of an unnamed limit into its name. */
export function defineLimit(
  options: ListedLimitOptions,
  nameFor = (description: string) => description,
): Limit {
  const names = Object.keys(ALGORITHMS) as AlgorithmName[];
  const algorithm = ALGORITHMS[readChoice('algorithm', options.algorithm ?? 'sliding-window', names)];
  for (const option of LIMIT_OPTIONS) {
    const value = options[option as keyof LimitOptions];
    if (value === undefined || COMMON.includes(option) || algorithm.options.includes(option)) continue;
    const takers = names.filter((name) => ALGORITHMS[name].options.includes(option));
    const hint = takers.length === 1 ? `; it needs algorithm: '${takers[0]}'` : '';
    throw unsupported(option, `${option} (set to ${show(value)}) does not apply to ${algorithm.name}${hint}`);
  }

  const limit = typeof options.limit === 'function' ? undefined : readCount('limit', options.limit);
  const burstVaries = typeof options.burst === 'function';
  const burst = options.burst === undefined || burstVaries ? undefined : readCount('burst', options.burst, 1);
  const { label, ...window } = readWindow(options, algorithm);
  const description = [limit ?? 'n', 'in', label];
  if (options.burst !== undefined) description.push('burst', burst ?? 'n');
  if (algorithm.name !== 'sliding-window') description.push(algorithm.name);
  const lockout = readLockout(options.lockout);
  const sketch = algorithm.name === 'count-min' ? readSketch(options) : undefined;
  const name = options.name === undefined ? nameFor(description.join('-')) : readName(options.name);
  const id = [name, algorithm.code, label].map(encodeURIComponent).join(':');
  const varies = limit === undefined || burstVaries || periodVaries({ id });
  const dryRun = readFlag('dryRun', options.dryRun);
  const amounts = {
    limit: limit ?? 1,
    windowMs: window.windowMs,
    capacity: limit === 0 ? 0 : (burst ?? limit ?? 1),
  };
  return limitOf({ name, id, algorithm, lockout, sketch, varies, dryRun, ...window }, amounts, varies);
}

/** Whether its window, anchor or time zone is a function, so that only a request can start a period. */
export function periodVaries({ id }: Pick<Limit, 'id'>): boolean {
  return id.endsWith(VARYING);
}

/** A limit with the amounts that were chosen for one request. */
export function sized(base: Limit, limit: number, windowMs: number, burst = limit): Limit {
  return limitOf(base, { limit, windowMs, capacity: limit === 0 ? 0 : burst }, false);
}

/** The same limit for a call that has no request to choose by. */
export function assumed(limit: Limit): Limit {
  return limit.varies && !limit.assumed ? limitOf(limit, limit, true) : limit;
}

/** Every Limit is made here, so that all have one shape. */
function limitOf(base: Omit<Limit, keyof Amounts | 'assumed'>, amounts: Amounts, assumed: boolean): Limit {
  const { name, id, algorithm, lockout, align, calendar, sketch, varies, dryRun } = base;
  const { limit, windowMs, capacity } = amounts;
  // prettier-ignore
  return Object.freeze({
    name, id, algorithm, limit, windowMs, capacity, lockout, align, calendar, sketch, varies, assumed, dryRun,
  });
}

export function sameAmounts(a: Amounts, b: Amounts): boolean {
  return a.limit === b.limit && a.capacity === b.capacity && a.windowMs === b.windowMs;
}

/** A limit that is chosen per request may be a new object each time, and two with one id may differ in the rest. */
export function sameLimit(a: Limit, b: Limit): boolean {
  if (a === b) return true;
  return (
    a.id === b.id &&
    sameAmounts(a, b) &&
    a.dryRun === b.dryRun &&
    a.lockout === b.lockout &&
    a.align === b.align
  );
}

/** Names go into headers as structured strings, which hold printable ASCII only. */
function readName(name: unknown): string {
  if (typeof name === 'string' && /^[ -~]{1,200}$/.test(name)) return name;
  throw invalidOption('name', name, '1 to 200 printable ASCII characters');
}

const UNITS = Object.entries({ day: DAY_MS, hr: 3_600_000, min: 60_000, sec: 1000, ms: 1 });

/** `label` is the window's part of the limit's id, and so of the stored format. */
type Window = Pick<Limit, 'windowMs' | 'align' | 'calendar'> & { label: string };

function readWindow(options: LimitOptions, algorithm: Algorithm): Window {
  const { window, calendar, timeZone, anchor, align } = options;
  const aligned = readFlag('align', align);
  if (calendar !== undefined) return readCalendar(options);
  if (timeZone !== undefined) throw invalidOption('timeZone', timeZone, 'left out unless calendar is set');
  if (anchor !== undefined) throw invalidOption('anchor', anchor, 'left out unless calendar is set');

  const rest = { align: aligned, calendar: undefined };
  if (algorithm.holdsSlots) return { label: 'flight', windowMs: 0, ...rest };
  if (typeof window === 'function') return { label: VARYING, windowMs: 60_000, ...rest };
  const windowMs = readDuration('window', window);
  const [unit, unitMs] = UNITS.find(([, length]) => windowMs % length === 0)!;
  return { label: `${windowMs / unitMs}${unit}`, windowMs, ...rest };
}

function readCalendar({ window, calendar, timeZone, anchor }: LimitOptions): Window {
  if (window !== undefined) throw invalidOption('window', window, 'left out when calendar is set');
  const unit = readChoice('calendar', calendar, Object.keys(CALENDAR_UNITS) as CalendarUnit[]);
  if (unit === 'day' && anchor !== undefined) {
    throw invalidOption('anchor', anchor, `left out unless calendar is 'week' or 'month'`);
  }
  const zone = typeof timeZone === 'function' ? 'UTC' : (timeZone ?? 'UTC');
  const from = typeof anchor === 'function' ? undefined : (anchor ?? undefined);
  const anchorLabel = from === undefined ? '' : `@${writeAnchor(readAnchor(from, readZone(zone)))}`;
  const fixedLabel = String(zone).trim() + anchorLabel;
  const varies = typeof timeZone === 'function' || typeof anchor === 'function';
  return {
    label: `${unit}@${varies ? VARYING : fixedLabel}`,
    windowMs: CALENDAR_UNITS[unit],
    align: false,
    calendar: calendarOf(unit, zone, from),
  };
}

function readLockout(lockout: LimitOptions['lockout']): Lockout | undefined {
  if (lockout === undefined) return undefined;
  if (typeof lockout !== 'object') {
    const firstMs = readDuration('lockout', lockout);
    return { firstMs, maxMs: firstMs, factor: 1 };
  }
  rejectUnknown('the options of lockout', lockout, ['duration', 'max', 'factor']);
  const firstMs = readDuration('lockout.duration', lockout.duration);
  const maxMs = readDuration('lockout.max', lockout.max, firstMs);
  return { firstMs, maxMs, factor: readBetween('lockout.factor', lockout.factor ?? 2, 1, 1000) };
}

function readSketch({ window, error, confidence }: LimitOptions): Limit['sketch'] {
  if (typeof window === 'function') {
    throw unsupported('window', 'window cannot be a function with count-min, whose keys share one window');
  }
  return {
    error: readBetween('error', error ?? 1e-6, 1e-8, 1),
    confidence: readBetween('confidence', confidence ?? 0.99, 0, 0.999999),
  };
}
