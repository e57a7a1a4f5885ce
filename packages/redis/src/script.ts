import { createHash } from 'node:crypto';
import { ALGORITHMS, type Algorithm } from 'sluicegate/kit';
import { lua } from './lua.generated';

type Twin = keyof typeof lua;

const TWINS = new Map<Algorithm['rule'], Twin>([
  [ALGORITHMS['sliding-log'].rule, 'sliding-log'],
  [ALGORITHMS['sliding-counter'].rule, 'sliding-counter'],
  [ALGORITHMS['fixed-window'].rule, 'fixed-window'],
  [ALGORITHMS['token-bucket'].rule, 'bucket'],
  [ALGORITHMS.concurrency.rule, 'concurrency'],
]);

/** The name of the Lua file, and of the rule in it, that does an algorithm's arithmetic. */
export function twinOf({ rule }: Algorithm): Twin {
  return TWINS.get(rule)!;
}

/** The Lua of one store. Redis defines each function anew at every call, so it has only the rules in use. */
export class Script {
  text = '';
  sha = '';
  readonly #twins = new Set<Twin>();

  include(algorithm: Algorithm): void {
    if (this.#twins.has(twinOf(algorithm))) return;
    const twins = [...this.#twins.add(twinOf(algorithm))].sort();
    this.text = [lua.frame, ...twins.map((twin) => lua[twin]), lua.engine, lua.batch].join('\n');
    this.sha = createHash('sha1').update(this.text).digest('hex');
  }
}
