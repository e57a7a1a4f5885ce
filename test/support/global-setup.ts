import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { type RedisServer, startRedis } from './redis';

declare global {
  var sharedRedis: RedisServer | undefined;
}

/** Ordinary tests share this server, each under a prefix of its own. One that harms a server starts its own. */
export default async function setup(): Promise<void> {
  execFileSync(process.execPath, [join(__dirname, '../../scripts/embed-lua.mjs')]);
  globalThis.sharedRedis = await startRedis();
  process.env.TEST_REDIS_URL = globalThis.sharedRedis.url;
}
