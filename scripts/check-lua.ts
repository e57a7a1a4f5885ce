// Runs luacheck, as .luacheckrc sets it up, on the Redis scripts or on the paths given.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { program } from '../test/support/programs';

const paths = process.argv.length > 2 ? process.argv.slice(2) : ['packages/redis/lua'];
const { status } = spawnSync(program('luacheck'), ['--quiet', '--codes', ...paths], {
  cwd: join(__dirname, '..'),
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
