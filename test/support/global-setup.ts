import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { type PostgresServer, startPostgres } from './postgres';
import { type RedisServer, startRedis } from './redis';

declare global {
  var sharedRedis: RedisServer | undefined;
  var sharedPostgres: PostgresServer | undefined;
}

/** Ordinary tests share these servers, each under a prefix or table of its own. One that harms a server starts its own. */
export default async function setup(): Promise<void> {
  execFileSync(process.execPath, [join(__dirname, '../../scripts/embed-lua.mjs')]);
  [globalThis.sharedRedis, globalThis.sharedPostgres] = await Promise.all([
    startRedis(),
    process.env.TEST_FAST ? undefined : startPostgres(),
  ]);
  process.env.TEST_POSTGRES_URL = globalThis.sharedPostgres?.url ?? '';
  process.env.TEST_REDIS_URL = globalThis.sharedRedis.url;
}
