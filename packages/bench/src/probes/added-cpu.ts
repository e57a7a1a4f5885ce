import { APPS, type FrameworkName, type Guard } from '../contenders/apps';
import { profiled } from '../profile';
import { connect } from '../redis';
import { startRemote } from '../remote';
import type { Round } from '.';

export interface Serving {
  framework: FrameworkName;
  /** Unset for the control, which compares a bare app with another. */
  limiter?: Guard['limiter'];
  outcome: 'admitted' | 'refused';
}

const [BARE, LIMITED] = [0, 1];
const SLICE = 500;

/** The Thue-Morse order, in which a drift in the machine's speed falls on both apps alike. */
const SLICES = [...'0110100110010110'].map(Number);

/**
 * The CPU time that a limiter adds to a request. Two processes running the same app differ by about as much
 * as a limiter costs, so this one process serves the app both bare and limited, in short alternate slices.
 */
export async function open({ framework, limiter, outcome }: Serving, redisPorts: number[]): Promise<Round> {
  const { listen, fields } = APPS[framework];
  const refused = outcome === 'refused';
  const guard = limiter && { limiter, limit: refused ? 5 : 100, client: await connect(redisPorts) };
  const ports = [await listen(undefined), await listen(guard)];

  const bare = { status: 200, fields: [] };
  const limited = refused
    ? { status: 429, fields: [...fields, 'retry-after'].sort() }
    : { status: 200, fields };
  const load = startRemote();
  const traffic = { count: SLICE, clients: refused ? 100 : 10_000, warmUp: 4000 };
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
