import { ALGORITHMS } from '../limit/algorithms';
import { LIMIT_OPTIONS, type LimitOptions } from '../limit/limit';

type Inheritable = Pick<LimitOptions, 'algorithm' | 'name'> & {
  limits?: readonly Pick<LimitOptions, 'name'>[];
};

/** What an option of a route overrules among those that it would inherit, besides its namesake. */
const OVERRULES: Record<string, readonly string[]> = {
  limits: LIMIT_OPTIONS,
  limit: ['burst', 'limits'],
  window: ['calendar', 'timeZone', 'anchor'],
  calendar: ['window', 'align'],
};

/**
 * A route's options on top of the global ones. A name is never inherited, or they would share counters.
 * `alsoOverrules` is for the options that an adapter adds.
 */
export function inheritOptions<Options extends Inheritable>(
  global: Options,
  own: Options,
  alsoOverrules: typeof OVERRULES = {},
): Options {
  const given = Object.entries(own).filter(([, value]) => value !== undefined);
  const overruled = given.flatMap(([option]) =>
    [OVERRULES[option] ?? [], alsoOverrules[option] ?? []].flat(),
  );
  const dropped = ['name', 'scope', ...overruled];
  const kept = own.algorithm && ALGORITHMS[own.algorithm]?.options;
  if (kept) dropped.push(...LIMIT_OPTIONS.filter((option) => option !== 'limit' && !kept.includes(option)));

  const limits = global.limits?.map(({ name, ...limit }) => limit);
  const inherited = Object.entries({ ...global, limits }).filter(([option]) => !dropped.includes(option));
  return Object.fromEntries([...inherited, ...given]) as Options;
}

/** Puts a route's unnamed limits in its `scope`, unless they have one. Named limits go by their names alone. */
export function scoped<Options extends Inheritable>(
  options: Options,
  scope: string,
): Options & { scope?: string } {
  return (options.limits ?? [options]).every((each) => each?.name !== undefined)
    ? options
    : { scope, ...options };
}
