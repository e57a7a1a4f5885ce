import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Call it at the top of a test file. It returns a maker of new paths, which are removed after the last test. */
export function scratchFiles(): () => string {
  const dir = mkdtempSync(join(tmpdir(), 'sluicegate-'));
  afterAll(() => rmSync(dir, { recursive: true, force: true }));
  return () => join(dir, `${randomUUID()}.db`);
}
