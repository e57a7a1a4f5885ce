import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { failed, judge, type Line } from './report/judge';
import { terminalLine } from './report/text';
import type { Row } from './row';
import { runRow, type Samples } from './run';

export interface MeasureOptions {
  /** A file that is given the samples after each row. */
  saveTo?: string;
  /** Rows that the file already has are not run again. */
  resume?: boolean;
  print(text: string): void;
}

/** Runs and prints each row, and returns its lines by id. A row that fails does not stop the others. */
export async function measure(
  rows: readonly Row[],
  { saveTo, resume, print }: MeasureOptions,
): Promise<Map<string, Line[]>> {
  const saved = resume && saveTo !== undefined ? load(saveTo) : {};
  if (saveTo !== undefined) save(saveTo, saved);
  const results = new Map<string, Line[]>();
  for (const row of rows) {
    const startMs = performance.now();
    let lines = row.figures.map(failed);
    try {
      const samples = saved[row.id] ?? (await runRow(row));
      lines = row.figures.map((figure) => judge(figure, samples));
      if (lines.every((line) => line.verdict !== 'failed')) saved[row.id] = samples;
    } catch (error) {
      print(`\n${row.id} failed. ${(error as Error).message}`);
    }
    if (saveTo !== undefined) save(saveTo, saved);
    print(`\n${row.id} (${Math.round((performance.now() - startMs) / 1000)} s)`);
    for (const line of lines) print(terminalLine(line));
    results.set(row.id, lines);
  }
  return results;
}

function load(file: string): Record<string, Samples> {
  if (!existsSync(file)) throw new Error(`There is no run to resume: ${file} does not exist`);
  return JSON.parse(readFileSync(file, 'utf8'));
}

function save(file: string, samples: Record<string, Samples>): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(samples));
}
