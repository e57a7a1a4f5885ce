import { printable } from '../terminal';
import { command, noSuchLimit } from './command';
import { findTargets, TARGET_ABOUT, TARGET_FLAGS } from './target';
import { identityOf } from './use';

export const run = command({
  usage: 'reset NAME KEY',
  about: `Forgets a client's use of a limit, and any lock-out or block. The app follows within a second.\n${TARGET_ABOUT}`,
  flags: TARGET_FLAGS,
  prepare:
    ([name = '', typed = ''], flags) =>
    async (admin) => {
      const targets = await findTargets(admin, name, typed, flags);
      if (targets.length === 0) throw await noSuchLimit(admin, name);
      for (const { limit, key, held } of targets) if (held) await admin.apply('reset', limit, key);
      const json = targets.map((target) => ({ ...identityOf(target), key: target.key, reset: target.held }));
      const lines = json.map(({ key, algorithm, window, reset }) =>
        printable(
          `${reset ? 'Reset' : 'Nothing to reset for'} ${key} under ${name} (${algorithm}, ${window})`,
        ),
      );
      return { json, lines };
    },
});
