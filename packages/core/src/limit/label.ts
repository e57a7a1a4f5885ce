import type { Count } from '../base/options';
import type { AlgorithmName } from './algorithms';
import type { CalendarUnit } from './calendar';
import { defineLimit, VARYING, type Limit, type LimitOptions } from './limit';

// For tools, which know a limit only by what its stored keys say.

/** The window as a limit's id has it: `15min`, `month@UTC`, `week@UTC@2027-01-15`, `varying` or `flight`. */
export function windowLabelOf({ id }: Limit): string {
  return decodeURIComponent(id.slice(id.lastIndexOf(':') + 1));
}

/** The limit whose id has these parts. `window` is such a label, or any duration. */
export function describedLimit(
  name: string,
  algorithm: string | undefined,
  window: string | undefined,
  limit: Count,
): Limit {
  return defineLimit({ name, algorithm: algorithm as AlgorithmName, limit, ...optionsOf(window) });
}

function optionsOf(label: string | undefined): LimitOptions {
  const [unit, timeZone, anchor] = label?.split('@') ?? [];
  const calendar = unit as CalendarUnit;
  if (timeZone === VARYING) return { calendar, timeZone: () => 'UTC' };
  if (timeZone) return { calendar, timeZone, anchor };
  return { window: label === VARYING ? () => 1 : label === 'flight' ? undefined : label };
}
