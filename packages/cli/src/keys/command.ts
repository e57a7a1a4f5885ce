import type { Admin } from 'sluicegate/internal';
import { print, printJson } from '../terminal';
import { usageError, withArgs, type Flags } from '../usage';
import { DATABASE_HELP, DATABASE_HINT, withAdmin } from './open-admin';

/** The same answer for programs and for people. */
export interface Printout {
  json: unknown;
  lines: readonly string[];
}

interface KeyCommand {
  /** As in `inspect NAME KEY`, with optional operands in brackets. A `--key` flag stands for them all. */
  readonly usage: string;
  /** Ends with the command's own flags. */
  readonly help: string;
  /** Checks what was typed, before anything connects, and returns the work. */
  prepare(operands: string[], flags: Flags): (admin: Admin) => Promise<Printout>;
}

/** Makes the `run` of a command that works on the keys in a database. */
export function command({ usage, help, prepare }: KeyCommand): (args: string[]) => Promise<void> {
  const synopsis = `Usage: sluicegate ${usage} [options]`;
  const fullHelp = `${synopsis}\n\n${help}${DATABASE_HELP}\n  --json               print JSON`;

  return withArgs(fullHelp, async (operands, flags, json) => {
    if (flags.key !== undefined && operands.length > 0) throw usageError('--key goes with no NAME or KEY');
    const wanted = flags.key === undefined ? usage.split(' ').slice(1) : [];
    const least = wanted.filter((operand) => !operand.startsWith('[')).length;
    if (operands.length < least || operands.length > wanted.length) {
      throw usageError(`${synopsis}. Put quotes around anything with spaces`);
    }
    // An unset shell variable must not pass for a client that has nothing on record.
    if (operands.includes('')) throw usageError(`${wanted[operands.indexOf('')]} is empty`);
    if (flags.key === '') throw usageError('--key is empty');
    const printout = await withAdmin(flags, prepare(operands, flags));
    if (json) printJson(printout.json);
    else print(printout.lines);
  });
}

/** A database knows a limit only by its keys, so an idle one cannot be told from a wrong name. */
export async function describeIdle(admin: Admin, name: string | undefined): Promise<string> {
  if (name === undefined) return `No limit has keys ${admin.place}: ${DATABASE_HINT}`;
  const names = [...new Set((await admin.survey()).map(({ limit }) => `"${limit.name}"`))];
  const shown = names.slice(0, 10).join(', ') + (names.length > 10 ? ' and more' : '');
  const others = names.length > 0 ? `Limits with keys: ${shown}` : `No other has any: ${DATABASE_HINT}`;
  return `No limit named "${name}" has keys ${admin.place}. ${others}`;
}
