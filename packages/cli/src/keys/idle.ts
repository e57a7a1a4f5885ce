import { describedLimit, type Limit, type Admin } from 'sluicegate/internal';
import { checkUnit, usageError, type Flags } from '../usage';
import { describeIdle } from './command';

export const IDLE_HELP = `
  --limit COUNT        only if nobody is using the limit, so that nothing is known of it: its amount,
  --window DURATION    its window (or as "sluicegate list" shows it, such as month@UTC or varying),
  --algorithm NAME     its algorithm, unless that is the default,
  --header NAME        and the header that it goes by, if it is a rule of "sluicegate serve"`;

/** The limit that the flags in `IDLE_HELP` describe, if they are given. */
export function readIdleLimit(name: string, { limit, window, algorithm }: Flags): Limit | undefined {
  checkUnit('--window', window);
  if (limit !== undefined) return describedLimit(name, algorithm, window, limit);
  if ((window ?? algorithm) !== undefined) throw usageError('--window and --algorithm go with --limit');
  return undefined;
}

export async function unknownLimit(admin: Admin, name: string): Promise<Error> {
  return new Error(
    `${await describeIdle(admin, name)}. If it is only idle, describe it with --limit and --window`,
  );
}
