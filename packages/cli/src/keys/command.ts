import { parseArgs } from 'node:util';
import { RedisAdmin } from 'sluicegate/redis';
import { connect, PATIENCE_MS } from '../connect';
import { print, printJson } from '../terminal';
import { usageError } from '../usage';

export type Flags = Partial<Record<string, string>>;

/** The same answer for programs and for people. */
export interface Answer {
  json: unknown;
  lines: readonly string[];
}

interface Command {
  /** As in `inspect NAME KEY`, with optional operands in brackets. */
  readonly usage: string;
  readonly about: string;
  /** Help for each of its own flags, by the flag and its value: `{ 'top COUNT': '...' }`. */
  readonly flags: Readonly<Record<string, string>>;
  /** Checks what was typed, before anything connects, and returns the work. */
  prepare(operands: string[], flags: Flags): (admin: RedisAdmin) => Promise<Answer>;
}

const COMMON_FLAGS = {
  'redis URL': 'a server, or any node of a Cluster; default $REDIS_URL, else redis://127.0.0.1:6379',
  'prefix TEXT': "the store's prefix, after any keyPrefix of the app's client; default sg:",
  'hash-tags COUNT': "Cluster: the store's hashTags, if the app sets that",
};

/** Makes the `run` of a command that works on the keys in Redis. */
export function command({ usage, about, flags: own, prepare }: Command): (args: string[]) => Promise<number> {
  const described = Object.entries({ ...own, ...COMMON_FLAGS });
  const strings = Object.fromEntries(
    described.map(([flag]) => [flag.split(' ')[0]!, { type: 'string' } as const]),
  );
  const options = { ...strings, json: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } } as const;
  const operands = usage.split(' ').slice(1);

  return async (args) => {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const { help, json, ...rest } = values;
    if (help) {
      const rows = [...described, ['json', 'print JSON'] as const].map(
        ([flag, text]) => `  --${flag.padEnd(19)}${text}`,
      );
      print([`Usage: sluicegate ${usage} [options]`, '', about, '', ...rows]);
      return 0;
    }
    const least = operands.filter((operand) => !operand.startsWith('[')).length;
    if (positionals.length < least || positionals.length > operands.length) {
      throw usageError(`Usage: sluicegate ${usage} [options]. Put quotes around anything with spaces`);
    }
    const flags = rest as Flags;
    const work = prepare(positionals, flags);
    const url = flags.redis ?? (process.env.REDIS_URL || 'redis://127.0.0.1:6379');
    const client = await connect(url, { commandTimeout: PATIENCE_MS, maxRetriesPerRequest: 1 });
    try {
      const settings = { client, prefix: flags.prefix, hashTags: flags['hash-tags'], timeout: PATIENCE_MS };
      const answer = await work(new RedisAdmin(settings));
      if (json) printJson(answer.json);
      else print(answer.lines);
      return 0;
    } finally {
      client.disconnect();
    }
  };
}

/** Redis knows a limit only by its keys, so an idle one cannot be told from a wrong name. */
export async function noSuchLimit(admin: RedisAdmin, name: string, advice = ''): Promise<Error> {
  const names = [...new Set((await admin.survey()).map(({ limit }) => `"${limit.name}"`))];
  const shown = names.slice(0, 10).join(', ') + (names.length > 10 ? ' and more' : '');
  const others =
    names.length > 0 ? `Limits with keys: ${shown}` : 'No limit has any: check --redis and --prefix';
  return new Error(
    `No limit named "${name}" has keys under the prefix "${admin.prefix}". ${others}${advice}`,
  );
}
