import type { Decision } from '../../engine/decision';
import type { Op } from '../../engine/op';
import { asError, type Carrier, type Recipient, type Request } from './carrier';
import { FairQueue } from './fair-queue';
import { Doubts } from './doubts';
import { Pacing } from './pacing';
import { OVERLOADED, type Batch, type Link } from './remote';
import { monotonicMs, setImmediate } from './time';
import type { Watchdog } from './watchdog';

/** Up to this many waiting requests go in the order in which they came. Beyond it, keys take turns. */
const FIRST_COME = 512;
/**
 * How far changes, such as refunds and resets, may overfill the queue. One that is turned away must go later
 * anyway.
 */
const RESERVE = 100_000;
const SETTLED = Promise.resolve();
const SEE_CLIENT = `The client's "error" events give the cause`;

/** What the dispatchers of one store share. */
export interface DispatchSettings {
  readonly watchdog: Watchdog;
  /** How long a link's first connection may take, if that is longer than the timeout. */
  readonly firstConnectionMs: number;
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
  /** Set only on a probe: what to call when it gets through. */
  succeeded: (() => void) | undefined;

  constructor(
    private readonly watchdog: Watchdog,
    private readonly fairQueue: FairQueue,
  ) {
    this.since = watchdog.now;
  }

  leftMs(): number {
    return this.watchdog.leftMs(this.since);
  }

  prolong(): void {
    this.since = this.watchdog.now;
    this.sentAt = monotonicMs();
    this.fairQueue.prolong();
  }
}

/** The carrier for a link that answers later. It gathers requests into batches, and times them out. */
export class Dispatcher implements Carrier {
  #replies = 0;
  /** Oldest first. All but the last are full. */
  #waiting: Parcel[] = [];
  #queued = 0;
  /** The requests that wait behind the parcels. It is empty whenever `#waiting` is. */
  readonly #fairQueue: FairQueue;
  readonly #firstCome: number;
  readonly #flying: Parcel[] = [];
  readonly #doubts: Doubts;
  readonly #pacing: Pacing;
  #flushIsDue = false;
  #wasAlone = false;
  #answeredAt = 0;
  #firstCheckedAt: number | undefined;

  constructor(
    private readonly link: Link,
    private readonly recipient: Recipient,
    private readonly settings: DispatchSettings,
  ) {
    this.#pacing = new Pacing(link.maxBatches);
    this.#fairQueue = new FairQueue(settings.watchdog);
    this.#firstCome = Math.min(FIRST_COME, Math.ceil(settings.maxQueue / 2));
    this.#doubts = new Doubts(link, recipient, settings.clock ?? monotonicMs);
  }

  get replies(): number {
    return this.#replies + this.#doubts.replies;
  }

  ready(): boolean {
    return this.link.state() === 'ready';
  }

  submit(request: Request): void {
    if ((this.#queued >= this.#firstCome || this.#fairQueue.size > 0) && this.#holdBack(request)) return;
    if (this.#pacing.isFull(this.#pack(request).size)) this.#flush(false);
    if (this.#waiting.length > 0) this.#flushSoon();
  }

  /** A probe does not wait its turn: earlier ones may be lost on a connection that works again. */
  probe(succeeded: () => void): void {
    this.#doubts.trace(() => {
      const parcel = new Parcel(this.settings.watchdog, this.#fairQueue);
      parcel.succeeded = () => {
        // The timeout of one that was lost would look like a new outage.
        for (const other of this.#flying.filter((each) => each.succeeded)) this.#finish(other);
        succeeded();
      };
      this.settings.watchdog.watch(this);
      if (this.#pacing.batches < this.link.maxBatches) this.#send(parcel);
    });
  }

  abandon(error: Error): void {
    const unsent = [...this.#waiting.flatMap((parcel) => parcel.requests), ...this.#fairQueue.takeAll()];
    this.#waiting = [];
    this.#queued = 0;
    for (const parcel of [...this.#flying]) {
      const inDoubt = parcel.ops.some((op) => op.kind !== 'peek');
      if (inDoubt) {
        this.#land(parcel);
        this.#doubts.add(parcel);
      } else this.#finish(parcel);
      for (const request of parcel.requests) this.recipient.failed(request, error, inDoubt);
    }
    for (const request of unsent) this.recipient.failed(request, error);
  }

  /** For the watchdog. Returns whether anything is still undecided. */
  check(): boolean {
    this.#allowForOpening();
    this.#flush(true);
    const { watchdog } = this.settings;
    const sent = this.#flying[0];
    const oldest = sent ?? this.#waiting[0];
    if (oldest === undefined) return false;
    const leftMs = watchdog.leftMs(sent ? sent.since : Math.max(oldest.since, this.#answeredAt));
    if (this.link.state() === 'closed')
      this.recipient.broke(new Error(`The client is closed. ${SEE_CLIENT}`));
    else if (leftMs > 0) return true;
    else this.recipient.broke(this.#timedOut(sent !== undefined));
    return this.#flying.length + this.#waiting.length > 0;
  }

  /** Keeps starting every wait again while the first connection is being made, until its time is nearly up. */
  #allowForOpening(): void {
    const { watchdog, firstConnectionMs } = this.settings;
    this.#firstCheckedAt ??= watchdog.now;
    if (watchdog.now - this.#firstCheckedAt >= firstConnectionMs - watchdog.timeoutMs) return;
    if (!this.link.opening?.()) return;
    for (const parcel of [...this.#flying, ...this.#waiting]) parcel.prolong();
  }

  #timedOut(wasSent: boolean): Error {
    const { watchdog, firstConnectionMs } = this.settings;
    const opening = this.link.opening?.() ?? false;
    const waitedMs = Math.max(watchdog.timeoutMs, opening ? firstConnectionMs : 0);
    if (wasSent && !opening) return new Error(`No answer within ${waitedMs} ms`);
    return new Error(`No connection within ${waitedMs} ms. ${SEE_CLIENT}`);
  }

  /** Adds a request to the last parcel, or to a new one, and returns that. */
  #pack(request: Request): Parcel {
    const { op } = request;
    let parcel = this.#waiting[this.#waiting.length - 1];
    if (parcel === undefined || this.#pacing.isFull(parcel.size)) parcel = this.#open();
    parcel.ops.push(op);
    parcel.requests.push(request);
    parcel.size += op.charges.length;
    this.#queued++;
    return parcel;
  }

  #open(): Parcel {
    const { watchdog } = this.settings;
    const parcel = new Parcel(watchdog, this.#fairQueue);
    if (this.#waiting.push(parcel) === 1) watchdog.watch(this);
    return parcel;
  }

  /**
   * For when the queue is long: puts a request in the fair queue, or turns it away. Returns false for a change, which
   * goes ahead and keeps its order: a late renewal would free slots that are in use.
   */
  #holdBack(request: Request): boolean {
    const { op } = request;
    const room = this.settings.maxQueue - this.#queued - this.#fairQueue.size;
    let shed: Request | undefined = request;
    if (op.kind !== 'consume' && op.kind !== 'peek') {
      if (room + RESERVE > 0) return false;
    } else if (op.kind === 'peek' || !this.#fairQueue.isTooSlowFor(op) || !this.ready()) {
      shed = room > 0 ? void this.#fairQueue.add(request) : this.#fairQueue.displace(request);
    }
    if (shed !== undefined) this.recipient.failed(shed, OVERLOADED);
    return true;
  }

  /** Makes the next parcel of those whose turn it is. What has queued behind a key's refusal is not sent. */
  #packFromFairQueue(): void {
    while (this.#fairQueue.size > 0) {
      const request = this.#fairQueue.take();
      if (!this.recipient.answerFromMemory(request) && this.#pacing.isFull(this.#pack(request).size)) return;
    }
  }

  #flushSoon(): void {
    if (this.#flushIsDue || !this.#pacing.allows(false)) return;
    this.#flushIsDue = true;
    // Where requests have been coming one at a time, there is no company worth waiting for.
    if (this.#wasAlone && this.#pacing.batches === 0) void SETTLED.then(this.#endOfTurn);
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
      if (this.#fairQueue.size > 0 && this.#waiting.length === 0) this.#packFromFairQueue();
    }
  }

  #send(parcel: Parcel): void {
    this.#flying.push(parcel);
    parcel.sentAt = monotonicMs();
    this.#pacing.sent(parcel.size, parcel.sentAt);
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
    this.#replies++;
    if (!this.#finish(parcel)) return void this.#doubts.settle(parcel, decisions);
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
    this.#replies++;
    if (!this.#flying.includes(parcel)) return;
    if (error !== OVERLOADED) return this.recipient.broke(error);
    this.#finish(parcel);
    for (const request of parcel.requests) this.recipient.failed(request, error);
  }

  /** Lands a parcel of which nothing more will be asked. Returns false if it had been given up on. */
  #finish(parcel: Parcel): boolean {
    if (!this.#land(parcel)) return false;
    this.link.forget?.(parcel);
    return true;
  }

  #land(parcel: Parcel): boolean {
    const index = this.#flying.indexOf(parcel);
    if (index === -1) return false;
    if (index === 0) this.#flying.shift();
    else this.#flying.splice(index, 1);
    this.#pacing.landed(parcel.size);
    return true;
  }
}
