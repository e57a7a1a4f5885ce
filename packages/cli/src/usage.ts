import { parseArgs } from 'node:util';
import { SluicegateError } from 'sluicegate';
import { DEFAULT_SUBNET, readSubnet } from 'sluicegate/internal';
import { print } from './terminal';

export type Flags = Partial<Record<string, string>>;

/** Makes a command's `run`. Its flags are those that `help` lists, so the two cannot differ. */
export function withArgs(
  help: string,
  work: (operands: string[], flags: Flags, json: boolean) => Promise<void>,
): (args: string[]) => Promise<void> {
  const listed = [...help.matchAll(/^ {2}--([\w-]+)( [A-Z])?/gm)].map(
    ([, flag, value]) => [flag!, { type: value ? 'string' : 'boolean' }] as const,
  );
  const options = { ...Object.fromEntries(listed), help: { type: 'boolean', short: 'h' } } as const;
  return async (args) => {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const { help: asked, json, ...flags } = values as Record<string, unknown>;
    if (asked) print([help]);
    else await work(positionals, flags as Flags, json === true);
  };
}

/** A mistake in how a command was called. It ends the program with exit code 2. */
export function usageError(message: string): SluicegateError {
  return new SluicegateError('INVALID_OPTION', message);
}

export function isUsageError(error: unknown): boolean {
  const code = (error as { code?: unknown } | undefined)?.code;
  return error instanceof SluicegateError || String(code).startsWith('ERR_PARSE_ARGS');
}

/** A bare number is milliseconds, as in code, but someone who types 60 or 3600 means seconds. */
export function checkUnit(what: string, typed: string | undefined): void {
  if (Number(typed) % 1000 > 0) throw usageError(`${what} needs a unit, as in ${typed}s or ${typed}ms`);
}

/** The URL of `--store`, which `--redis` also gives. */
export function storeFlag({ store, redis }: Flags): string | undefined {
  if (store !== undefined && redis !== undefined) throw usageError('Give --store or --redis, not both');
  return store ?? redis;
}

/** `--ipv6-subnet`, with the middleware's default. */
export function readSubnetFlag(bits = String(DEFAULT_SUBNET)): number | false {
  return readSubnet(bits);
}
