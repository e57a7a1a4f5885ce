import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startChild } from './child';
import { freePort } from './free-port';
import { program } from './programs';

const NOBODY = { uid: 65534, gid: 65534 };

export interface PostgresServer {
  readonly url: string;
  stop(): Promise<void>;
}

/** Starts an empty PostgreSQL server on a free loopback port. */
export async function startPostgres(): Promise<PostgresServer> {
  const dir = mkdtempSync(join(tmpdir(), 'sluicegate-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  if (user) chownSync(dir, user.uid, user.gid);
  const options = { cwd: dir, ...user };

  const init = ['-D', dir, '-U', 'postgres', '--auth=trust', '--no-locale', '--no-sync'];
  execFileSync(program('initdb'), init, { ...options, stdio: 'pipe' });
  const port = await freePort();
  const args = ['-D', dir, '-h', '127.0.0.1', '-p', String(port), '-k', dir, '-F'];
  const child = startChild(program('postgres'), args, options);
  await child.printed(/ready to accept connections/);

  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    async stop() {
      // Unlike a kill, this lets it give back its shared memory.
      child.signal('SIGINT');
      await child.printed(/database system is shut down/);
      await child.stop();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
