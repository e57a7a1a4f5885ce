import { linesOf } from './lines';
import { TimeOrder } from './order';
import { LogParser, type Detail } from './parse';
import { Trial, type TrialOptions } from './trial';

export interface ReplayOptions extends TrialOptions {
  readonly ipv6Subnet: number | false;
  readonly detail: Detail;
  /** What the reader of the report should know about the limits. */
  readonly notes: readonly string[];
  readonly top: number;
}

export interface UnreadableLine {
  line: number;
  cause: string;
  text: string;
}

export type Report = Awaited<ReturnType<typeof replay>>;

const SHOWN_CHARACTERS = 200;

/** `open` is called once the limits have proved sound, and `progress` with the number of lines so far. */
export async function replay(
  open: () => AsyncIterable<string>,
  options: ReplayOptions,
  progress?: (lines: number) => void,
) {
  const trial = new Trial(options);
  const parser = new LogParser(options.ipv6Subnet, options.detail);
  const order = new TimeOrder((requests) => trial.judge(requests));
  let line = 0;
  let unreadable = 0;
  let firstUnreadable = null as UnreadableLine | null;

  for await (const lines of linesOf(open())) {
    for (const text of lines) {
      const request = parser.parse(text, ++line);
      order.charge(text.length);
      if (typeof request !== 'string') order.add(request);
      else if (/\S/.test(text)) {
        unreadable++;
        firstUnreadable ??= { line, cause: request, text: text.slice(0, SHOWN_CHARACTERS) };
      }
    }
    progress?.(line);
  }
  order.end();

  const results = trial.results(options.top);
  if (results.requests > 0)
    return { ...results, late: order.late, unreadable, firstUnreadable, notes: options.notes };
  if (firstUnreadable === null) throw new Error('The log is empty');
  throw new Error(`No line of the log can be read. ${describe(firstUnreadable)}`);
}

export function describe({ line, cause, text }: UnreadableLine): string {
  // Bytes that are not text would only fill the screen with escapes.
  return `Line ${line}: ${cause}${text.includes('\0') ? '' : `: ${text}`}`;
}
