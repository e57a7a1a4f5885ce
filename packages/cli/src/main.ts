#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorLine, note, print } from './terminal';
import { isUsageError, usageError } from './usage';

/** Each command's module exports `run(args)`. Only one is ever loaded. */
const COMMANDS = new Map([
  ['inspect', { module: './keys/inspect.js', summary: "Show a client's use of one limit, or of all" }],
  ['reset', { module: './keys/reset.js', summary: 'Let a client back in' }],
  ['block', { module: './keys/block.js', summary: 'Refuse a client for a time' }],
  ['unblock', { module: './keys/unblock.js', summary: 'Lift a block or lock-out, and keep the use' }],
  ['adjust', { module: './keys/adjust.js', summary: "Add to a client's use, or give some back" }],
  ['list', { module: './keys/list.js', summary: "List the limits in a store, or one limit's clients" }],
  ['replay', { module: './replay/index.js', summary: 'Try limits on an access log' }],
  ['serve', { module: './serve/index.js', summary: 'Decide for a proxy or for other services, over HTTP' }],
]);

const HELP = [
  'Usage: sluicegate COMMAND [options]',
  '',
  ...[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}`),
  '',
  'sluicegate COMMAND --help describes a command, and sluicegate --version prints the version.',
  'Exit codes: 0 done, 1 failed, 2 bad usage or configuration.',
];

async function main([name, ...args]: string[]): Promise<void> {
  if (name === 'help' && args[0] !== undefined) return main([args[0], '--help']);
  if (name === '--help' || name === '-h' || name === 'help') return print(HELP);
  if (name === '--version' || name === '-v') {
    const manifest = readFileSync(join(__dirname, '../../../package.json'), 'utf8');
    return print([(JSON.parse(manifest) as { version: string }).version]);
  }
  const command = COMMANDS.get(name ?? '');
  if (command === undefined) {
    const problem = name === undefined ? 'No command was given' : `"${name}" is not a command`;
    throw usageError(`${problem}. Use one of ${[...COMMANDS.keys()].join(', ')}, or --help`);
  }
  const { run } = (await import(command.module)) as { run(args: string[]): Promise<void> };
  return run(args);
}

function fail(error: unknown): void {
  note(errorLine(error));
  process.exitCode = isUsageError(error) ? 2 : 1;
}

// A reader such as `head` may close the pipe once it has had enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error);
});

main(process.argv.slice(2)).catch(fail);
