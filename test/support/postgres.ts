import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startChild, type Child } from './child';
import { freePort } from './free-port';
import { program } from './programs';

const NOBODY = { uid: 65534, gid: 65534 };

export interface PostgresServer {
  readonly port: number;
  readonly url: string;
  /** The process that accepts connections. */
  pid(): number;
  /** Stops it at once, as a crash would. Its data stays. */
  crash(): Promise<void>;
  /** Starts it again after `crash`, on the same port. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

const urlOf = (port: number) => `postgres://postgres@127.0.0.1:${port}/postgres`;

/** A new directory, and the options that run a program in it. PostgreSQL and PgBouncer refuse to run as root. */
function workplace() {
  const cwd = mkdtempSync(join(tmpdir(), 'sluicegate-postgres-'));
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  if (user) chownSync(cwd, user.uid, user.gid);
  return { cwd, ...user };
}

/** Starts an empty PostgreSQL server on a free loopback port. Unless `durable`, it never flushes to disk. */
export async function startPostgres({ durable = false } = {}): Promise<PostgresServer> {
  const options = workplace();
  const dir = options.cwd;
  const init = ['-D', dir, '-U', 'postgres', '--auth=trust', '--no-locale', '--no-sync'];
  execFileSync(program('initdb'), init, { ...options, stdio: 'pipe' });
  const port = await freePort();
  const args = ['-D', dir, '-h', '127.0.0.1', '-p', String(port), '-k', dir, ...(durable ? [] : ['-F'])];
  let child: Child;

  async function start(): Promise<void> {
    child = startChild(program('postgres'), args, options);
    await child.printed(/ready to accept connections/);
  }
  // Unlike a kill, these signals let it give back its shared memory.
  async function end(signal: 'SIGINT' | 'SIGQUIT'): Promise<void> {
    child.signal(signal);
    await child.printed(/database system is shut down/);
    await child.stop();
  }

  await start();
  return {
    port,
    url: urlOf(port),
    pid: () => parseInt(readFileSync(join(dir, 'postmaster.pid'), 'utf8')),
    crash: () => end('SIGQUIT'),
    restart: start,
    async stop() {
      await end('SIGINT');
      rmSync(dir, { recursive: true, force: true });
    },
  };
}

/** Starts the PgBouncer at `path` in transaction mode. Each transaction gets the next of three connections. */
export async function startPgBouncer(path: string, serverPort: number) {
  const options = workplace();
  const port = await freePort();
  const settings = [
    '[databases]',
    `postgres = host=127.0.0.1 port=${serverPort} user=postgres`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'default_pool_size = 3',
    'server_round_robin = 1',
  ];
  writeFileSync(join(options.cwd, 'pgbouncer.ini'), settings.join('\n'));
  const child = startChild(path, ['pgbouncer.ini'], options);
  await child.printed(/process up/);
  return {
    url: urlOf(port),
    async stop() {
      await child.stop();
      rmSync(options.cwd, { recursive: true, force: true });
    },
  };
}
