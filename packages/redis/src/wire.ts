import { Decision, type Action, type Charge, type Reason } from 'sluicegate/kit';
import { AMOUNTS_SIZE, writeAmounts } from './format';
import { twinOf } from './script';

// The bytes that go to lua/batch.lua, and those that come back.

/** A store's actions, and `renew`: the caller still holds `cost` slots. */
export type Command = Action | 'renew';

export interface Request {
  readonly action: Command;
  readonly charges: readonly Charge[];
}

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

const ENVELOPE_SIZE = 53;
const MAX_CHARGE_SIZE = 160 + AMOUNTS_SIZE;
const MORE_FOLLOW = 1;
const NEW_TERMS = 2;

let scratch = Buffer.alloc(0);

/** One byte for each charge, followed by its terms unless those are the same as the last one's. */
export function encode(envelope: Envelope, requests: readonly Request[], chargeCount: number): Buffer {
  const most = ENVELOPE_SIZE + chargeCount * MAX_CHARGE_SIZE;
  if (scratch.length < most) scratch = Buffer.alloc(most);
  let at = ENVELOPE_SIZE;
  let hasExact = false;
  let last: Charge | undefined;
  let lastAction: Command | undefined;
  for (const { action, charges } of requests) {
    for (let i = 0; i < charges.length; i++) {
      const charge = charges[i]!;
      const { limit, cost, options } = charge;
      const same =
        limit === last?.limit && cost === last.cost && options === last.options && action === lastAction;
      scratch[at++] = (i + 1 < charges.length ? MORE_FOLLOW : 0) | (same ? 0 : NEW_TERMS);
      if (same) continue;
      at = writeTerms(at, action, charge, envelope.testNow ?? envelope.aboutNow);
      hasExact ||= limit.algorithm.exact;
      last = charge;
      lastAction = action;
    }
  }
  const { id, deadline, testNow = -1, owner, leaseMs } = envelope;
  const epochAt = writeNumbers(0, [id, deadline, MARKER_GRACE_MS, testNow, owner, leaseMs]);
  scratch[scratch.writeUInt32LE((Math.random() * 2 ** 31) >>> 0, epochAt)] = Number(hasExact);
  const bytes = Buffer.allocUnsafe(at);
  scratch.copy(bytes, 0, 0, at);
  return bytes;
}

function writeTerms(
  from: number,
  action: Command,
  { limit, cost, options = {} }: Charge,
  now: number,
): number {
  const { algorithm, lockout, calendar } = limit;
  const { maxWaitMs = -1, leadMs = 0, blockMs = 0, provisional, receipt } = options;
  const periodEnd = calendar?.(Math.floor(now)) ?? 0;
  let at = writeName(writeName(from, action), twinOf(algorithm));
  for (const flag of [algorithm.exact, algorithm.paced, limit.align, provisional && lockout]) {
    scratch[at++] = flag ? 1 : 0;
  }
  // prettier-ignore
  at = writeNumbers(at, [
    cost, limit.limit, limit.windowMs, limit.capacity,
    lockout?.firstMs ?? 0, lockout?.maxMs ?? 0, lockout?.factor ?? 0,
    maxWaitMs, leadMs, blockMs, receipt?.epoch ?? 0, receipt?.stamp ?? 0,
    periodEnd, calendar?.(periodEnd) ?? 0,
  ]);
  return writeAmounts(scratch, at, limit);
}

function writeName(from: number, name: string): number {
  let at = from;
  for (let i = 0; i < name.length; i++) scratch[at++] = name.charCodeAt(i);
  scratch[at] = 0;
  return at + 1;
}

function writeNumbers(from: number, numbers: readonly number[]): number {
  let at = from;
  for (const number of numbers) at = scratch.writeDoubleLE(number, at);
  return at;
}

const HEAD_SIZE = 17;
const PART_SIZE = 37;
const REASONS: readonly Reason[] = ['limit', 'lockout', 'lockout', 'never-fits'];
const NEWLY_LOCKED = 3;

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
    this.ran = view.getUint8(16) === 1;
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
    const outcome = view.getUint8(at);
    const remaining = view.getFloat64(at + 5, true);
    const resetMs = view.getFloat64(at + 13, true);
    const waitMs = view.getFloat64(at + 21, true);
    const last = view.getFloat64(at + 29, true);
    if (outcome === 0) {
      const decision = new Decision(
        charge,
        undefined,
        remaining,
        resetMs,
        0,
        view.getUint32(at + 1, true),
        last,
      );
      decision.delayMs = waitMs;
      return decision;
    }
    const reason = REASONS[outcome - 1];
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
