import { Decision, refundsOf } from '../engine/decision';
import { invalidOption, show, SluicegateError, unsupported } from '../base/errors';
import { Emitter, type Listener } from '../base/events';
import { readKey } from '../base/key';
import { holdsSlots, type Attempt, type Charge, type Op, type Refund } from '../engine/op';
import { assumed, type Limit, type ListedLimitOptions } from '../limit/limit';
import { isCost, readCost, type Costs } from './costs';
import { LIMITER_OPTIONS, readWaiting, WAIT_OPTIONS, WRAP_OPTIONS } from './options';
import type { CallOptions, ContextOption, LimiterSettings, WaitOptions, WrapOptions } from './options';
import { after, mapAll, type Maybe } from '../base/maybe';
import { readChoice, readCount, readDuration, readFlag, readFunction, rejectUnknown } from '../base/options';
import type { Count, Duration } from '../base/options';
import { Policy, type ChooserArgs, type Keys } from './policy';
import type { Answer, Store, StoreEvents } from '../stores/store';
import { memoryStore } from '../stores/memory';
import { Throttle, type Waiting } from './throttle';
import { pauseMsOf, type UpstreamResponse } from './upstream';
import { usageIn, type Usage } from './usage';

export interface LimiterOptions<Args extends unknown[] = ChooserArgs<unknown>> extends LimiterSettings<Args> {
  /** Called with the limiter once it is made: the place for listeners and metrics. */
  observe?: (limiter: Limiter<boolean, never>) => void;
}

export interface LimiterEvents extends StoreEvents {
  /** The outcome of a `consume` or a `wait`. `durationMs` is the time that the store took. */
  decision: { decision: Decision; durationMs: number };
  /** A refusal started a lock-out. */
  lockout: { name: string; key: string; durationMs: number };
}

const EVENTS: Record<keyof LimiterEvents, 'limiter' | 'store'> = {
  decision: 'limiter',
  lockout: 'limiter',
  down: 'store',
  up: 'store',
  dropped: 'store',
  evicted: 'store',
};

const USUAL_WAITING = readWaiting({});

/** Made by `createLimiter`. `Remote` says whether its answers are promises. */
export class Limiter<Remote extends boolean = boolean, Context = unknown> {
  readonly store: Store;
  readonly limits: readonly Limit[];
  readonly #limitIds: ReadonlySet<string>;
  readonly #policy: Policy<Context>;
  readonly #events = new Emitter<LimiterEvents>();
  readonly #throttle: Throttle;
  readonly #dryRun: boolean;
  /** Set if a call needs nothing more than this one limit. */
  readonly #plain: Limit | undefined;

  constructor(options: LimiterOptions<ChooserArgs<Context>>) {
    rejectUnknown('the options of a limiter', options, LIMITER_OPTIONS);
    this.store = options.store ?? memoryStore();
    if (typeof this.store.declare !== 'function') {
      throw invalidOption('store', this.store, 'a store such as memoryStore() or redisStore({ client })');
    }
    this.#dryRun = readFlag('dryRun', options.dryRun);
    this.#throttle = new Throttle(this.store, readCount('maxQueue', options.maxQueue ?? 10_000));
    this.#policy = new Policy(options, this.store);
    this.limits = this.#policy.limits;
    this.#limitIds = new Set(this.limits.map(({ id }) => id));
    const plain = options.limits === undefined && !this.limits[0]!.varies && !this.#dryRun;
    this.#plain = plain ? this.limits[0] : undefined;
    readFunction('observe', options.observe)?.(this);
  }

  /**
   * Charges `cost` if every limit has room for it. It never sleeps.
   *
   * @example const { allowed, retryAfterMs } = await limiter.consume('user:7', 3);
   */
  consume(keys: Keys, cost: Count = 1, options?: CallOptions<Context>): Answer<Remote, Decision> {
    const limit = this.#plain;
    // The usual call goes straight to the store: the general path would double its time in memory.
    if (limit && typeof keys === 'string' && isCost(cost) && options === undefined && !this.#events.active) {
      const charge = { limit, key: readKey(keys), cost };
      const decision =
        this.store.consume?.(charge) ?? this.store.apply({ kind: 'consume', charges: [charge] });
      return decision as Answer<Remote, Decision>;
    }
    return this.#answer(() =>
      after(this.#charges(keys, cost, options), (charges) => this.#consume(attemptOf(charges, options))),
    );
  }

  /** Says whether `cost` would be admitted now, and charges nothing. */
  peek(keys: Keys, cost: Count = 1, options?: CallOptions<Context>): Answer<Remote, Decision> {
    return this.#answer(() =>
      after(this.#charges(keys, cost, options), (charges) =>
        after(this.store.apply({ kind: 'peek', charges }), (decision) => this.#excuse(decision)),
      ),
    );
  }

  /**
   * What the key has used of each limit. It needs no request, and charges nothing.
   *
   * @example const [{ used, resetMs }] = await limiter.usage('customer:7');
   */
  usage(keys: Keys): Answer<Remote, Usage[]> {
    return this.#answer(() => this.#usage(this.#policy.locate(keys, 0)));
  }

  /**
   * Records use after the fact, even above the limit. A negative amount gives use back, never to below 0.
   *
   * @example await limiter.adjust('customer:7', { month: -500 });
   */
  adjust(keys: Keys, amount: Costs, options: ContextOption<Context> = {}): Answer<Remote, void> {
    return this.#answer(() => {
      rejectUnknown('the options of adjust', options, ['context']);
      const chosen = this.#policy.sizedFor(this.#policy.adjustments(keys, amount), keys, options.context);
      return after(chosen, (charges) => {
        const credits = charges.filter(({ cost }) => cost < 0).map((each) => ({ ...each, cost: -each.cost }));
        const debts = charges.filter(({ cost }) => cost > 0);
        return after(this.#checkRecords(debts), () =>
          this.#changeAll({ kind: 'credit', charges: credits }, { kind: 'force', charges: debts }),
        );
      });
    });
  }

  /** Forgets the key's use and any lock-out. A `degraded` result means that the store has yet to hear of it. */
  reset(keys: Keys): Answer<Remote, Decision> {
    return this.#answer(() => this.#change({ kind: 'reset', charges: this.#policy.locate(keys, 1) }));
  }

  /**
   * Refuses the key for `duration`, unless it is refused for longer already. A `degraded` result means that
   * the store has yet to hear of it.
   */
  block(keys: Keys, duration: Duration, options?: ContextOption<Context>): Answer<Remote, Decision> {
    return this.#answer(() => {
      const forMs = readDuration('duration', duration, 0);
      const chosen = this.#policy.sizedFor(this.#policy.locate(keys, 1), keys, options?.context);
      return after(chosen, (charges) => this.#change({ kind: 'block', charges, forMs }));
    });
  }

  /**
   * Pauses the key, in every process, if an upstream's response has `Retry-After` or says that nothing
   * remains. Returns the pause in milliseconds: 0 if there is none, and an hour at most.
   *
   * @example await limiter.obey('github', await fetch(url));
   */
  obey(keys: Keys, response: UpstreamResponse): Answer<Remote, number> {
    return this.#answer(() => {
      const charges = this.#policy.locate(keys, 1);
      const forMs = pauseMsOf(response);
      return forMs === 0 ? 0 : after(this.#change({ kind: 'block', charges, forMs }), () => forMs);
    });
  }

  /** Lifts a block or lock-out, and keeps the key's use. If `degraded`, the store has yet to hear of it. */
  unblock(keys: Keys): Answer<Remote, Decision> {
    return this.#answer(() => this.#change({ kind: 'unblock', charges: this.#policy.locate(keys, 1) }));
  }

  /** Gives back what a decision charged, and frees its slots. Safe to call twice, and on a refusal. */
  refund(decision: Decision): Answer<Remote, void> {
    return this.#answer(() => this.#giveBack(this.#partsOf(decision)));
  }

  /** Frees a decision's concurrency slots, and leaves its other charges standing. */
  release(decision: Decision): Answer<Remote, void> {
    return this.#answer(() =>
      this.#giveBack(this.#partsOf(decision).filter((part) => holdsSlots(part.charge))),
    );
  }

  /**
   * Makes a charge final, at its true `cost` if that differs: the excess comes back, or the rest is charged
   * even if that leaves the key in debt. Only the first `settle` or `refund` of a decision counts.
   *
   * @example await limiter.settle(decision, { input: 120, output: 900 });
   */
  settle(decision: Decision, cost?: Costs): Answer<Remote, void> {
    return this.#answer(() => {
      const parts = this.#partsOf(decision).filter((part) => !holdsSlots(part.charge));
      const trueCosts = this.#policy.trueCosts(
        parts.map((part) => part.charge),
        cost,
      );
      const refunds: Refund[] = [];
      const debts: Charge[] = [];
      const owedBy = ({ name, charge }: Decision): number =>
        (trueCosts.get(name) ?? charge.cost) - charge.cost;
      checkRefundable(parts.filter((part) => owedBy(part) < 0));
      for (const part of parts) {
        const { charge } = part;
        const owed = owedBy(part);
        const back = Decision.redeem(part, Math.max(0, -owed));
        if (back === undefined) continue;
        if (owed < 0 || back.receipt.provisional) refunds.push(back);
        if (owed > 0) debts.push({ limit: assumed(charge.limit), key: charge.key, cost: owed });
      }
      return this.#changeAll({ kind: 'refund', charges: refunds }, { kind: 'force', charges: debts });
    });
  }

  /**
   * Waits for the key's turn: by priority and then in order, and in equal shares among processes. Check
   * `allowed`: it refuses if the turn would come after `maxWait`, the queue is full, the cost can never fit,
   * or the store is unavailable.
   */
  wait(keys: Keys, cost?: Count, options?: WaitOptions<Context>): Promise<Decision>;
  wait(keys: Keys, options: WaitOptions<Context>): Promise<Decision>;
  async wait(
    keys: Keys,
    cost: Count | WaitOptions<Context> = 1,
    options?: WaitOptions<Context>,
  ): Promise<Decision> {
    if (typeof cost === 'object') return this.wait(keys, 1, cost);
    if (options === undefined) return this.#wait(keys, cost, options, USUAL_WAITING);
    rejectUnknown('the options of wait', options, WAIT_OPTIONS);
    return this.#wait(keys, cost, options, readWaiting(options));
  }

  /**
   * Puts a function under the limits. Where `wait` would refuse, the call rejects with the code `REFUSED`
   * and the decision as its `cause`.
   *
   * @example const query = limiter.wrap((tenant, sql) => pool.query(sql), { key: (tenant) => tenant });
   */
  wrap<This, Args extends unknown[], Result>(
    fn: (this: This, ...args: Args) => Result,
    options: WrapOptions<Args, Context> = {},
  ): (this: This, ...args: Args) => Promise<Awaited<Result>> {
    if (typeof fn !== 'function') throw invalidOption('fn', fn, 'a function');
    rejectUnknown('the options of wrap', options, WRAP_OPTIONS);
    const { key = 'all', cost = 1, priority, ...rest } = options;
    const usual = readWaiting(typeof priority === 'function' ? rest : { ...rest, priority });
    if (typeof cost !== 'function') readCost(cost);
    if (typeof key !== 'function') this.#policy.locate(key, 1);
    const hasSlots = this.limits.some((limit) => limit.algorithm.holdsSlots);
    const run = async (self: This, args: Args): Promise<Awaited<Result>> => {
      const keys = typeof key === 'function' ? key(...args) : key;
      const amount = typeof cost === 'function' ? cost(...args) : cost;
      const waiting =
        typeof priority === 'function' ? readWaiting({ ...rest, priority: priority(...args) }) : usual;
      const decision = await this.#wait(keys, amount, rest, waiting);
      if (!decision.allowed) {
        const message = `Refused by ${decision.refusedBy.join(', ')}: ${decision.reason}`;
        throw new SluicegateError('REFUSED', message, undefined, { cause: decision });
      }
      try {
        return await fn.apply(self, args);
      } finally {
        if (hasSlots) await this.release(decision);
      }
    };
    return function (...args) {
      return run(this, args);
    };
  }

  /** Returns a function that removes the listener. A listener that throws affects no request. */
  on<Name extends keyof LimiterEvents>(name: Name, listener: Listener<LimiterEvents[Name]>): () => void {
    const own = EVENTS[readChoice('event', name, Object.keys(EVENTS) as Name[])] === 'limiter';
    if (typeof listener !== 'function') throw invalidOption('listener', listener, 'a function');
    return ((own ? this.#events : this.store.events) as Emitter<LimiterEvents>).on(name, listener);
  }

  #charges(keys: Keys, cost: Count, options?: CallOptions<Context>): Maybe<Charge[]> {
    return this.#policy.charges(keys, cost, options?.context as Context);
  }

  #wait(
    keys: Keys,
    cost: Count,
    options: CallOptions<Context> | undefined,
    waiting: Waiting,
  ): Maybe<Decision> {
    return after(this.#charges(keys, cost, options), (charges) => {
      const attempt = attemptOf(charges, options);
      waiting.signal?.throwIfAborted();
      if (this.#dryRun) return this.#consume(attempt);
      return (
        this.#admitAtOnce(attempt, waiting) ??
        this.#queue(attempt, waiting, keys, options?.context as Context)
      );
    });
  }

  #admitAtOnce(attempt: Attempt, waiting: Waiting): Decision | undefined {
    if (!this.#throttle.isClearFor(attempt, waiting)) return undefined;
    const timed = this.#events.active;
    const startMs = timed ? performance.now() : 0;
    const decision = this.store.apply(attempt) as Decision;
    if (!decision.allowed) return undefined;
    return timed ? this.#report(decision, performance.now() - startMs) : decision;
  }

  async #queue(attempt: Attempt, waiting: Waiting, keys: Keys, context: Context): Promise<Decision> {
    const chooseAgain = this.#policy.chooserFor(keys, context);
    const { decision, durationMs } = await this.#throttle.wait(attempt, waiting, chooseAgain);
    return this.#report(decision, durationMs);
  }

  #consume(attempt: Attempt): Maybe<Decision> {
    if (!this.#events.active) {
      return this.#dryRun
        ? after(this.store.apply(attempt), (made) => this.#excuse(made))
        : this.store.apply(attempt);
    }
    const startMs = performance.now();
    return after(this.store.apply(attempt), (made) => this.#report(made, performance.now() - startMs));
  }

  #excuse(decision: Decision): Decision {
    if (!this.#dryRun) return decision;
    if (!decision.allowed) decision.dryRun = true;
    decision.allowed = true;
    decision.delayMs = 0;
    return decision;
  }

  #report(decision: Decision, durationMs: number): Decision {
    this.#excuse(decision);
    if (!this.#events.active) return decision;
    this.#events.emit('decision', { decision, durationMs });
    for (const { name, key, lockoutMs } of decision.limits) {
      if (lockoutMs !== undefined) this.#events.emit('lockout', { name, key, durationMs: lockoutMs });
    }
    return decision;
  }

  #partsOf(decision: Decision): readonly Decision[] {
    const parts = decision instanceof Decision ? decision.limits : undefined;
    if (parts?.every(({ charge }) => this.#limitIds.has(charge.limit.id))) return parts;
    throw invalidOption('decision', decision, `the awaited result of this limiter's consume or wait`);
  }

  #giveBack(parts: readonly Decision[]): Maybe<void> {
    checkRefundable(parts);
    const charges = refundsOf(parts);
    return charges.length === 0
      ? undefined
      : after(this.#change({ kind: 'refund', charges }), () => undefined);
  }

  #usage(located: readonly Charge[]): Maybe<Usage[]> {
    const charges = located.map((charge) => ({ ...charge, cost: 0 }));
    return after(this.store.apply({ kind: 'peek', charges, forUsage: true }), (found) =>
      charges.map((charge) => usageIn(found, charge)),
    );
  }

  /** Throws if recording these charges would start a period, or fill a bucket, whose end nobody has chosen. */
  #checkRecords(charges: readonly Charge[]): Maybe<void> {
    const unchosen = charges.filter((charge) => this.#policy.needsRecord(charge));
    if (unchosen.length === 0) return;
    return after(this.#usage(unchosen), (usages) => {
      // In an outage there is no telling, and use must not be lost.
      const idle = usages.find(({ used, resetMs, degraded }) => used === 0 && resetMs === 0 && !degraded);
      if (idle === undefined) return;
      const message = `adjust needs a context: a function chooses the period or rate of ${show(idle.name)}, and this key has no use to go by`;
      throw new SluicegateError('INVALID_OPTION', message, 'context');
    });
  }

  #changeAll(...ops: Op[]): Maybe<void> {
    const changed = mapAll(ops, (op) => op.charges.length > 0 && this.#change(op));
    return after(changed, () => undefined);
  }

  #change(op: Op): Maybe<Decision> {
    if (op.kind !== 'force' && op.charges.some(sharesCounters)) throw sharedCounters(op.kind);
    const answer = this.store.apply(op);
    // The waiters hear before the store answers, so that a slot's release and the next attempt travel together.
    this.#throttle.hear(op);
    return answer;
  }

  /** On a remote store even a mistake, or a call with nothing to do, answers with a promise. */
  #answer<T>(call: () => Maybe<T>): Answer<Remote, T> {
    return (this.store.remote ? new Promise((resolve) => resolve(call())) : call()) as Answer<Remote, T>;
  }
}

/** Goes before any receipt is redeemed, so that the decision's slots can still be released. */
function checkRefundable(parts: readonly Decision[]): void {
  if (parts.some((part) => sharesCounters(part.charge) && Decision.receiptOf(part)))
    throw sharedCounters('refund');
}

function sharedCounters(kind: Op['kind']): SluicegateError {
  return unsupported('algorithm', `count-min cannot ${kind}: its keys share their counters`);
}

function sharesCounters({ limit }: Charge): boolean {
  return !limit.algorithm.perKey;
}

function attemptOf(charges: Charge[], options?: CallOptions<unknown>): Attempt {
  return options?.provisional
    ? { kind: 'consume', charges, provisional: true }
    : { kind: 'consume', charges };
}

/** The options of a limit, with no function among them that is async. */
type Immediate<Options> = { [Name in keyof Options]: Synchronous<Options[Name]> };
type Synchronous<T> = T extends (...args: infer Args) => infer Result
  ? (...args: Args) => Exclude<Result, PromiseLike<unknown>>
  : T;

/**
 * Answers are synchronous in memory, and promises on a remote store or when a function among the options is async.
 *
 * @example const limiter = createLimiter({ algorithm: 'token-bucket', limit: 10, window: '1s', burst: 50 });
 */
export function createLimiter<Context = unknown>(
  options: LimiterOptions<ChooserArgs<Context>> & { store: Store<true> },
): Limiter<true, Context>;
export function createLimiter<Context = unknown>(
  options: Immediate<Omit<LimiterOptions<ChooserArgs<Context>>, 'limits'>> & {
    store?: Store<false>;
    limits?: readonly Immediate<ListedLimitOptions<ChooserArgs<Context>>>[];
  },
): Limiter<false, Context>;
export function createLimiter<Context = unknown>(
  options: LimiterOptions<ChooserArgs<Context>>,
): Limiter<boolean, Context>;
export function createLimiter<Context>(
  options: LimiterOptions<ChooserArgs<Context>>,
): Limiter<boolean, Context> {
  return new Limiter(options);
}
