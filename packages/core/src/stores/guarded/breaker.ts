import { background } from '../../base/background';
import type { StoreEvents } from '../store';
import type { Carrier } from './carrier';
import { setTimeout } from './time';

const PROBE_EVERY_MS = 200;

export type Outage = StoreEvents['down'];

/** What the breakers of one store share. Those for one node open together, and it is up when the last has closed. */
export interface Switchboard {
  readonly breakers: readonly Breaker[];
  down(outage: Outage): void;
  up(node: string): void;
}

/** Keeps requests off a link that has failed, until a probe gets through and the database has caught up. */
export class Breaker {
  outage: Outage | undefined;
  /** Since the last sign of life: the probes sent, and the intervals since the last of them. */
  #silence = { replies: 0, probes: 0, intervals: 0 };
  readonly #startProbing = Breaker.#prober(new WeakRef(this));

  constructor(
    private readonly node: () => string,
    private readonly carrier: Carrier,
    private readonly board: Switchboard,
    private readonly catchUp: (done: () => void) => void,
  ) {}

  /** An outage may never end, so its timer must not keep a store that has been dropped. */
  static #prober(reference: WeakRef<Breaker>): (delayMs: number) => void {
    const probe = (): number | undefined => {
      const breaker = reference.deref();
      return breaker && breaker.#probe();
    };
    return background(probe, false, setTimeout);
  }

  open(error: Error): void {
    if (this.outage !== undefined) return this.carrier.abandon(error);
    const outage = { node: this.node(), error };
    const isNews = !this.#isDown(outage.node);
    for (const breaker of isNews ? this.board.breakers : [this]) {
      if (breaker.outage !== undefined || breaker.node() !== outage.node) continue;
      breaker.outage = outage;
      breaker.carrier.abandon(error);
      breaker.#startProbing(PROBE_EVERY_MS);
    }
    if (isNews) this.board.down(outage);
  }

  #isDown(node: string): boolean {
    return this.board.breakers.some((breaker) => breaker.outage?.node === node);
  }

  #probe(): number | undefined {
    if (this.outage === undefined) return undefined;
    const ready = this.carrier.ready();
    const { replies } = this.carrier;
    if (!ready || replies !== this.#silence.replies) this.#silence = { replies, probes: 0, intervals: 0 };
    // Probes pile up in the client of a frozen server, so they thin out. It answers the old ones on thawing.
    if (ready && ++this.#silence.intervals > this.#silence.probes / 50) {
      this.#silence.probes++;
      this.#silence.intervals = 0;
      this.carrier.probe(() => this.outage && this.catchUp(() => this.#close()));
    }
    return PROBE_EVERY_MS;
  }

  #close(): void {
    const { node } = this.outage!;
    this.outage = undefined;
    if (!this.#isDown(node)) this.board.up(node);
  }
}
