import {
  background,
  warn,
  type Charge,
  type Decision,
  type Emitter,
  type StoreEvents,
} from 'sluicegate/internal';
import { Channel, type Link } from './channel';
import { setTimeout } from './time';
import type { Command } from './wire';

const PROBE_EVERY_MS = 200;

interface Outage {
  readonly node: string;
  readonly error: Error;
}

/** Keeps requests off a channel that has failed, until a probe of its own gets through. */
export class Breaker {
  readonly #channel: Channel;
  #outage: Outage | undefined;
  /** Since the last sign of life: the probes sent, and the intervals since the last of them. */
  #silence = { replies: 0, probes: 0, intervals: 0 };
  readonly #startProbing = Breaker.#prober(new WeakRef(this));

  /** `all` are the store's breakers. Those for one node open together, and it is up when the last has closed. */
  constructor(
    stem: string,
    private readonly link: Link,
    private readonly events: Emitter<StoreEvents>,
    private readonly all: readonly Breaker[],
  ) {
    this.#channel = new Channel(stem, link, (error) => this.#fail(error));
  }

  apply(action: Command, charges: readonly Charge[]): Promise<Decision> {
    return this.#outage ? Promise.reject(this.#outage.error) : this.#channel.submit(action, charges);
  }

  /** An outage may never end, so its timer must not keep a store that has been dropped. */
  static #prober(reference: WeakRef<Breaker>): (delayMs: number) => void {
    const probe = (): number | undefined => {
      const breaker = reference.deref();
      return breaker && breaker.#probe();
    };
    return background(probe, false, setTimeout);
  }

  #node(): string {
    return this.link.connection.nodeOf(this.#channel.stem);
  }

  #isDown(node: string): boolean {
    return this.all.some((breaker) => breaker.#outage?.node === node);
  }

  #fail(error: Error): void {
    if (this.#outage !== undefined) return this.#channel.abandon(error);
    const outage = { node: this.#node(), error };
    const isNews = !this.#isDown(outage.node);
    for (const breaker of isNews ? this.all : [this]) {
      if (breaker.#outage !== undefined || breaker.#node() !== outage.node) continue;
      breaker.#outage = outage;
      breaker.#channel.abandon(error);
      breaker.#startProbing(PROBE_EVERY_MS);
    }
    if (isNews && !this.events.emit('down', outage)) {
      warn(
        'STORE_DOWN',
        `Redis at ${outage.node} is down, and onFailure decides until it is back: ${error.message}`,
      );
    }
  }

  #probe(): number | undefined {
    if (this.#outage === undefined) return undefined;
    const ready = this.link.connection.ready();
    const { replies } = this.#channel;
    if (!ready || replies !== this.#silence.replies) this.#silence = { replies, probes: 0, intervals: 0 };
    // Probes pile up in the client of a frozen server, so they thin out. It answers the old ones on thawing.
    if (ready && ++this.#silence.intervals > this.#silence.probes / 50) {
      this.#silence.probes++;
      this.#silence.intervals = 0;
      this.#channel.submit('peek', []).then(
        () => this.#close(),
        () => undefined,
      );
    }
    return PROBE_EVERY_MS;
  }

  #close(): void {
    if (this.#outage === undefined) return;
    const { node, error } = this.#outage;
    // An earlier probe may be lost, and its timeout would look like a new outage.
    this.#channel.abandon(error);
    this.#outage = undefined;
    if (!this.#isDown(node)) this.events.emit('up', { node });
  }
}
