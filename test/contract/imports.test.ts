import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

const packages = join(__dirname, '../../packages');
const sources = readdirSync(packages).flatMap((name) =>
  readdirSync(join(packages, name, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => join(packages, name, 'src', file)),
);

/** Imports of types count too: they tie a reader's files together as much as any. */
function importsOf(file) {
  const names = ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.map(({ fileName }) => fileName);
  return names
    .filter((name) => name.startsWith('.'))
    .map((name) => name.replace(/\.js$/, ''))
    .flatMap((name) => [`${name}.ts`, `${name}/index.ts`].map((each) => join(dirname(file), each)))
    .filter((path) => sources.includes(path));
}

test('no source file imports itself, however indirectly', () => {
  const [done, cycles] = [new Set(), []];
  let edges = 0;
  function visit(file, path) {
    if (path.includes(file))
      cycles.push(path.slice(path.indexOf(file)).map((each) => relative(packages, each)));
    if (done.has(file)) return;
    done.add(file);
    for (const next of importsOf(file)) {
      edges++;
      visit(next, [...path, file]);
    }
  }
  for (const file of sources) visit(file, []);
  expect(edges).toBeGreaterThan(sources.length);
  expect(cycles).toEqual([]);
});

/** Each adapter has its own of these, and Express keeps two names of express-rate-limit's. */
const REPEATED_ON_PURPOSE = [
  'RateLimitOptions',
  'RateLimitMiddleware',
  'GateOptions',
  'Store',
  'MemoryStore',
];

test('no two types of the product have one name', () => {
  const names = sources
    .filter((file) => !relative(packages, file).startsWith('bench'))
    .flatMap((file) => [
      ...readFileSync(file, 'utf8').matchAll(/^(?:export )?(?:interface|type|class) (\w+)/gm),
    ])
    .map(([, name]) => name);
  const repeated = new Set(names.filter((name, i) => names.indexOf(name) < i));
  expect([...repeated].sort()).toEqual(REPEATED_ON_PURPOSE.toSorted());
});
