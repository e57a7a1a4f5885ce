import { SluicegateError } from 'sluicegate';
import { readSubnet } from 'sluicegate/kit';

/** A mistake in how a command was called. It ends the program with exit code 2. */
export function usageError(message: string): SluicegateError {
  return new SluicegateError('INVALID_OPTION', message);
}

export function isUsageError(error: unknown): boolean {
  const code = (error as { code?: unknown } | undefined)?.code;
  return error instanceof SluicegateError || String(code).startsWith('ERR_PARSE_ARGS');
}

/** `--ipv6-subnet`, with the middleware's default. */
export function readSubnetFlag(bits = '56'): number | false {
  return readSubnet(bits);
}
