import type { Decision } from '../../engine/decision';
import type { Op } from '../../engine/op';
import { asError, type Carrier, type Recipient, type Request } from './carrier';
import { Pacing } from './pacing';
import { OVERLOADED, type Batch, type Link } from './remote';
import { monotonicMs, nextTick, setImmediate } from './time';
import type { Watchdog } from './watchdog';

/** What the dispatchers of one store share. */
export interface DispatchSettings {
  readonly watchdog: Watchdog;
  readonly maxQueue: number;
  /** The store's clock, if that is not `monotonicMs`. */
  readonly clock: (() => number) | undefined;
}

class Parcel implements Batch {
  readonly ops: Op[] = [];
  readonly requests: Request[] = [];
  /** How many charges it has. */
  size = 0;
  /** When the wait for its answer began, by the watchdog's time. */
  since: number;
  /** When it was last sent, by `monotonicMs`. */
  sentAt = 0;
  /** Set on a probe. */
  succeeded: (() => void) | undefined;

  constructor(private readonly watchdog: Watchdog) {
    this.since = watchdog.now;
  }

  leftMs(): number {
    return this.watchdog.leftMs(this.since);
  }

  prolong(): void {
    this.since = this.watchdog.now;
    this.sentAt = monotonicMs();
  }
}

/** The carrier for a link that answers later. It gathers requests into batches, and times them out. */
export class Dispatcher implements Carrier {
  replies = 0;
  /** Oldest first. All but the last are full. */
  #waiting: Parcel[] = [];
  #queued = 0;
  readonly #flying: Parcel[] = [];
  readonly #pacing: Pacing;
  #flushIsDue = false;
  #wasAlone = false;
  #answeredAt = 0;

  constructor(
    private readonly link: Link,
    private readonly recipient: Recipient,
    private readonly settings: DispatchSettings,
  ) {
    this.#pacing = new Pacing(link.maxBatches);
  }

  ready(): boolean {
    return this.link.state() === 'ready';
  }

  submit(request: Request): void {
    const { op } = request;
    let parcel = this.#waiting[this.#waiting.length - 1];
    if (parcel !== undefined && this.#isOverloaded(op)) return this.recipient.failed(request, OVERLOADED);
    if (parcel === undefined || this.#pacing.isFull(parcel.size)) parcel = this.#open();
    parcel.ops.push(op);
    parcel.requests.push(request);
    parcel.size += op.charges.length;
    this.#queued++;
    if (this.#pacing.isFull(parcel.size)) this.#flush(false);
    if (this.#waiting.length > 0) this.#flushSoon();
  }

  /** A probe does not wait its turn: earlier ones may be lost on a connection that works again. */
  probe(succeeded: () => void): void {
    const parcel = new Parcel(this.settings.watchdog);
    parcel.succeeded = succeeded;
    this.settings.watchdog.watch(this);
    if (this.#pacing.batches < this.link.maxBatches) this.#send(parcel);
  }

  abandon(error: Error): void {
    const flying = [...this.#flying];
    const waiting = this.#waiting;
    this.#waiting = [];
    this.#queued = 0;
    for (const parcel of flying) this.#land(parcel);
    for (const parcel of [...flying, ...waiting]) this.#fail(parcel, error);
  }

  /** For the watchdog. Returns whether anything is still undecided. */
  check(): boolean {
    this.#flush(true);
    const { watchdog } = this.settings;
    const sent = this.#flying[0];
    const oldest = sent ?? this.#waiting[0];
    if (oldest === undefined) return false;
    const leftMs = watchdog.leftMs(sent ? sent.since : Math.max(oldest.since, this.#answeredAt));
    if (this.link.state() === 'closed') this.recipient.broke(new Error('The client is closed'));
    else if (leftMs > 0) return true;
    else
      this.recipient.broke(new Error(`No ${sent ? 'answer' : 'connection'} within ${watchdog.timeoutMs} ms`));
    return this.#flying.length + this.#waiting.length > 0;
  }

  #open(): Parcel {
    const { watchdog } = this.settings;
    const parcel = new Parcel(watchdog);
    if (this.#waiting.push(parcel) === 1) watchdog.watch(this);
    return parcel;
  }

  /** A slow queue turns away only new requests: a lost renewal would free slots that are in use. */
  #isOverloaded(op: Op): boolean {
    if (this.#queued >= this.settings.maxQueue) return true;
    return (
      this.#waiting.length > 1 && op.kind === 'consume' && this.#waiting[0]!.leftMs() <= 0 && this.ready()
    );
  }

  #flushSoon(): void {
    if (this.#flushIsDue || !this.#pacing.allows(false)) return;
    this.#flushIsDue = true;
    // Where requests have been coming one at a time, there is no company worth waiting for.
    if (this.#wasAlone && this.#pacing.batches === 0) nextTick(this.#endOfTurn);
    else setImmediate(this.#endOfTurn);
  }

  readonly #endOfTurn = (): void => {
    this.#flushIsDue = false;
    this.#flush(true);
  };

  #flush(smallToo: boolean): void {
    while (this.#waiting.length > 0) {
      const parcel = this.#waiting[0]!;
      const full = this.#waiting.length > 1 || this.#pacing.isFull(parcel.size);
      if (!(full || smallToo) || !this.#pacing.allows(full) || !this.ready()) return;
      this.#waiting.shift();
      this.#queued -= parcel.requests.length;
      this.#wasAlone = this.#pacing.batches === 0 && parcel.requests.length === 1;
      // Time spent behind other batches, while the database was answering those, is no sign of an outage.
      parcel.since = Math.max(parcel.since, this.#answeredAt);
      this.#send(parcel);
    }
  }

  #send(parcel: Parcel): void {
    this.#flying.push(parcel);
    this.#pacing.sent(parcel.size);
    parcel.sentAt = monotonicMs();
    const askedAt = this.settings.clock?.() ?? parcel.sentAt;
    let answer: Promise<readonly Decision[]>;
    try {
      answer = this.link.send(parcel);
    } catch (error) {
      answer = Promise.reject(error);
    }
    answer.then(
      (decisions) => this.#answered(parcel, decisions, askedAt),
      (error: unknown) => this.#rejected(parcel, asError(error)),
    );
  }

  #answered(parcel: Parcel, decisions: readonly Decision[], askedAt: number): void {
    this.replies++;
    if (!this.#land(parcel)) return;
    this.#answeredAt = this.settings.watchdog.now;
    this.#pacing.timed(parcel.sentAt, monotonicMs());
    const { requests } = parcel;
    for (let i = 0; i < requests.length; i++) this.recipient.answered(requests[i]!, decisions[i]!, askedAt);
    parcel.succeeded?.();
    if (this.#waiting.length === 0) return;
    this.#flush(false);
    this.#flushSoon();
  }

  #rejected(parcel: Parcel, error: Error): void {
    this.replies++;
    if (!this.#flying.includes(parcel)) return;
    if (error !== OVERLOADED) return this.recipient.broke(error);
    this.#land(parcel);
    this.#fail(parcel, error);
  }

  /** Returns false if it had been given up on. */
  #land(parcel: Parcel): boolean {
    const index = this.#flying.indexOf(parcel);
    if (index === -1) return false;
    if (index === 0) this.#flying.shift();
    else this.#flying.splice(index, 1);
    this.#pacing.landed(parcel.size);
    this.link.forget?.(parcel);
    return true;
  }

  #fail({ requests }: Parcel, error: Error): void {
    for (const request of requests) this.recipient.failed(request, error);
  }
}
