import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { measure } from './measure';
import { ROOT } from './paths';
import { PROFILE_DIR, readProfiles, topFunctions } from './profile';
import { writeDocs } from './report/docs';
import { tally } from './report/text';
import { type Row } from './row';
import { OURS } from './sample';
import { ROWS, SECTIONS } from './rows';
import { runRow } from './run';
import { selectRows } from './select';

const HELP = `Usage: npm run bench -- [options]

  --quick       one launch and few rounds, of the main rows or those of --only
  --only <ids>  these rows: ids or the starts of ids, separated by commas
  --list        print the id of each row, and about how long it takes
  --profile     print where Sluicegate spends its CPU time, in place of figures
  --resume      finish the last full run: measure only the rows that failed or were not reached
  --write       regenerate the tables and the chart of docs/benchmarks.md, and the README's table

Exits with 1 if a row could not be measured. A missed target is only reported.`;

const QUICK_SHARE = 1 / 10;
const LAST_FULL_RUN = join(ROOT, '.cache/bench.json');

async function main(): Promise<number> {
  const flag = { type: 'boolean' } as const;
  const only = { type: 'string', multiple: true } as const;
  const { values: options } = parseArgs({
    options: { quick: flag, only, list: flag, profile: flag, resume: flag, write: flag, help: flag },
  });
  if (options.help) return (console.log(HELP), 0);
  const isFull = !options.only && !options.quick && !options.profile;
  if ((options.write || options.resume) && !isFull) {
    throw new Error('--write and --resume need a full run: leave out --only, --quick and --profile');
  }

  const selected = selectRows(ROWS, options);
  if (options.list) return (list(isFull ? ROWS : selected), 0);
  const rows = selected.filter(canRun).map((row) => (options.quick ? shortened(row) : row));
  if (rows.length === 0) throw new Error('None of those rows can run here');
  if (options.profile) {
    for (const row of rows) await profile(row);
    return 0;
  }

  const saveTo = isFull ? LAST_FULL_RUN : undefined;
  const results = await measure(rows, { saveTo, resume: options.resume, print: console.log });
  const lines = [...results.values()].flat();
  console.log(`\n${tally(lines)} The run took ${Math.round(performance.now() / 1000)} s.`);
  if (options.write) {
    const linesOf = ({ id }: Row) => results.get(id) ?? [];
    await writeDocs(new Map(SECTIONS.map(({ title, rows }) => [title, rows.flatMap(linesOf)])));
  }
  return lines.some((line) => line.verdict === 'failed') ? 1 : 0;
}

function list(rows: readonly Row[]): void {
  for (const { id, seconds, runs } of rows) {
    console.log(
      `${id.padEnd(36)}${String(seconds).padStart(3)} s${runs === 'named' ? ', only when named' : ''}`,
    );
  }
}

function canRun({ id, whyNot }: Row): boolean {
  const reason = whyNot?.();
  if (reason !== undefined) console.log(`Skipping ${id}: ${reason}.`);
  return reason === undefined;
}

function shortened(row: Row): Row {
  return { ...row, launches: 1, seconds: row.seconds * (row.oneRound ? 1 : QUICK_SHARE) };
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
