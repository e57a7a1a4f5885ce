import type { Decision } from '../engine/decision';
import type { Charge } from '../engine/op';
import { alarm } from './alarm';
import { Line, type Place } from './line';
import { goesBefore, slackMs, type Outcome, type Slack, type Waiter } from './waiter';

/** A key may be paused after its turns were given out, so the store is asked this often. */
const WATCH_MS = 250;

/** Timers are no more exact than this. */
const TURN_SLACK: Slack = { share: 1 / 50, leastMs: 10, mostMs: Infinity };

interface Turn {
  readonly outcome: Outcome;
  /** When it comes. */
  readonly deadline: number;
  waiter: Waiter;
  cancel: () => void;
}

/** What the turns need of their throttle. */
interface ThrottleHooks {
  isBlocked(charges: readonly Charge[]): Promise<boolean>;
  giveBack(decision: Decision): void;
  /** Puts a waiter who has lost its turn back in its queue. */
  rejoin(waiter: Waiter): void;
  /** No turns are left. */
  done(): void;
}

/** The turns that a leaky bucket has given to one queue's waiters, until they come. */
export class PacedTurns {
  readonly #line = new Line<Turn>();
  #stopWatching: (() => void) | undefined;

  constructor(
    readonly charges: readonly Charge[],
    private readonly host: ThrottleHooks,
  ) {}

  /** The new turn is the last. Its waiter moves up past those whom it goes before, if they can take a later one. */
  add(waiter: Waiter, outcome: Outcome): void {
    const { delayMs } = outcome.decision;
    const cancel = alarm(delayMs, () => this.#come(added));
    const added = this.#line.insertAfter(this.#line.last, {
      outcome,
      deadline: Date.now() + delayMs,
      waiter,
      cancel,
    });
    let place = added;
    while (
      place.previous !== undefined &&
      givesWay(place.previous.item.waiter, waiter, place.item.deadline)
    ) {
      this.#assign(place, place.previous.item.waiter);
      place = place.previous;
    }
    this.#assign(place, waiter);
    if (waiter.queueing === 'all') this.#watch();
  }

  /** Sends everyone back to the queue. */
  recall(): void {
    const waiters: Waiter[] = [];
    // Only a bucket's last turn can be given back.
    for (let place = this.#line.last; place !== undefined; place = this.#line.last) {
      waiters.push(place.item.waiter);
      this.#forfeit(place);
    }
    for (const waiter of waiters.reverse()) this.host.rejoin(waiter);
  }

  #assign(place: Place<Turn>, waiter: Waiter): void {
    place.item.waiter = waiter;
    waiter.leave = () => this.#forfeit(place);
  }

  /** After a stall several turns are due at once. Those who have missed theirs get new ones. */
  #come(place: Place<Turn>): void {
    const { waiter, outcome, deadline } = place.item;
    if (Date.now() - deadline <= slackMs(waiter, TURN_SLACK)) {
      this.#remove(place);
      waiter.resolve(outcome);
    } else {
      this.#forfeit(place);
      this.host.rejoin(waiter);
    }
  }

  #forfeit(place: Place<Turn>): void {
    if (!place.present) return;
    place.item.cancel();
    this.#remove(place);
    this.host.giveBack(place.item.outcome.decision);
  }

  #remove(place: Place<Turn>): void {
    this.#line.remove(place);
    if (this.#line.size > 0) return;
    this.#stopWatching?.();
    this.host.done();
  }

  #watch(): void {
    this.#stopWatching ??= alarm(WATCH_MS, () => {
      void this.host.isBlocked(this.charges).then((blocked) => {
        this.#stopWatching = undefined;
        if (blocked) this.recall();
        else if (this.#line.size > 0) this.#watch();
      });
    });
  }
}

/** Whether `holder` should let `other` have its turn, and take the one at `laterAt`. */
function givesWay(holder: Waiter, other: Waiter, laterAt: number): boolean {
  return (
    goesBefore(other, holder) &&
    holder.deadline >= laterAt &&
    holder.provisional === other.provisional &&
    holder.charges.every(({ cost }, i) => cost === other.charges[i]!.cost)
  );
}
