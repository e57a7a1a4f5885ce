import type { ClientTally, ClientSample } from './sample';

const SLICES = 100;

/** The requests of a hundredth of a window, which all leave the window with the last of them. */
interface WindowPart {
  readonly id: number;
  readonly endMs: number;
  lastMs: number;
  readonly clients: ClientTally[];
  readonly counts: number[];
}

/**
 * Finds the most requests, admitted or not, that each client made in any span of one window. The span may be
 * up to 1% too long, which a log in whole seconds shows only for windows above 100 seconds.
 */
export class PeakMeter {
  readonly #slices: WindowPart[] = [];

  constructor(
    readonly windowMs: number,
    readonly sample: ClientSample,
  ) {}

  /** Counts one request of a client. `timeMs` must never go back. */
  add(client: ClientTally, timeMs: number): void {
    const slices = this.#slices;
    let slice = slices[slices.length - 1];
    if (slice?.lastMs !== timeMs) slice = this.#advance(timeMs);
    if (client.slice === slice.id) slice.counts[client.place]!++;
    else {
      client.slice = slice.id;
      client.place = slice.clients.push(client) - 1;
      slice.counts.push(1);
    }
    if (++client.inWindow > client.peak) client.peak = client.inWindow;
  }

  /** The least peaks that half, 99% and 99.9% of the limit's clients do not exceed. */
  percentiles(): { p50: number; p99: number; p999: number } {
    const peaks = Float64Array.from(this.sample.values(), ({ peak }) => peak)
      .filter((peak) => peak > 0)
      .sort();
    const at = (perThousand: number): number =>
      peaks[Math.ceil((perThousand * peaks.length) / 1000) - 1] ?? 0;
    return { p50: at(500), p99: at(990), p999: at(999) };
  }

  #advance(timeMs: number): WindowPart {
    const slices = this.#slices;
    const last = slices.at(-1);
    while (slices.length > 0 && slices[0]!.lastMs <= timeMs - this.windowMs) {
      const { clients, counts } = slices.shift()!;
      for (let i = 0; i < clients.length; i++) clients[i]!.inWindow -= counts[i]!;
    }
    if (last !== undefined && timeMs < last.endMs) last.lastMs = timeMs;
    else {
      const id = (last?.id ?? 0) + 1;
      slices.push({ id, endMs: timeMs + this.windowMs / SLICES, lastMs: timeMs, clients: [], counts: [] });
    }
    return slices.at(-1)!;
  }
}
