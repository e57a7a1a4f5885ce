import { Decision, sameLimit, type Action, type Charge, type Reason } from 'sluicegate/internal';
import { keyOf, writeLabel } from './format';
import { twinOf } from './script';

// The bytes that go to lua/batch.lua, and those that come back.

/** A store's actions, and `renew`: the caller still holds `cost` slots. */
export type Command = Action | 'renew';

export interface Envelope {
  readonly id: number;
  /** By Redis's clock. After this the batch must not run. */
  readonly deadline: number;
  /** No later than Redis's clock will be, for finding calendar periods. */
  readonly aboutNow: number;
  /** Stands in for Redis's clock. */
  readonly testNow: number | undefined;
  readonly owner: number;
  readonly leaseMs: number;
}

/** A batch's marker outlasts its deadline by this much. */
export const MARKER_GRACE_MS = 2000;

const ENVELOPE_SIZE = 54;
const MAX_TERMS_SIZE = 200;

/** A call to the script, as it is put together. Keys and terms that its charges have in common go once. */
export class Call {
  /** The script's KEYS: a marker, the clock, and those that are charged. */
  readonly keys: string[];
  readonly #places = new Map<string, number>();
  readonly #terms: { action: Command; charge: Charge }[] = [];
  /** Three bytes a charge: the place of its key, that of its terms, and whether its request has more. */
  readonly #charges: number[] = [];

  constructor(clockKey: string) {
    this.keys = ['', clockKey];
  }

  /** The number of charges, which must stay below 250. */
  get size(): number {
    return this.#charges.length / 3;
  }

  add(stem: string, action: Command, charges: readonly Charge[]): void {
    for (let i = 0; i < charges.length; i++) {
      const charge = charges[i]!;
      const key = keyOf(stem, charge.limit.id, charge.key);
      let place = this.#places.get(key);
      if (place === undefined) this.#places.set(key, (place = this.keys.push(key)));
      this.#charges.push(place, this.#termsOf(action, charge), i + 1 < charges.length ? 1 : 0);
    }
  }

  encode({ id, deadline, aboutNow, testNow, owner, leaseMs }: Envelope): Buffer {
    let hasExact = false;
    let at = ENVELOPE_SIZE;
    for (const { action, charge } of this.#terms) {
      at = writeTerms(at, action, charge, testNow ?? aboutNow);
      hasExact ||= charge.limit.algorithm.exact;
    }
    for (const byte of this.#charges) scratch[at++] = byte;
    const rest = writeNumbers(0, [id, deadline, MARKER_GRACE_MS, testNow ?? -1, owner, leaseMs]);
    view.setUint32(rest, Math.random() * 2 ** 29, true);
    scratch[rest + 4] = Number(hasExact);
    scratch[rest + 5] = this.#terms.length;
    const bytes = Buffer.allocUnsafe(at);
    scratch.copy(bytes, 0, 0, at);
    return bytes;
  }

  #termsOf(action: Command, charge: Charge): number {
    const terms = this.#terms;
    for (let i = 0; i < terms.length; i++) {
      const { limit, cost, options } = terms[i]!.charge;
      const same =
        cost === charge.cost && terms[i]!.action === action && sameOptions(options, charge.options);
      if (same && sameLimit(limit, charge.limit)) return i + 1;
    }
    return terms.push({ action, charge });
  }
}

function sameOptions(a: Charge['options'], b: Charge['options']): boolean {
  if (a === undefined || b === undefined) return a === b;
  const sameWait = a.maxWaitMs === b.maxWaitMs && a.leadMs === b.leadMs && a.blockMs === b.blockMs;
  return sameWait && a.receipt === b.receipt && a.provisional === b.provisional;
}

const scratch = Buffer.alloc(ENVELOPE_SIZE + 250 * (MAX_TERMS_SIZE + 3));
const view = new DataView(scratch.buffer);

function writeTerms(from: number, action: Command, { limit, cost, options }: Charge, now: number): number {
  const { algorithm, lockout, calendar } = limit;
  const { name, layout, layoutSize } = twinOf(algorithm);
  const periodEnd = calendar?.(Math.floor(now)) ?? 0;
  let at = writeName(writeName(writeName(from, action), name), layout);
  scratch[at++] = layoutSize;
  for (const flag of [algorithm.exact, algorithm.paced, limit.align, options?.provisional && lockout]) {
    scratch[at++] = flag ? 1 : 0;
  }
  // prettier-ignore
  at = writeNumbers(at, [
    cost, limit.limit, limit.windowMs, limit.capacity,
    lockout?.firstMs ?? 0, lockout?.maxMs ?? 0, lockout?.factor ?? 0,
    options?.maxWaitMs ?? -1, options?.leadMs ?? 0, options?.blockMs ?? 0,
    options?.receipt?.epoch ?? 0, options?.receipt?.stamp ?? 0,
    periodEnd, calendar?.(periodEnd) ?? 0,
  ]);
  return writeLabel(scratch, at, limit);
}

function writeName(from: number, name: string): number {
  let at = from;
  for (let i = 0; i < name.length; i++) scratch[at++] = name.charCodeAt(i);
  scratch[at] = 0;
  return at + 1;
}

function writeNumbers(from: number, numbers: readonly number[]): number {
  for (let i = 0; i < numbers.length; i++) view.setFloat64(from + 8 * i, numbers[i]!, true);
  return from + 8 * numbers.length;
}

const HEAD_SIZE = 24;
const PART_SIZE = 40;
/** A refusal's outcome is -1 for the first of these, and so on down. An admission's is its epoch. */
const REASONS: readonly Reason[] = ['limit', 'lockout', 'lockout', 'never-fits'];
const NEWLY_LOCKED = -3;

/** The script's answer to a batch. */
export class Reply {
  readonly id: number;
  /** Redis's clock. */
  readonly wallMs: number;
  /** False if the batch came after its deadline, and changed nothing. */
  readonly ran: boolean;
  readonly #view: DataView;
  #at = HEAD_SIZE;

  constructor(bytes: Buffer) {
    const view = (this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
    this.id = view.getFloat64(0, true);
    this.wallMs = view.getFloat64(8, true);
    this.ran = view.getFloat64(16, true) === 1;
  }

  /** The decision on the next request of the batch. */
  next(charges: readonly Charge[]): Decision {
    if (charges.length === 1) return this.#part(charges[0]!);
    return Decision.combine(charges.map((charge) => this.#part(charge)));
  }

  #part(charge: Charge): Decision {
    const view = this.#view;
    const at = this.#at;
    this.#at += PART_SIZE;
    const outcome = view.getFloat64(at, true);
    const remaining = Math.max(0, view.getFloat64(at + 8, true));
    const resetMs = view.getFloat64(at + 16, true);
    const waitMs = view.getFloat64(at + 24, true);
    const last = view.getFloat64(at + 32, true);
    if (outcome >= 0) {
      const decision = new Decision(charge, undefined, remaining, resetMs, 0, outcome, last);
      decision.delayMs = waitMs;
      return decision;
    }
    const reason = REASONS[-1 - outcome];
    const decision = new Decision(
      charge,
      reason,
      remaining,
      resetMs,
      reason === 'never-fits' ? Infinity : waitMs,
    );
    if (outcome === NEWLY_LOCKED) decision.lockoutMs = last;
    return decision;
  }
}
