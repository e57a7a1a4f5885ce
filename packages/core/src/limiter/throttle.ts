import { after, isPromise, mapAll, type Maybe } from '../base/maybe';
import { refundsOf, type Decision } from '../engine/decision';
import { counterOf, neverFits, type Attempt, type Charge, type Op } from '../engine/op';
import type { Store } from '../stores/store';
import { Holdup } from './holdup';
import { onAbort, type Place } from './line';
import { PacedTurns } from './paced-turns';
import { Queue } from './queue';
import { Seats } from './seats';
import {
  costOf,
  knownWaitMs,
  slackMs,
  worthWaiting,
  type Outcome,
  type Queueing,
  type Slack,
  type Waiter,
} from './waiter';

/** How many times larger a group may be than the last, while others may have booked the room that it asks for. */
const GROWTH = 4;

/**
 * A remote store's admission is used only if it arrives within a grace: this many usual round trips, plus
 * `ANSWER_SLACK`. A log counts the call for that much longer, so a long grace wastes allowance.
 */
const GRACE_TRIPS = 1.5;
const ANSWER_SLACK: Slack = { share: 1 / 100, leastMs: 5, mostMs: 100 };
/** How many times longer a grace is than one that was missed. */
const GRACE_GROWTH = 4;

/** How one call waits. */
export interface Waiting {
  readonly maxWaitMs: number;
  readonly queue: Queueing;
  readonly priority: number;
  readonly signal: AbortSignal | undefined;
}

/** What queues are found by: their counters, or a waiter who needs none. */
type QueueKey = string | Waiter;

/**
 * Turns refusals into waits. Only the front of each queue asks the store, so nobody here is overtaken. Once
 * refused it books its turns there, so nobody elsewhere overtakes it either.
 */
export class Throttle {
  /** Tells this limiter's waiters from all others in the store. */
  readonly #id = Math.floor(Math.random() * 2 ** 46);
  readonly #queues = new Map<QueueKey, Queue>();
  readonly #turns = new Map<QueueKey, PacedTurns>();
  /** The holdups by counter, and the holdup that each queue is in. */
  readonly #holdups = new Map<string, Holdup>();
  readonly #holdupOf = new Map<Queue, Holdup>();
  readonly #seats: Seats<Queue>;
  #arrivals = 0;
  /** About how long the store takes to answer. */
  #tripMs = 0;

  constructor(
    private readonly store: Store,
    maxQueue: number,
  ) {
    this.#seats = new Seats(maxQueue);
  }

  /**
   * Whether a call may ask the store by itself, and wait only if it is refused, which is four times as quick. It
   * may if it would overtake nobody, the answer comes at once and is final, and a refusal changes nothing.
   */
  isClearFor({ charges }: Attempt, { signal }: Waiting): boolean {
    return (
      this.#queues.size === 0 && !this.store.remote && signal === undefined && !charges.some(hasAftermath)
    );
  }

  async wait(
    { charges, provisional }: Attempt,
    { maxWaitMs, queue, priority, signal }: Waiting,
    chooseAgain: Waiter['chooseAgain'],
  ): Promise<Outcome> {
    let waiter: Waiter;
    const unlisten = signal && onAbort(signal, () => (waiter.leave(), waiter.reject(signal.reason)));
    try {
      const outcome = await new Promise<Outcome>((resolve, reject) => {
        waiter = {
          charges,
          chooseAgain,
          provisional,
          deadline: Date.now() + maxWaitMs,
          queueing: queue,
          priority,
          arrival: this.#arrivals++,
          resolve,
          reject,
          leave: ignore,
          seated: false,
          graceMs: Infinity,
          missedMs: 0,
        };
        this.#join(waiter);
      });
      if (signal?.aborted) this.#giveBack(outcome.decision);
      signal?.throwIfAborted();
      return outcome;
    } finally {
      unlisten?.();
    }
  }

  /** This op has just been sent to the store, and may change what waiters have been told. */
  hear({ kind, charges }: Op): void {
    if (kind === 'block') {
      const blocked = new Set(charges.map(counterOf));
      for (const turns of [...this.#turns.values()]) {
        if (turns.charges.some((charge) => blocked.has(counterOf(charge)))) turns.recall();
      }
    } else if (this.#holdups.size > 0) {
      for (const charge of charges) this.#holdups.get(counterOf(charge))?.first!.stir();
    }
  }

  #join(waiter: Waiter): void {
    // What can never fit need not stand in line to be told so.
    const hopeless = waiter.charges.some((charge) => neverFits(charge) && !charge.limit.dryRun);
    const key = hopeless ? waiter : waiter.charges.map(counterOf).join();
    const existing = this.#queues.get(key);
    const queue = existing ?? new Queue(this.#seats);
    queue.join(waiter);
    if (existing !== undefined) return;
    this.#queues.set(key, queue);
    void this.#serve(key, queue);
  }

  async #serve(key: QueueKey, queue: Queue): Promise<void> {
    let room = 0;
    while (queue.first !== undefined) {
      const group = queue.takeFront(room);
      let answers: Outcome[];
      try {
        const asked = queue.hasWaited ? this.#askAgain(queue, group) : this.#ask(group, undefined);
        answers = isPromise(asked) ? await asked : asked;
      } catch (error) {
        for (const place of group) if (queue.remove(place)) place.item.reject(error);
        continue;
      }

      let refused: { waiter: Waiter; outcome: Outcome } | undefined;
      for (const [i, place] of group.entries()) {
        const outcome = answers[i]!;
        const { decision } = outcome;
        const waiter = place.item;
        if (!place.present || this.#cameLate(waiter, outcome)) this.#giveBack(decision);
        else if (!decision.allowed && worthWaiting(waiter, decision)) refused ??= { waiter, outcome };
        else this.#letGo(key, queue, place, outcome);
        room = decision.allowed ? decision.remaining : 0;
      }
      const holdup = this.#holdupOf.get(queue);
      if (answers[0]!.decision.allowed) holdup?.served(queue, room);
      if (holdup !== undefined) room = Math.min(room, GROWTH * group.length * costOf(group[0]!.item));
      const pause = refused && this.#sitOut(queue, refused.waiter, refused.outcome);
      if (pause !== undefined) await pause;
    }
    this.#leaveHoldup(queue);
    this.#queues.delete(key);
  }

  #ask(group: readonly Place<Waiter>[], booking: Attempt['booking']): Maybe<Outcome[]> {
    const startMs = performance.now();
    const asked = mapAll(group, ({ item }) => {
      item.graceMs = this.#graceFor(item);
      return this.store.apply(this.#attemptOf(item, booking));
    });
    return after(asked, (decisions) => {
      const durationMs = performance.now() - startMs;
      return decisions.map((decision) => ({ decision, durationMs }));
    });
  }

  /** For a queue that has had to wait: under its limits as they are by now, and with its booking. */
  #askAgain(queue: Queue, group: readonly Place<Waiter>[]): Maybe<Outcome[]> {
    const chosen = mapAll(group, ({ item }) => item.chooseAgain?.(item.charges) ?? item.charges);
    return after(chosen, (charges) => {
      for (const [i, { item }] of group.entries()) item.charges = charges[i]!;
      return this.#ask(group, this.#holdupOf.get(queue)?.bookingFor(queue));
    });
  }

  #attemptOf(waiter: Waiter, booking: Attempt['booking']): Attempt {
    const { charges, provisional, deadline, queueing, graceMs } = waiter;
    const leftMs = Math.max(0, deadline - Date.now());
    const patienceMs = queueing === 'none' ? 0 : leftMs;
    // Counted from the end of its grace, a call stays in a log for a whole window after it is let go. The extra
    // millisecond is for the store's clock, which rounds down. A server's headers must show no more than the window.
    const leadMs = queueing === 'all' && graceMs < Infinity ? graceMs + 1 : 0;
    return {
      kind: 'consume',
      charges,
      provisional,
      patienceMs,
      maxDelayMs: leftMs,
      leadMs,
      booker: this.#id,
      booking,
    };
  }

  /**
   * How long the store may take over a waiter's attempt. It grows with each miss, since the store may be far
   * away. One long stall adds little.
   */
  #graceFor(waiter: Waiter): number {
    if (!this.store.remote) return Infinity;
    const usualMs = Math.round(GRACE_TRIPS * this.#tripMs + slackMs(waiter, ANSWER_SLACK));
    return Math.max(usualMs, GRACE_GROWTH * waiter.missedMs);
  }

  /** Whether an admission is too old to use, as after a stall: letting the caller go now could pass the limit. */
  #cameLate(waiter: Waiter, { decision, durationMs }: Outcome): boolean {
    if (!this.store.remote || !decision.allowed || decision.degraded) return false;
    const late = durationMs > waiter.graceMs;
    if (late) waiter.missedMs = waiter.graceMs;
    else this.#tripMs += (durationMs - this.#tripMs) / 4;
    return late;
  }

  #letGo(key: QueueKey, queue: Queue, place: Place<Waiter>, outcome: Outcome): void {
    const waiter = place.item;
    queue.remove(place);
    if (outcome.decision.delayMs === 0) return waiter.resolve(outcome);
    let turns = this.#turns.get(key);
    if (turns === undefined) {
      turns = new PacedTurns(waiter.charges, {
        isBlocked: (charges) => this.#isBlocked(charges),
        giveBack: (decision) => this.#giveBack(decision),
        rejoin: (each) => this.#join(each),
        done: () => this.#turns.delete(key),
      });
      this.#turns.set(key, turns);
    }
    turns.add(waiter, outcome);
  }

  /** Puts a refused queue to sleep, and resolves when it should ask again. `undefined` if that is now. */
  #sitOut(queue: Queue, waiter: Waiter, { decision, durationMs }: Outcome): Promise<void> | undefined {
    const waitMs = knownWaitMs(decision);
    // The wait says nothing of someone who has gone to the front since.
    queue.refused(decision, waiter === queue.first ? waitMs : 0);
    if (queue.first === undefined) return;
    const counter = counterOf(decision.charge);
    const existing = this.#holdups.get(counter);
    const holdup = existing ?? new Holdup(decision.charge);
    if (this.#holdupOf.get(queue) !== holdup) {
      this.#leaveHoldup(queue);
      this.#holdups.set(counter, holdup);
      this.#holdupOf.set(queue, holdup);
      holdup.add(queue);
    }
    // A new holdup asks again at once, to book. So a call that need not wait, or will not, leaves nothing behind.
    if (existing === undefined) return;
    return queue.sleep(holdup.first === queue ? holdup.pauseMs(waitMs, durationMs) : Infinity);
  }

  #leaveHoldup(queue: Queue): void {
    const holdup = this.#holdupOf.get(queue);
    if (holdup === undefined) return;
    this.#holdupOf.delete(queue);
    holdup.remove(queue);
    if (holdup.first !== undefined) return;
    const { limit, key } = holdup.charge;
    this.#holdups.delete(counterOf(holdup.charge));
    if (!holdup.isBooked) return;
    const booking = { limitId: limit.id, units: 0, forMs: 0 };
    this.#send({ kind: 'peek', charges: [{ limit, key, cost: 0 }], booker: this.#id, booking });
  }

  async #isBlocked(asked: readonly Charge[]): Promise<boolean> {
    const charges = asked.map(({ limit, key }) => ({ limit, key, cost: 0 }));
    const found = await Promise.resolve(this.store.apply({ kind: 'peek', charges })).catch(ignore);
    return found?.allowed === false && found.blockedBy === 'block';
  }

  /** For an admission that will not be used. */
  #giveBack(decision: Decision): void {
    const charges = refundsOf(decision.limits.filter((part) => part.charge.limit.algorithm.perKey));
    if (charges.length === 0) return;
    const op: Op = { kind: 'refund', charges };
    this.#send(op);
    this.hear(op);
  }

  /** Nobody waits for this op. If it fails, what it would have given back lapses. */
  #send(op: Op): void {
    Promise.resolve(this.store.apply(op)).catch(ignore);
  }
}

/** Whether an attempt may leave something behind: a paced turn to wait for, or a lock-out. */
function hasAftermath({ limit }: Charge): boolean {
  return limit.algorithm.paced || limit.lockout !== undefined;
}

function ignore(): undefined {}
