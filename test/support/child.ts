import { spawn, type SpawnOptions } from 'node:child_process';
import type { Socket } from 'node:net';
import { until } from './until';

export interface Child {
  readonly pid: number;
  /** What it has printed so far, on stdout and stderr. */
  output(): string;
  /** Waits until it has printed a match. Fails, with its output, if it ends first. */
  printed(pattern: RegExp): Promise<RegExpMatchArray>;
  signal(signal: NodeJS.Signals): void;
  /** Kills it and whatever it started. Safe to call twice. */
  stop(): Promise<void>;
}

// Descriptor 3 is a pipe from this process, which closes however this process ends, even by SIGKILL.
// The watchdog then kills the child's process group.
const WITH_WATCHDOG = '(read _ <&3; kill -9 0) >/dev/null 2>&1 & exec "$@" 3<&-';

/** Starts a long-running program that can neither outlive this process nor keep it alive. */
export function startChild(
  command: string,
  args: readonly string[] = [],
  options: Pick<SpawnOptions, 'cwd' | 'env' | 'uid' | 'gid'> = {},
): Child {
  const child = spawn('/bin/sh', ['-c', WITH_WATCHDOG, 'sh', command, ...args], {
    env: process.env,
    ...options,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const pipes = child.stdio.slice(1) as [Socket, Socket, Socket];
  const [stdout, stderr, lifeline] = pipes;
  let output = '';
  let closed = false;
  for (const stream of [stdout, stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  child.on('error', (error) => (output += error.message));
  child.on('exit', () => lifeline.destroy());
  child.on('close', () => (closed = true));
  for (const handle of [child, ...pipes]) handle.unref();

  return {
    pid: child.pid!,
    output: () => output,
    async printed(pattern) {
      await until(() => closed || output.match(pattern)).catch(() => undefined);
      const match = output.match(pattern);
      if (!match) throw new Error(`${command} did not print ${pattern}. It printed:\n${output}`);
      return match;
    },
    signal: (signal) => void child.kill(signal),
    async stop() {
      child.kill('SIGKILL');
      await until(() => closed, { intervalMs: 2 });
    },
  };
}
