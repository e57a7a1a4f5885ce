// What is published says what was measured. Targets and verdicts are for the terminal.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ROOT } from '../paths';
import type { Metric } from '../sample';
import { chart } from './chart';
import type { Line, Summary } from './judge';
import { amount, DIGITS, measured, times } from './text';

type Report = ReadonlyMap<string, Line[]>;

const [START, END] = ['<!-- bench:start -->', '<!-- bench:end -->'];
const PAGE = join(ROOT, 'docs/benchmarks.md');
const README = join(ROOT, 'README.md');
const CHART = 'benchmarks.svg';

function betweenMarkers(page: string, blocks: string[]): string {
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`The page needs ${START} and then ${END}`);
  return [page.slice(0, start + START.length), ...blocks, page.slice(end)].join('\n\n');
}

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

/** Our figure, the best rival's, and their ratio. */
function cells(line: Line, show: (summary: Summary, metric: Metric) => string): string[] {
  const { figure, ours, rivals, ratio } = line;
  return [
    ours ? show(ours, figure.metric) : 'not measured',
    rivals[0] ? `${show(rivals[0], figure.metric)} ${rivals[0].name}` : '',
    ratio === undefined ? '' : times(ratio, DIGITS.published),
  ];
}

export function markdownTable(lines: Line[]): string {
  const withSpread = (summary: Summary, metric: Metric) => measured(summary, metric, DIGITS.published);
  const rows = lines.flatMap((line, index) => {
    const [ours, ...comparison] = cells(line, withSpread);
    const previous = lines[index - 1];
    // One measurement that is compared twice is printed once.
    if (!line.ours || !isDeepStrictEqual(line.ours, previous?.ours) || !line.rivals[0]) {
      return [[line.figure.title, ours!, ...comparison]];
    }
    return line.rivals[0].name === previous?.rivals[0]?.name ? [] : [['', '', ...comparison]];
  });
  return table(['Case', 'Measured', 'Best of those compared', 'Ratio'], rows);
}

/** The page of benchmarks, with every figure between its markers. */
export function withResults(page: string, report: Report, machine: string): string {
  return betweenMarkers(page, [
    machine,
    `![Sluicegate against its peers, one bar for each comparison in the tables](${CHART})`,
    ...[...report].flatMap(([title, lines]) =>
      lines.length > 0 ? [`### ${title}`, markdownTable(lines)] : [],
    ),
  ]);
}

/** The README, with the figures that have a `headline` between its markers. */
export function withHeadlines(readme: string, report: Report): string {
  const bare = ({ median }: Summary, metric: Metric) => amount(median, metric, DIGITS.published);
  const rows = [...report.values()]
    .flat()
    .flatMap((line) => (line.figure.headline ? [[line.figure.headline, ...cells(line, bare)]] : []));
  return betweenMarkers(readme, [table(['Case', 'Sluicegate', 'Beside', 'Ratio'], rows)]);
}

export async function writeDocs(report: Report): Promise<void> {
  const [{ format, resolveConfig }, { machine }] = await Promise.all([
    import('prettier'),
    import('./machine.js'),
  ]);
  const page = withResults(readFileSync(PAGE, 'utf8'), report, machine());
  writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
  writeFileSync(join(ROOT, 'docs', CHART), chart(report));
  writeFileSync(README, withHeadlines(readFileSync(README, 'utf8'), report));
}
