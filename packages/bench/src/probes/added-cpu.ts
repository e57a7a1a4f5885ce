import { APPS, type FrameworkName, type Guard } from '../contenders/apps';
import { profiled } from '../profile';
import { connect } from '../redis';
import { startRemote } from '../remote';
import type { Traffic } from './requests';
import type { Round } from './round';
import type { Clients } from './requests';

export interface Serving {
  framework: FrameworkName;
  /** Unset for the control, which compares a bare app with another. */
  limiter?: Guard['limiter'];
  limit: number;
  clients: Clients;
  outcome: 'admitted' | 'refused';
}

const [BARE, LIMITED] = [0, 1];
const PROXY = '127.0.0.1';
const SLICE = 500;

/** With the untimed round after it, enough for each of 10,000 clients to have been seen. */
const WARM_UP = 6000;

/** The Thue-Morse order, in which a drift in the machine's speed falls on both apps alike. */
const SLICES = [...'0110100110010110'].map(Number);

/**
 * The CPU time that a limiter adds to a request. Two processes running the same app differ by about as much
 * as a limiter costs, so this one process serves the app both bare and limited, in short alternate slices.
 */
export async function open(job: Serving, redisPorts: number[]): Promise<Round> {
  const { framework, limiter, limit, clients, outcome } = job;
  const { listen, fields } = APPS[framework];
  const refused = outcome === 'refused';
  const guard = limiter && { limiter, limit, client: await connect(redisPorts) };
  const proxy = clients === 'direct' ? false : PROXY;
  const ports = [await listen(undefined, proxy), await listen(guard, proxy)];

  const bare = { status: 200, fields: [] };
  const limited = refused
    ? { status: 429, fields: [...fields, 'retry-after'].sort() }
    : { status: 200, fields };
  const load = startRemote<Traffic & { probe: 'requests' }>();
  const traffic = { count: SLICE, clients, warmUp: WARM_UP };
  await load.open({ probe: 'requests', ...traffic, expected: [bare, guard ? limited : bare] }, ports);

  const round = async () => {
    const cpuUs = [0, 0];
    for (const app of SLICES) {
      const before = process.cpuUsage();
      await load.round(app);
      const { user, system } = process.cpuUsage(before);
      cpuUs[app]! += user + system;
    }
    return { addedUs: (cpuUs[LIMITED]! - cpuUs[BARE]!) / ((SLICE * SLICES.length) / 2) };
  };
  // The compiler's threads count as CPU time too, so they must have finished.
  await round();
  return () => profiled(round);
}
