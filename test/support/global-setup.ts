import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export default async function setup() {
  execFileSync(process.execPath, [join(__dirname, '../../scripts/embed-lua.mjs')]);
}
