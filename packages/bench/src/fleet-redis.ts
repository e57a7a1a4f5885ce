import { execFileSync, spawnSync } from 'node:child_process';
import type { Servers } from './servers';
import { support } from './support';

/** The processors that this process may run on. None where there is no `taskset` to ask. */
function processors(): string[] {
  const { stdout } = spawnSync('taskset', ['-cp', String(process.pid)], { encoding: 'utf8' });
  // The list may have ranges, of which the ends will do.
  return stdout?.split(':')[1]?.match(/\d+/g) ?? [];
}

export function whyNoFleet(): string | undefined {
  return processors().length < 2 ? 'it needs taskset, from util-linux, and two processors' : undefined;
}

/** Keeps this process off the processor of `startFleetRedis`. */
export function stayClearOfRedis(): void {
  execFileSync('taskset', ['-apc', processors()[0]!, String(process.pid)]);
}

/**
 * A Redis with about a tenth of a processor, so that one process can send it more than it can answer. A busy loop
 * takes the rest. The two start in one shell, because Linux may weigh `nice` only within a session.
 */
export async function startFleetRedis(): Promise<Servers> {
  const port = await support.freePort();
  const redis = [support.redisProgram(), '--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  const script = 'while :; do :; done & exec nice -n 10 "$@"';
  const child = support.startChild('taskset', ['-c', processors()[1]!, 'sh', '-c', script, 'sh', ...redis]);
  await child.printed(/Ready to accept connections/);
  return { ports: [port], stop: child.stop };
}
