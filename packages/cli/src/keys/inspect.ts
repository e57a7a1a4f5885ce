import { note, printable } from '../terminal';
import { command, describeIdle } from './command';
import { findSubjects, KEY_HELP, SUBJECT_HELP } from './subject';
import { useLines, useOf } from './use';

export const run = command({
  usage: 'inspect NAME KEY',
  help: `Shows a client's use of a limit, and charges nothing.\n${SUBJECT_HELP}${KEY_HELP}`,
  prepare:
    ([name, typed = ''], flags) =>
    async (admin) => {
      const subjects = await findSubjects(admin, name, flags.key ?? typed, flags);
      if (subjects.length === 0) {
        note(await describeIdle(admin, name));
        return { json: [], lines: ['No use on record'] };
      }
      const uses = await Promise.all(subjects.map((subject) => useOf(admin, subject)));
      if (name !== undefined) return { json: uses, lines: useLines(uses) };

      const held = uses.filter((use) => use.held);
      const others = new Set(
        uses.map((use) => use.name).filter((each) => !held.some((use) => use.name === each)),
      );
      const lines = held.length > 0 ? useLines(held) : [];
      if (others.size > 0) lines.push(printable(`No use on record under ${[...others].join(', ')}`));
      return { json: uses, lines };
    },
});
