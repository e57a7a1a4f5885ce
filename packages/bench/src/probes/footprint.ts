import { loadContender, type Setup } from '../contenders';
import { heldBytes } from '../heap';
import { address } from '../keys';
import { profiled } from '../profile';
import type { Round } from './round';
import { drive } from './decisions';

const CHUNK = 10_000;

/** Hits each key once, or `hits` times, and weighs what the limiter then holds, the keys' own strings included. */
export async function open(job: Setup & { keys: number; hits?: number }): Promise<Round> {
  const count = job.keys * (job.hits ?? 1);
  const create = await loadContender(job, undefined);
  // Kept, so that no contender is collected before it has been weighed.
  const held: unknown[] = [];
  return async () => {
    const before = await heldBytes();
    const contender = await create();
    held.push(contender);
    let admitted = 0;
    await profiled(async () => {
      for (let first = 0; first < count; first += CHUNK) {
        const keys = Array.from({ length: CHUNK }, (_, index) => address((first + index) % job.keys));
        admitted += await drive(contender, keys);
      }
    });
    const bytes = (await heldBytes()) - before;
    const refused = count - admitted;
    if (refused > 0 && job.variant !== 'count-min')
      throw new Error(`It refused ${refused} requests within the limit`);
    return { keyBytes: bytes / job.keys, megabytes: bytes / 1e6, percent: (refused / count) * 100 };
  };
}
