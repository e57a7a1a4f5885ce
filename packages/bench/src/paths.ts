import { join } from 'node:path';

export const ROOT = join(__dirname, '../../..');
export const CLI = join(ROOT, 'packages/cli/dist/main.js');
