import { warn } from './errors';

/** Something that the operator should know, and that is not an error. */
export interface Advice {
  readonly code: string;
  readonly message: string;
}

const codesByOwner = new WeakMap<object, Set<string>>();

/** Gives advice, unless `owner`, such as an app or a store, has had some with that code already. */
export function warnOnce(owner: object, advice: Advice, report?: (advice: Advice) => void): void {
  const codes = codesByOwner.get(owner) ?? new Set();
  if (codes.has(advice.code)) return;
  codesByOwner.set(owner, codes.add(advice.code));
  if (report === undefined) warn(advice.code, advice.message);
  else report(advice);
}
