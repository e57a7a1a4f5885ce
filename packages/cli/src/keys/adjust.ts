import { periodVaries, readAdjustment } from 'sluicegate/internal';
import { count, printable } from '../terminal';
import { usageError } from '../usage';
import { command } from './command';
import { IDLE_HELP, readIdleLimit, unknownLimit } from './idle';
import { chargesOf, describe, findSubjects, SUBJECT_HELP } from './subject';
import { identityOf, useOf } from './use';

const adjust = command({
  usage: 'adjust NAME KEY AMOUNT',
  help: `Adds AMOUNT to a client's use of a limit, even above the limit. A negative AMOUNT, such as -500, gives use
back, never to below 0. The app follows within a second.
${SUBJECT_HELP}${IDLE_HELP}`,
  prepare([name = '', typed = '', figure], flags) {
    const amount = readAdjustment(figure);
    const idle = readIdleLimit(name, flags);

    return async (admin) => {
      const found = await findSubjects(admin, name, typed, flags, idle);
      if (found.length === 0) throw await unknownLimit(admin, name);
      const subjects = found.filter(({ limit }) => !limit.algorithm.holdsSlots);
      if (subjects.length === 0) throw usageError(`"${name}" counts slots, which cannot be adjusted`);
      const before = await Promise.all(subjects.map((subject) => useOf(admin, subject)));
      if (amount > 0 && subjects.some(({ limit }, i) => periodVaries(limit) && before[i]!.resetMs === 0)) {
        const advice = 'Call limiter.adjust with a context, or wait for its next request';
        throw new Error(
          `The app chooses the period of "${name}", and none is running for ${typed}. ${advice}`,
        );
      }

      const json = [];
      const lines = [];
      for (const [i, subject] of subjects.entries()) {
        const { limit, key, keys } = subject;
        const charges = chargesOf(subject, Math.abs(amount));
        const { used } = await admin.apply({ kind: amount < 0 ? 'credit' : 'force', charges });
        if (used === 0 && keys <= 1) await admin.leaveTrace(limit, key);
        const usedBefore = before[i]!.used;
        json.push({ ...identityOf(limit), key, usedBefore, used });
        lines.push(printable(`Use by ${describe(subject)} was ${count(usedBefore)}, and is ${count(used)}`));
      }
      return { json, lines };
    };
  },
});

/** A negative AMOUNT would pass for a flag, unless it comes last and after `--`. */
export function run(args: string[]): Promise<void> {
  const at = args.findIndex((arg) => /^-\d/.test(arg));
  const isAmount = at !== -1 && !args.includes('--') && (args[at + 1] ?? '--').startsWith('--');
  return adjust(isAmount ? [...args.toSpliced(at, 1), '--', args[at]!] : args);
}
