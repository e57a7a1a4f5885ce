import { RedisAdmin } from 'sluicegate/redis';
import { connect, PATIENCE_MS } from '../connect';
import { print, printJson } from '../terminal';
import { usageError, withArgs, type Flags } from '../usage';

/** The same answer for programs and for people. */
export interface Answer {
  json: unknown;
  lines: readonly string[];
}

interface Command {
  /** As in `inspect NAME KEY`, with optional operands in brackets. */
  readonly usage: string;
  /** Ends with the command's own flags. */
  readonly help: string;
  /** Checks what was typed, before anything connects, and returns the work. */
  prepare(operands: string[], flags: Flags): (admin: RedisAdmin) => Promise<Answer>;
}

const COMMON_HELP = `
  --redis URL          a server, or any node of a Cluster; default $REDIS_URL, else redis://127.0.0.1:6379
  --prefix TEXT        the store's prefix, after any keyPrefix of the app's client; default sg:
  --hash-tags COUNT    Cluster: the store's hashTags, if the app sets that
  --json               print JSON`;

/** Makes the `run` of a command that works on the keys in Redis. */
export function command({ usage, help, prepare }: Command): (args: string[]) => Promise<void> {
  const synopsis = `Usage: sluicegate ${usage} [options]`;
  const wanted = usage.split(' ').slice(1);
  const least = wanted.filter((operand) => !operand.startsWith('[')).length;

  return withArgs(`${synopsis}\n\n${help}${COMMON_HELP}`, async (operands, flags, json) => {
    if (operands.length < least || operands.length > wanted.length) {
      throw usageError(`${synopsis}. Put quotes around anything with spaces`);
    }
    // An unset shell variable must not pass for a client that has nothing on record.
    if (operands.includes('')) throw usageError(`${wanted[operands.indexOf('')]} is empty`);
    const work = prepare(operands, flags);
    const url = flags.redis ?? (process.env.REDIS_URL || 'redis://127.0.0.1:6379');
    const client = await connect(url, { commandTimeout: PATIENCE_MS, maxRetriesPerRequest: 1 });
    try {
      const settings = { client, prefix: flags.prefix, hashTags: flags['hash-tags'], timeout: PATIENCE_MS };
      const answer = await work(new RedisAdmin(settings));
      if (json) printJson(answer.json);
      else print(answer.lines);
    } finally {
      client.disconnect();
    }
  });
}

/** Redis knows a limit only by its keys, so an idle one cannot be told from a wrong name. */
export async function describeIdle(admin: RedisAdmin, name: string): Promise<string> {
  const names = [...new Set((await admin.survey()).map(({ limit }) => `"${limit.name}"`))];
  const shown = names.slice(0, 10).join(', ') + (names.length > 10 ? ' and more' : '');
  const others =
    names.length > 0 ? `Limits with keys: ${shown}` : 'No other has any: check --redis and --prefix';
  return `No limit named "${name}" has keys under the prefix "${admin.prefix}". ${others}`;
}
