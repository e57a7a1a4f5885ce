import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const fixtures = join(__dirname, '../fixtures');
const app = readFileSync(join(fixtures, 'peer-app.ts'), 'utf8');
const moved = app.replace("from 'express-rate-limit'", "from 'sluicegate/express'");
const parsed = new Map<string, ts.SourceFile | undefined>();

/** Compiles against the built declarations, which the root of the checkout finds by its own name. */
function errorsIn(name: string, text: string): string[] {
  const file = join(__dirname, '../../..', name);
  const options = {
    strict: true,
    module: ts.ModuleKind.Node16,
    target: ts.ScriptTarget.ES2022,
    types: ['node'],
  };
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.getSourceFile = (path, version) => {
    if (path === file) return ts.createSourceFile(path, text, version);
    if (!parsed.has(path)) parsed.set(path, getSourceFile(path, version));
    return parsed.get(path);
  };
  const program = ts.createProgram([file], options, host);
  const checked = program
    .getSourceFiles()
    .filter(({ fileName }) => fileName === file || fileName.includes('packages/express/dist'));
  return checked
    .flatMap((source) => [
      ...program.getSyntacticDiagnostics(source),
      ...program.getSemanticDiagnostics(source),
    ])
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
}

test.each([
  ['on express-rate-limit', 'app.mts', app],
  ['on ours, as an ES module', 'app.mts', moved],
  ['on ours, as CommonJS', 'app.cts', moved],
])(
  'an app written for the types of express-rate-limit compiles %s',
  (_how, name, text) => {
    expect(moved).not.toBe(app);
    expect(errorsIn(name, text)).toEqual([]);
  },
  120_000,
);
