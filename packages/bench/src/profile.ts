import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { join } from 'node:path';

/** Names the directory that profiles go to. Every process of a run inherits it. */
export const PROFILE_DIR = 'BENCH_PROFILE_DIR';

/** Runs the measured part of a round, under the profiler if the run has one. */
export async function profiled<T>(work: () => T | Promise<T>): Promise<T> {
  const dir = process.env[PROFILE_DIR];
  if (dir === undefined) return work();
  const session = new (await import('node:inspector/promises')).Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: 200 });
  await session.post('Profiler.start');
  const result = await work();
  const { profile } = await session.post('Profiler.stop');
  writeFileSync(join(dir, `${randomUUID()}.cpuprofile`), JSON.stringify(profile));
  session.disconnect();
  return result;
}

/** Node's arguments for a command that is measured from outside. It writes its profile on exit. */
export function profileArgs(): string[] {
  const dir = process.env[PROFILE_DIR];
  return dir === undefined ? [] : ['--cpu-prof', `--cpu-prof-dir=${dir}`];
}

export function readProfiles(dir: string): Profiler.Profile[] {
  return readdirSync(dir).map((file) => JSON.parse(readFileSync(join(dir, file), 'utf8')));
}

/** Each function's share of the samples in which the process was busy, largest first. */
export function topFunctions(profiles: Pick<Profiler.Profile, 'nodes'>[]): [string, number][] {
  const hits = new Map<string, number>();
  let total = 0;
  for (const { callFrame, hitCount = 0 } of profiles.flatMap((profile) => profile.nodes)) {
    const { functionName, url, lineNumber } = callFrame;
    if (functionName === '(idle)' || url === 'node:inspector' || hitCount === 0) continue;
    const place = url && ` ${url.replace(/^.*\/(node_modules|packages)\//, '')}:${lineNumber + 1}`;
    const name = (functionName || '(anonymous)') + place;
    hits.set(name, (hits.get(name) ?? 0) + hitCount);
    total += hitCount;
  }
  return [...hits].sort((a, b) => b[1] - a[1]).map(([name, count]) => [name, count / total]);
}
