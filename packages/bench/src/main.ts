import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from './paths';
import { PROFILE_DIR, readProfiles, topFunctions } from './profile';
import { writeDocs } from './report/docs';
import { failed, judge, type Line } from './report/judge';
import { tally, terminalLine } from './report/text';
import { OURS, type Row } from './row';
import { NOT_QUICK, SECTIONS } from './rows';
import { runRow } from './run';

const HELP = `Usage: npm run bench -- [options]

  --quick           one launch and few rounds, of the main rows or those of --only
  --only <pattern>  the rows whose id matches a regular expression
  --list            print the ids of the rows
  --profile         print where Sluicegate spends its CPU time, in place of figures
  --write           regenerate the tables and the chart of docs/benchmarks.md

Exits with 1 if a row could not be measured. A missed target is only reported.`;

const QUICK_SHARE = 1 / 10;

async function main(): Promise<number> {
  const flag = { type: 'boolean' } as const;
  const { values: options } = parseArgs({
    options: { quick: flag, only: { type: 'string' }, list: flag, profile: flag, write: flag, help: flag },
  });
  if (options.help) return (console.log(HELP), 0);
  if (options.write && (options.only !== undefined || options.quick || options.profile)) {
    throw new Error('--write needs a full run: leave out --only, --quick and --profile');
  }

  const pattern = new RegExp(options.only ?? '');
  const skipped = options.quick && options.only === undefined ? NOT_QUICK : undefined;
  const rows = SECTIONS.flatMap(({ title, rows }) => rows.map((row) => ({ section: title, row })))
    .filter(({ row }) => pattern.test(row.id) && !skipped?.test(row.id))
    .map(({ section, row }) => ({ section, row: options.quick ? shortened(row) : row }));
  if (rows.length === 0) throw new Error(`No row matches --only ${options.only}: see --list`);
  if (options.list) return (console.log(rows.map(({ row }) => row.id).join('\n')), 0);
  if (options.profile) {
    for (const { row } of rows) await profile(row);
    return 0;
  }

  const report = new Map<string, Line[]>();
  for (const { section, row } of rows) {
    const startMs = performance.now();
    const lines = await runRow(row).then(
      (samples) => row.figures.map((figure) => judge(figure, samples)),
      (error: Error) => (console.error(`\n${row.id} failed. ${error.message}`), row.figures.map(failed)),
    );
    console.log(`\n${row.id} (${Math.round((performance.now() - startMs) / 1000)} s)`);
    for (const line of lines) console.log(terminalLine(line));
    report.set(section, [...(report.get(section) ?? []), ...lines]);
  }
  const lines = [...report.values()].flat();
  console.log(`\n${tally(lines)} The run took ${Math.round(performance.now() / 1000)} s.`);
  if (options.write) await writeDocs(report);
  return lines.some((line) => line.verdict === 'failed') ? 1 : 0;
}

function shortened(row: Row): Row {
  return { ...row, launches: 1, seconds: row.seconds * QUICK_SHARE };
}

async function profile(row: Row): Promise<void> {
  const names = new Set(row.figures.map((figure) => figure.of ?? OURS).filter((of) => of.startsWith(OURS)));
  for (const name of names) {
    const dir = join(ROOT, '.cache/profiles', `${row.id} ${name}`.replace(/\W+/g, '-'));
    rmSync(dir, { recursive: true, force: true });
    mkdirSync(dir, { recursive: true });
    process.env[PROFILE_DIR] = dir;
    const seconds = row.seconds / Object.keys(row.contenders).length;
    await runRow({ ...row, contenders: { [name]: row.contenders[name]! }, launches: 1, seconds });
    console.log(`\n${row.id}, ${name}: self time, from the profiles in ${dir}`);
    for (const [place, share] of topFunctions(readProfiles(dir)).slice(0, 20)) {
      console.log(`${(share * 100).toFixed(1).padStart(6)}%  ${place}`);
    }
  }
}

void main()
  .catch((error: Error) => (console.error(error.message), 2))
  .then((code) => (process.exitCode = code));
