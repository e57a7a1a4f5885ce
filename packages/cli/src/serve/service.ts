import { isDeepStrictEqual } from 'node:util';
import { memoryStore, type Store } from 'sluicegate';
import { redisStore } from 'sluicegate/redis';
import { connectPatiently, type IoredisClient } from '../connect';
import { readRules } from '../rules';
import { errorLine, note } from '../terminal';
import { isUsageError, usageError } from '../usage';
import { createChecker, type Checker } from './checker';

/** The rules in force, and the store that outlives each version of them. */
export interface Service {
  readonly check: Checker;
  /** Reads the file again, and says how many rules it has. If this rejects, nothing has changed. */
  reload(): Promise<number>;
  close(): void;
}

/** `redisUrl` takes the place of the one in the file. */
export async function openService(path: string, redisUrl: string | undefined): Promise<Service> {
  let file = await readRules(path);
  let client: IoredisClient | undefined;
  let store: Store;
  let checker: Checker;

  function use(next: Store): void {
    store = next;
    store.events.on('down', ({ error }) => note(`Redis is not answering: ${errorLine(error)}`));
    store.events.on('up', () => note('Redis is answering again'));
    checker = createChecker(file, store);
  }

  async function useRedis(): Promise<void> {
    const { url: written, ...options } = file.redis ?? {};
    const url = redisUrl ?? written;
    if (url === undefined) throw usageError('redis needs a url, here or from --redis');
    const adopt = (next: IoredisClient): void => use(redisStore({ ...options, client: (client = next) }));
    adopt(await connectPatiently(url, adopt));
  }

  if (redisUrl === undefined && file.redis === undefined) use(memoryStore());
  else {
    await useRedis().catch((error: unknown) => {
      client?.disconnect();
      const fromFlag = redisUrl !== undefined && client === undefined;
      if (isUsageError(error) && !fromFlag) file.source.fail(['redis'], error);
      throw error;
    });
  }

  return {
    check: (req, res) => checker(req, res),
    async reload() {
      const next = await readRules(path);
      if (!isDeepStrictEqual(next.redis, file.redis)) {
        next.source.fail(['redis'], usageError('a change to redis needs a restart'));
      }
      checker = createChecker(next, store);
      file = next;
      return file.rules.length;
    },
    close: () => client?.disconnect(),
  };
}
