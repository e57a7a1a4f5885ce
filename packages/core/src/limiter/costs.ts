import { show, SluicegateError } from '../base/errors';
import { MAX_COUNT, toNumber, type Count } from '../base/options';

/** One number, or a number for each of some limits, by name. */
export type Costs = Count | { readonly [limitName: string]: Count | undefined };

export function isCost(cost: unknown): cost is number {
  return Number.isInteger(cost) && (cost as number) >= 0;
}

export function readCost(cost: unknown): number {
  const count = toNumber(cost);
  if (isCost(count)) return count;
  // Rounding would charge 0.1 as 1 or as nothing, and neither is what was asked for.
  const hint = toNumber(cost) % 1 > 0 ? '; round it, or count in a smaller unit' : '';
  const message = `A cost must be a whole number, 0 or more, not ${show(cost)}${hint}`;
  throw new SluicegateError('INVALID_COST', message, 'cost');
}

/** Reads the amount of `adjust`: use to record or, if it is below 0, use to give back. */
export function readAdjustment(amount: unknown): number {
  const count = toNumber(amount);
  if (Number.isInteger(count) && Math.abs(count) <= MAX_COUNT) return count;
  const message = `An amount must be a whole number from -${MAX_COUNT} to ${MAX_COUNT}, not ${show(amount)}`;
  throw new SluicegateError('INVALID_COST', message, 'amount');
}

/** For one number that could be meant for any of these limits. */
export function ambiguous(option: string, names: readonly string[]): SluicegateError {
  const example = names.map((name) => `${show(name)}: …`).join(', ');
  const message = `One ${option} could be meant for any of several limits. Give it by name: { ${example} }`;
  return new SluicegateError('INVALID_COST', message, option);
}
