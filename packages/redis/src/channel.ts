import { OVERLOADED, type Charge, type Decision } from 'sluicegate/internal';
import type { Connection } from './client';
import { SCRIPT, SCRIPT_SHA } from './script';
import { monotonicMs, nextTick, setImmediate } from './time';
import type { Watchdog } from './watchdog';
import { Call, MARKER_GRACE_MS, Reply, type Command } from './wire';

/**
 * A batch is full once it has as many charges as are in flight, within these bounds. With fewer, the cost of a
 * call would dominate. With more, Node and Redis would take turns instead of working at once.
 */
const LEAST_FULL = 32;
const MOST_FULL = 128;
/** About 10 ms of Redis's time. The rest of a burst waits here, where no deadline runs while Redis answers. */
const MAX_IN_FLIGHT = 2048;
/** Batches in flight. Each has a lane, whose marker in Redis keeps it from running twice. */
const LANES = 64;

/** What the channels of one store share. */
export interface Link {
  readonly connection: Connection;
  readonly watchdog: Watchdog;
  readonly maxQueue: number;
  /** Tells this store from all others on the same Redis. */
  readonly owner: number;
  readonly leaseMs: number;
  readonly clock: (() => number) | undefined;
}

interface Pending {
  readonly charges: readonly Charge[];
  readonly resolve: (decision: Decision) => void;
  readonly reject: (error: Error) => void;
}

class Batch extends Call {
  readonly requests: Pending[] = [];
  id = 0;
  /** When it was last sent, by `monotonicMs`, and in which of the client's sessions. */
  sentAt = 0;
  session: unknown;
  /** False if it was sent only to learn Redis's time. */
  mayRun = false;

  /** `since` is the watchdog's time at which the wait began. */
  constructor(
    public since: number,
    clockKey: string,
  ) {
    super(clockKey);
  }
}

/** Carries requests to one server or Cluster slot: a batch each turn of the event loop, run at most once. */
export class Channel {
  /** How many replies and errors have come, in time or not. */
  replies = 0;
  #waiting: Batch[] = [];
  #queued = 0;
  #inFlight = 0;
  #wasAlone = false;
  readonly #flying = new Map<number, Batch>();
  readonly #freeLanes: string[];
  readonly #clockKey: string;
  #lastId = 0;
  #flushing = false;
  #answeredAt = 0;
  /** Redis's clock less `monotonicMs`, or a little under. Until it is known, every batch is late, and its reply tells. */
  #offsetMs = -Infinity;

  /** `onFailure` hears of each error or timeout, and is expected to call `abandon`. */
  constructor(
    readonly stem: string,
    private readonly link: Link,
    private readonly onFailure: (error: Error) => void,
  ) {
    const markers = `${stem}@batch:${link.owner.toString(36)}:`;
    this.#freeLanes = Array.from({ length: LANES }, (_, lane) => markers + String(LANES - lane));
    this.#clockKey = `${stem}@clock`;
  }

  /** With no charges it only shows that Redis takes writes, and the answer is no decision. */
  submit(action: Command, charges: readonly Charge[]): Promise<Decision> {
    const { watchdog } = this.link;
    const waiting = this.#waiting;
    let batch = waiting[waiting.length - 1];
    if (batch === undefined) watchdog.watch(this);
    else if (this.#isOverloaded(action)) return Promise.reject(OVERLOADED);
    const full = Math.max(LEAST_FULL, Math.min(MOST_FULL, this.#inFlight));
    if (batch === undefined || batch.size >= full) {
      waiting.push((batch = new Batch(watchdog.now, this.#clockKey)));
    }

    const { requests } = batch;
    batch.add(this.stem, action, charges);
    const decision = new Promise<Decision>((resolve, reject) => requests.push({ charges, resolve, reject }));
    this.#queued++;
    if (batch.size >= full) this.#flush();
    else if (!this.#flushing) {
      this.#flushing = true;
      // Where requests have been coming one at a time, there is no company worth waiting for.
      if (this.#inFlight === 0 && this.#wasAlone) nextTick(this.#endOfTurn);
      else setImmediate(this.#endOfTurn);
    }
    return decision;
  }

  /** Rejects all that is undecided. What was sent already may yet run, until its deadline. */
  abandon(error: Error): void {
    for (const batch of this.#waiting) for (const { reject } of batch.requests) reject(error);
    this.#waiting = [];
    this.#queued = 0;
    for (const batch of this.#flying.values()) for (const { reject } of this.#land(batch)) reject(error);
  }

  /** For the watchdog. Returns whether anything is still undecided. */
  check(): boolean {
    this.#flush();
    const [sent] = this.#flying.values();
    const oldest = sent ?? this.#waiting[0];
    const { watchdog, connection } = this.link;
    if (oldest === undefined) return false;
    const leftMs = watchdog.leftMs(sent ? sent.since : Math.max(oldest.since, this.#answeredAt));
    if (connection.closed()) this.onFailure(new Error('The client is closed'));
    else if (leftMs > 0) return true;
    else this.onFailure(new Error(`${sent ? 'No answer' : 'No connection'} within ${watchdog.timeoutMs} ms`));
    return false;
  }

  /** A slow queue turns away only new requests: a lost renewal would free slots that are in use. */
  #isOverloaded(action: Command): boolean {
    const { watchdog, maxQueue, connection } = this.link;
    if (this.#queued >= maxQueue) return true;
    return watchdog.leftMs(this.#waiting[0]!.since) <= 0 && action === 'consume' && connection.ready();
  }

  readonly #endOfTurn = (): void => {
    this.#flushing = false;
    this.#flush();
  };

  #flush(): void {
    while (this.#waiting.length > 0 && this.#freeLanes.length > 0 && this.#inFlight < MAX_IN_FLIGHT) {
      if (!this.link.connection.ready()) return;
      const batch = this.#waiting.shift()!;
      this.#queued -= batch.requests.length;
      this.#wasAlone = this.#inFlight === 0 && batch.requests.length === 1;
      this.#inFlight += batch.size;
      // Time spent behind other batches, while Redis was answering those, is no sign of an outage.
      batch.since = Math.max(batch.since, this.#answeredAt);
      batch.keys[0] = this.#freeLanes.pop()!;
      this.#flying.set((batch.id = ++this.#lastId), batch);
      this.#send(batch, 'evalsha');
    }
  }

  #send(batch: Batch, command: 'eval' | 'evalsha', offsetMs = this.#offsetMs): void {
    const { connection, watchdog, owner, leaseMs, clock } = this.link;
    const { id, keys } = batch;
    const sentAt = (batch.sentAt = monotonicMs());
    const mayRun = (batch.mayRun = offsetMs !== -Infinity);
    const aboutNow = mayRun ? sentAt + this.#offsetMs : 0;
    const deadline = mayRun ? sentAt + offsetMs + watchdog.leftMs(batch.since) : 0;
    const testNow = clock && Math.floor(clock());
    const input = batch.encode({ id, deadline, aboutNow, testNow, owner, leaseMs });
    batch.session = connection.session();
    connection
      .run(command, command === 'eval' ? SCRIPT : SCRIPT_SHA, keys, input)
      .then(this.#receive)
      .catch((error: Error) => {
        this.replies++;
        if (!this.#flying.has(id)) return;
        if (command === 'evalsha' && error.message.includes('NOSCRIPT'))
          this.#resend(batch, 'eval', offsetMs);
        else this.onFailure(error);
      });
  }

  /** Redis has answered, though not with decisions, so the wait for it starts again. */
  #resend(batch: Batch, command: 'eval' | 'evalsha', offsetMs: number): void {
    batch.since = this.#answeredAt = this.link.watchdog.now;
    this.#send(batch, command, offsetMs);
  }

  /** Whether a batch that came late may have run before that, and left a marker that has expired since. */
  #mayHaveRun({ mayRun, sentAt, session }: Batch): boolean {
    const sentOnce = session !== undefined && session === this.link.connection.session();
    return mayRun && !sentOnce && monotonicMs() - sentAt >= MARKER_GRACE_MS;
  }

  readonly #receive = (bytes: Buffer): void => {
    const reply = new Reply(bytes);
    // By the id in the reply: a client that has lost a reply gives each later one to the wrong caller.
    const batch = this.#flying.get(reply.id);
    this.replies++;
    if (batch === undefined) return;
    // Redis read its clock at some time between our sending and now.
    const mostOffsetMs = reply.wallMs - batch.sentAt;
    this.#offsetMs = Math.max(reply.wallMs - monotonicMs(), Math.min(this.#offsetMs, mostOffsetMs));
    // Late by a wrong offset, or by a stall on our side. The next deadline allows for the same again.
    if (!reply.ran && !this.#mayHaveRun(batch)) return this.#resend(batch, 'evalsha', mostOffsetMs);

    this.#answeredAt = this.link.watchdog.now;
    for (const { charges, resolve, reject } of this.#land(batch)) {
      if (!reply.ran) reject(OVERLOADED);
      else resolve(charges.length > 0 ? reply.next(charges) : undefined!);
    }
    if (!this.#flushing) this.#flush();
  };

  #land(batch: Batch): readonly Pending[] {
    this.#flying.delete(batch.id);
    this.#inFlight -= batch.size;
    this.#freeLanes.push(batch.keys[0]!);
    return batch.requests;
  }
}
