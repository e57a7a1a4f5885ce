import { readDuration } from 'sluicegate/kit';
import { RedisAdmin } from 'sluicegate/redis';
import { duration, printable } from '../terminal';
import { usageError } from '../usage';
import { command, noSuchLimit } from './command';
import { findTargets, TARGET_ABOUT, TARGET_FLAGS } from './target';
import { identityOf } from './use';

export const run = command({
  usage: 'block NAME KEY DURATION',
  about: `Refuses a client for a DURATION such as 15m or "2 hours", whether or not it has been seen.\n${TARGET_ABOUT}`,
  flags: {
    'limit COUNT': 'only if nobody is using the limit, so that Redis knows nothing of it: its amount,',
    'window DURATION': 'its window (or day@ZONE, month@ZONE, or varying if a function chooses it),',
    'algorithm NAME': 'and its algorithm, unless that is the default',
    ...TARGET_FLAGS,
  },
  prepare([name = '', typed = '', length = ''], flags) {
    // Someone who types 60 does not mean milliseconds.
    if (Number(length) > 0) throw usageError(`DURATION needs a unit, as in ${length}s or ${length}m`);
    const blockMs = readDuration('DURATION', length);
    const { limit, window, algorithm } = flags;
    const described = (limit ?? window ?? algorithm) !== undefined;
    if (described && limit === undefined) throw usageError('--window and --algorithm go with --limit');
    const declared = limit === undefined ? undefined : RedisAdmin.describe(name, algorithm, window, limit);

    return async (admin) => {
      const targets = await findTargets(admin, name, typed, flags, declared);
      if (targets.length === 0) {
        throw await noSuchLimit(admin, name, '. If it is only idle, describe it with --limit and --window');
      }
      for (const target of targets) await admin.apply('block', target.limit, target.key, { blockMs });
      const json = targets.map((target) => ({ ...identityOf(target), key: target.key, blockedMs: blockMs }));
      const lines = json.map(({ key, algorithm, window }) =>
        printable(`Blocked ${key} under ${name} (${algorithm}, ${window}) for ${duration(blockMs)}`),
      );
      return { json, lines };
    };
  },
});
