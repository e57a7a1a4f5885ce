// Arrays in PostgreSQL's binary form, which needs no escaping and is half the size of the text form for bytes.

const BYTEA = 17;
const TEXT = 25;
const FLOAT8 = 701;

/** The dimensions, a flag for nulls, the elements' type, their number and the first index. */
const HEADER_SIZE = 20;

/** The texts must be ASCII. */
export function textArray(texts: readonly string[]): Buffer {
  return array(TEXT, texts, lengthOf, (bytes, text, at) => bytes.write(text, at, 'latin1'));
}

export function byteaArray(items: readonly Uint8Array[]): Buffer {
  return array(BYTEA, items, lengthOf, (bytes, item, at) => bytes.set(item, at));
}

export function float8Array(numbers: readonly number[]): Buffer {
  return array(
    FLOAT8,
    numbers,
    () => 8,
    (bytes, number, at) => bytes.writeDoubleBE(number, at),
  );
}

function lengthOf({ length }: { length: number }): number {
  return length;
}

function array<T>(
  type: number,
  items: readonly T[],
  sizeOf: (item: T) => number,
  write: (bytes: Buffer, item: T, at: number) => void,
): Buffer {
  const bytes = Buffer.allocUnsafe(items.reduce((size, item) => size + 4 + sizeOf(item), HEADER_SIZE));
  let at = 0;
  for (const field of [1, 0, type, items.length, 1]) at = bytes.writeInt32BE(field, at);
  for (const item of items) {
    at = bytes.writeInt32BE(sizeOf(item), at);
    write(bytes, item, at);
    at += sizeOf(item);
  }
  return bytes;
}
