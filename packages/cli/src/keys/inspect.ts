import { command, noSuchLimit } from './command';
import { findTargets, TARGET_ABOUT, TARGET_FLAGS } from './target';
import { useLines, useOf } from './use';

export const run = command({
  usage: 'inspect NAME KEY',
  about: `Shows a client's use of a limit, and charges nothing.\n${TARGET_ABOUT}`,
  flags: TARGET_FLAGS,
  prepare:
    ([name = '', typed = ''], flags) =>
    async (admin) => {
      const targets = await findTargets(admin, name, typed, flags);
      if (targets.length === 0) throw await noSuchLimit(admin, name);
      const uses = await Promise.all(
        targets.map(async (target) => {
          const { limit, key, held } = target;
          return useOf(target, key, held ? await admin.apply('peek', limit, key) : undefined);
        }),
      );
      return { json: uses, lines: useLines(uses) };
    },
});
