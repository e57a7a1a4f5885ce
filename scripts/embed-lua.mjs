// Links packages/redis/lua into its two scripts, in a module, so that a bundled app reads no files.
//
// Redis has no `require`, and runs a script from the top at every call. So a module that is required on a line of
// its own at the top of a file is put in place there, and any other is run only when a batch first needs it.
// Modules keep no state, so it does no harm that some appear twice.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const redis = fileURLToPath(new URL('../packages/redis', import.meta.url));
const target = join(redis, 'src/lua.generated.ts');

const IMPORT = /^local (\w+) = require\('([\w/-]+)'\)$/gm;
const CONSTANTS = /^local ([A-Z_, ]+) = ((?:(?:\d\w*|'[^' ]*')(?:, )?)+)$/gm;

const sources = new Map(
  readdirSync(join(redis, 'lua'), { recursive: true })
    .filter((file) => file.endsWith('.lua'))
    .sort()
    .map((file) => [file.replaceAll(sep, '/').slice(0, -4), readFileSync(join(redis, 'lua', file), 'utf8')]),
);

/** Writes constants such as `local SIZE, MARK = 26, 0xF5A0` where they are used: each would cost an allocation. */
function foldConstants(source) {
  const values = new Map();
  const rest = source.replace(CONSTANTS, (_, names, literals) => {
    names.split(', ').forEach((name, i) => values.set(name, literals.split(', ')[i]));
    return '';
  });
  return rest.replace(/(?<![.'\w])[A-Z_]+\b/g, (name) => values.get(name) ?? name);
}

function link(name) {
  const code = foldConstants(
    sources
      .get(name)
      .replaceAll('\r', '')
      .replace(/^\s*--.*$/gm, ''),
  );
  return code.replace(IMPORT, (_, variable, imported) => {
    const [, body, result] = /^(.*)^return (.*)$/ms.exec(link(imported));
    return `local ${variable}_ do\n${body}${variable}_ = ${result}\nend local ${variable} = ${variable}_`;
  });
}

// Every call needs a rule, so those come first.
const onDemand = [...sources.keys()].filter(
  (name) => !['batch', 'piece', 'clock', 'charges', 'record'].includes(name),
);
onDemand.sort((a, b) => Number(b.startsWith('rules/')) - Number(a.startsWith('rules/')));
const branches = onDemand.map(
  (name) => `if name == '${name}' then module = (function()\n${link(name)}\nend)()\n`,
);

const modules = `local loaded = {}
local function require(name)
local module = loaded[name]
if module then return module end
${branches.join('else')}end
loaded[name] = module
return module
end
`;

const literal = (code) => JSON.stringify(code.trimStart().replace(/\n\s+/g, '\n'));

const text = `// Written by scripts/embed-lua.mjs. Edit ../lua instead.
export const MODULES: string = ${literal(modules)};
export const BATCH: string = ${literal(link('batch'))};
export const PIECE: string = ${literal(link('piece'))};
`;

// An untouched file keeps the incremental build valid.
if (!existsSync(target) || readFileSync(target, 'utf8') !== text) writeFileSync(target, text);
