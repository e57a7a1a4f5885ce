/** Stable codes, safe to match on. docs/reference.md says what to do about each. */
export type ErrorCode =
  | 'INVALID_OPTION'
  | 'UNKNOWN_OPTION'
  | 'CONFLICTING_LIMITS'
  | 'UNSUPPORTED'
  | 'INVALID_KEY'
  | 'INVALID_COST'
  | 'NO_REQUEST'
  | 'REFUSED';

/** A mistake in configuration or in a call. Running out of allowance is a Decision, not an error. */
export class SluicegateError extends Error {
  override readonly name = 'SluicegateError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** The option at fault, where there is one. */
    readonly option?: string,
    options?: { cause: unknown },
  ) {
    super(message, options);
  }
}

/** A value as a message shows it: short, and on one line. Objects may hold secrets, so only their kind. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function invalidOption(option: string, value: unknown, expected: string): SluicegateError {
  return new SluicegateError('INVALID_OPTION', `${option} must be ${expected}, not ${show(value)}`, option);
}

export function unsupported(option: string, message: string): SluicegateError {
  return new SluicegateError('UNSUPPORTED', message, option);
}

/** Tells the operator of something that is not an error, by whatever the runtime offers. */
export function warn(code: string, message: string): void {
  try {
    globalThis.process.emitWarning(message, { type: 'SluicegateWarning', code });
  } catch {
    // Edge runtimes have no `process`, or one whose `emitWarning` is missing or only throws.
    console.warn(`[${code}] SluicegateWarning: ${message}`);
  }
}
