import type { Decision } from '../../engine/decision';
import type { Op } from '../../engine/op';
import type { Backlog, Change } from './backlog';
import type { Request } from './carrier';
import { setImmediate } from './time';

/** A round has this many changes, and as many more as were made during the last, so that it always gains. */
const ROUND = 1024;

/** A request that carries a change from the backlog, or puts a lease right. Only its round waits for it. */
interface Delivery extends Request {
  readonly change: Change | undefined;
  /** Called in place of `resolve`, if it fails. */
  readonly abandon: () => void;
}

export function isDelivery(request: Request): request is Delivery {
  return 'change' in request;
}

/** Sends a backlog to its database, a round at a time. */
export class CatchUp {
  /** Counts the link's failures. What was begun before one stops. */
  #failures = 0;
  #recovering = false;

  constructor(
    private readonly backlog: Backlog,
    private readonly submit: (delivery: Delivery) => void,
    /** Gives the ops that must be the last to go before an outage ends. */
    private readonly closing: () => Op[],
  ) {}

  /**
   * Ends an outage, by calling `done` as soon as all that is left is on its way, and so ahead of any new request.
   * The database must first have taken one round, or one that rejects them all would be up and down without end.
   */
  recover(done: () => void): void {
    if (this.#recovering) return;
    this.#recovering = true;
    const failures = this.#failures;
    let listed = this.backlog.listed;
    const round = (isFirst: boolean): void => {
      if (failures !== this.#failures) return;
      const count = ROUND + this.backlog.listed - listed;
      listed = this.backlog.listed;
      if (this.backlog.due > (isFirst ? 0 : count))
        return this.send(count, [], () => setImmediate(() => round(false)));
      this.send(count, this.closing());
      if (failures !== this.#failures) return;
      this.#recovering = false;
      done();
    };
    round(true);
  }

  /** Sends a round and then `more`, and calls `ended` when each has been answered or has failed. */
  send(count = ROUND, more: readonly Op[] = [], ended?: () => void): void {
    const failures = this.#failures;
    const round = [...this.backlog.take(count), ...more.map((op) => ({ op, change: undefined }))];
    let open = round.length + 1;
    const close = (): void => void (--open === 0 && ended?.());
    for (const { op, change } of round) {
      const resolve = (decision: Decision | 'never-ran'): void => {
        if (change !== undefined) this.backlog.settle(change, decision);
        close();
      };
      // A link that answers at once may have failed on the last, and would block on each of the rest.
      if (failures !== this.#failures) resolve('never-ran');
      else this.submit({ op, change, resolve, abandon: close });
    }
    close();
  }

  /** The link has failed. */
  stop(): void {
    this.#failures++;
    this.#recovering = false;
  }
}
