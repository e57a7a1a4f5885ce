import { NO_REQUEST } from './formats/format';
import { Gaps } from './gaps';
import { linesOf } from './lines';
import { TimeOrder } from './order';
import { lineParser, type ParseOptions } from './parse';
import { Trial, type TrialOptions } from './trial';

export interface ReplayOptions extends TrialOptions, ParseOptions {
  /** What the reader of the report should know about these limits on this log. */
  readonly notesOn: (gaps: Gaps) => string[];
  readonly top: number;
}

interface UnreadableLine {
  line: number;
  cause: string;
  text: string;
}

export type Report = Awaited<ReturnType<typeof replay>>;

const SHOWN_CHARACTERS = 200;
const PROXIED_NOTE =
  'Some lines have X-Forwarded-For. If the addresses here are those of your proxies, add --trust-proxy 1.';

/** `open` is called once the limits have proved sound, and `progress` with the number of lines so far. */
export async function replay(
  open: () => AsyncIterable<string>,
  options: ReplayOptions,
  progress?: (lines: number) => void,
) {
  const trial = new Trial(options);
  const parse = lineParser(options);
  const gaps = new Gaps(options.headers);
  const order = new TimeOrder((requests) => trial.judge(requests));
  let line = 0;
  let otherLines = 0;
  let unreadable = 0;
  let firstUnreadable = null as UnreadableLine | null;

  for await (const lines of linesOf(open())) {
    for (const text of lines) {
      const content = parse(text, ++line);
      order.charge(text.length);
      if (typeof content === 'object') {
        gaps.add(content);
        order.add(content);
      } else if (content === NO_REQUEST) otherLines++;
      else if (/\S/.test(text)) {
        unreadable++;
        firstUnreadable ??= { line, cause: content, text: text.slice(0, SHOWN_CHARACTERS) };
      }
    }
    progress?.(line);
  }
  order.end();

  const results = trial.results(options.top);
  if (results.requests > 0) {
    const notes = options.notesOn(gaps);
    if (gaps.proxied && options.trustProxy === 0) notes.push(PROXIED_NOTE);
    return { ...results, late: order.late, otherLines, unreadable, firstUnreadable, notes };
  }
  if (firstUnreadable !== null)
    throw new Error(`No line of the log can be read. ${describe(firstUnreadable)}`);
  if (otherLines > 0)
    throw new Error('The log has messages, but no request as Caddy, pino-http, Fastify or Traefik logs one');
  throw new Error('The log is empty');
}

export function describe({ line, cause, text }: UnreadableLine): string {
  // Bytes that are not text would only fill the screen with escapes.
  return `Line ${line}: ${cause}${text.includes('\0') ? '' : `: ${text}`}`;
}
