/** nginx and Apache accept about 8 kB in each logged field, and escaping can make a byte four characters. */
export const MAX_LINE_LENGTH = 100_000;

/** A CR at the end of a chunk may be half of a CRLF, so it waits for the next. */
const LINE_END = /\r\n|\n|\r(?!$)/;

/** The lines of a text, a chunk's worth at a time. Of a line that is too long, only enough is held to tell. */
export async function* linesOf(chunks: AsyncIterable<string>): AsyncIterable<string[]> {
  let rest = '';
  for await (const chunk of chunks) {
    const text = rest + chunk;
    const lines = text.includes('\r') ? text.split(LINE_END) : text.split('\n');
    rest = lines.pop()!;
    if (rest.length > MAX_LINE_LENGTH + 1) rest = rest.slice(0, MAX_LINE_LENGTH + 1) + rest.at(-1);
    yield lines;
  }
  if (rest !== '') yield [rest];
}
