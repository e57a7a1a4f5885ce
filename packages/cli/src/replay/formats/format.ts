import type { Visit } from '../../rules';

export interface LoggedRequest extends Visit {
  address: string;
  readonly timeMs: number;
  readonly line: number;
  /** The line shows that the request came through a proxy. */
  readonly proxied?: boolean;
}

/** A sound line that is about something else, such as an app's own message. */
export const NO_REQUEST = Symbol('no request');

/** What a line holds. A string says why it cannot be read. */
export type LineContent = LoggedRequest | typeof NO_REQUEST | string;

/** Reads a line of one format, and answers `undefined` for a line of any other. */
export type LogFormat = (text: string, line: number) => LineContent | undefined;

/** How much of each line is needed. Reading more takes time, and holding it takes memory. */
export interface Needs {
  readonly detail: 'address' | 'request';
  /** In lower case. */
  readonly headers: readonly string[];
}

/** As `addressKey`, with the subnet chosen. */
export type AddressReader = (address: string) => string;

/** Its groups are the method and the target. */
export const REQUEST_LINE = /^(\S+) +(\S+)/;

/** The source of a pattern for a field in quotes, with one group. */
export const QUOTED = String.raw`"([^"\\]*(?:\\.[^"\\]*)*)"`;

/** Logs write a dash for a header that was not sent. */
export function sent(header: string | undefined): string | undefined {
  return header === '-' ? undefined : header;
}
