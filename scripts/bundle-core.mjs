// Writes core's JavaScript as a few files in place of fifty, since Node's time to load goes by the file.
// tsc writes its types. Rollup keeps each `const`, which V8 folds into the hot path; esbuild would not.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';
import { rollup } from 'rollup';

const core = fileURLToPath(new URL('../packages/core', import.meta.url));

const typescript = {
  name: 'typescript',
  resolveId(path, importer) {
    if (importer === undefined) return path;
    if (!path.startsWith('.')) return false;
    return ['.ts', '/index.ts'].map((end) => join(dirname(importer), path + end)).find(existsSync);
  },
  transform: async (source) => (await transform(source, { loader: 'ts', target: 'es2022' })).code,
};

const bundle = await rollup({
  input: ['index', 'kit', 'internal'].map((name) => join(core, `src/${name}.ts`)),
  plugins: [typescript],
});
await bundle.write({
  dir: join(core, 'dist'),
  format: 'cjs',
  chunkFileNames: 'common.js',
  generatedCode: 'es2015',
  minifyInternalExports: false,
  esModule: true,
});
