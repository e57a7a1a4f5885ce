import { createReadStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { count } from '../terminal';

const REDRAW_MS = 200;

/** Text of this size is never copied by the garbage collector, however long its lines wait to be sorted. */
const CHUNK_BYTES = 512 * 1024;

/** A log file, or standard input for `-`. */
export class Input {
  #shareRead: (() => number) | undefined;
  #drawnAt = -Infinity;

  constructor(private readonly file: string) {}

  async *text(): AsyncIterable<string> {
    try {
      if (this.file === '-') return yield* process.stdin.setEncoding('utf8');
      const { size } = statSync(this.file);
      const bytes = createReadStream(this.file, { highWaterMark: CHUNK_BYTES });
      if (size > 0) this.#shareRead = () => Math.min(1, bytes.bytesRead / size);
      // A failure anywhere in the pipeline also ends its last stream, and so is thrown here.
      const plain = /\.gz$/i.test(this.file)
        ? pipeline(bytes, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined)
        : bytes;
      yield* plain.setEncoding('utf8');
    } catch (error) {
      const name = this.file === '-' ? 'standard input' : this.file;
      throw new Error(`Cannot read ${name}: ${(error as Error).message}`, { cause: error });
    }
  }

  showProgress(lines: number): void {
    if (!process.stderr.isTTY || performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = performance.now();
    const share = this.#shareRead === undefined ? '' : ` (${Math.floor(100 * this.#shareRead())}%)`;
    process.stderr.write(`\r${count(lines)} lines${share}`);
  }

  clearProgress(): void {
    if (this.#drawnAt > -Infinity) process.stderr.write('\r\x1b[K');
  }
}
