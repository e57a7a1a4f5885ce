import { createHash } from 'node:crypto';

/** lua/batch.lua, lua/piece.lua and the modules that they share, as scripts/embed-lua.mjs links them. */
import { BATCH, MODULES, PIECE } from './lua.generated';

const shaOf = (script: string): string => createHash('sha1').update(script).digest('hex');

export const SCRIPT = MODULES + BATCH;
export const SCRIPT_SHA = shaOf(SCRIPT);

export const PIECE_SCRIPT = MODULES + PIECE;
export const PIECE_SCRIPT_SHA = shaOf(PIECE_SCRIPT);
