/** The SQLSTATE codes that the store acts on. */
export const UNDEFINED_TABLE = '42P01';
export const UNKNOWN_STATEMENT = '26000';
export const READ_ONLY = '25006';

/** What losing a race to create a table looks like: a duplicate table, type or catalogue entry. */
export const CREATED_ALREADY = ['42P07', '42710', '23505'];

/** The classes of errors that end a session: connection, shutdown and idle timeout. */
const FATAL = /^(08|57P|25P0[34])/;

/** `undefined` if the error is not the server's. */
export function sqlStateOf(error: unknown): string | undefined {
  const { severity, code } = (error ?? {}) as { severity?: string; code?: string };
  return severity === undefined ? undefined : code;
}

/** Whether a query failed with its connection, and not for anything that it asked. */
export function isConnectionLost(error: unknown): boolean {
  const state = sqlStateOf(error);
  return state === undefined || FATAL.test(state);
}
