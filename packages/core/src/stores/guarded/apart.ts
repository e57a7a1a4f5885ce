import { Decision } from '../../engine/decision';
import { narrowed, type Charge, type Op } from '../../engine/op';
import { undone } from '../undo';
import type { Route } from './route';

/** Applies an op whose keys are on several links: side by side, with refunds if any limit refuses. */
export async function applyApart(op: Op, routeOf: (charge: Charge) => Route): Promise<Decision> {
  const ask = (route: Route, part: Op): Promise<Decision> =>
    new Promise((resolve) => route.submit({ op: part, resolve }));
  const routes = [...new Set(op.charges.map(routeOf))];
  const answers = await Promise.all(
    routes.map((route) =>
      ask(
        route,
        narrowed(op, (charge) => routeOf(charge) === route),
      ),
    ),
  );
  const found = answers.flatMap((answer) => answer.limits);
  // A refusal that is repeated from memory may leave out the other limits.
  const parts = op.charges.flatMap(({ limit }) => found.filter(({ charge }) => charge.limit.id === limit.id));
  if (op.kind !== 'consume' || answers.every((answer) => answer.allowed)) return Decision.combine(parts);

  // Nobody waits for a refund: it is ahead of whatever this process asks next.
  return Decision.combine(
    parts.map((part) =>
      undone(part, (refund) => void ask(routeOf(refund), { kind: 'refund', charges: [refund] })),
    ),
  );
}
