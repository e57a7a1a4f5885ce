import { setTimeout as sleep } from 'node:timers/promises';
import { Callers } from '../callers';
import { loadContender, type Setup } from '../contenders';
import type { Contender } from '../contenders/contender';
import { stayClearOfRedis } from '../fleet-redis';
import { profiled } from '../profile';
import { connect, flush } from '../redis';
import type { Round } from './round';

const TRIAL_MS = 1500;
const LATE_MS = 200;
const MOST_LATE = 0.01;

/** Requests a second. The search ends within 8% of the answer. */
const [LEAST, MOST, HALVINGS] = [2000, 200_000, 6];

/**
 * Finds the most requests a second that a fleet gets from one Redis, with nearly all of them answered in time and
 * none by a fallback. Each of its `processes` is a connection with a limiter of its own.
 */
export async function open(job: Setup & { processes: number }, ports: number[]): Promise<Round> {
  stayClearOfRedis();
  const admin = (await connect(ports))!;
  const join = async () => (await loadContender(job, await connect(ports)))();
  const fleet = await Promise.all(Array.from({ length: job.processes }, join));

  async function sustains(perSecond: number): Promise<boolean> {
    await Promise.all(fleet.map(backOnRedis));
    await flush(admin);
    const callers = new Callers(fleet);
    let [counted, late] = [0, 0];
    const hasFailed = () => {
      while (counted < callers.waitsMs.length) if (callers.waitsMs[counted++]! > LATE_MS) late++;
      return callers.degraded > 0 || late >= (MOST_LATE * perSecond * TRIAL_MS) / 1000;
    };
    await callers.arrive(perSecond, TRIAL_MS, hasFailed);
    return !hasFailed();
  }

  return async () => {
    await sustains(LEAST);
    let [sustained, tooMany] = [LEAST, MOST];
    for (let halving = 0; halving < HALVINGS; halving++) {
      const perSecond = Math.sqrt(sustained * tooMany);
      if (await profiled(() => sustains(perSecond))) sustained = perSecond;
      else tooMany = perSecond;
    }
    if (sustained === LEAST) throw new Error('It sustained none of the rates that were tried');
    return { perSecond: sustained };
  };
}

/** Waits out what an overload has left behind: an outage, or a queue. */
async function backOnRedis({ decide, isDegraded }: Contender): Promise<void> {
  for (let tries = 0; tries < 100; tries++) {
    await sleep(200);
    const result = await decide('idle');
    if (!isDegraded?.(result)) return;
  }
  throw new Error('It did not go back to Redis after an overload');
}
