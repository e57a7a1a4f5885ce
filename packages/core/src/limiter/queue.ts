import { aged, Decision } from '../engine/decision';
import { alarm } from './alarm';
import { Line, type Place } from './line';
import type { Seats } from './seats';
import { costOf, goesBefore, hasMoreRoom, type Outcome, type Waiter } from './waiter';

/** The most waiters that are tried together. */
export const MAX_GROUP = 256;

/** Those who wait for the same keys, by priority and then by arrival. */
export class Queue {
  readonly #line = new Line<Waiter>();
  /** The latest to join with each priority, once there are several: where to start looking for the next one's place. */
  #latest: Map<number, Place<Waiter>> | undefined;
  /** Those who joined while the store was answering, and may yet be admitted without a wait. */
  #standing: Place<Waiter>[] = [];
  #lastSeated: Place<Waiter> | undefined;
  /** The last refusal that the first waiter got, and when. It stands for those who are turned away behind it. */
  #refusal: { decision: Decision; at: number; turnAt: number } | undefined;
  #sleep: { wakeAt: number; wake: () => void } | undefined;
  /** Something has changed since the store was last asked, so its answer is no reason to sleep. */
  #stirred = false;

  constructor(private readonly seats: Seats<Queue>) {}

  get first(): Waiter | undefined {
    return this.#line.first?.item;
  }

  get size(): number {
    return this.#line.size;
  }

  get hasWaited(): boolean {
    return this.#refusal !== undefined;
  }

  /** Takes a waiter in, or turns it away if it is known to have no chance. */
  join(waiter: Waiter): void {
    const previous = this.#placeBefore(waiter);
    const refusal = this.#refusal;
    const mayFit = previous === undefined || (refusal !== undefined && hasMoreRoom(waiter, refusal.decision));
    const asleep = this.#sleep !== undefined && !mayFit;
    if (asleep && (waiter.deadline < refusal!.turnAt || waiter.queueing === 'none'))
      return waiter.resolve(this.#turnedAway());

    const place = this.#line.insertAfter(previous, waiter);
    if (place.next !== undefined) this.#latest ??= new Map();
    this.#latest?.set(waiter.priority, place);
    waiter.seated = false;
    waiter.leave = () => {
      const wasFirst = this.#line.first === place;
      if (this.remove(place) && wasFirst) this.wake();
    };
    if (!asleep) this.#standing.push(place);
    else if (this.#seat(place) && waiter.deadline < this.#sleep!.wakeAt) this.wake();
    if (mayFit) this.stir();
  }

  /** Who asks the store next: the first waiter, and those behind it of equal cost for whom there is `room`. */
  takeFront(room: number): Place<Waiter>[] {
    this.#stirred = false;
    if (this.#standing.length > 2 * this.size)
      this.#standing = this.#standing.filter((place) => place.present);
    const first = this.#line.first!;
    const cost = costOf(first.item);
    const most = Math.min(MAX_GROUP, Math.floor(room / cost));
    const group = [first];
    for (let next = first.next; next && group.length < most && costOf(next.item) === cost; next = next.next) {
      group.push(next);
    }
    return group;
  }

  /** Returns false if it had left already. */
  remove(place: Place<Waiter>): boolean {
    if (!place.present) return false;
    const { priority, seated } = place.item;
    if (this.#latest?.get(priority) === place) this.#latest.delete(priority);
    if (this.#lastSeated === place) {
      do this.#lastSeated = this.#lastSeated.previous;
      while (this.#lastSeated?.item.seated === false);
    }
    if (seated) this.seats.vacate(this);
    return this.#line.remove(place);
  }

  /** The first waiter must wait at least `waitMs`. Turns away those who cannot, and seats the rest. */
  refused(decision: Decision, waitMs: number): void {
    const at = Date.now();
    const turnAt = at + Math.max(1, waitMs);
    this.#refusal = { decision, at, turnAt };
    for (const place of this.#line.dueBefore(turnAt)) this.#turnAway(place);
    for (const place of this.#standing.splice(0)) if (place.present) this.#seat(place);
  }

  /** Ends after `delayMs`, at the first deadline, or when woken. */
  async sleep(delayMs: number): Promise<void> {
    if (this.#stirred) return;
    const now = Date.now();
    const wakeAt = Math.min(now + delayMs, this.#line.earliest);
    await new Promise<void>((resolve) => {
      const cancel = alarm(wakeAt - now, resolve);
      this.#sleep = { wakeAt, wake: () => (cancel(), resolve()) };
    });
    this.#sleep = undefined;
  }

  wake(): void {
    this.#sleep?.wake();
  }

  /** Makes it ask the store again, even if it is asking now. */
  stir(): void {
    this.#stirred = true;
    this.wake();
  }

  #placeBefore(waiter: Waiter): Place<Waiter> | undefined {
    const { first, last } = this.#line;
    if (last === undefined || goesBefore(last.item, waiter)) return last;
    const latest = this.#latest?.get(waiter.priority);
    let next = latest !== undefined && goesBefore(latest.item, waiter) ? latest : first!;
    while (goesBefore(next.item, waiter)) next = next.next!;
    return next.previous;
  }

  /** When all seats are taken, the last of a longer queue gives one up, or else the last of this one. */
  #seat(place: Place<Waiter>): boolean {
    const waiter = place.item;
    const donor = this.seats.donorFor(this);
    if (donor !== undefined) donor.#turnAway(donor.#lastSeated!, 'queue-full');
    waiter.seated = this.seats.take(this);
    const last = this.#lastSeated;
    if (last === undefined || goesBefore(last.item, waiter)) {
      if (waiter.seated) this.#lastSeated = place;
      else this.#turnAway(place, 'queue-full');
    } else if (!waiter.seated) {
      this.#turnAway(last, 'queue-full');
      return this.#seat(place);
    }
    return waiter.seated;
  }

  #turnAway(place: Place<Waiter>, reason?: 'queue-full'): void {
    if (this.remove(place)) place.item.resolve(this.#turnedAway(reason));
  }

  #turnedAway(reason?: 'queue-full'): Outcome {
    const { decision, at } = this.#refusal!;
    const ageMs = Math.max(0, Date.now() - at);
    return {
      decision: Decision.combine(decision.limits.map((part) => aged(part, ageMs, reason))),
      durationMs: 0,
    };
  }
}
