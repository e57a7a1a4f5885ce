import { background } from '../base/background';
import { Decision } from '../engine/decision';
import { invalidOption } from '../base/errors';
import { detach } from '../base/key';
import type { Limit } from '../limit/limit';
import {
  readCount,
  readDuration,
  readFunction,
  rejectUnknown,
  type Count,
  type Duration,
} from '../base/options';
import { narrowed, type Attempt, type Charge, type Op, type Receipt, type Refund } from '../engine/op';
import { wrapStore, type Store } from './store';
import { undone } from './undo';

export interface HybridStoreOptions {
  /** The longest that a chunk may be spent, and never over a fiftieth of the window. Default 500 ms. */
  chunkLife?: Duration;
  /** The most keys whose rate is followed at once. Others go straight to Redis. Default 10,000. */
  maxKeys?: Count;
  /** Returns milliseconds, and must never go back. Default `performance.now`. */
  clock?: () => number;
}

/** Up to this limit every unit matters, so none is held aside. */
const SMALL_LIMIT = 100;
/** A chunk counts for its life and then a window, so its life is allowance lost: 2% at most. */
const LIVES_PER_WINDOW = 50;
/** A chunk takes at most this share of what is left, so that the last units go to whoever needs them. */
const SHARE = 1 / 8;
/** A chunk costs two calls, to take and to give back, so it has to serve this many requests. */
const LEAST_REQUESTS = 4;
/** After a chunk that came too late to use, none is asked for during this many lives. */
const PAUSE_LIVES = 2;
const SWEEP_EVERY_MS = 100;

/**
 * Takes allowance for busy keys from `shared` in chunks, and spends it in this process. It never admits more
 * than the limit, and may refuse a little early while another process holds a chunk.
 *
 * @example const store = hybridStore(redisStore({ client }));
 */
export function hybridStore(shared: Store<true>, options: HybridStoreOptions = {}): Store<true> {
  if ((shared as Partial<Store> | undefined)?.remote !== true) {
    throw invalidOption('store', shared, 'a shared store, as in hybridStore(redisStore({ client }))');
  }
  rejectUnknown('the options of hybridStore', options, ['chunkLife', 'maxKeys', 'clock']);
  const lifeMs = readDuration('chunkLife', options.chunkLife ?? 500);
  if (lifeMs > 1000) throw invalidOption('chunkLife', options.chunkLife, 'a second or less');
  const hybrid = new Hybrid(
    shared,
    lifeMs,
    readCount('maxKeys', options.maxKeys ?? 10_000, 1, 100_000),
    readFunction('clock', options.clock) ?? performance.now.bind(performance),
  );
  const store = wrapStore(
    shared,
    (op) => hybrid.apply(op),
    () => hybrid.size,
  );
  return Object.assign(store, { clear: () => hybrid.clear() });
}

/** Allowance that the shared store has counted, and that this process may spend until `endsAt`. */
interface Chunk {
  readonly receipt: Receipt;
  readonly size: number;
  readonly endsAt: number;
  left: number;
}

/** What this process knows of one key under one limit. */
class Pool {
  chunk: Chunk | undefined;
  /** No chunk is asked for before this: one is on its way, or the last came too late to use. */
  askAfter = -Infinity;
  /** What the shared store last said: how much it has left, and when that next grows. */
  room = 0;
  resetAt = 0;
  /** What was admitted in the life that began at `since`, and in the one before. */
  recent = 0;
  earlier = 0;

  constructor(
    readonly limit: Limit,
    readonly key: string,
    readonly lifeMs: number,
    public since: number,
  ) {}

  covers(cost: number, now: number): boolean {
    return this.chunk !== undefined && this.chunk.left >= cost && now < this.chunk.endsAt;
  }

  /** Answers from the chunk. What it takes has the chunk's receipt, so the shared store can refund it. */
  answer(charge: Charge, now: number, takes: boolean): Decision {
    const chunk = this.chunk!;
    if (takes) chunk.left -= charge.cost;
    const resetMs = Math.max(1, Math.ceil(this.resetAt - now));
    const used = this.limit.capacity - this.room - chunk.left;
    return new Decision(charge, { used, resetMs, waitMs: 0 }, undefined, takes ? chunk.receipt : undefined);
  }

  hear({ degraded, remaining, resetMs }: Decision, now: number): void {
    this.room = degraded ? 0 : remaining;
    this.resetAt = now + resetMs;
  }

  /** Adds to what was admitted, and returns how much the key uses in one life. */
  count(cost: number, now: number): number {
    if (now - this.since >= this.lifeMs) {
      this.earlier = now - this.since < 2 * this.lifeMs ? this.recent : 0;
      this.recent = 0;
      this.since = now;
    }
    return Math.max((this.recent += cost), this.earlier);
  }
}

/** No request waits for a chunk: one that finds none goes to the shared store, and may send for one as well. */
class Hybrid {
  size = 0;
  readonly #pools = new Map<string, Map<string, Pool>>();
  readonly #startSweeping = background(() => this.#sweep());

  constructor(
    private readonly shared: Store<true>,
    private readonly lifeMs: number,
    private readonly maxKeys: number,
    private readonly clock: () => number,
  ) {}

  apply(op: Op): Promise<Decision> {
    // The clock ends a chunk, not a timer: a caller who loops on resolved promises lets no timer run.
    const now = this.clock();
    if (op.kind === 'consume' || (op.kind === 'peek' && !op.forUsage)) {
      const local = this.#locally(op.charges, now, op.kind === 'consume');
      return local === undefined ? this.#ask(op, now) : Promise.resolve(local);
    }
    if (op.kind === 'refund') return this.#refund(op.charges, now);
    for (const { limit, key } of op.kind === 'force' ? [] : op.charges) {
      const pool = this.#pools.get(limit.id)?.get(key);
      if (pool !== undefined) this.#drop(pool);
    }
    return this.shared.apply(op);
  }

  async clear(): Promise<void> {
    await this.shared.clear();
    this.#pools.clear();
    this.size = 0;
  }

  /** A key whose amount or window was chosen anew has no claim on a chunk taken under the old ones. */
  #find({ limit, key }: Charge): Pool | undefined {
    const pool = this.#pools.get(limit.id)?.get(key);
    return pool?.limit.limit === limit.limit && pool.limit.windowMs === limit.windowMs ? pool : undefined;
  }

  /** The answer, if chunks cover every charge. */
  #locally(charges: readonly Charge[], now: number, takes: boolean): Decision | undefined {
    if (charges.length === 1) return this.#spend(charges[0]!, now, takes);
    if (!charges.every((charge) => this.#find(charge)?.covers(charge.cost, now))) return undefined;
    return Decision.combine(charges.map((charge) => this.#spend(charge, now, takes)!));
  }

  #spend(charge: Charge, now: number, takes: boolean): Decision | undefined {
    const pool = this.#find(charge);
    if (!pool?.covers(charge.cost, now)) return undefined;
    if (takes) pool.count(charge.cost, now);
    return pool.answer(charge, now, takes);
  }

  /** Sets aside what chunks cover, asks the shared store for the rest, and puts it back if that refuses. */
  async #ask(op: Attempt, now: number): Promise<Decision> {
    const { charges } = op;
    const takes = op.kind === 'consume';
    const pools = charges.map((charge) => this.#find(charge));
    const held = pools.map((pool, i) =>
      pool?.covers(charges[i]!.cost, now) ? pool.answer(charges[i]!, now, takes) : undefined,
    );
    const rest = narrowed(op, (_, i) => held[i] === undefined);
    for (const [i, pool] of pools.entries()) if (pool && !held[i]) this.#retire(pool, charges[i]!.cost, now);
    const answer = this.shared.apply(rest);
    for (const [i, pool] of pools.entries()) if (pool && takes) this.#refill(pool, charges[i]!.cost, now);
    const decision = await answer;

    const later = this.clock();
    const parts = charges.flatMap((charge, i) => {
      const part = held[i] ?? decision.limits.find((each) => each.charge.limit.id === charge.limit.id);
      // A refusal that the shared store repeats from memory may leave out the other limits.
      if (part === undefined) return [];
      const pool = this.#find(charge) ?? (takes && decision.allowed ? this.#open(charge, later) : undefined);
      if (held[i] === undefined) pool?.hear(part, later);
      if (part.reason === 'lockout' && pool) this.#drop(pool);
      if (!takes) return part;
      if (decision.allowed) pool?.count(charge.cost, later);
      if (decision.allowed || held[i] === undefined) return part;
      return undone(part, (refund) => void this.#refund([refund], later).catch(ignore));
    });
    // What was missing may be in a chunk that arrived meanwhile.
    const second = decision.reason === 'limit' ? this.#locally(charges, later, takes) : undefined;
    return second ?? (rest.charges.length === charges.length ? decision : Decision.combine(parts));
  }

  /**
   * Starts to follow a key, if its limit suits chunks. Only a log can count a chunk late, and a lock-out must
   * never start because allowance is held elsewhere.
   */
  #open({ limit, key }: Charge, now: number): Pool | undefined {
    const lifeMs = Math.min(this.lifeMs, Math.floor(limit.windowMs / LIVES_PER_WINDOW));
    const suits = limit.algorithm.leads && limit.limit > SMALL_LIMIT && !limit.lockout && !limit.dryRun;
    if (!suits || lifeMs < 2 || this.size >= this.maxKeys) return undefined;
    const pools = this.#pools.get(limit.id) ?? new Map<string, Pool>();
    if (pools.has(key)) return undefined;
    const pool = new Pool(limit, detach(key), lifeMs, now);
    this.#pools.set(limit.id, pools.set(pool.key, pool));
    this.size++;
    this.#startSweeping(SWEEP_EVERY_MS);
    return pool;
  }

  /** Sends for as much as the key uses in one life, if that is worth a chunk. */
  #refill(pool: Pool, cost: number, now: number): void {
    const { limit, key, lifeMs } = pool;
    const size = Math.floor(Math.min(pool.count(0, now), pool.room * SHARE));
    if (pool.chunk !== undefined || now < pool.askAfter || size < LEAST_REQUESTS * Math.max(1, cost)) return;
    pool.askAfter = Infinity;
    const charge = { limit, key, cost: size };
    const arrive = (decision: Decision): void => {
      const later = this.clock();
      // The shared store counted it no earlier than `now`, on a clock that drops fractions of a millisecond.
      const endsAt = now + lifeMs - 1;
      pool.hear(decision, later);
      pool.askAfter = later < endsAt ? later : later + PAUSE_LIVES * lifeMs;
      const receipt = Decision.receiptOf(decision);
      if (receipt === undefined) return;
      pool.chunk = { receipt, size, endsAt, left: size };
      if (receipt.degraded || later >= endsAt || this.#find(charge) !== pool) this.#giveBack(pool);
    };
    this.shared
      .apply({ kind: 'consume', charges: [charge], leadMs: lifeMs })
      .then(arrive, () => this.#drop(pool));
  }

  /** Gives back a chunk that is over, or too small for requests like this one. An expensive one leaves it be. */
  #retire(pool: Pool, cost: number, now: number): void {
    const { chunk } = pool;
    if (chunk && (now >= chunk.endsAt || cost * LEAST_REQUESTS <= chunk.size)) this.#giveBack(pool);
  }

  #giveBack(pool: Pool): void {
    const { chunk, limit, key } = pool;
    pool.chunk = undefined;
    if (!chunk?.left) return;
    const unspent = { limit, key, cost: chunk.left, receipt: chunk.receipt };
    this.shared.apply({ kind: 'refund', charges: [unspent] }).catch(ignore);
  }

  /**
   * Refunds into the chunk that a charge came from, while that lasts, and else to the shared store. Each refund
   * goes alone, as an outage may have split them.
   */
  async #refund(charges: readonly Refund[], now: number): Promise<Decision> {
    const parts = charges.map((charge) => {
      const pool = this.#find(charge);
      const chunk = pool?.covers(0, now) ? pool.chunk : undefined;
      if (chunk?.receipt !== charge.receipt) return this.shared.apply({ kind: 'refund', charges: [charge] });
      chunk.left += charge.cost;
      return pool!.answer(charge, now, false);
    });
    return Decision.combine(await Promise.all(parts));
  }

  #drop(pool: Pool): void {
    this.#giveBack(pool);
    const pools = this.#pools.get(pool.limit.id);
    if (pools?.get(pool.key) === pool && pools.delete(pool.key)) this.size--;
  }

  #sweep(): number | undefined {
    const now = this.clock();
    for (const pools of this.#pools.values()) {
      for (const pool of pools.values()) {
        if (pool.covers(0, now)) continue;
        if (now - pool.since < 2 * pool.lifeMs) this.#giveBack(pool);
        else this.#drop(pool);
      }
    }
    return this.size > 0 ? SWEEP_EVERY_MS : undefined;
  }
}

/** What cannot be given back stays counted until its window ends, which errs towards refusing. */
function ignore(): void {}
