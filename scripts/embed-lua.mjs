// Embeds packages/redis/lua in a module, so that a bundled app reads no files.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const redis = fileURLToPath(new URL('../packages/redis', import.meta.url));
const target = join(redis, 'src/lua.generated.ts');

const strip = (source) =>
  source
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('--'))
    .join('\n');

const scripts = readdirSync(join(redis, 'lua'), { recursive: true })
  .filter((file) => file.endsWith('.lua'))
  .sort()
  .map((file) => [
    file.replaceAll(sep, '/').replace('.lua', ''),
    strip(readFileSync(join(redis, 'lua', file), 'utf8')),
  ]);

const text = `// Written by scripts/embed-lua.mjs. Edit ../lua instead.
export const lua = ${JSON.stringify(Object.fromEntries(scripts), null, 2)};
`;

// An untouched file keeps the incremental build valid.
if (!existsSync(target) || readFileSync(target, 'utf8') !== text) writeFileSync(target, text);
