import { SluicegateError } from 'sluicegate';

/** A mistake in how a command was called. It ends the program with exit code 2. */
export function usageError(message: string): SluicegateError {
  return new SluicegateError('INVALID_OPTION', message);
}

export function isUsageError(error: unknown): boolean {
  const code = (error as { code?: unknown } | undefined)?.code;
  return error instanceof SluicegateError || String(code).startsWith('ERR_PARSE_ARGS');
}
