import { readDuration } from 'sluicegate/internal';
import { duration, printable } from '../terminal';
import { checkUnit } from '../usage';
import { command } from './command';
import { IDLE_HELP, readIdleLimit, unknownLimit } from './idle';
import { chargesOf, describe, findSubjects, SUBJECT_HELP } from './subject';
import { identityOf } from './use';

export const run = command({
  usage: 'block NAME KEY DURATION',
  help: `Refuses a client for a DURATION such as 15m or "2 hours", whether or not it has been seen. A longer block
or lock-out stays.
${SUBJECT_HELP}${IDLE_HELP}`,
  prepare([name = '', typed = '', length = ''], flags) {
    checkUnit('DURATION', length);
    const forMs = readDuration('DURATION', length);
    const idle = readIdleLimit(name, flags);

    return async (admin) => {
      const subjects = await findSubjects(admin, name, typed, flags, idle);
      if (subjects.length === 0) throw await unknownLimit(admin, name);
      const json = [];
      const lines = [];
      for (const subject of subjects) {
        const { blockedMs = forMs } = await admin.apply({
          kind: 'block',
          charges: chargesOf(subject),
          forMs,
        });
        json.push({ ...identityOf(subject.limit), key: subject.key, blockedMs });
        const verb = blockedMs > forMs ? 'Already blocked' : 'Blocked';
        lines.push(printable(`${verb} ${describe(subject)} for ${duration(blockedMs)}`));
      }
      return { json, lines };
    };
  },
});
