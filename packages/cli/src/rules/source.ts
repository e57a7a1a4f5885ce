import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { SluicegateError } from 'sluicegate/kit';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml';

export const MAX_FILE_BYTES = 100_000;

/** The way to a value from the top of the file, such as `['rules', 2, 'window']`. */
export type Place = readonly (string | number)[];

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
    return new Source(file, new TextDecoder().decode(bytes));
  }

  constructor(
    readonly file: string,
    text: string,
  ) {
    // A pretty error quotes the text around it, which may hold the Redis password.
    this.#document = parseDocument(text, { lineCounter: this.#lines, merge: true, prettyErrors: false });
    const [problem] = [...this.#document.errors, ...this.#document.warnings];
    if (problem !== undefined) {
      throw this.#mistake(this.#lines.linePos(problem.pos[0]).line, new Error(problem.message));
    }
    this.value = this.at([], () => this.#document.toJS());
  }

  /** Runs `read`. What it throws is reported at the line of the option at fault, or else of `place`. */
  at<T>(place: Place, read: () => T): T {
    try {
      return read();
    } catch (error) {
      const option = error instanceof SluicegateError ? (error.option?.split('.') ?? []) : [];
      throw this.#mistake(this.lineOf([...place, ...option]), error as Error);
    }
  }

  /** The line of as much of `place` as is written out. */
  lineOf(place: Place): number {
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

  #mistake(line: number, cause: Error): SluicegateError {
    if (cause.message.startsWith(`${this.file}, line `)) return cause as SluicegateError;
    const code = cause instanceof SluicegateError ? cause.code : 'INVALID_OPTION';
    return new SluicegateError(code, `${this.file}, line ${line}: ${cause.message}`);
  }
}
