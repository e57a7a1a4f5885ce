import { invalidOption } from '../base/errors';
import { LIMIT_OPTIONS } from '../limit/limit';
import { readChoice, readDuration, toNumber, type Count, type Duration } from '../base/options';
import type { Keys, PolicyOptions } from './policy';
import type { Store } from '../stores/store';
import type { Waiting } from './throttle';
import type { Queueing } from './waiter';

/** The options of a limiter, all but `observe`. */
export interface LimiterSettings<Args extends unknown[]> extends PolicyOptions<Args> {
  /** Default: a memory store of its own. */
  store?: Store;
  /** Count and report, but refuse and delay nobody. */
  dryRun?: boolean;
  /** The most callers that may be waiting at once, shared out among the keys. Default 10,000. */
  maxQueue?: Count;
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
  /** Within this process, higher goes first. Default 0. */
  priority?: number;
  /** Which refusals to wait out: all (default), all but a full leaky bucket's, or none. */
  queue?: Queueing;
}

export interface WrapOptions<Args extends unknown[], Context> extends Omit<WaitOptions<Context>, 'priority'> {
  /** Default: one key for all calls. */
  key?: Keys | ((...args: Args) => Keys);
  cost?: Count | ((...args: Args) => Count);
  priority?: number | ((...args: Args) => number);
}

export const WAIT_OPTIONS = ['maxWait', 'signal', 'priority', 'queue', 'context', 'provisional'];
export const WRAP_OPTIONS = ['key', 'cost', 'maxWait', 'signal', 'priority', 'context', 'queue'];

export function readWaiting({
  maxWait = Infinity,
  signal,
  priority = 0,
  queue = 'all',
}: WaitOptions<unknown>): Waiting {
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function') {
    throw invalidOption('signal', signal, 'an AbortSignal');
  }
  const rank = toNumber(priority);
  if (Number.isNaN(rank)) throw invalidOption('priority', priority, 'a number');
  const maxWaitMs = maxWait === Infinity ? maxWait : readDuration('maxWait', maxWait, 0);
  return {
    maxWaitMs,
    signal,
    priority: rank,
    queue: readChoice('queue', queue, ['all', 'unless-paced', 'none']),
  };
}
