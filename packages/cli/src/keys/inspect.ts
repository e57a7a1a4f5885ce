import { note } from '../terminal';
import { command, describeIdle } from './command';
import { findTargets, TARGET_HELP } from './target';
import { useLines, useOf } from './use';

export const run = command({
  usage: 'inspect NAME KEY',
  help: `Shows a client's use of a limit, and charges nothing.\n${TARGET_HELP}`,
  prepare:
    ([name = '', typed = ''], flags) =>
    async (admin) => {
      const targets = await findTargets(admin, name, typed, flags);
      if (targets.length === 0) {
        note(await describeIdle(admin, name));
        return { json: [], lines: ['No use on record'] };
      }
      const uses = await Promise.all(
        targets.map(async (target) => {
          const { limit, key, held } = target;
          return useOf(target, key, held ? await admin.apply({ kind: 'peek' }, limit, key) : undefined);
        }),
      );
      return { json: uses, lines: useLines(uses) };
    },
});
