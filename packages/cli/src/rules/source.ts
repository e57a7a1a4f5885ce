import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { show, SluicegateError } from 'sluicegate/internal';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type Document } from 'yaml';

export const MAX_FILE_BYTES = 100_000;

/** The way to a value from the top of the file, such as `['rules', 2, 'window']`. */
type KeyPath = readonly (string | number)[];

/** A parsed YAML or JSON file that can say which line a mistake is on. */
export class Source {
  readonly value: unknown;
  readonly #lines = new LineCounter();
  readonly #document: Document;

  static async read(file: string): Promise<Source> {
    const bytes = await buffer(createReadStream(file, { end: MAX_FILE_BYTES })).catch((error: Error) => {
      throw new SluicegateError('INVALID_OPTION', `Cannot read ${file}: ${error.message}`);
    });
    if (bytes.length > MAX_FILE_BYTES) {
      throw new SluicegateError('INVALID_OPTION', `${file} is larger than ${MAX_FILE_BYTES} bytes`);
    }
    // Text copied from a web page has no-break spaces, and some editors save an accent apart from its letter.
    return new Source(file, new TextDecoder().decode(bytes).replaceAll('\u00a0', ' ').normalize());
  }

  constructor(
    readonly file: string,
    text: string,
  ) {
    // A pretty error quotes the text around it, which may hold the Redis password.
    this.#document = parseDocument(text, { lineCounter: this.#lines, merge: true, prettyErrors: false });
    const [problem] = [...this.#document.errors, ...this.#document.warnings];
    if (problem !== undefined) {
      throw new Mistake(file, this.#lines.linePos(problem.pos[0]).line, problem);
    }
    // The library reports an alias that has no anchor without its line. `*.example.com` is one.
    const anchors = new Set<string | undefined>();
    visit(this.#document, {
      Alias: (_, { source, range }) => {
        if (anchors.has(source)) return;
        const cause = new Error(`Unresolved alias ${show(`*${source}`)}`);
        throw new Mistake(file, this.#lines.linePos(range![0]).line, cause);
      },
      Value: (_, { anchor }) => void anchors.add(anchor),
    });
    this.value = this.at([], () => this.#document.toJS());
  }

  /** Runs `read`, and reports what it throws as `fail` does. */
  at<T>(place: KeyPath, read: () => T): T {
    try {
      return read();
    } catch (error) {
      return this.fail(place, error);
    }
  }

  /** Throws `error` again with the line of the option at fault, or else of `place`. */
  fail(place: KeyPath, error: unknown): never {
    if (error instanceof Mistake) throw error;
    const option = error instanceof SluicegateError ? (error.option?.split('.') ?? []) : [];
    throw new Mistake(this.file, this.lineOf([...place, ...option]), error as Error);
  }

  /** The line of as much of `place` as is written out. */
  lineOf(place: KeyPath): number {
    let node: unknown = this.#document.contents;
    let offset = this.#document.contents?.range?.[0] ?? 0;
    for (const step of place) {
      const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && String(key.value) === step);
      node = pair ? pair.value : isSeq(node) ? node.items[Number(step)] : undefined;
      const start = pair ? pair.key : node;
      if (isNode(start)) offset = start.range?.[0] ?? offset;
    }
    return this.#lines.linePos(offset).line;
  }
}

class Mistake extends SluicegateError {
  constructor(file: string, line: number, cause: Error) {
    const code = cause instanceof SluicegateError ? cause.code : 'INVALID_OPTION';
    super(code, `${file}, line ${line}: ${cause.message}`);
  }
}
