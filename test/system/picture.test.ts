import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(__dirname, '../..');

test('docs/algorithms.svg is what `node scripts/draw-algorithms.mjs` draws', () => {
  const drawn = execFileSync(process.execPath, ['scripts/draw-algorithms.mjs'], {
    cwd: root,
    encoding: 'utf8',
  });
  expect(readFileSync(join(root, 'docs/algorithms.svg'), 'utf8')).toBe(drawn);
});
