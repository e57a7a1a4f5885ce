import { MAX_TIMER_MS } from './background';
import { Decision } from './decision';
import { Line, onAbort, type Place } from './line';
import { isPromise, mapAll } from './maybe';
import type { Charge, Store } from './store';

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
  readonly deadline: number;
  readonly queueing: Queueing;
  readonly resolve: (outcome: Outcome) => void;
  readonly reject: (error: unknown) => void;
}

/** Those who wait for the same keys. */
class Queue extends Line<Waiter> {
  /** Set while the first waiter sleeps: why, since when, the earliest that its turn can come, and its alarm. */
  stall: { refusal: Decision; since: number; turnAt: number; wake: () => void } | undefined;
}

/** Turns refusals into waits. Only the front of each queue asks the store, so nobody is overtaken. */
export class Throttle {
  readonly #queues = new Map<string, Queue>();
  #waiting = 0;

  constructor(
    private readonly store: Store,
    private readonly maxQueue: number,
  ) {}

  async wait(
    charges: readonly Charge[],
    maxWaitMs: number,
    queueing: Queueing,
    signal: AbortSignal | undefined,
  ): Promise<Outcome> {
    let cancel: (reason: unknown) => void;
    const unlisten = signal && onAbort(signal, () => cancel(signal.reason));
    try {
      const outcome = await new Promise<Outcome>((resolve, reject) => {
        const leave = this.#join({ charges, deadline: Date.now() + maxWaitMs, queueing, resolve, reject });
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

  /** Something was given back to these keys, so their queue may move. */
  wake(charges: readonly Charge[]): void {
    if (this.#queues.size > 0) this.#queues.get(queueKey(charges))?.stall?.wake();
  }

  /** Returns a function that leaves the queue. */
  #join(waiter: Waiter): () => void {
    const key = queueKey(waiter.charges);
    const existing = this.#queues.get(key);
    const stall = existing?.stall;
    if (stall !== undefined && (waiter.deadline < stall.turnAt || this.#waiting >= this.maxQueue)) {
      const reason = waiter.deadline < stall.turnAt ? undefined : 'queue-full';
      waiter.resolve(turnedAway(stall.refusal, Date.now() - stall.since, reason));
      return () => undefined;
    }

    const queue = existing ?? new Queue();
    const place = queue.push(waiter);
    this.#waiting++;
    if (existing === undefined) {
      this.#queues.set(key, queue);
      void this.#serve(key, queue);
    }
    return () => {
      const wasFirst = queue.first === place;
      if (this.#remove(queue, place) && wasFirst) queue.stall?.wake();
    };
  }

  async #serve(key: string, queue: Queue): Promise<void> {
    let room = 0;
    while (queue.first !== undefined) {
      const group = frontOf(queue.first, room);
      const startMs = performance.now();
      let decisions: Decision[];
      try {
        const asked = mapAll(group, ({ item }) => this.store.apply('consume', withDeadline(item)));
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
      }
      if (refusal !== undefined) await this.#sleep(queue, refusal);
    }
    this.#queues.delete(key);
  }

  async #sleep(queue: Queue, refusal: Decision): Promise<void> {
    const since = Date.now();
    const waitMs = knownWaitMs(refusal);
    const turnAt = since + waitMs;
    const turnAway = (place: Place<Waiter>, reason?: 'queue-full'): void => {
      if (this.#remove(queue, place)) place.item.resolve(turnedAway(refusal, 0, reason));
    };
    for (const place of queue.dueBefore(turnAt)) turnAway(place);
    // Those who joined while the store was answering only now turn out to be waiting.
    while (this.#waiting > this.maxQueue && queue.last !== undefined) turnAway(queue.last, 'queue-full');
    if (queue.first === undefined) return;
    await new Promise<void>((resolve) => {
      queue.stall = { refusal, since, turnAt, wake: alarm(waitMs || POLL_MS, resolve) };
    });
    queue.stall = undefined;
  }

  #remove(queue: Queue, place: Place<Waiter>): boolean {
    const removed = queue.remove(place);
    if (removed) this.#waiting--;
    return removed;
  }

  /** For a caller who left after being admitted. */
  #giveBack(decision: Decision): void {
    const charges = decision.limits.flatMap((part) =>
      part.charge.limit.sketch ? [] : (part.redeem() ?? []),
    );
    if (charges.length > 0) Promise.resolve(this.store.apply('refund', charges)).catch(() => undefined);
  }
}

function queueKey(charges: readonly Charge[]): string {
  return charges.length === 1 ? charges[0]!.key : JSON.stringify(charges.map((charge) => charge.key));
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

function withDeadline({ charges, deadline, queueing }: Waiter): Charge[] {
  const leftMs = Math.max(0, deadline - Date.now());
  return charges.map(({ limit, key, cost, options }) => {
    const maxWaitMs = queueing === 'none' && !limit.algorithm.paced ? 0 : leftMs;
    return { limit, key, cost, options: { ...options, maxWaitMs } };
  });
}

/** The wait that time alone imposes. Nobody knows when a slot will be freed. */
function knownWaitMs(refusal: Decision): number {
  const forSlot = (part: Decision): boolean =>
    part.reason === 'limit' && part.charge.limit.algorithm.holdsSlots;
  return Math.max(...refusal.limits.map((part) => (forSlot(part) ? 0 : part.retryAfterMs)));
}

function worthWaiting({ deadline, queueing }: Waiter, refusal: Decision): boolean {
  if (queueing === 'none' || refusal.reason === 'never-fits' || refusal.reason === 'unavailable')
    return false;
  for (const { allowed, charge, lockoutMs } of refusal.limits) {
    if (lockoutMs !== undefined || (queueing === 'unless-paced' && !allowed && charge.limit.algorithm.paced))
      return false;
  }
  return Date.now() + knownWaitMs(refusal) <= deadline;
}

/** A refusal for someone behind the waiter who got `refusal`, `ageMs` ago. */
function turnedAway(refusal: Decision, ageMs: number, reason?: 'queue-full'): Outcome {
  return {
    decision: Decision.combine(refusal.limits.map((part) => part.aged(ageMs, reason))),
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
