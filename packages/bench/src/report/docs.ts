import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths';
import { chart } from './chart';
import type { Line } from './judge';
import { markdownTable, tally } from './text';

const [START, END] = ['<!-- bench:start -->', '<!-- bench:end -->'];
const PAGE = join(ROOT, 'docs/benchmarks.md');
const CHART = 'benchmarks.svg';

/** The page, with what stands between its markers replaced. */
export function withResults(page: string, report: ReadonlyMap<string, Line[]>, machine: string): string {
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`The page needs ${START} and then ${END}`);
  return [
    page.slice(0, start + START.length),
    machine,
    tally([...report.values()].flat()),
    `![Sluicegate against its peers, one bar for each comparison in the tables](${CHART})`,
    ...[...report].flatMap(([title, lines]) => [`### ${title}`, markdownTable(lines)]),
    page.slice(end),
  ].join('\n\n');
}

export async function writeDocs(report: ReadonlyMap<string, Line[]>): Promise<void> {
  const [{ format, resolveConfig }, { machine }] = await Promise.all([
    import('prettier'),
    import('./machine.js'),
  ]);
  const page = withResults(readFileSync(PAGE, 'utf8'), report, machine());
  writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
  writeFileSync(join(ROOT, 'docs', CHART), chart(report));
}
