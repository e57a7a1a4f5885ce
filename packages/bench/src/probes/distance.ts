import { Callers } from '../callers';
import { loadContender, type Setup } from '../contenders';
import { profiled } from '../profile';
import { connect, flush, type Client } from '../redis';
import { median } from '../stats';
import type { Round } from './round';

export interface Distance extends Setup {
  /** Callers who each wait for an answer, or a steady rate of arrivals. */
  load: { callers: number } | { perSecond: number };
  durationMs: number;
  /** Unset to measure a store from its first request. */
  warmUpMs?: number;
}

/** How long requests wait for a distant Redis, beside a PING at the same time on another connection. */
export async function open(job: Distance, ports: number[]): Promise<Round> {
  const { load } = job;
  const pinger = (await connect(ports))!;
  const contender = await (await loadContender(job, await connect(ports)))();

  async function send(durationMs: number): Promise<Callers> {
    const callers = new Callers([contender]);
    if ('callers' in load) await callers.takeTurns(load.callers, durationMs);
    else await callers.arrive(load.perSecond, durationMs);
    return callers;
  }

  if (job.warmUpMs !== undefined) await send(job.warmUpMs);
  return async () => {
    await flush(pinger);
    const [{ waitsMs, degraded }, roundTripMs] = await profiled(() =>
      Promise.all([send(job.durationMs), ping(pinger, job.durationMs)]),
    );
    return { roundTrips: median(waitsMs) / roundTripMs, percent: (degraded / waitsMs.length) * 100 };
  };
}

/** The median round trip. Timers are coarse, so it is somewhat over what the proxy was asked for. */
async function ping(client: Client, durationMs: number): Promise<number> {
  const tripsMs: number[] = [];
  for (const endsAt = performance.now() + durationMs; performance.now() < endsAt;) {
    const sentAt = performance.now();
    await client.ping();
    tripsMs.push(performance.now() - sentAt);
  }
  return median(tripsMs);
}
