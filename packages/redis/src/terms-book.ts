import type { Charge, Op } from 'sluicegate/internal';
import { formatOf, stemOf } from './format';
import { mayBeLong, sameTerms, writeTerms, type Holder } from './terms';

/** How many sets of terms are remembered from one call to the next. */
const MOST_KNOWN = 12;

interface Known {
  /** The first charge that had these terms, and its op. */
  readonly op: Op;
  readonly charge: Charge;
  readonly text: string;
  /** What the keys of its charges begin with. */
  readonly stem: string;
  /** The text names calendar periods, which hold for times from the first to before the second. */
  readonly writtenAt: number;
  readonly goodUntil: number;
  /** The last call that had these terms, and their number in it. */
  call: number;
  number: number;
}

/** Collects the different terms of one call's charges. Most calls repeat the last, so it remembers their text. */
export class TermsBook {
  texts: string[] = [];
  /** For each charge, the number of its terms, counting from 1. */
  order: number[] = [];
  hasLongValues = false;
  /** Whether the call has any op other than a `consume` or a `peek`. */
  edits = false;
  #known: Known[] = [];
  #call = 0;
  #now = 0;
  #withOldKeys = false;

  constructor(
    private readonly root: string,
    private readonly holder: Holder,
  ) {}

  /** Starts a call. `now` is no later than Redis's clock will be. */
  begin(now: number, withOldKeys: boolean): void {
    if (withOldKeys !== this.#withOldKeys) this.#known = [];
    this.#withOldKeys = withOldKeys;
    this.#now = now;
    this.#call++;
    this.texts = [];
    this.order = [];
    this.hasLongValues = this.edits = false;
  }

  /** Adds a charge, and returns what its key begins with. `old` is for a charge to a log's format 1 key. */
  note(op: Op, charge: Charge, old: boolean): string {
    const known = this.#find(op, charge) ?? this.#write(op, charge, old);
    if (known.call !== this.#call) {
      known.call = this.#call;
      known.number = this.texts.push(known.text);
      this.hasLongValues ||= mayBeLong(charge);
    }
    this.order.push(known.number);
    return known.stem;
  }

  #find(op: Op, charge: Charge): Known | undefined {
    for (const known of this.#known) {
      if (!sameTerms(known.op, known.charge, op, charge)) continue;
      if (this.#now >= known.writtenAt && this.#now < known.goodUntil) return known;
    }
    return undefined;
  }

  #write(op: Op, charge: Charge, old: boolean): Known {
    const { calendar, id } = charge.limit;
    const format = old ? 1 : formatOf(charge.limit);
    const hasOldKey = this.#withOldKeys && format !== 1;
    const known = {
      op,
      charge,
      text: writeTerms(op, charge, this.holder, this.#now, { old, hasOldKey }),
      stem: stemOf(this.root, format, id),
      writtenAt: calendar ? Math.floor(this.#now) : -Infinity,
      goodUntil: calendar?.(Math.floor(this.#now)) ?? Infinity,
      call: 0,
      number: 0,
    };
    if (op.kind !== 'consume' && op.kind !== 'peek') this.edits = true;
    else if (this.#known.unshift(known) > MOST_KNOWN) this.#known.pop();
    return known;
  }
}
