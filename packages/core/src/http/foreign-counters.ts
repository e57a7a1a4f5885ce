/** Stores written for other limiters. All are the same thing: a fixed window for each key, counted by ones. */
import { show, unsupported, type SluicegateError } from '../base/errors';
import { Emitter } from '../base/events';
import { toNumber } from '../base/options';
import { Decision } from '../engine/decision';
import { neverFits, type Charge, type Op } from '../engine/op';
import type { Store } from '../stores/store';
import type { HttpOptions } from './options';

/** A key's count, and the time until it starts again, if the store tells that. */
export interface Tally {
  readonly count: number;
  readonly resetMs: number | undefined;
}

/** What an adapter makes of such a store. It leaves out what the store cannot do. */
export interface ForeignCounters {
  /** What to call the store in an error. */
  readonly description: string;
  /** Options that it cannot serve, besides those that none can. */
  readonly lacks: readonly (keyof Asked)[];
  /**
   * Whether to decrement after a refusal, which such a store counts too. It matters if room can appear within a
   * window, as through a refund.
   */
  readonly undoesRefusals: boolean;
  increment(charge: Charge): Promise<Tally>;
  read?(charge: Charge): Promise<Tally>;
  decrement?(charge: Charge): Promise<Tally | undefined>;
  reset?(charge: Charge): unknown;
  clear?(): unknown;
}

type Asked = Omit<HttpOptions<never, never>, 'store' | 'allowList'>;

/** A decrement sent this close to the end of a window could land in the next, and add to its allowance. */
const LATE_MS = 1000;

const NOTHING: Tally = { count: 0, resetMs: 0 };

/** The options that put a gate on these counters. Throws if `options` ask for more than they can do. */
export function onForeignCounters(counters: ForeignCounters, options: Asked) {
  const beyond: (keyof Asked)[] = ['limits', 'lockout', 'calendar', ...counters.lacks];
  if (options.algorithm !== 'fixed-window') beyond.push('algorithm');
  if (toNumber(options.cost) !== 1) beyond.push('cost');
  if (options.align) beyond.push('align');
  const option = beyond.find((each) => options[each] !== undefined);
  if (option !== undefined) throw cannot(counters, option, `${option} (set to ${show(options[option])})`);
  return { store: new ForeignStore(counters), algorithm: 'fixed-window' } as const;
}

class ForeignStore implements Store<true> {
  readonly remote = true;
  readonly events: Store['events'] = new Emitter();
  readonly size = 0;

  constructor(private readonly counters: ForeignCounters) {}

  declare(): void {
    // `onForeignCounters` has checked the options.
  }

  async apply(op: Op): Promise<Decision> {
    const { counters } = this;
    const charge = op.charges[0]!;
    if (op.kind === 'peek' && counters.read) return this.#peek(charge, await counters.read(charge));
    if (op.kind === 'reset' && counters.reset) return (await counters.reset(charge), answer(charge, NOTHING));
    if (!['consume', 'force', 'refund', 'credit'].includes(op.kind)) throw cannot(counters, 'store', op.kind);
    if (charge.cost === 0) return answer(charge, NOTHING);
    if (charge.cost !== 1 || op.kind === 'force') throw cannot(counters, 'store', 'A cost other than 1');
    if (op.kind === 'consume') return this.#consume(charge);
    if (counters.decrement === undefined) throw cannot(counters, 'store', 'A refund');
    const isLate = op.kind === 'refund' && Date.now() >= op.charges[0]!.receipt.stamp;
    const tally = (isLate ? undefined : await counters.decrement(charge)) ?? NOTHING;
    return answer(charge, tally, tally.count <= charge.limit.limit);
  }

  async clear(): Promise<void> {
    if (this.counters.clear === undefined) throw cannot(this.counters, 'store', 'clear');
    await this.counters.clear();
  }

  async #consume(charge: Charge): Promise<Decision> {
    const { counters } = this;
    const tally = await counters.increment(charge);
    const decision = answer(charge, tally, tally.count <= charge.limit.limit, true);
    const canUndo = counters.undoesRefusals && (tally.resetMs ?? Infinity) > LATE_MS;
    if (!decision.allowed && canUndo) await counters.decrement?.(charge);
    return decision;
  }

  #peek(charge: Charge, tally: Tally): Decision {
    return answer(charge, tally, charge.cost <= Math.max(0, charge.limit.limit - tally.count));
  }
}

function answer(charge: Charge, tally: Tally, fits = true, charged = false): Decision {
  const { count, resetMs = charge.limit.windowMs } = tally;
  const figures = { used: Math.max(0, count), resetMs, waitMs: Math.max(1, resetMs) };
  if (!fits) return new Decision(charge, figures, neverFits(charge) ? 'never-fits' : 'limit');
  const receipt = { epoch: 1, stamp: Date.now() + resetMs, provisional: false, degraded: false };
  return new Decision(charge, figures, undefined, charged ? receipt : undefined);
}

function cannot({ description }: ForeignCounters, option: string, what: string): SluicegateError {
  return unsupported(option, `${what} does not work with this ${description}; use memoryStore or redisStore`);
}
