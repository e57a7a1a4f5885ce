import { createHash } from 'node:crypto';
import { ALGORITHMS, type Algorithm } from 'sluicegate/internal';
import { LABEL_SIZE } from './format';
import { lua } from './lua.generated';

/** The Lua that does an algorithm's arithmetic. */
export interface Twin {
  readonly name: keyof typeof lua;
  /** The `struct` format of what follows a value's label, up to the end of the rule's cells, and where that is. */
  readonly layout: string;
  readonly layoutSize: number;
}

function twin(name: Twin['name'], cells: string, cellsSize: number): Twin {
  return { name, layout: `<IddI${cells}`, layoutSize: LABEL_SIZE + 24 + cellsSize };
}

const TWINS = new Map<Algorithm['rule'], Twin>([
  [ALGORITHMS['sliding-log'].rule, twin('sliding-log', 'ddddI', 36)],
  [ALGORITHMS['sliding-counter'].rule, twin('sliding-counter', 'ddd', 24)],
  [ALGORITHMS['fixed-window'].rule, twin('fixed-window', 'dd', 16)],
  [ALGORITHMS['token-bucket'].rule, twin('bucket', 'ddd', 24)],
  [ALGORITHMS.concurrency.rule, twin('concurrency', '', 0)],
]);

export function twinOf({ rule }: Algorithm): Twin {
  return TWINS.get(rule)!;
}

function assemble(): string {
  const rules = [...TWINS.values()].map(({ name }) => `if rule == '${name}' then\n${lua[name]}\n`);
  const files: Record<string, string> = { ...lua, rules: `${rules.join('else')}end` };
  const expand = (text: string): string =>
    text.replace(/^INCLUDE\('(.+)'\)$/gm, (_, name: string) => expand(files[name]!));
  return expand(lua.batch);
}

/** All the Lua files as one script, with each pasted in place of its INCLUDE. */
export const SCRIPT = assemble();
export const SCRIPT_SHA = createHash('sha1').update(SCRIPT).digest('hex');
