import { createLimiter } from 'sluicegate';
import { Messenger } from '../../../packages/core/src/stores/gossip/messenger';
import { codecFor } from '../../../packages/core/src/stores/gossip/packet';
import { Replica } from '../../../packages/core/src/stores/gossip/replica';
import { ProcessClock } from '../../../packages/core/src/stores/memory/clock';
import { seeded } from './random';

export const INTERVAL_MS = 100;
export const START = Date.UTC(2030, 0, 1);
export const codec = codecFor('a secret for the tests');

/** Gossiping processes on a simulated clock and network. All else, the packets included, is the real thing. */
export class Fleet {
  now = START;
  readonly nodes = [];
  readonly random;
  /** Whether a packet gets through, loss aside. */
  connected = (_from: number, _to: number) => true;
  onSend = (_packet: Buffer, _from: number, _to: number) => {};
  readonly #network;
  readonly #arriving = new Map();
  /** A packet sent to many is decoded once. */
  readonly #decoded = new WeakMap();

  constructor(
    readonly size: number,
    readonly limit: object,
    { seed = 1, loss = 0, duplicates = 0, maxDelayMs = 1, maxEntries = 200_000 } = {},
  ) {
    this.random = seeded(seed);
    this.#network = { loss, duplicates, maxDelayMs, maxEntries };
    for (let i = 0; i < size; i++) this.start(i);
  }

  /** Starts a process in place `i`, ending whichever was there. */
  start(i: number, skewMs = 0) {
    // A test may set the node's wall clock, or stop its monotonic one.
    const node = { setByMs: 0, suspendedMs: 0 };
    const replica = new Replica({
      origin: Math.ceil(this.random() * 2 ** 48),
      intervalMs: INTERVAL_MS,
      maxEntries: this.#network.maxEntries,
      clock: new ProcessClock(
        () => this.now + skewMs + node.setByMs,
        () => this.now - node.suspendedMs,
      ),
    });
    const messenger = new Messenger(replica, codec, (packet, to) => this.#send(packet, i, +to), this.random);
    messenger.setPeers(Array.from({ length: this.size }, (_, j) => `${j}`).filter((j) => +j !== i));
    const limiter = createLimiter({ ...this.limit, store: replica });
    limiter.on('evicted', () => undefined);
    return (this.nodes[i] = Object.assign(node, { replica, messenger, limiter }));
  }

  get limiters() {
    return this.nodes.map((node) => node.limiter);
  }

  remaining(key: string): number[] {
    return this.limiters.map((limiter) => limiter.peek(key, 0).remaining);
  }

  /** Calls `each` once a millisecond. */
  run(durationMs: number, each = () => {}): void {
    for (let step = 0; step < durationMs; step++) {
      this.now++;
      for (const [packet, from, to] of this.#arriving.get(this.now) ?? []) this.deliver(packet, from, to);
      this.#arriving.delete(this.now);
      for (let i = 0; i < this.size; i++) {
        if ((this.now + 2 * i) % INTERVAL_MS === 0) this.nodes[i].messenger.round();
      }
      each();
    }
  }

  deliver(packet: Buffer, from: number, to: number): void {
    if (!this.#decoded.has(packet)) this.#decoded.set(packet, codec.open(packet));
    this.nodes[to].messenger.receive(this.#decoded.get(packet), `${from}`);
  }

  #send(packet: Buffer, from: number, to: number): void {
    const { loss, duplicates, maxDelayMs } = this.#network;
    this.onSend(packet, from, to);
    if (!this.connected(from, to) || this.random() < loss) return;
    do {
      const at = this.now + 1 + ((this.random() * maxDelayMs) | 0);
      if (!this.#arriving.has(at)) this.#arriving.set(at, []);
      this.#arriving.get(at).push([packet, from, to]);
    } while (this.random() < duplicates);
  }
}
