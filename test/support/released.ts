import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const ROOT = join(__dirname, '../..');
const CACHE = join(ROOT, '.cache/released');

/** Release 0.1.0. */
const COMMIT = '9d2aef08ad96d4b7a4c270722544ef44965671f2';
const SOURCES = ['packages/core', 'packages/redis', 'scripts/embed-lua.mjs', 'tsconfig.base.json'];
const ENTRY = `
  export { createLimiter } from './packages/core/src/index';
  export { redisStoreWith } from './packages/redis/src/store';`;

/** `createLimiter` and `redisStoreWith` as they were released, built once from the repository's history. */
export function released() {
  const bundle = join(CACHE, `${COMMIT}.cjs`);
  if (!fs.existsSync(bundle)) build(bundle);
  return require(bundle);
}

function build(bundle: string): void {
  if (spawnSync('git', ['cat-file', '-e', COMMIT], { cwd: ROOT }).status !== 0) {
    throw new Error(
      `This test runs the released commit ${COMMIT}, which git cannot find here. In a shallow clone, ` +
        'run "git fetch --unshallow". In a copy with no history, or without git, use a full "git clone".',
    );
  }
  fs.mkdirSync(CACHE, { recursive: true });
  const dir = fs.mkdtempSync(join(CACHE, 'source-'));
  try {
    execFileSync('git', ['archive', '--output', join(dir, 'source.tar'), COMMIT, ...SOURCES], { cwd: ROOT });
    execFileSync('tar', ['-xf', 'source.tar'], { cwd: dir });
    execFileSync(process.execPath, ['scripts/embed-lua.mjs'], { cwd: dir });
    buildSync({
      stdin: { contents: ENTRY, resolveDir: dir },
      alias: { 'sluicegate/kit': join(dir, 'packages/core/src/kit.ts') },
      bundle: true,
      platform: 'node',
      target: 'node20',
      outfile: join(dir, 'bundle.cjs'),
    });
    // Another test process sees either the whole file or none.
    fs.renameSync(join(dir, 'bundle.cjs'), bundle);
  } finally {
    fs.rmSync(dir, { recursive: true, force: true });
  }
}
