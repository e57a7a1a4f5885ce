import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '../keys';
import type { RedisServer } from '../support';

export interface Outage {
  kind: 'killed' | 'frozen';
  /** No later than Redis stopped answering. */
  startMs: number;
  /** No earlier than it could answer again. */
  endMs: number;
}

/** Outages of up to 5 s, some close enough together to flap, and none in the last 8 s. */
export function schedule(seed: number, durationMs: number): Outage[] {
  const random = seeded(seed);
  const between = (least: number, most: number) => least + random() * (most - least);
  const outages: Outage[] = [];
  for (let startMs = between(2000, 4000); ;) {
    const endMs = startMs + between(400, 5000);
    if (endMs > durationMs - 8000) return outages;
    outages.push({ kind: random() < 0.5 ? 'killed' : 'frozen', startMs, endMs });
    startMs = endMs + (random() < 0.3 ? between(100, 1500) : between(4000, 16_000));
  }
}

/** Returns the outages as they really fell, on the clock `now`. */
export async function inflict(plan: Outage[], redis: RedisServer, now: () => number): Promise<Outage[]> {
  const outages: Outage[] = [];
  for (const { kind, ...planned } of plan) {
    await sleep(Math.max(0, planned.startMs - now()));
    const startMs = now();
    await (kind === 'killed' ? redis.kill() : redis.freeze());
    await sleep(planned.endMs - planned.startMs);
    await (kind === 'killed' ? redis.restart() : redis.thaw());
    outages.push({ kind, startMs, endMs: now() });
    console.log(
      `${(startMs / 1000).toFixed(1).padStart(7)} s  Redis ${kind} for ${Math.round(now() - startMs)} ms`,
    );
  }
  return outages;
}
