import { background } from '../../base/background';
import { markDegraded, type Decision } from '../../engine/decision';
import { holdsSlots, type Attempt, type Charge, type Op, type Refund } from '../../engine/op';
import { Backlog, type Change, type Room } from './backlog';
import { isLong } from './balances';
import { Breaker, type Switchboard } from './breaker';
import { DirectCarrier, type Carrier, type Fate, type Recipient, type Request } from './carrier';
import { CatchUp, isDelivery } from './catch-up';
import { Dispatcher, type DispatchSettings } from './dispatcher';
import type { Fallback } from './fallback';
import { Leases } from './leases';
import { noteAdmission, noteChange } from './notes';
import type { Refusals } from './refusals';
import type { Link, SyncLink } from './remote';
import { monotonicMs, setTimeout } from './time';

/** Between rounds of a backlog that has formed outside an outage, as it does under overload. */
const ROUND_EVERY_MS = 20;

/** What the routes of one store share. */
interface RouteSettings extends DispatchSettings {
  readonly board: Switchboard;
  readonly fallback: Fallback;
  readonly room: Room;
  readonly refusals: Refusals | undefined;
  readonly leaseMs: number;
}

/**
 * Sees to it that every request for one link is answered: by the database if it can, else by the fallback. What
 * the database misses goes into a backlog.
 */
export class Route implements Recipient {
  readonly breaker: Breaker;
  readonly #carrier: Carrier;
  readonly #backlog: Backlog;
  readonly #catchUp: CatchUp;
  /** For each request that is in doubt, the changes that wait on its fate, by charge. */
  readonly #inDoubt = new Map<Request, readonly (Change | undefined)[]>();
  readonly #startRounds = background(() => this.#sendRound(), false, setTimeout);
  #leases: Leases | undefined;

  constructor(
    link: Link | SyncLink,
    private readonly settings: RouteSettings,
  ) {
    const clock = settings.clock ?? monotonicMs;
    const carrier =
      'send' in link ? new Dispatcher(link, this, settings) : new DirectCarrier(link, this, clock);
    this.#carrier = carrier;
    this.#backlog = new Backlog(settings.room, clock);
    this.#catchUp = new CatchUp(
      this.#backlog,
      (delivery) => carrier.submit(delivery),
      () => this.#leases?.restore() ?? [],
    );
    this.breaker = new Breaker(
      () => link.node(),
      carrier,
      settings.board,
      (done) => this.#catchUp.recover(done),
    );
  }

  /** From now on, some charges may hold slots. */
  expectSlots(): void {
    this.#leases ??= new Leases(
      this.settings.leaseMs,
      () => this.breaker.outage !== undefined,
      (op) => this.submit({ op, resolve: ignore }),
    );
  }

  clear(): void {
    this.#backlog.clear();
    this.#leases?.clear();
  }

  /** For when other routes take over its keys, and with them the renewal of its slots. */
  retire(successorOf: (charge: Charge) => Route): void {
    const slots = this.#leases?.surrender() ?? [];
    // Outside an outage these have only been asked for, and are counted again as their requests are handed on.
    if (this.breaker.outage === undefined) return;
    for (const charge of slots) successorOf(charge).#leases!.adopt(charge);
  }

  submit(request: Request): void {
    const { op } = request;
    const { outage } = this.breaker;
    if (op.kind === 'consume') this.#leases?.hold(op.charges);
    else if (op.kind === 'refund') {
      const adrift = this.#leases?.release(op.charges);
      if (outage === undefined && (adrift || op.charges.some(isLocal)))
        return this.#refundAfterOutage(request);
    } else if (op.kind === 'reset' || op.kind === 'unblock') this.settings.fallback.local.apply(op);

    if (outage === undefined) this.#carrier.submit(request);
    else this.failed(request, outage.error);
  }

  answered({ op, resolve }: Request, decision: Decision, askedAt: number): void {
    if (op.kind === 'consume' && !decision.allowed) this.#leases?.release(op.charges);
    this.settings.refusals?.learn(op, decision, askedAt);
    resolve(decision);
    // A charge that was refunded on its way to the database leaves a refund to send.
    if (this.#backlog.due > 0) this.#startRounds(ROUND_EVERY_MS);
    const { charges } = op;
    if (charges.length === 1) this.#noteBalance(decision, askedAt);
    else for (let i = 0; i < charges.length; i++) this.#noteBalance(decision.limits[i]!, askedAt);
  }

  answerFromMemory({ op, resolve }: Request): boolean {
    const known = this.settings.refusals?.repeat(op);
    if (known === undefined) return false;
    this.#leases?.release(op.charges);
    resolve(known);
    return true;
  }

  failed(request: Request, error: Error, inDoubt = false): void {
    const { op } = request;
    const { fallback } = this.settings;
    if (op.kind !== 'peek' && (inDoubt || op.kind !== 'consume')) {
      this.#leases?.setAdrift(
        op.kind === 'refund' ? op.charges.filter((each) => !isLocal(each)) : op.charges,
      );
    }
    if (isDelivery(request)) {
      this.#await(request, [request.change], inDoubt);
      request.abandon();
    } else if (op.kind === 'peek') request.resolve(this.#decide(op, error));
    else if (op.kind === 'consume') {
      this.#leases?.release(op.charges);
      const answer = this.#decide(op, error);
      if (answer.allowed) this.#leases?.hold(op.charges);
      this.#await(request, noteAdmission(this.#backlog, fallback, op, answer, inDoubt), inDoubt);
      request.resolve(answer);
    } else {
      fallback.change(op);
      this.#await(request, noteChange(this.#backlog, fallback, op, inDoubt), inDoubt);
      request.resolve(this.#look(op.charges));
    }
  }

  traced(request: Request, fate: Fate): void {
    this.#settle(this.#inDoubt.get(request) ?? [], fate);
    this.#inDoubt.delete(request);
  }

  broke(error: Error): void {
    this.#catchUp.stop();
    this.breaker.open(error);
  }

  /** A balance that leaves out part of the backlog is no better than the local counters, which have all of it. */
  #noteBalance(part: Decision, askedAt: number): void {
    if (isLong(part.charge) && !this.#backlog.has(part.charge))
      this.settings.fallback.balances.note(part, askedAt);
  }

  #decide(op: Attempt, error?: Error): Decision {
    const { fallback, refusals } = this.settings;
    // Counting afresh in this process must not let in a key that the database is known to refuse.
    const known = fallback.onFailure === 'local' ? refusals?.stillRefused(op) : undefined;
    return known ? markDegraded(known) : fallback.decide(op, (charge) => this.#leases!.heldOf(charge), error);
  }

  #look(charges: readonly Charge[]): Decision {
    return this.settings.fallback.decide({ kind: 'peek', charges }, (charge) => this.#leases!.heldOf(charge));
  }

  #await(request: Request, changes: readonly (Change | undefined)[], inDoubt: boolean): void {
    if (inDoubt) this.#inDoubt.set(request, changes);
    else this.#settle(changes, 'never-ran');
    this.#startRounds(ROUND_EVERY_MS);
  }

  #settle(changes: readonly (Change | undefined)[], fate: Fate): void {
    for (const [i, change] of changes.entries()) {
      if (change !== undefined)
        this.#backlog.settle(change, typeof fate === 'string' ? fate : fate.limits[i]!);
    }
  }

  /** The database would not know these receipts, so the backlog finds its own, and slots are freed without any. */
  #refundAfterOutage({ op, resolve }: Request): void {
    const { fallback } = this.settings;
    fallback.change(op);
    noteChange(this.#backlog, fallback, op, false);
    const answer = this.#look(op.charges);
    const slots = op.charges.filter(holdsSlots) as Refund[];
    const releases = slots.flatMap((slot): Op[] => {
      if (this.#leases!.isAdrift(slot)) return [{ kind: 'credit', charges: [slot] }];
      return isLocal(slot) ? [] : [{ kind: 'refund', charges: [slot] }];
    });
    this.#catchUp.send(undefined, releases, () => resolve(answer));
    this.#startRounds(ROUND_EVERY_MS);
  }

  #sendRound(): number | undefined {
    if (this.breaker.outage !== undefined || this.#backlog.due === 0) return undefined;
    this.#catchUp.send();
    return ROUND_EVERY_MS;
  }
}

function isLocal({ receipt }: Refund): boolean {
  return receipt.degraded;
}

function ignore(): void {}
