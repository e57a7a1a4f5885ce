import { randomUUID } from 'node:crypto';
import { Client, Pool } from 'pg';
import { createClient } from 'redis';
import { postgresStore } from 'sluicegate/postgres';
import { redisStore } from 'sluicegate/redis';
import { sqliteStore } from 'sluicegate/sqlite';
import { ioredis, later, nodeRedis, ownRedis } from '../redis/helpers';
import { scratchFiles, startPostgres, startProxy, type PostgresServer, type TcpProxy } from '../../support';
import { SQLITE_DRIVERS } from '../../support/sqlite';

type Mend = () => unknown;

/** A real database with nothing in it, which a test may harm. It ends with the test. */
export interface Server {
  /** A store with connections of its own, as another process has. Stores take turns among the kinds of client. */
  open(options?: object, proxy?: TcpProxy);
  /** How many a decision takes. */
  readonly roundTrips: number;
  /** Not on SQLite. */
  proxy?(options?: Parameters<typeof startProxy>[1]): Promise<TcpProxy>;
  /** Leaves every call unanswered. */
  freeze(): Promise<Mend>;
  /** Answers every write with an error. */
  refuseWrites(): Promise<Mend>;
}

const proxyTo = (port: number) => async (options) => {
  const proxy = await startProxy(port, options);
  later(() => proxy.stop());
  return proxy;
};

async function redis(): Promise<Server> {
  const server = await ownRedis();
  const reconnectAtOnce = [
    (url) => ioredis(url, { retryStrategy: () => 10 }),
    (url) => nodeRedis(createClient({ url, socket: { reconnectStrategy: () => 10 } })),
  ];
  let opened = 0;
  return {
    open: async (options, proxy) =>
      redisStore({ client: await reconnectAtOnce[opened++ % 2]((proxy ?? server).url), ...options }),
    roundTrips: 1,
    proxy: proxyTo(server.port),
    freeze: async () => (server.freeze(), () => server.thaw()),
    async refuseWrites() {
      await server.call('CONFIG', 'SET', 'maxmemory', 1);
      return () => server.call('CONFIG', 'SET', 'maxmemory', 0);
    },
  };
}

/** It is slow to start, so the tests of one file share it. */
let postgresServer: PostgresServer | undefined;
afterAll(() => postgresServer?.stop());

async function postgres(): Promise<Server> {
  const server = (postgresServer ??= await startPostgres());
  const table = randomUUID();
  const admin = new Client(server.url);
  await admin.connect();
  later(() => admin.end());

  async function setReadOnly(value: 'on' | 'off') {
    await admin.query(`ALTER SYSTEM SET default_transaction_read_only = ${value}`);
    await admin.query('SELECT pg_reload_conf()');
  }
  return {
    open(options, proxy) {
      const pool = new Pool({ host: '127.0.0.1', port: (proxy ?? server).port, user: 'postgres' });
      later(() => (proxy?.cut(), pool.end()));
      return postgresStore({ pool, table, ...options });
    },
    roundTrips: 2,
    proxy: proxyTo(server.port),
    async freeze() {
      // Each connection is a process. The one that starts them stops first, so that none is missed.
      const pids = [server.pid()];
      process.kill(pids[0], 'SIGSTOP');
      const thaw = () => signal(pids.splice(0), 'SIGCONT');
      later(thaw);
      const { rows } = await admin.query('SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()');
      pids.push(...rows.map(({ pid }) => pid));
      signal(pids, 'SIGSTOP');
      return thaw;
    },
    refuseWrites: async () => (await setReadOnly('on'), () => setReadOnly('off')),
  };
}

function signal(pids: number[], name: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, name);
    } catch {
      // Its connection has just closed.
    }
  }
}

const newFile = scratchFiles();

async function sqlite(): Promise<Server> {
  const file = newFile();
  // One driver only: two copies of SQLite in a process do not see each other's locks.
  const [openFile] = Object.values(SQLITE_DRIVERS);
  const handles = [];
  const admin = openFile(file);
  const setReadOnly = (value: 'on' | 'off') =>
    handles.forEach((each) => each.exec(`PRAGMA query_only = ${value}`));
  return {
    open(options) {
      handles.push(openFile(file));
      return sqliteStore({ database: handles.at(-1), ...options });
    },
    roundTrips: 0,
    freeze: async () => (admin.exec('BEGIN IMMEDIATE'), () => admin.exec('COMMIT')),
    refuseWrites: async () => (setReadOnly('on'), () => setReadOnly('off')),
  };
}

export const NETWORK_SERVERS = { Redis: redis, PostgreSQL: postgres };
export const SERVERS = { ...NETWORK_SERVERS, SQLite: sqlite };
