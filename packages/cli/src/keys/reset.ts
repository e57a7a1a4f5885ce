import { note, printable } from '../terminal';
import { command, describeIdle } from './command';
import { chargesOf, describe, findSubjects, SUBJECT_HELP } from './subject';
import { identityOf } from './use';

export const run = command({
  usage: 'reset NAME KEY',
  help: `Forgets a client's use of a limit, and any lock-out or block. The app follows within a second.\n${SUBJECT_HELP}`,
  prepare:
    ([name = '', typed = ''], flags) =>
    async (admin) => {
      const subjects = await findSubjects(admin, name, typed, flags);
      if (subjects.length === 0) {
        note(await describeIdle(admin, name));
        return { json: [], lines: ['Nothing to reset'] };
      }
      for (const subject of subjects.filter(({ held }) => held)) {
        await admin.apply({ kind: 'reset', charges: chargesOf(subject) });
        if (subject.keys <= 1) await admin.leaveTrace(subject.limit, subject.key);
      }
      const json = subjects.map(({ limit, key, held }) => ({ ...identityOf(limit), key, reset: held }));
      const lines = subjects.map((subject) =>
        printable(`${subject.held ? 'Reset' : 'Nothing to reset for'} ${describe(subject)}`),
      );
      return { json, lines };
    },
});
