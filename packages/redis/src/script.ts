import { createHash } from 'node:crypto';

/** lua/batch.lua and its modules, as scripts/embed-lua.mjs links them. */
import { SCRIPT } from './lua.generated';

export { SCRIPT };
export const SCRIPT_SHA = createHash('sha1').update(SCRIPT).digest('hex');
