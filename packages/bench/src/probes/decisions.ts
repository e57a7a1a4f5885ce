import { loadContender, type Setup } from '../contenders';
import type { Contender } from '../contenders/contender';
import { address, admissible, arrivals, type Distribution } from '../keys';
import { profiled } from '../profile';
import { connect, flush, usage } from '../redis';
import type { Round } from './round';

export interface Workload extends Setup {
  keys: number;
  /** Decisions in a round. Every contender gets the same ones, in the same order. */
  count: number;
  distribution: Distribution;
  /** `mixed` is exactly what the limit allows. */
  outcome: 'admitted' | 'refused' | 'mixed';
  inFlight?: number;
  /** Hits for each key before the clock starts. */
  fill?: number;
  /** Rounds carry on from each other's state. Otherwise each starts from none. */
  steady?: boolean;
  /** Each decision gets a new string, which V8 has not hashed yet. */
  freshKeys?: boolean;
  autoPipelining?: boolean;
}

/** For how long, and in passes of how many decisions. Code that runs once a round trip takes longer to be compiled. */
const WARM_UP = { memory: { ms: 250, count: 200_000 }, redis: { ms: 1000, count: 50_000 } };

/** Times decisions made straight through a limiter's own API, in memory or on the Redis at `ports`. */
export async function open(job: Workload, ports: number[]): Promise<Round> {
  const { count, inFlight = 1, fill = 0, outcome, steady } = job;
  const client = await connect(ports, job.autoPipelining);
  const create = await loadContender(job, client);
  const keys = Array.from({ length: job.keys }, (_, index) => address(index));
  const order = arrivals(job.distribution, job.keys, count);
  const sequence = Array.from(order, (index) => keys[index]!);
  const expected = outcome === 'mixed' ? admissible(order, job.limit) : outcome === 'admitted' ? count : 0;

  let contender = await create();
  const prefill = async () => {
    for (let pass = 0; pass < fill; pass++) await drive(contender, keys, inFlight);
  };
  const forget = async () => {
    if (client) return flush(client);
    await contender.close?.(keys);
    contender = await create();
  };

  if (steady) await prefill();
  const warmUp = WARM_UP[client ? 'redis' : 'memory'];
  for (const warmAt = performance.now() + warmUp.ms; performance.now() < warmAt;) {
    await drive(contender, sequence.slice(0, warmUp.count), inFlight);
    if (!steady) await forget();
  }

  return async () => {
    if (!steady) await prefill();
    const batch = job.freshKeys ? Array.from(order, (index) => address(index)) : sequence;

    const before = client && (await usage(client));
    const { admitted, elapsedMs } = await profiled(async () => {
      const startMs = performance.now();
      return { admitted: await drive(contender, batch, inFlight), elapsedMs: performance.now() - startMs };
    });
    const after = client && (await usage(client));
    if (admitted !== expected) throw new Error(`It admitted ${admitted} of ${count}, not ${expected}`);

    if (!steady) await forget();

    const speed = { perSecond: (count / elapsedMs) * 1000, timeNs: (elapsedMs / count) * 1e6 };
    if (!client || !before || !after) return speed;
    return {
      ...speed,
      redisUs: (after.cpuUs - before.cpuUs) / count,
      perCall: count / Math.max(1, after.scripts - before.scripts),
      keyBytes: steady ? undefined : (after.bytes - (await usage(client)).bytes) / job.keys,
    };
  };
}

/** Returns how many were admitted. */
export async function drive(contender: Contender, keys: string[], inFlight = 1): Promise<number> {
  if (contender.sync) return driveSync(contender, keys);
  const { decide, admits, rejectsRefusals } = contender;
  let next = 0;
  let admitted = 0;
  const lane = async () => {
    while (next < keys.length) {
      try {
        if (admits(await decide(keys[next++]!))) admitted++;
      } catch (error) {
        if (!rejectsRefusals || error instanceof Error) throw error;
      }
    }
  };
  await Promise.all(Array.from({ length: inFlight }, lane));
  return admitted;
}

function driveSync({ decide, admits }: Contender, keys: string[]): number {
  let admitted = 0;
  for (let i = 0; i < keys.length; i++) if (admits(decide(keys[i]!))) admitted++;
  return admitted;
}
