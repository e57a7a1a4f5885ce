/** `app.createRateLimit`: a check that a handler calls, which sets no headers and refuses nothing itself. */
import type { FastifyReply, FastifyRequest } from 'fastify';
import { readCost, seconds, unsupported } from 'sluicegate/internal';
import type { Charge, Count, Decision } from 'sluicegate/internal';
import type { Guard } from './guard';
import { ttlOf } from './judge';
import { isBanned } from './penalties';
import { showKey } from './shown-key';

export type ManualCheck = (
  request: FastifyRequest,
  options?: { increment?: boolean; refund?: boolean },
) => Promise<
  | { isAllowed: true; key: string }
  | {
      /** Says only that the key is not on the `allowList`. The verdict is `isExceeded`. */
      isAllowed: false;
      key: string;
      max: number;
      timeWindow: number;
      remaining: number;
      ttl: number;
      ttlInSeconds: number;
      isExceeded: boolean;
      isBanned: boolean;
    }
>;

export function manualCheck({ gate, options }: Guard): ManualCheck {
  const limiter = gate.bareLimiter;
  const { skip, cost = 1 } = options;
  const { algorithm } = limiter.limits[0]!;
  if (options.limits !== undefined) throw unsupported('limits', 'createRateLimit checks a single limit');
  if (algorithm.holdsSlots || algorithm.paced) {
    throw unsupported(
      'algorithm',
      `createRateLimit cannot keep to the algorithm ${algorithm.name}: use rateLimit`,
    );
  }
  const isCustom = typeof options.store === 'function';
  const receipts = new WeakMap<FastifyRequest, Decision[]>();

  /** Gives back the request's own last charge or, if it made none, the key's. `free` is a charge of 0. */
  async function giveBack(request: FastifyRequest, free: Charge, price: Count): Promise<Decision> {
    const { store } = limiter;
    const credit = () => store.apply({ kind: 'credit', charges: [{ ...free, cost: readCost(price) }] });
    // A custom store answers with its figures, and may have no other way to tell them.
    if (isCustom) return credit();
    const own = receipts.get(request)?.pop();
    await (own === undefined ? credit() : limiter.refund(own));
    return store.apply({ kind: 'peek', charges: [free] });
  }

  return async (request, { increment = true, refund = false } = {}) => {
    const reply = undefined as unknown as FastifyReply;
    gate.checkAge(request);
    const found = await gate.keys.common(request, reply);
    const { identity, key: shown } = await showKey(gate, options, request, reply, found);
    const exempt = identity === undefined || gate.keys.isAllowedAddress(request, reply);
    if (exempt || (await skip?.(request, reply))) return { isAllowed: true, key: shown };
    const price = typeof cost === 'function' ? await cost(request, reply) : cost;
    const call = { context: { req: request, res: reply, shownKey: identity.shownKey } };
    const consumes = increment && !refund;
    // A refund first needs its limit chosen. A custom store is asked nothing for a charge of 0.
    const method = consumes || (refund && isCustom) ? 'consume' : 'peek';
    let decision = await limiter[method](identity.keys!, refund ? 0 : price, call);
    if (consumes) receipts.set(request, [...(receipts.get(request) ?? []), decision]);
    if (refund) decision = await giveBack(request, decision.charge, price);
    const ttl = ttlOf(decision);
    return {
      isAllowed: false,
      key: shown,
      max: decision.limit,
      timeWindow: decision.charge.limit.windowMs,
      remaining: decision.remaining,
      ttl,
      ttlInSeconds: seconds(ttl),
      isExceeded: !decision.allowed,
      isBanned: isBanned(decision),
    };
  };
}
