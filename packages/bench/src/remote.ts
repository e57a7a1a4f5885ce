import { fork } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Sample } from './sample';

export type Request<Job> = { job: Job; ports: number[] } | { round?: number };
export type Reply = { sample?: Sample; error?: string };

/** A job in a process of its own. Ask for one thing at a time. */
export interface Remote<Job> {
  /** Sets the job up, with the ports of the servers that it needs. */
  open(job: Job, ports: number[]): Promise<unknown>;
  round(argument?: number): Promise<Sample>;
  stop(): Promise<void>;
}

/** A request fails if the process ends, or has not answered within `patienceMs`. */
export function startRemote<Job>(patienceMs = 30_000): Remote<Job> {
  const child = fork(join(__dirname, 'worker.js'), {
    execArgv: ['--expose-gc'],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const exited = new Promise<Reply>((resolve) =>
    child.once('exit', (code, signal) => resolve({ error: `Its process ended with ${signal ?? code}` })),
  );
  const ask = async (request: Request<Job>): Promise<Sample> => {
    const replied = new Promise<Reply>((resolve) => child.once('message', resolve));
    // A failed send means that the process has ended, which `exited` reports.
    child.send(request, () => undefined);
    const hung = sleep<Reply>(patienceMs, { error: `It gave no answer in ${patienceMs} ms` }, { ref: false });
    const { sample = {}, error } = await Promise.race([replied, exited, hung]);
    if (error !== undefined) throw new Error(error);
    return sample;
  };
  return {
    open: (job, ports) => ask({ job, ports }),
    round: (round) => ask({ round }),
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
