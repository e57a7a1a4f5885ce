import { narrowed, type Charge, type Op } from 'sluicegate/internal';
import { clockKeyOf, formatOf, keyIn, stemOf } from './format';
import { mayBeLong, sameTerms, writeTerms, type Holder } from './terms';

// What goes to lua/batch.lua. It is all text, which clients send much faster than a mixture of text and bytes.

export interface Envelope {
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

/** How many of a call's latest terms are searched for a match. */
const RECENT_TERMS = 12;

/** Terms that a call has already, with their number in it and what their keys begin with. */
interface Known {
  readonly op: Op;
  readonly charge: Charge;
  readonly number: number;
  readonly stem: string;
  readonly text: string;
}

/** What support staff do to a log is done to its format 1 key too, for processes that run the release before. */
export function oldCopyOf(op: Op): Op | undefined {
  if (op.kind !== 'reset' && op.kind !== 'block' && op.kind !== 'unblock' && op.kind !== 'credit') return;
  return narrowed(op, ({ limit }) => formatOf(limit) !== 1);
}

/** Writes the calls of one link. `root` is what all its keys begin with. */
export class CallWriter {
  readonly #clocks: readonly [string, string];

  constructor(
    private readonly root: string,
    private readonly holder: Holder,
  ) {
    this.#clocks = [clockKeyOf(root, 2), clockKeyOf(root, 1)];
  }

  run(ops: readonly Op[], { id, marker, deadline, aboutNow, testNow, withOldKeys }: Envelope): Call {
    const keys = [marker, this.#clocks[0], this.#clocks[1]];
    const oldKeys: string[] = [];
    const known: Known[] = [];
    const order: number[] = [];
    let hasLongValues: true | undefined;
    let edits: true | undefined;

    const add = (op: Op, old: boolean): void => {
      for (const charge of op.charges) {
        let terms = find(known, op, charge);
        if (terms === undefined) {
          const format = old ? 1 : formatOf(charge.limit);
          const hasOldKey = withOldKeys && format !== 1;
          const text = writeTerms(op, charge, this.holder, testNow ?? aboutNow, { old, hasOldKey });
          const stem = stemOf(this.root, format, charge.limit.id);
          known.push((terms = { op, charge, number: known.length + 1, stem, text }));
          if (mayBeLong(charge)) hasLongValues = true;
          if (op.kind !== 'consume' && op.kind !== 'peek') edits = true;
        }
        order.push(terms.number);
        keys.push(keyIn(terms.stem, charge.key));
        if (withOldKeys) oldKeys.push(keyIn(stemOf(this.root, 1, charge.limit.id), charge.key));
      }
    };
    for (const op of ops) {
      add(op, false);
      const copy = oldCopyOf(op);
      if (copy !== undefined) add(copy, true);
    }

    const args = [String(id), String(Math.floor(deadline)), known[0]?.text ?? ''];
    if (known.length > 1 || withOldKeys || hasLongValues || edits || testNow !== undefined) {
      const settings = JSON.stringify({
        count: withOldKeys ? order.length : undefined,
        hasLongValues,
        edits,
        testNow,
      });
      args.push(known.length > 1 ? withMoreTerms(settings, known, order) : settings);
    }
    return { keys: withOldKeys ? keys.concat(oldKeys) : keys, args };
  }

  /** Fetches the reply of a batch that has run, or else sees to it that it never does. */
  cancel({ id, marker, deadline }: Pick<Envelope, 'id' | 'marker' | 'deadline'>): Call {
    const args = [String(id), String(Math.floor(deadline)), '', '{"cancel":true}'];
    return { keys: [marker, ...this.#clocks], args };
  }
}

/** Adds to the settings every set of terms but the first, which has an argument of its own, and their order. */
function withMoreTerms(settings: string, known: readonly Known[], order: readonly number[]): string {
  const terms = known.map(({ text }, i) => (i === 0 ? 'false' : text));
  const more = `"terms":[${terms.join()}],"order":[${order.join()}]`;
  return settings === '{}' ? `{${more}}` : `{${more},${settings.slice(1)}`;
}

function find(known: readonly Known[], op: Op, charge: Charge): Known | undefined {
  for (let i = known.length - 1; i >= 0 && i >= known.length - RECENT_TERMS; i--) {
    if (sameTerms(known[i]!.op, known[i]!.charge, op, charge)) return known[i];
  }
  return undefined;
}
