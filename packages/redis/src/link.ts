import { randomInt } from 'node:crypto';
import { monotonicMs, type Batch, type Decision, type Link, type Op } from 'sluicegate/internal';
import { CallWriter, type Call } from './call';
import { explained, isCrossSlot, isNoScript, isTryAgain } from './causes';
import { clearRoot } from './clear';
import type { Connection } from './connection';
import { markerOf } from './format';
import { Migration, type Migrated } from './migration';
import { Reply } from './reply';
import { SCRIPT, SCRIPT_SHA } from './script';
import { ServerClock } from './server-clock';
import type { Holder } from './terms';

/** Someone who waits to hear of a batch. */
interface Resolvers<T> {
  resolve(value: T): void;
  reject(error: unknown): void;
}

/** Has ops decided by other links, because the server has proved to be a Cluster. */
type Reroute = (ops: readonly Op[]) => Promise<readonly Decision[]>;

/** A batch that has been sent, and not yet forgotten. */
interface Flight {
  readonly batch: Batch;
  readonly id: number;
  /** The key that holds its reply in Redis. No other batch uses it until this one is forgotten. */
  readonly marker: string;
  readonly sender: Resolvers<readonly Decision[]>;
  inquirers: Resolvers<readonly Decision[] | undefined>[] | undefined;
  /** When it was last sent, by `monotonicMs`, and its deadline then, by Redis's clock. */
  sentAt: number;
  deadline: number;
  /** Its decisions, if it has been handed to other links. */
  rerouted?: Promise<readonly Decision[]>;
  /** What became of it, if it has gone in pieces because its slot is migrating. */
  migrated?: Promise<Migrated>;
}

/** Runs batches on one server or Cluster slot, each at most once, however often the client sends it. */
export class RedisLink implements Link {
  readonly maxBatches = 64;
  readonly #writer: CallWriter;
  readonly #migration: Migration;
  readonly #clock = new ServerClock();
  readonly #flights: Flight[] = [];
  readonly #freeMarkers: string[] = [];
  /** The script makes epochs from ids, so each process starts at its own. */
  #lastId = randomInt(2 ** 40);
  #hasOldLogs = false;

  /** `root` is what all its keys begin with. A `testClock` replaces Redis's for all but deadlines. */
  constructor(
    private readonly connection: Connection,
    private readonly root: string,
    private readonly holder: Holder,
    private readonly testClock?: () => number,
    private readonly reroute?: Reroute,
  ) {
    this.#writer = new CallWriter(root, holder);
    this.#migration = new Migration(connection, root, holder);
  }

  node(): string {
    return this.connection.nodeOf(this.root);
  }

  state(): 'ready' | 'connecting' | 'closed' {
    return this.connection.ready() ? 'ready' : this.connection.closed() ? 'closed' : 'connecting';
  }

  opening(): boolean {
    return this.connection.opening();
  }

  send(batch: Batch): Promise<readonly Decision[]> {
    return new Promise((resolve, reject) => {
      const marker = this.#freeMarkers.pop() ?? markerOf(this.root, this.holder.owner, this.#flights.length);
      const sender = { resolve, reject };
      const flight = {
        batch,
        id: ++this.#lastId,
        marker,
        sender,
        inquirers: undefined,
        sentAt: 0,
        deadline: 0,
      };
      this.#flights.push(flight);
      if (this.#migration.isUnderWay) this.#runInPieces(flight);
      else this.#run(flight, 'evalsha');
    });
  }

  inquire(batch: Batch): Promise<readonly (Decision | undefined)[] | undefined> {
    const flight = this.#flights.find((each) => each.batch === batch);
    if (flight === undefined) return Promise.resolve(undefined);
    if (flight.migrated) return flight.migrated.then(({ decisions }) => decisions);
    return new Promise((resolve, reject) => {
      (flight.inquirers ??= []).push({ resolve, reject });
      this.#call('evalsha', this.#writer.cancel(flight))
        .catch((error: unknown) => {
          if (isNoScript(error)) return this.#call('eval', this.#writer.cancel(flight));
          throw error;
        })
        .then(this.#receive)
        .catch((error: unknown) => (isCrossSlot(error) ? resolve(flight.rerouted) : reject(error)));
    });
  }

  forget(batch: Batch): void {
    const index = this.#flights.findIndex((each) => each.batch === batch);
    if (index !== -1) this.#freeMarkers.push(this.#flights.splice(index, 1)[0]!.marker);
  }

  clear(): Promise<void> {
    return clearRoot(this.connection, this.root);
  }

  /** Until Redis's time is known, a call is late by design, and its reply tells the time. */
  #run(flight: Flight, command: 'eval' | 'evalsha', delayMs = 0): void {
    const { batch, id, marker } = flight;
    const { known } = this.#clock;
    flight.sentAt = monotonicMs();
    const aboutNow = known ? this.#clock.at(flight.sentAt) : 0;
    const deadline = (flight.deadline = known ? aboutNow + delayMs + batch.leftMs() : 0);
    const testNow = this.testClock && Math.floor(this.testClock());
    const envelope = { id, marker, deadline, aboutNow, testNow, withOldKeys: this.#hasOldLogs };
    this.#call(command, this.#writer.run(known ? batch.ops : [], envelope))
      .then(this.#receive)
      .catch((error: unknown) => {
        if (command === 'evalsha' && isNoScript(error)) this.#runAgain(flight, 'eval', delayMs);
        else if (this.connection.cluster && isTryAgain(error) && this.#isAwaited(flight)) {
          batch.prolong();
          this.#runInPieces(flight);
        } else if (this.reroute && isCrossSlot(error) && this.#isAwaited(flight)) {
          batch.prolong();
          flight.rerouted = this.reroute(batch.ops);
          flight.rerouted.then(flight.sender.resolve, flight.sender.reject);
        } else flight.sender.reject(explained(error));
      });
  }

  /** Redis has answered, though not with decisions, so the wait for it starts again, unless it is over. */
  #runAgain(flight: Flight, command: 'eval' | 'evalsha', delayMs: number): void {
    if (!this.#isAwaited(flight)) return flight.sender.reject(new Error('Redis answered too late'));
    flight.batch.prolong();
    try {
      this.#run(flight, command, delayMs);
    } catch (error) {
      flight.sender.reject(error);
    }
  }

  #runInPieces(flight: Flight): void {
    flight.migrated = this.#migration.run(flight.batch);
    flight.migrated.then(({ decisions, errors }) => {
      if (errors.length > 0) flight.sender.reject(errors[0]);
      else flight.sender.resolve(decisions as Decision[]);
    }, flight.sender.reject);
  }

  #isAwaited(flight: Flight): boolean {
    return flight.inquirers === undefined && flight.batch.leftMs() > 0 && this.#flights.includes(flight);
  }

  #call(command: 'eval' | 'evalsha', { keys, args }: Call): Promise<Buffer> {
    return this.connection.run(command, command === 'eval' ? SCRIPT : SCRIPT_SHA, keys, args);
  }

  readonly #receive = (bytes: Buffer): void => {
    const reply = new Reply(bytes);
    // By the id in the reply: a client that has lost a reply gives each later one to the wrong caller.
    const flight = this.#flights.find(({ id }) => id === reply.id);
    if (flight === undefined) return;
    const { batch, sender, inquirers, sentAt } = flight;
    if (inquirers === undefined) {
      this.#clock.learn(reply.wallMs, sentAt);
      this.#hasOldLogs = reply.hasOldLogs;
    }
    if (reply.status === 'ran') {
      const decisions = reply.decisions(batch.ops);
      sender.resolve(decisions);
      inquirers?.forEach(({ resolve }) => resolve(decisions));
    } else {
      if (reply.status === 'cancelled') inquirers?.forEach(({ resolve }) => resolve(undefined));
      // A batch is late if we misjudged Redis's time, or stalled. The next deadline allows for the same delay.
      this.#runAgain(flight, 'evalsha', reply.wallMs - this.#clock.at(sentAt));
    }
  };
}
