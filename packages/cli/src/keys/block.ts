import { readDuration } from 'sluicegate/internal';
import { RedisAdmin } from 'sluicegate/redis';
import { duration, printable } from '../terminal';
import { checkUnit, usageError } from '../usage';
import { command, describeIdle } from './command';
import { findTargets, TARGET_HELP } from './target';
import { identityOf } from './use';

export const run = command({
  usage: 'block NAME KEY DURATION',
  help: `Refuses a client for a DURATION such as 15m or "2 hours", whether or not it has been seen.
${TARGET_HELP}
  --limit COUNT        only if nobody is using the limit, so that Redis knows nothing of it: its amount,
  --window DURATION    its window (or day@ZONE, month@ZONE, or varying if a function chooses it),
  --algorithm NAME     its algorithm, unless that is the default,
  --header NAME        and the header that it goes by, if it is a rule of "sluicegate serve"`,
  prepare([name = '', typed = '', length = ''], flags) {
    checkUnit('DURATION', length);
    checkUnit('--window', flags.window);
    const blockMs = readDuration('DURATION', length);
    const { limit, window, algorithm } = flags;
    const described = (limit ?? window ?? algorithm) !== undefined;
    if (described && limit === undefined) throw usageError('--window and --algorithm go with --limit');
    const declared = limit === undefined ? undefined : RedisAdmin.describe(name, algorithm, window, limit);

    return async (admin) => {
      const targets = await findTargets(admin, name, typed, flags, declared);
      if (targets.length === 0) {
        const advice = 'If it is only idle, describe it with --limit and --window';
        throw new Error(`${await describeIdle(admin, name)}. ${advice}`);
      }
      for (const target of targets)
        await admin.apply({ kind: 'block', forMs: blockMs }, target.limit, target.key);
      const json = targets.map((target) => ({ ...identityOf(target), key: target.key, blockedMs: blockMs }));
      const lines = json.map(({ key, algorithm, window }) =>
        printable(`Blocked ${key} under ${name} (${algorithm}, ${window}) for ${duration(blockMs)}`),
      );
      return { json, lines };
    };
  },
});
