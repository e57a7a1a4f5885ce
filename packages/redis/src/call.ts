import { narrowed, type Charge, type Op } from 'sluicegate/internal';
import { clockKeyOf, formatOf, keyIn, stemOf } from './format';
import type { Holder } from './terms';
import { TermsBook } from './terms-book';

// What goes to lua/batch.lua. It is all text, which clients send much faster than a mixture of text and bytes.

interface Envelope {
  readonly id: number;
  /** The key that keeps the batch from running twice. */
  readonly marker: string;
  /** By Redis's clock. After this the batch must not run. */
  readonly deadline: number;
  /** No later than Redis's clock will be, for finding calendar periods. */
  readonly aboutNow: number;
  /** Stands in for Redis's clock. */
  readonly testNow: number | undefined;
  /** Redis may still hold logs in format 1, so their keys must be named too. */
  readonly withOldKeys: boolean;
}

export interface Call {
  readonly keys: string[];
  readonly args: string[];
}

/**
 * A reset, block, unblock or credit of a log also goes to its format 1 key, for processes that still use that.
 */
export function oldCopyOf(op: Op): Op | undefined {
  if (op.kind !== 'reset' && op.kind !== 'block' && op.kind !== 'unblock' && op.kind !== 'credit') return;
  return narrowed(op, ({ limit }) => formatOf(limit) !== 1);
}

/** An op's charges, followed by those of its `oldCopyOf`. */
export function chargesOf(op: Op): readonly Charge[] {
  const copy = oldCopyOf(op);
  return copy === undefined ? op.charges : [...op.charges, ...copy.charges];
}

/** Writes the calls of one link. `root` is what all its keys begin with. */
export class CallWriter {
  readonly #clock: string;
  readonly #oldClock: string;
  readonly #book: TermsBook;

  constructor(
    private readonly root: string,
    holder: Holder,
  ) {
    this.#clock = clockKeyOf(root, 2);
    this.#oldClock = clockKeyOf(root, 1);
    this.#book = new TermsBook(root, holder);
  }

  run(ops: readonly Op[], { id, marker, deadline, aboutNow, testNow, withOldKeys }: Envelope): Call {
    const book = this.#book;
    book.begin(testNow ?? aboutNow, withOldKeys);
    const keys = [marker, this.#clock, this.#oldClock];
    for (const op of ops) {
      for (const charge of op.charges) keys.push(keyIn(book.note(op, charge, false), charge.key));
      const copy = oldCopyOf(op);
      if (copy === undefined) continue;
      for (const charge of copy.charges) keys.push(keyIn(book.note(copy, charge, true), charge.key));
    }

    const args = [String(id), String(Math.floor(deadline)), book.texts[0] ?? ''];
    const repeats = ops.length > 1 ? repeatsIn(ops) : undefined;
    if (
      repeats ||
      book.texts.length > 1 ||
      book.hasLongValues ||
      book.edits ||
      withOldKeys ||
      testNow !== undefined
    ) {
      args.push(settingsOf(book, repeats, withOldKeys, testNow));
    }
    return { keys: withOldKeys ? keys.concat(this.#oldKeysOf(ops)) : keys, args };
  }

  /** Fetches the reply of a batch that has run, or else sees to it that it never does. */
  cancel({ id, marker, deadline }: Pick<Envelope, 'id' | 'marker' | 'deadline'>): Call {
    const args = [String(id), String(Math.floor(deadline)), '', '{"cancel":true}'];
    // With one key, it gets through while the slot migrates.
    return { keys: [marker], args };
  }

  /** The format 1 key of each of a call's charges, in order. */
  #oldKeysOf(ops: readonly Op[]): string[] {
    return ops.flatMap(chargesOf).map(({ limit, key }) => keyIn(stemOf(this.root, 1, limit.id), key));
  }
}

/** The numbers of the charges whose key an earlier op has, if there are any. */
function repeatsIn(ops: readonly Op[]): number[] | undefined {
  const earlier = new Set<string>();
  let repeats: number[] | undefined;
  let count = 0;
  for (const op of ops) {
    const charges = chargesOf(op);
    for (const { key } of charges) {
      count++;
      if (earlier.has(key)) (repeats ??= []).push(count);
    }
    for (const { key } of charges) earlier.add(key);
  }
  return repeats;
}

function settingsOf(
  book: TermsBook,
  repeats: number[] | undefined,
  withOldKeys: boolean,
  testNow: number | undefined,
): string {
  const { texts, order, hasLongValues, edits } = book;
  const fields = [];
  // The first terms have an argument of their own.
  if (texts.length > 1) fields.push(`"terms":[false,${texts.slice(1).join()}]`, `"order":[${order.join()}]`);
  if (repeats) fields.push(`"repeats":[${repeats.join()}]`);
  if (hasLongValues) fields.push('"hasLongValues":true');
  if (edits) fields.push('"edits":true');
  if (withOldKeys) fields.push(`"count":${order.length}`);
  if (testNow !== undefined) fields.push(`"testNow":${testNow}`);
  return `{${fields.join()}}`;
}
