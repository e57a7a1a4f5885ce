import ms from 'ms';
import { retryAfterSeconds, statusOf, type Decision } from 'sluicegate/internal';

let lastSeconds = -1;
let lastText = '';

/** A wait in words, such as "1 minute". Under a flood it is the same one again and again. */
export function inWords(seconds: number): string {
  if (seconds !== lastSeconds) lastText = ms((lastSeconds = seconds) * 1000, { long: true });
  return lastText;
}

const MESSAGE = Symbol('message');

/** An Error in all but construction, which even without a stack trace would cost more than the decision. */
class RefusalError implements Error {
  declare name: string;
  declare stack: string;
  [MESSAGE]: string;

  constructor(
    message: string,
    public statusCode: number,
  ) {
    this[MESSAGE] = message;
  }

  // An Error's message is not enumerable, and error handlers may change it.
  get message(): string {
    return this[MESSAGE];
  }

  set message(message: string) {
    this[MESSAGE] = message;
  }
}
Object.setPrototypeOf(RefusalError.prototype, Error.prototype);
Object.defineProperty(RefusalError.prototype, 'stack', {
  value: 'Error: refused by a rate limit',
  writable: true,
});

/** What the app's error handler gets. */
export function refusalOf(decision: Decision, statusCode: number = statusOf(decision)): Error {
  const wait = retryAfterSeconds(decision);
  const cause = statusCode === 503 ? 'Rate limit store unavailable' : 'Rate limit exceeded';
  const advice = wait === undefined ? 'and retrying will not help' : `retry in ${inWords(wait)}`;
  return new RefusalError(`${cause}, ${advice}`, statusCode);
}
