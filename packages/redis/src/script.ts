import { createHash } from 'node:crypto';
import { lua } from './lua.generated';

/**
 * Redis has no `require`, so the script brings its own. Redis also runs a script from the top at every call, so a
 * module costs nothing until a batch needs it.
 */
function bundle({ batch, ...modules }: typeof lua): string {
  const branches = Object.entries(modules).map(
    ([name, source]) => `if name == '${name}' then module = (function()\n${source}\nend)()\n`,
  );
  return `local loaded = {}
local function require(name)
local module = loaded[name]
if module then return module end
${branches.join('else')}end
loaded[name] = module
return module
end
${batch}`;
}

/** lua/batch.lua and its modules. */
export const SCRIPT = bundle(lua);
export const SCRIPT_SHA = createHash('sha1').update(SCRIPT).digest('hex');
