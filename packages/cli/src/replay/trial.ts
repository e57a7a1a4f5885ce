import { createLimiter, memoryStore, type Keys, type Limiter, type LimiterOptions } from 'sluicegate';
import { HeavyHitters, readKey, type ListedLimitOptions } from 'sluicegate/internal';
import type { LoggedRequest } from './formats/format';
import { PeakMeter } from './peaks';
import { ClientSample, type ClientTally } from './sample';
import { Timeline } from './timeline';

/** The limits to try, and who is counted under them. */
export interface TrialOptions {
  readonly limiter: ListedLimitOptions | { limits: readonly ListedLimitOptions[] };
  /** Answers `undefined` if no limit applies. Unset for one limit that counts every request by address. */
  readonly keysOf?: (request: LoggedRequest) => Keys | undefined;
  /** With `keysOf`: the name of one limit whose key is always the address, if there is any. */
  readonly byAddress?: string;
  /** For the memory store. */
  readonly maxKeys: number;
}

/** With more clients than this, figures about clients are estimates. */
const MAX_CLIENTS = 100_000;

const BATCH_SIZE = 256;

/** Puts requests through a real limiter whose clock is the log's, and keeps score. */
export class Trial {
  readonly #limiter: Limiter<false>;
  readonly #tallies = new Map<string, { requests: number; refused: number; meter: PeakMeter }>();
  readonly #clients = new ClientSample(MAX_CLIENTS);
  readonly #refusedClients = new ClientSample(MAX_CLIENTS);
  readonly #offenders = new HeavyHitters(MAX_CLIENTS);
  readonly #timeline = new Timeline();
  #firstMs: number | undefined;
  #nowMs = 0;
  #delayed = 0;
  #storeFull = false;

  constructor(private readonly options: TrialOptions) {
    const store = memoryStore({ clock: () => this.#nowMs, maxKeys: options.maxKeys });
    this.#limiter = createLimiter({ ...(options.limiter as LimiterOptions), store }) as Limiter<false>;
    this.#limiter.on('evicted', () => (this.#storeFull = true));
    const { limits } = this.#limiter;
    for (const { name, windowMs } of limits) {
      // Finding a client is the dearest step, so it is done once where once will do.
      const shares = options.keysOf === undefined || name === options.byAddress;
      const sample = shares ? this.#clients : new ClientSample(MAX_CLIENTS / limits.length);
      this.#tallies.set(name, { requests: 0, refused: 0, meter: new PeakMeter(windowMs, sample) });
    }
  }

  /** A request from before the last one is judged at the last one's time. */
  judge(requests: readonly LoggedRequest[]): void {
    // Finding a client is mostly waiting for memory. In loops this tight the waits overlap, and a replay of
    // many clients takes a third less time.
    for (let start = 0; start < requests.length; start += BATCH_SIZE) {
      const batch = requests.slice(start, start + BATCH_SIZE);
      const clients = batch.map(({ address }) => this.#clients.visit(address));
      // The sample's copy of a key has been hashed already.
      batch.forEach((request, i) => (request.address = readKey(clients[i]?.key ?? request.address)));
      batch.forEach((request, i) => this.#judgeOne(request, clients[i]));
    }
  }

  #judgeOne(request: LoggedRequest, client: ClientTally | undefined): void {
    const timeMs = (this.#nowMs = Math.max(this.#nowMs, request.timeMs));
    this.#firstMs ??= timeMs;
    const { keysOf } = this.options;
    const { address } = request;
    const keys = keysOf ? keysOf(request) : address;
    const decision = keys === undefined ? undefined : this.#limiter.consume(keys);
    this.#timeline.add(timeMs, decision?.allowed === false);
    if (decision === undefined) return;

    if (decision.delayMs > 0) this.#delayed++;
    if (!decision.allowed) {
      this.#refusedClients.visit(address);
      this.#offenders.add(address);
    }
    for (const { name, key, reason } of decision.limits) {
      const tally = this.#tallies.get(name)!;
      tally.requests++;
      if (reason !== undefined) tally.refused++;
      const { sample } = tally.meter;
      const counted = sample === this.#clients ? client : sample.visit(key);
      if (counted !== undefined) tally.meter.add(counted, timeMs);
    }
  }

  results(top: number) {
    const { periods, stepMs } = this.#timeline;
    const clients = this.#clients;
    const worst = [...this.#offenders.counts()].sort((a, b) => b[1] - a[1]).slice(0, top);
    const iso = (timeMs: number): string => new Date(timeMs).toISOString();
    return {
      requests: periods.reduce((sum, { requests }) => sum + requests, 0),
      refused: periods.reduce((sum, { refused }) => sum + refused, 0),
      delayed: this.#delayed,
      clients: clients.total,
      refusedClients: Math.min(this.#refusedClients.total, clients.total),
      estimated: clients.estimated || [...this.#tallies.values()].some(({ meter }) => meter.sample.estimated),
      storeFull: this.#storeFull,
      from: iso(this.#firstMs ?? 0),
      to: iso(this.#nowMs),
      limits: [...this.#tallies].map(([name, { requests, refused, meter }]) => {
        return { name, windowMs: meter.windowMs, requests, refused, peak: meter.percentiles() };
      }),
      offenders: worst.map(([client, refused]) => {
        return { client, refused, requests: clients.get(client)?.requests ?? null };
      }),
      stepMs,
      timeline: periods.map(({ startMs, ...counts }) => ({ start: iso(startMs), ...counts })),
    };
  }
}
