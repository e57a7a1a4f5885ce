import { MAX_TIMER_MS } from '../base/background';
import { aged, Decision, refundsOf } from '../engine/decision';
import { counterOf, holdsSlots, neverFits, type Attempt, type Charge } from '../engine/op';
import { Line, onAbort, type Place } from './line';
import { Seats } from './seats';
import { isPromise, mapAll } from '../base/maybe';
import type { Store } from '../stores/store';

/** Nothing announces a slot freed by another process, so those who wait for one look this often. */
const POLL_MS = 50;

/** The most waiters of one key that are tried together. */
const MAX_GROUP = 256;

/** A leaky bucket is a queue already, and a server refuses what overflows it. */
export type Queueing = 'all' | 'unless-paced' | 'none';

interface Outcome {
  decision: Decision;
  /** The time that the store took over the last try. */
  durationMs: number;
}

interface Waiter {
  readonly charges: readonly Charge[];
  readonly provisional: boolean | undefined;
  readonly deadline: number;
  readonly queueing: Queueing;
  readonly resolve: (outcome: Outcome) => void;
  readonly reject: (error: unknown) => void;
  /** Counts towards `maxQueue`, which those whom the store admits without a wait do not. */
  seated: boolean;
}

/** Those who wait for the same keys. */
class Queue extends Line<Waiter> {
  /** The last refusal that the first waiter got, and when. It stands for those who are turned away behind it. */
  refusal: { decision: Decision; at: number } | undefined;
  /** Set while the first waiter sleeps: the earliest that its turn can come, and its alarm. */
  stall: { turnAt: number; wakeAt: number; wake: () => void } | undefined;
  /** Everyone from the first to this one is seated, and nobody after. */
  lastSeated: Place<Waiter> | undefined;
  heldUpBy: string | undefined;
}

/** Turns refusals into waits. Only the front of each queue asks the store, so nobody is overtaken. */
export class Throttle {
  readonly #queues = new Map<string | Waiter, Queue>();
  /** Queues with different keys may wait for one counter, such as a global limit. They ask it in turn. */
  readonly #heldUp = new Map<string, Set<Queue>>();
  readonly #seats: Seats<Queue>;

  constructor(
    private readonly store: Store,
    maxQueue: number,
  ) {
    this.#seats = new Seats(maxQueue);
  }

  async wait(
    { charges, provisional }: Attempt,
    maxWaitMs: number,
    queueing: Queueing,
    signal: AbortSignal | undefined,
  ): Promise<Outcome> {
    let cancel: (reason: unknown) => void;
    const unlisten = signal && onAbort(signal, () => cancel(signal.reason));
    try {
      const outcome = await new Promise<Outcome>((resolve, reject) => {
        const deadline = Date.now() + maxWaitMs;
        const leave = this.#join({
          charges,
          provisional,
          deadline,
          queueing,
          resolve,
          reject,
          seated: false,
        });
        cancel = (reason) => (leave(), reject(reason));
      });
      const { decision } = outcome;
      if (decision.delayMs === 0 && !signal?.aborted) return outcome;
      await new Promise<void>((resolve) => (cancel = alarm(signal?.aborted ? 0 : decision.delayMs, resolve)));
      if (signal?.aborted) this.#giveBack(decision);
      signal?.throwIfAborted();
      return outcome;
    } finally {
      unlisten?.();
    }
  }

  /** Something was given back to these keys, so whoever is first in line for them may move. */
  wake(charges: readonly Charge[]): void {
    if (this.#heldUp.size > 0) for (const charge of charges) this.#firstFor(counterOf(charge))?.stall?.wake();
  }

  /** Returns a function that leaves the queue. */
  #join(waiter: Waiter): () => void {
    // What can never fit need not stand in line to be told so.
    const hopeless = waiter.charges.some((charge) => neverFits(charge) && !charge.limit.dryRun);
    const key = hopeless ? waiter : waiter.charges.map(counterOf).join();
    const existing = this.#queues.get(key);
    const queue = existing ?? new Queue();
    const { stall } = queue;
    if (stall !== undefined && (waiter.deadline < stall.turnAt || waiter.queueing === 'none')) {
      waiter.resolve(turnedAway(queue));
      return () => undefined;
    }

    const place = queue.push(waiter);
    if (stall !== undefined && this.#seat(queue, place) && waiter.deadline < stall.wakeAt) stall.wake();
    if (existing === undefined) {
      this.#queues.set(key, queue);
      void this.#serve(key, queue);
    }
    return () => {
      const wasFirst = queue.first === place;
      if (this.#remove(queue, place) && wasFirst) queue.stall?.wake();
    };
  }

  async #serve(key: string | Waiter, queue: Queue): Promise<void> {
    let room = 0;
    while (queue.first !== undefined) {
      const group = frontOf(queue.first, room);
      const startMs = performance.now();
      let decisions: Decision[];
      try {
        const asked = mapAll(group, ({ item }) => this.store.apply(attemptOf(item)));
        decisions = isPromise(asked) ? await asked : asked;
      } catch (error) {
        for (const place of group) if (this.#remove(queue, place)) place.item.reject(error);
        continue;
      }

      const durationMs = performance.now() - startMs;
      let refusal: Decision | undefined;
      for (const [i, place] of group.entries()) {
        const decision = decisions[i]!;
        if (place.present && !decision.allowed && worthWaiting(place.item, decision)) refusal ??= decision;
        else if (this.#remove(queue, place)) place.item.resolve({ decision, durationMs });
        else this.#giveBack(decision);
        room = decision.allowed ? decision.remaining : 0;
        if (decision.allowed) this.#holdUp(queue, undefined);
      }
      if (refusal !== undefined) await this.#sleep(queue, refusal);
    }
    this.#holdUp(queue, undefined);
    this.#queues.delete(key);
  }

  async #sleep(queue: Queue, refusal: Decision): Promise<void> {
    const since = Date.now();
    const waitMs = knownWaitMs(refusal);
    const turnAt = since + Math.max(1, waitMs);
    queue.refusal = { decision: refusal, at: since };
    for (const place of queue.dueBefore(turnAt)) this.#turnAway(queue, place);
    // Those who joined while the store was answering only now turn out to be waiting.
    const joined: Place<Waiter>[] = [];
    for (let place = queue.last; place && !place.item.seated; place = place.previous) joined.push(place);
    for (const place of joined.reverse()) this.#seat(queue, place);
    if (queue.first === undefined) return;

    const counter = counterOf(refusal.charge);
    this.#holdUp(queue, counter);
    const askAt = this.#firstFor(counter) === queue ? since + (waitMs || POLL_MS) : Infinity;
    const wakeAt = Math.min(askAt, queue.earliest);
    await new Promise<void>((resolve) => {
      queue.stall = { turnAt, wakeAt, wake: alarm(wakeAt - since, resolve) };
    });
    queue.stall = undefined;
  }

  /** Notes which counter a queue waits for, if any. One that stops waiting for it lets the next queue ask. */
  #holdUp(queue: Queue, counter: string | undefined): void {
    const { heldUpBy } = queue;
    if (heldUpBy === counter) return;
    queue.heldUpBy = counter;
    if (counter !== undefined) this.#heldUp.set(counter, (this.#heldUp.get(counter) ?? new Set()).add(queue));
    if (heldUpBy === undefined) return;
    const wasFirst = this.#firstFor(heldUpBy) === queue;
    const others = this.#heldUp.get(heldUpBy)!;
    others.delete(queue);
    if (others.size === 0) this.#heldUp.delete(heldUpBy);
    else if (wasFirst) this.#firstFor(heldUpBy)!.stall?.wake();
  }

  #firstFor(counter: string): Queue | undefined {
    return this.#heldUp.get(counter)?.values().next().value;
  }

  /** Seats a waiter or turns it away. When all seats are taken, the last of a longer queue gives one up. */
  #seat(queue: Queue, place: Place<Waiter>): boolean {
    const donor = this.#seats.donorFor(queue);
    if (donor !== undefined) this.#turnAway(donor, donor.lastSeated!, 'queue-full');
    place.item.seated = this.#seats.take(queue);
    if (place.item.seated) queue.lastSeated = place;
    else this.#turnAway(queue, place, 'queue-full');
    return place.item.seated;
  }

  #turnAway(queue: Queue, place: Place<Waiter>, reason?: 'queue-full'): void {
    if (this.#remove(queue, place)) place.item.resolve(turnedAway(queue, reason));
  }

  #remove(queue: Queue, place: Place<Waiter>): boolean {
    if (queue.lastSeated === place) queue.lastSeated = place.previous;
    const removed = queue.remove(place);
    if (removed && place.item.seated) this.#seats.vacate(queue);
    return removed;
  }

  /** For a caller who left after being admitted. */
  #giveBack(decision: Decision): void {
    const charges = refundsOf(decision.limits.filter((part) => part.charge.limit.algorithm.perKey));
    if (charges.length === 0) return;
    const wake = (): void => this.wake(charges);
    Promise.resolve(this.store.apply({ kind: 'refund', charges })).then(wake, wake);
  }
}

/** The first waiter, and those behind it of equal cost for whom the last answer showed room. */
function frontOf(first: Place<Waiter>, room: number): Place<Waiter>[] {
  const group = [first];
  const costOf = (place: Place<Waiter>): number => Math.max(...place.item.charges.map(({ cost }) => cost));
  const most = Math.min(MAX_GROUP, Math.floor(room / costOf(first)));
  for (
    let next = first.next;
    next && group.length < most && costOf(next) === costOf(first);
    next = next.next
  ) {
    group.push(next);
  }
  return group;
}

function attemptOf({ charges, provisional, deadline, queueing }: Waiter): Attempt {
  const leftMs = Math.max(0, deadline - Date.now());
  return {
    kind: 'consume',
    charges,
    provisional,
    patienceMs: queueing === 'none' ? 0 : leftMs,
    maxDelayMs: leftMs,
  };
}

/** The wait that time alone imposes. Nobody knows when a slot will be freed. */
function knownWaitMs(refusal: Decision): number {
  const forSlot = (part: Decision): boolean => part.reason === 'limit' && holdsSlots(part.charge);
  return Math.max(...refusal.limits.map((part) => (part.allowed || forSlot(part) ? 0 : part.retryAfterMs)));
}

function worthWaiting({ deadline, queueing }: Waiter, refusal: Decision): boolean {
  if (queueing === 'none' || refusal.reason === 'never-fits' || refusal.reason === 'unavailable')
    return false;
  const leftMs = deadline - Date.now();
  for (const { allowed, reason, charge, lockoutMs, retryAfterMs } of refusal.limits) {
    if (allowed) continue;
    const { algorithm, capacity, limit, windowMs } = charge.limit;
    if (lockoutMs !== undefined) return false;
    if (!algorithm.paced) continue;
    // Getting into a full leaky bucket is not yet a turn: all that is in it must drain first.
    const drainMs = reason === 'limit' ? Math.floor(((capacity - charge.cost) * windowMs) / limit) : 0;
    if (queueing === 'unless-paced' || retryAfterMs + drainMs > leftMs) return false;
  }
  return Math.max(1, knownWaitMs(refusal)) <= leftMs;
}

/** A refusal for someone behind a waiter who was refused. */
function turnedAway({ refusal }: Queue, reason?: 'queue-full'): Outcome {
  const ageMs = Math.max(0, Date.now() - refusal!.at);
  return {
    decision: Decision.combine(refusal!.decision.limits.map((part) => aged(part, ageMs, reason))),
    durationMs: 0,
  };
}

/** Calls `ring` after `delayMs`, or as soon as the returned function is called. */
function alarm(delayMs: number, ring: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const set = (leftMs: number): void => {
    timer = setTimeout(
      leftMs > MAX_TIMER_MS ? () => set(leftMs - MAX_TIMER_MS) : ring,
      Math.min(leftMs, MAX_TIMER_MS),
    );
  };
  set(delayMs);
  return () => {
    clearTimeout(timer);
    ring();
  };
}
