import type { Round } from './round';

// Loaded on demand, so that a process holds only the code that it measures.
const PROBES = {
  addedCpu: () => import('./added-cpu.js'),
  decisions: () => import('./decisions.js'),
  distance: () => import('./distance.js'),
  fleet: () => import('./fleet.js'),
  footprint: () => import('./footprint.js'),
  loadTime: () => import('./load-time.js'),
  replay: () => import('./replay.js'),
  requests: () => import('./requests.js'),
  sql: () => import('./sql.js'),
  sweep: () => import('./sweep.js'),
};

type Probes = typeof PROBES;

/** A probe's name and its settings, as plain data that can be sent to a process. */
export type Job = {
  [Name in keyof Probes]: { probe: Name } & Parameters<Awaited<ReturnType<Probes[Name]>>['open']>[0];
}[keyof Probes];

export async function openProbe(job: Job, ports: number[]): Promise<Round> {
  const { open } = await PROBES[job.probe]();
  return open(job as never, ports);
}
