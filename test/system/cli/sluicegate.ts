import { execFile } from 'node:child_process';
import { join } from 'node:path';

export const MAIN = join(__dirname, '../../../packages/cli/dist/main.js');

/** Runs the built command to its end. */
export function sluicegate(args: string[], { input = '' as string | Buffer, env = {}, main = MAIN } = {}) {
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const options = { env: { ...process.env, REDIS_URL: undefined, ...env }, maxBuffer: 2 ** 26 };
    const child = execFile(process.execPath, [main, ...args], options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    // A command that fails early does not read its input.
    child.stdin!.on('error', () => undefined).end(input);
  });
}
