import { note, printable } from '../terminal';
import { command, describeIdle } from './command';
import { findTargets, TARGET_HELP } from './target';
import { identityOf } from './use';

export const run = command({
  usage: 'reset NAME KEY',
  help: `Forgets a client's use of a limit, and any lock-out or block. The app follows within a second.\n${TARGET_HELP}`,
  prepare:
    ([name = '', typed = ''], flags) =>
    async (admin) => {
      const targets = await findTargets(admin, name, typed, flags);
      if (targets.length === 0) {
        note(await describeIdle(admin, name));
        return { json: [], lines: ['Nothing to reset'] };
      }
      for (const { limit, key, keys } of targets.filter(({ held }) => held)) {
        await admin.apply({ kind: 'reset' }, limit, key);
        if (keys <= 1) await admin.leaveTrace(limit, key);
      }
      const json = targets.map((target) => ({ ...identityOf(target), key: target.key, reset: target.held }));
      const lines = json.map(({ key, algorithm, window, reset }) =>
        printable(
          `${reset ? 'Reset' : 'Nothing to reset for'} ${key} under ${name} (${algorithm}, ${window})`,
        ),
      );
      return { json, lines };
    },
});
