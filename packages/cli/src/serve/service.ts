import { isDeepStrictEqual } from 'node:util';
import { memoryStore, type Store } from 'sluicegate';
import { postgresStore } from 'sluicegate/postgres';
import { redisStore } from 'sluicegate/redis';
import { sqliteStore } from 'sluicegate/sqlite';
import { connectPatiently, type IoredisClient } from '../connect';
import { Unreachable } from '../open-client';
import { readRules } from '../rules';
import { checkPool, databaseOf, openPool, openSqlite } from '../sql';
import { errorLine, note } from '../terminal';
import { isUsageError, usageError } from '../usage';
import { createChecker, type Checker } from './checker';

/** The rules in force, and the store that outlives each version of them. */
interface Service {
  readonly check: Checker;
  /** Reads the file again, and says how many rules it has. If this rejects, nothing has changed. */
  reload(): Promise<number>;
  close(): void;
}

/** `flagUrl` takes the place of the one in the file. */
export async function openService(path: string, flagUrl: string | undefined): Promise<Service> {
  let file = await readRules(path);
  let disconnect: (() => unknown) | undefined;
  let store: Store;
  let checker: Checker;

  function use(next: Store): void {
    store = next;
    checker = createChecker(file, store);
  }

  /** The rules go on being checked while a database is away, so only a mistake stops the start. */
  async function useDatabase(): Promise<void> {
    const { option, url: written, options } = file.store ?? {};
    const url = flagUrl ?? written;
    if (url === undefined) throw usageError(`${option} needs a url, here or from --${option}`);
    const name = databaseOf(url);
    const adopt = (next: Store): void => use(reporting(next, name));

    if (name === 'SQLite') {
      const database = openSqlite(url);
      disconnect = () => database.close();
      adopt(sqliteStore({ ...options, database }));
    } else if (name === 'PostgreSQL') {
      const pool = openPool(url);
      disconnect = () => pool.end();
      adopt(postgresStore({ ...options, pool }));
      await checkPool(pool, url).catch((error: unknown) => {
        if (!(error instanceof Unreachable)) throw error;
        note(errorLine(error));
      });
    } else {
      const adoptClient = (client: IoredisClient): void => {
        disconnect = () => client.disconnect();
        adopt(redisStore({ ...options, client }));
      };
      adoptClient(await connectPatiently(url, adoptClient));
    }
  }

  if (flagUrl === undefined && file.store === undefined) use(memoryStore());
  else {
    await useDatabase().catch((error: unknown) => {
      disconnect?.();
      const fromFlag = flagUrl !== undefined && disconnect === undefined;
      if (isUsageError(error) && !fromFlag) file.source.fail([file.store?.option ?? 'store'], error);
      throw error;
    });
  }

  return {
    check: (req, res) => checker(req, res),
    async reload() {
      const next = await readRules(path);
      if (!isDeepStrictEqual(next.store, file.store)) {
        const { option } = (next.store ?? file.store)!;
        next.source.fail([option], usageError(`a change to ${option} needs a restart`));
      }
      checker = createChecker(next, store);
      file = next;
      return file.rules.length;
    },
    close: () => void disconnect?.(),
  };
}

function reporting(store: Store, name: string): Store {
  store.events.on('down', ({ error }) => note(`${name} is not answering: ${errorLine(error)}`));
  store.events.on('up', () => note(`${name} is answering again`));
  return store;
}
