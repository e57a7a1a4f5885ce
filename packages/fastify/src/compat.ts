/** `app.createRateLimit`: a check that a handler calls, which sets no headers and refuses nothing itself. */
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Decision, readCost, seconds, unsupported } from 'sluicegate/internal';
import type { Charge, Count } from 'sluicegate/internal';
import { banned } from './compat-stores';
import type { Guard } from './guard';
import { ttlOf } from './judge';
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
  const { limiter } = gate;
  const { skip, cost = 1 } = options;
  const { algorithm } = limiter.limits[0]!;
  if (options.limits !== undefined) throw unsupported('limits', 'createRateLimit checks a single limit');
  if (algorithm.holdsSlots || algorithm.paced) {
    throw unsupported(
      'algorithm',
      `createRateLimit cannot keep to the algorithm ${algorithm.name}: use rateLimit`,
    );
  }
  const receipts = new WeakMap<FastifyRequest, Decision[]>();

  /** With no charge of its own, a request gives back the key's latest, which a charge of 0 finds. */
  async function giveBack(request: FastifyRequest, free: Charge, price: Count): Promise<Decision> {
    const { store } = limiter;
    const receipt = receipts.get(request)?.pop() ?? (await store.apply({ kind: 'consume', charges: [free] }));
    const back = Decision.redeem(receipt, readCost(price));
    const refunded = back && (await store.apply({ kind: 'refund', charges: [back] }));
    // Only a custom store answers a refund with figures, and it may have no other way to tell them.
    return (
      (typeof options.store === 'function' && refunded) || store.apply({ kind: 'peek', charges: [free] })
    );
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
    let decision = await limiter[consumes ? 'consume' : 'peek'](identity.keys!, refund ? 0 : price, call);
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
      isBanned: banned.has(decision),
    };
  };
}
