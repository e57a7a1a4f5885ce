import { leakyBucket, tokenBucket } from '../rules/bucket';
import { concurrency } from '../rules/concurrency';
import { countMin } from '../rules/count-min';
import { fixedWindow } from '../rules/fixed-window';
import type { Rule } from '../rules/rule';
import { slidingCounter } from '../rules/sliding-counter';
import { slidingLog, slidingWindow } from '../rules/sliding-log';

export type AlgorithmName =
  | 'sliding-window'
  | 'sliding-log'
  | 'sliding-counter'
  | 'fixed-window'
  | 'token-bucket'
  | 'gcra'
  | 'leaky-bucket'
  | 'concurrency'
  | 'count-min';

/** A rule, under a name that users can choose. */
export interface Algorithm extends Rule {
  readonly name: AlgorithmName;
  /** Stands for the algorithm in stored keys, so it never changes. */
  readonly code: string;
  /** The options that it takes, besides those that every limit does. */
  readonly options: readonly string[];
}

const TIMED = ['window', 'lockout'];
const BUCKET = [...TIMED, 'burst'];

function define(
  name: AlgorithmName,
  code: string,
  rule: Rule,
  options: string[],
): [AlgorithmName, Algorithm] {
  return [name, { ...rule, name, code, options }];
}

export const ALGORITHMS = Object.fromEntries([
  define('sliding-window', 'sw', slidingWindow, TIMED),
  define('sliding-log', 'sl', slidingLog, TIMED),
  define('sliding-counter', 'sc', slidingCounter, TIMED),
  define('fixed-window', 'fw', fixedWindow, [...TIMED, 'align', 'calendar', 'timeZone', 'anchor']),
  define('token-bucket', 'tb', tokenBucket, BUCKET),
  define('gcra', 'gc', tokenBucket, BUCKET),
  define('leaky-bucket', 'lb', leakyBucket, BUCKET),
  define('concurrency', 'cc', concurrency, []),
  define('count-min', 'cm', countMin, ['window', 'error', 'confidence']),
]) as Readonly<Record<AlgorithmName, Algorithm>>;

/** The algorithm that `code` stands for in a stored key, if there is one. */
export function algorithmOfCode(code: string | undefined): Algorithm | undefined {
  return Object.values(ALGORITHMS).find((each) => each.code === code);
}
