import { closingsOf, Decision } from '../../engine/decision';
import { narrowed, type Attempt, type Charge, type Op, type Refund } from '../../engine/op';
import { undone } from '../undo';
import type { Carrier } from './carrier';
import { setImmediate } from './time';

/** Where some of an op's charges can be applied together. */
export type Destination = Pick<Carrier, 'submit'>;

type DestinationOf = (charge: Charge) => Destination;

/** Applies an op whose keys are in several places: side by side, with refunds if any limit refuses. */
export async function applyApart(op: Op, placeOf: DestinationOf): Promise<Decision> {
  if (op.kind !== 'consume') return Decision.combine(await askEach(op, placeOf));
  const first = await consume(op, placeOf);
  if (first.allowed || !first.limits.every((part) => part.allowed || wasSpared(part))) return first;
  // By now the charges of the requests beside this one are final or given back, so a lock-out can start if it is due.
  await new Promise<void>((resolve) => setImmediate(resolve));
  return consume(op, placeOf);
}

/** The charges are provisional until all have answered, so that one that is given back locks nobody out. */
async function consume(op: Attempt, placeOf: DestinationOf): Promise<Decision> {
  // Nobody waits for a refund: it is ahead of whatever this process asks next.
  const giveBack = (refund: Refund): void => void ask(placeOf(refund), { kind: 'refund', charges: [refund] });
  const parts = await askEach({ ...op, provisional: true }, placeOf);
  if (!parts.every((part) => part.allowed))
    return Decision.combine(parts.map((part) => undone(part, giveBack)));

  if (!op.provisional) closingsOf(parts).forEach(giveBack);
  return Decision.combine(parts);
}

/** Whether a limit refused without the lock-out that it has. */
function wasSpared({ reason, charge }: Decision): boolean {
  return reason === 'limit' && charge.limit.lockout !== undefined;
}

/** The parts of the answer, in the order of the charges. */
async function askEach(op: Op, placeOf: DestinationOf): Promise<Decision[]> {
  const share = (place: Destination): Op => narrowed(op, (charge) => placeOf(charge) === place);
  const places = [...new Set(op.charges.map(placeOf))];
  const answers = await Promise.all(places.map((place) => ask(place, share(place))));
  const found = answers.flatMap((answer) => answer.limits);
  // A refusal that is repeated from memory may leave out the other limits.
  return op.charges.flatMap(({ limit }) => found.filter(({ charge }) => charge.limit.id === limit.id));
}

function ask(place: Destination, op: Op): Promise<Decision> {
  return new Promise((resolve) => place.submit({ op, resolve }));
}
