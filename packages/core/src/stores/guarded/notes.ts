import { Decision } from '../../engine/decision';
import { holdsSlots, type Attempt, type Charge, type Op, type Receipt, type Refund } from '../../engine/op';
import type { Backlog, Change } from './backlog';
import { isLong } from './balances';
import type { Fallback } from './fallback';

// What a backlog must note of an op that its database has missed. Slots are left to the leases, which know how
// many are held. For an op that is in doubt, each function returns the changes that wait on its fate, by charge.

/** The receipt for a charge that this process made by itself. */
interface LocalReceipt extends Receipt {
  /** What tells the database of the charge, if anything does, and the backlog that lists it. */
  noted?: { readonly change: Change; readonly backlog: Backlog };
}

/**
 * For a consume that the fallback answered. An admission is noted under a long window. One that is in doubt is
 * noted under any, served or not, so that it ends up counted once or not at all.
 */
export function noteAdmission(
  backlog: Backlog,
  fallback: Fallback,
  op: Attempt,
  answer: Decision,
  inDoubt: boolean,
): (Change | undefined)[] {
  return op.charges.map((charge, i) => {
    const receipt: LocalReceipt | undefined = answer.allowed
      ? Decision.receiptOf(answer.limits[i]!)
      : undefined;
    if (holdsSlots(charge) || !(inDoubt || (receipt !== undefined && isLong(charge)))) return undefined;
    const lifeMs = fallback.lifeMs(charge);
    const change = inDoubt
      ? backlog.addSent('charge', charge, lifeMs)
      : backlog.add('charge', charge, lifeMs);
    if (receipt !== undefined && change !== undefined) receipt.noted = { change, backlog };
    if (!inDoubt) return undefined;
    change!.cost = receipt === undefined ? 0 : charge.cost;
    change!.open = receipt?.provisional ?? false;
    return change;
  });
}

/** For a change that the fallback has made. */
export function noteChange(
  backlog: Backlog,
  fallback: Fallback,
  op: Op,
  inDoubt: boolean,
): (Change | undefined)[] {
  function note(kind: Change['kind'], charge: Charge, lifeMs: number, receipt?: Receipt): Change | undefined {
    if (inDoubt) return backlog.addSent(kind, charge, lifeMs, receipt);
    return void backlog.add(kind, charge, lifeMs, receipt);
  }

  function noteRefund(refund: Refund): Change | undefined {
    const receipt: LocalReceipt = refund.receipt;
    // The database can tell from a receipt of its own whether the charge still counts.
    if (!receipt.degraded) return note('refund', refund, Infinity, receipt);
    if (receipt.noted === undefined) return undefined;
    // The route that admitted it may have retired since, with its backlog still to send.
    const { change, backlog: listedIn } = receipt.noted;
    (change.state === 'done' ? backlog : listedIn).refund(change, refund.cost, receipt.provisional);
    return undefined;
  }

  return op.charges.map((charge) => {
    if (op.kind === 'block') return note('block', charge, op.forMs);
    if (op.kind === 'reset' || op.kind === 'unblock') return note(op.kind, charge, Infinity);
    if (holdsSlots(charge)) return undefined;
    if (op.kind === 'force') return note('charge', charge, fallback.lifeMs(charge));
    if (op.kind === 'credit') return note('credit', charge, fallback.lifeMs(charge));
    return op.kind === 'refund' ? noteRefund(charge as Refund) : undefined;
  });
}
