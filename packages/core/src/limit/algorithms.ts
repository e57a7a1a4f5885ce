import { bucket } from '../rules/bucket';
import { concurrency } from '../rules/concurrency';
import { fixedWindow } from '../rules/fixed-window';
import type { Rule } from '../rules/rule';
import { slidingCounter } from '../rules/sliding-counter';
import { slidingLog } from '../rules/sliding-log';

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

export interface Algorithm {
  readonly name: AlgorithmName;
  /** Stands for the algorithm in stored keys, so it never changes. */
  readonly code: string;
  readonly rule: Rule;
  /** The options that it takes, besides `name`, `algorithm` and `limit`. */
  readonly options: readonly string[];
  /** A log that never merges entries. */
  readonly exact: boolean;
  /** Admits with a delay, so that requests leave at an even pace. */
  readonly paced: boolean;
  /** A charge lasts until it is released, not for a time. */
  readonly holdsSlots: boolean;
}

const TIMED = ['window', 'lockout'];
const BUCKET = [...TIMED, 'burst'];

function define(
  name: AlgorithmName,
  code: string,
  rule: Rule,
  options: string[],
  traits?: Partial<Algorithm>,
) {
  return [
    name,
    { name, code, rule, options, exact: false, paced: false, holdsSlots: false, ...traits },
  ] as const;
}

export const ALGORITHMS = Object.fromEntries([
  define('sliding-window', 'sw', slidingLog, TIMED),
  define('sliding-log', 'sl', slidingLog, TIMED, { exact: true }),
  define('sliding-counter', 'sc', slidingCounter, TIMED),
  define('fixed-window', 'fw', fixedWindow, [...TIMED, 'align', 'calendar', 'timeZone']),
  define('token-bucket', 'tb', bucket, BUCKET),
  define('gcra', 'gc', bucket, BUCKET),
  define('leaky-bucket', 'lb', bucket, BUCKET, { paced: true }),
  define('concurrency', 'cc', concurrency, [], { holdsSlots: true }),
  // A fixed window for all keys at once, whose counts come from a sketch.
  define('count-min', 'cm', fixedWindow, ['window', 'error', 'confidence']),
]) as Readonly<Record<AlgorithmName, Algorithm>>;
