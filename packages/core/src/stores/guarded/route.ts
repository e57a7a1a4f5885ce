import { markDegraded, type Decision } from '../../engine/decision';
import { Breaker, type Switchboard } from './breaker';
import { DirectCarrier, type Carrier, type Recipient, type Request } from './carrier';
import { Dispatcher, type DispatchSettings } from './dispatcher';
import type { Fallback } from './fallback';
import { Leases } from './leases';
import type { Refusals } from './refusals';
import { OVERLOADED, type Link, type SyncLink } from './remote';
import { monotonicMs } from './time';

/** What the routes of one store share. */
export interface RouteSettings extends DispatchSettings {
  readonly board: Switchboard;
  readonly fallback: Fallback;
  readonly refusals: Refusals | undefined;
  readonly leaseMs: number;
}

/** Sees to it that every request for one link is answered: by the database if it can, else by the fallback. */
export class Route implements Recipient {
  readonly breaker: Breaker;
  readonly #carrier: Carrier;
  #leases: Leases | undefined;

  constructor(
    link: Link | SyncLink,
    private readonly settings: RouteSettings,
  ) {
    this.#carrier =
      'send' in link
        ? new Dispatcher(link, this, settings)
        : new DirectCarrier(link, this, settings.clock ?? monotonicMs);
    this.breaker = new Breaker(() => link.node(), this.#carrier, settings.board);
  }

  /** From now on, some charges may hold slots. */
  expectSlots(): void {
    this.#leases ??= new Leases(this.settings.leaseMs, (op) => this.submit({ op, resolve: ignore }));
  }

  submit(request: Request): void {
    const { op } = request;
    const { fallback } = this.settings;
    // A refund goes to whoever took the charge.
    if (op.kind === 'refund' && op.charges[0]!.receipt.degraded) return request.resolve(fallback.answer(op));
    if (op.kind === 'consume') this.#leases?.hold(op.charges);
    else if (op.kind === 'refund') this.#leases?.release(op.charges);
    else if (op.kind === 'reset' || op.kind === 'unblock') fallback.local.apply(op);

    const { outage } = this.breaker;
    if (outage === undefined) this.#carrier.submit(request);
    else this.failed(request, outage.error);
  }

  answered({ op, resolve }: Request, decision: Decision, askedAt: number): void {
    if (op.kind === 'consume' && !decision.allowed) this.#leases?.release(op.charges);
    this.settings.refusals?.learn(op, decision, askedAt);
    resolve(decision);
  }

  failed({ op, resolve }: Request, error: Error): void {
    const { fallback, refusals } = this.settings;
    if (op.kind === 'consume') this.#leases?.release(op.charges);
    const attempts = op.kind === 'consume' || op.kind === 'peek';
    // Counting afresh in this process must not let in a key that the database is known to refuse.
    const known = attempts && fallback.onFailure === 'local' ? refusals?.stillRefused(op) : undefined;
    if (known !== undefined) return resolve(markDegraded(known));
    // The local counters hold nothing that the database charged.
    const isRemote = op.kind === 'refund' || op.kind === 'renew';
    resolve(fallback.answer(isRemote ? { kind: 'peek', charges: op.charges } : op, error));
  }

  broke(error: Error): void {
    if (error !== OVERLOADED) this.breaker.open(error);
  }
}

function ignore(): void {}
