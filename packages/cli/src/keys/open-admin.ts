import { RedisAdmin } from 'sluicegate/redis';
import { connect, PATIENCE_MS } from '../connect';
import type { Flags } from '../usage';
import type { Admin } from './admin';

/** The flags that `withAdmin` reads. */
export const DATABASE_HELP = `
  --redis URL          a server, or any node of a Cluster; default $REDIS_URL, else redis://127.0.0.1:6379
  --prefix TEXT        the store's prefix, after any keyPrefix of the app's client; default sg:
  --hash-tags COUNT    Cluster: the store's hashTags, if the app sets that`;

/** What to check when a database seems to hold nothing. */
export const DATABASE_HINT = 'check --redis and --prefix';

/** Connects to the database that the flags name, for as long as `work` takes. */
export async function withAdmin<T>(flags: Flags, work: (admin: Admin) => Promise<T>): Promise<T> {
  const url = flags.redis ?? (process.env.REDIS_URL || 'redis://127.0.0.1:6379');
  const client = await connect(url, { commandTimeout: PATIENCE_MS, maxRetriesPerRequest: 1 });
  try {
    const settings = { client, prefix: flags.prefix, hashTags: flags['hash-tags'], timeout: PATIENCE_MS };
    return await work(new RedisAdmin(settings));
  } finally {
    client.disconnect();
  }
}
