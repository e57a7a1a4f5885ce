// Lists of numbers as bytes. Most numbers in a record are small, or close to one of the two before them, so a
// full log takes a fifth of the room that doubles would. docs/sql-format.md has the layout.

/** What a number is measured from, or that it is written out in full. */
const FROM_ZERO = 0;
const FROM_LAST = 1;
const FROM_LAST_BUT_ONE = 2;
const DOUBLE = 3;
const FORMS = 4;

/** Below this, a difference with its sign and form is still exact in a double. */
const COMPACT_BELOW = 2 ** 49;
const MORE = 128;

const double = new DataView(new ArrayBuffer(8));

/** `prefix`, and then the numbers. */
export function packNumbers(prefix: readonly number[], numbers: readonly number[]): Uint8Array {
  const bytes = [...prefix];
  let last = 0;
  let lastButOne = 0;
  for (const number of numbers) {
    if (!Number.isInteger(number) || Math.abs(number) >= COMPACT_BELOW) {
      double.setFloat64(0, number, true);
      bytes.push(DOUBLE, ...new Uint8Array(double.buffer));
      continue;
    }
    let code = Math.min(
      codeOf(number, FROM_ZERO),
      codeOf(number - last, FROM_LAST),
      codeOf(number - lastButOne, FROM_LAST_BUT_ONE),
    );
    for (; code >= MORE; code = Math.floor(code / MORE)) bytes.push(MORE + (code % MORE));
    bytes.push(code);
    lastButOne = last;
    last = number;
  }
  return new Uint8Array(bytes);
}

/** The numbers from byte `at` on, or `undefined` if the last is cut short. */
export function unpackNumbers(bytes: Uint8Array, at: number): number[] | undefined {
  const numbers: number[] = [];
  let last = 0;
  let lastButOne = 0;
  while (at < bytes.length) {
    let code = 0;
    for (let scale = 1, byte = MORE; byte >= MORE; scale *= MORE) {
      if (at === bytes.length) return undefined;
      byte = bytes[at++]!;
      code += (byte % MORE) * scale;
    }
    if (code === DOUBLE) {
      if (at + 8 > bytes.length) return undefined;
      for (let i = 0; i < 8; i++) double.setUint8(i, bytes[at++]!);
      numbers.push(double.getFloat64(0, true));
      continue;
    }
    const form = code % FORMS;
    const origin = form === FROM_LAST ? last : form === FROM_LAST_BUT_ONE ? lastButOne : 0;
    lastButOne = last;
    last = origin + differenceIn(code);
    numbers.push(last);
  }
  return numbers;
}

/** Differences are numbered 0, -1, 1, -2, 2 and so on, so that a small one of either sign has a short code. */
function codeOf(difference: number, form: number): number {
  return (difference < 0 ? -2 * difference - 1 : 2 * difference) * FORMS + form;
}

function differenceIn(code: number): number {
  const place = Math.floor(code / FORMS);
  return place % 2 === 0 ? place / 2 : -(place + 1) / 2;
}
