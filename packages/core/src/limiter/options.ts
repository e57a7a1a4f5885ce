import { invalidOption } from '../base/errors';
import { LIMIT_OPTIONS } from '../limit/limit';
import type { Limiter } from './limiter';
import { readChoice, readDuration, type Count, type Duration } from '../base/options';
import type { ChooserArgs, Keys, PolicyOptions } from './policy';
import type { Store } from '../stores/store';
import type { Queueing } from './throttle';

export interface LimiterOptions<Args extends unknown[] = ChooserArgs<unknown>> extends PolicyOptions<Args> {
  /** Default: a memory store of its own. */
  store?: Store;
  /** Count and report, but refuse and delay nobody. */
  dryRun?: boolean;
  /** The most callers that may be waiting at once, shared out among the keys. Default 10,000. */
  maxQueue?: Count;
  /** Called with the limiter once it is made: the place for listeners and metrics. */
  observe?: (limiter: Limiter<boolean, never>) => void;
}

export const LIMITER_OPTIONS = [
  ...LIMIT_OPTIONS,
  'limits',
  'scope',
  'store',
  'dryRun',
  'maxQueue',
  'observe',
];

export interface ContextOption<Context> {
  /** Passed to the functions among a limit's options. */
  context?: Context;
}

export interface CallOptions<Context> extends ContextOption<Context> {
  /** The charge may yet be refunded: no lock-out starts until you `refund` or `settle` it. */
  provisional?: boolean;
}

export interface WaitOptions<Context> extends CallOptions<Context> {
  /** Refuse if the turn would come later than this. */
  maxWait?: Duration;
  /** Leaves the queue, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Which refusals to wait out: all (default), all but a full leaky bucket's, or none. */
  queue?: Queueing;
}

export interface WrapOptions<Args extends unknown[], Context> extends WaitOptions<Context> {
  /** Default: one key for all calls. */
  key?: Keys | ((...args: Args) => Keys);
  cost?: Count | ((...args: Args) => Count);
}

export const WAIT_OPTIONS = ['maxWait', 'signal', 'queue', 'context', 'provisional'];

export function readWaiting({ maxWait = Infinity, signal, queue = 'all' }: WaitOptions<unknown>) {
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function') {
    throw invalidOption('signal', signal, 'an AbortSignal');
  }
  const maxWaitMs = maxWait === Infinity ? maxWait : readDuration('maxWait', maxWait, 0);
  return { maxWaitMs, signal, queue: readChoice('queue', queue, ['all', 'unless-paced', 'none']) };
}
