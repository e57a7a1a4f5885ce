import { Decision, neverFits, sameAmounts, sized } from 'sluicegate/internal';
import type { Charge, Op, Reason } from 'sluicegate/internal';
import { chargesOf, oldCopyOf } from './call';

// What comes back from lua/batch.lua: little-endian doubles. There are four in the head and four for each charge.
// After all those, each charge that has details has nine more, or two if they are only a delay.

const HEAD_SIZE = 32;
const PART_SIZE = 32;
const DETAILS_SIZE = 72;
const DELAY_SIZE = 16;

/** `late` and `needs-old-keys` changed nothing, and the batch may be sent again. A `cancelled` one never runs. */
const STATUSES = ['ran', 'late', 'cancelled', 'needs-old-keys'] as const;

/** The script's answer to a batch. */
export class Reply {
  readonly id: number;
  /** Redis's clock. */
  readonly wallMs: number;
  readonly status: (typeof STATUSES)[number];
  /** Whether Redis may hold logs in format 1. */
  readonly hasOldLogs: boolean;
  readonly #view: DataView;
  /** How many charges have been read, and where the next details are. */
  #count = 0;
  #detailsAt = 0;

  constructor(bytes: Buffer) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.id = this.#number(0, 0);
    this.wallMs = this.#number(0, 1);
    this.status = STATUSES[this.#number(0, 2) - 1]!;
    this.hasOldLogs = this.#number(0, 3) === 1;
  }

  /** A decision for each of the batch's ops. */
  decisions(ops: readonly Op[]): Decision[] {
    let charges = 0;
    for (const op of ops) charges += chargesOf(op).length;
    this.#count = 0;
    this.#detailsAt = HEAD_SIZE + charges * PART_SIZE;
    return ops.map((op) => {
      const decision = this.#decision(op);
      oldCopyOf(op)?.charges.forEach((charge) => this.#part(op, charge));
      return decision;
    });
  }

  /** The decision in a reply from lua/piece.lua. */
  onlyDecision(op: Op): Decision {
    this.#detailsAt = HEAD_SIZE + PART_SIZE;
    return this.#decision(op);
  }

  #decision(op: Op): Decision {
    if (op.charges.length === 1) return this.#part(op, op.charges[0]!);
    return Decision.combine(op.charges.map((charge) => this.#part(op, charge)));
  }

  #part(op: Op, asked: Charge): Decision {
    const at = HEAD_SIZE + this.#count++ * PART_SIZE;
    const epoch = this.#number(at, 0);
    const provisional = op.kind === 'consume' && op.provisional === true && asked.limit.lockout !== undefined;
    const receipt =
      epoch === 0 ? undefined : { epoch, stamp: this.#number(at, 1), provisional, degraded: false };
    const figures = { used: this.#number(at, 2), resetMs: this.#number(at, 3), waitMs: 0 };
    const details = this.#nextDetails();
    if (details === undefined) {
      const taken = new Decision(asked, figures, undefined, receipt);
      taken.delayMs = this.#nextDelayMs();
      return taken;
    }

    const { waitMs, delayMs, blockedMs, manual, lockoutMs, amounts } = details;
    const charge = sameAmounts(amounts, asked.limit)
      ? asked
      : { ...asked, limit: sized(asked.limit, amounts.limit, amounts.windowMs, amounts.capacity) };
    let reason: Reason | undefined = blockedMs > 0 ? 'lockout' : waitMs > 0 ? 'limit' : undefined;
    if (neverFits(charge)) reason = 'never-fits';
    figures.waitMs = waitMs;
    const decision = new Decision(charge, figures, reason, receipt);
    if (reason === undefined && !charge.limit.dryRun) decision.delayMs = delayMs;
    if (lockoutMs > 0) decision.lockoutMs = lockoutMs;
    if (blockedMs > 0) {
      decision.blockedMs = blockedMs;
      decision.blockedBy = manual ? 'block' : 'lockout';
    }
    return decision;
  }

  /** The details of the charge that has just been read, if it has any. */
  #nextDetails() {
    const at = this.#detailsAt;
    if (at >= this.#view.byteLength || this.#number(at, 0) !== this.#count) return undefined;
    this.#detailsAt += DETAILS_SIZE;
    return {
      waitMs: this.#number(at, 1),
      delayMs: this.#number(at, 2),
      blockedMs: this.#number(at, 3),
      manual: this.#number(at, 4) === 1,
      lockoutMs: this.#number(at, 5),
      amounts: { limit: this.#number(at, 6), windowMs: this.#number(at, 7), capacity: this.#number(at, 8) },
    };
  }

  #nextDelayMs(): number {
    const at = this.#detailsAt;
    if (at >= this.#view.byteLength || this.#number(at, 0) !== -this.#count) return 0;
    this.#detailsAt += DELAY_SIZE;
    return this.#number(at, 1);
  }

  #number(offset: number, index: number): number {
    return this.#view.getFloat64(offset + 8 * index, true);
  }
}
