import { note, printable } from '../terminal';
import { command, describeIdle } from './command';
import { chargesOf, describe, findSubjects, KEY_HELP, SUBJECT_HELP } from './subject';
import { identityOf, useOf } from './use';

export const run = command({
  usage: 'unblock NAME KEY',
  help: `Lifts a client's block or lock-out, and keeps its use. The app follows within a second.
${SUBJECT_HELP}${KEY_HELP}`,
  prepare:
    ([name, typed = ''], flags) =>
    async (admin) => {
      const subjects = await findSubjects(admin, name, flags.key ?? typed, flags);
      if (subjects.length === 0) note(await describeIdle(admin, name));
      const json = [];
      const lines = [];
      for (const subject of subjects) {
        const { limit, key, keys, held } = subject;
        const { blockedBy } = await useOf(admin, subject);
        if (held) await admin.apply({ kind: 'unblock', charges: chargesOf(subject) });
        if (held && keys <= 1) await admin.leaveTrace(limit, key);
        json.push({ ...identityOf(limit), key, lifted: blockedBy });
        if (blockedBy === null) continue;
        lines.push(
          printable(`Lifted the ${blockedBy === 'block' ? 'block' : 'lock-out'} on ${describe(subject)}`),
        );
      }
      return { json, lines: lines.length > 0 ? lines : ['Nothing to lift'] };
    },
});
