import { counterOf, type Charge, type Op } from '../../engine/op';
import type { Request } from './carrier';
import type { Watchdog } from './watchdog';

/** The waiting requests of one client, oldest first. Times are the watchdog's. */
class ClientQueue {
  readonly #items: { request: Request; since: number }[] = [];
  #head = 0;

  constructor(
    readonly id: string,
    /** When it began to wait for its next turn. */
    public turnSince: number,
  ) {}

  get size(): number {
    return this.#items.length - this.#head;
  }

  get oldestSince(): number {
    return this.#items[this.#head]!.since;
  }

  push(request: Request, since: number): void {
    this.#items.push({ request, since });
  }

  pop(): Request {
    return this.#items.pop()!.request;
  }

  shift(): Request {
    const { request } = this.#items[this.#head++]!;
    if (this.#head > this.size) {
      this.#items.splice(0, this.#head);
      this.#head = 0;
    }
    return request;
  }
}

/** The requests behind a long queue. Clients take turns, so that one that floods delays and sheds only its own. */
export class FairQueue {
  size = 0;
  readonly #clients = new Map<string, ClientQueue>();
  /** Of the requests that have several keys, how many wait under each. */
  readonly #waiting = new Map<string, number>();
  /** Those yet to have their turn in this round, last first, and those that wait for the next round. */
  #round: ClientQueue[] = [];
  #nextRound: ClientQueue[] = [];
  /** The longest, as far as arrivals have shown. */
  #longest: ClientQueue | undefined;
  #prolongedAt = 0;

  constructor(private readonly watchdog: Watchdog) {}

  /** Whether the timeout has passed for the oldest request of this client, or for whoever is next. */
  isTooSlowFor(op: Op): boolean {
    const next = this.#round.at(-1) ?? this.#nextRound[0];
    if (next === undefined) return false;
    const since = Math.min(next.turnSince, this.#clients.get(this.#idOf(op))?.oldestSince ?? Infinity);
    return this.watchdog.leftMs(Math.max(since, this.#prolongedAt)) <= 0;
  }

  /** Starts every wait again. */
  prolong(): void {
    this.#prolongedAt = this.watchdog.now;
  }

  add(request: Request): void {
    const { now } = this.watchdog;
    const id = this.#idOf(request.op);
    let client = this.#clients.get(id);
    if (client === undefined) {
      this.#clients.set(id, (client = new ClientQueue(id, now)));
      this.#nextRound.push(client);
    }
    client.push(request, now);
    this.#count(request, 1);
    if (client.size > (this.#longest?.size ?? 0)) this.#longest = client;
  }

  /** For when there is no room: takes the place of a client with more waiting. Returns whoever is left out. */
  displace(request: Request): Request {
    const own = this.#clients.get(this.#idOf(request.op))?.size ?? 0;
    if (this.#longest === undefined || this.#longest.size <= own + 1) return request;
    const displaced = this.#longest.pop();
    this.#count(displaced, -1);
    this.add(request);
    return displaced;
  }

  /** The request whose turn it is. There must be one. */
  take(): Request {
    if (this.#round.length === 0) [this.#round, this.#nextRound] = [this.#nextRound.reverse(), this.#round];
    const client = this.#round.pop()!;
    const request = client.shift();
    this.#count(request, -1);
    client.turnSince = this.watchdog.now;
    if (client.size > 0) this.#nextRound.push(client);
    else this.#clients.delete(client.id);
    return request;
  }

  takeAll(): Request[] {
    return Array.from({ length: this.size }, () => this.take());
  }

  /**
   * Under several keys, a client is known by all of them, since one may be that of a limit which everybody shares.
   * But a key with more waiting than its limit could admit is flooding, whatever it is paired with.
   */
  #idOf({ charges }: Op): string {
    if (hasOneKey(charges)) return charges[0]!.key;
    const flooding = charges.filter(
      (charge) => (this.#waiting.get(counterOf(charge)) ?? 0) > charge.limit.capacity,
    );
    const [tightest] = flooding.sort((a, b) => a.limit.capacity - b.limit.capacity);
    return tightest ? counterOf(tightest) : charges.map(counterOf).join();
  }

  #count({ op: { charges } }: Request, change: 1 | -1): void {
    this.size += change;
    if (hasOneKey(charges)) return;
    for (const counter of charges.map(counterOf)) {
      const count = (this.#waiting.get(counter) ?? 0) + change;
      if (count === 0) this.#waiting.delete(counter);
      else this.#waiting.set(counter, count);
    }
  }
}

function hasOneKey(charges: readonly Charge[]): boolean {
  return charges.every(({ key }) => key === charges[0]!.key);
}
