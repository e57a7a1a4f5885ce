import { execFileSync } from 'node:child_process';
import { profileArgs } from '../profile';
import type { Round } from './round';

/** Times one `require` in a new process. */
export async function open({ module }: { module: string }): Promise<Round> {
  const script = `const start = performance.now(); require(${JSON.stringify(module)}); performance.now() - start`;
  const round = async () => {
    const printed = execFileSync(process.execPath, [...profileArgs(), '-p', script], { cwd: __dirname });
    return { timeMs: Number(String(printed)) };
  };
  await round();
  return round;
}
