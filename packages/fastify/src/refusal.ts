import ms from 'ms';
import { retryAfterSeconds, statusOf, type Decision } from 'sluicegate/kit';

let lastSeconds = -1;
let lastText = '';

/** A wait in words, such as "1 minute". Under a flood it is the same one again and again. */
export function inWords(seconds: number): string {
  if (seconds !== lastSeconds) lastText = ms((lastSeconds = seconds) * 1000, { long: true });
  return lastText;
}

/** What the app's error handler gets. A stack trace would say nothing, and cost more than the decision. */
export function refusalOf(decision: Decision, statusCode: number = statusOf(decision)): Error {
  const wait = retryAfterSeconds(decision);
  const cause = statusCode === 503 ? 'Rate limit store unavailable' : 'Rate limit exceeded';
  const { stackTraceLimit } = Error;
  // Unlike an assignment, this does not throw where the built-ins are frozen.
  Reflect.set(Error, 'stackTraceLimit', undefined);
  const error: Error & { statusCode?: number } = new Error(
    wait === undefined ? `${cause}, and retrying will not help` : `${cause}, retry in ${inWords(wait)}`,
  );
  Reflect.set(Error, 'stackTraceLimit', stackTraceLimit);
  error.stack = `Error: ${error.message}`;
  error.statusCode = statusCode;
  return error;
}
