/** The key as the callbacks and custom stores of @fastify/rate-limit know it. */
import type { FastifyReply, FastifyRequest } from 'fastify';
import { addressKeyOrText, after, type Gate, type Identity, type Maybe } from 'sluicegate/internal';
import type { RateLimitOptions } from './options';

/** An address as a key: IPv4 as it is, and IPv6 as the first address of its network. Other text stays distinct. */
export function normalizeIP(ip: string, ipv6Subnet?: number | false): string {
  const key = addressKeyOrText(ip, ipv6Subnet);
  return key === ip ? key.toLowerCase() : withoutBits(key);
}

function withoutBits(key: string): string {
  return key.replace(/\/\d+$/, '');
}

/** Whether anything among these options is shown the key. */
export function showsKey(options: RateLimitOptions): boolean {
  const { max, timeWindow, store, onExceeding, onExceeded, onBanReach, allowList } = options;
  const candidates = [max, timeWindow, store, onExceeding, onExceeded, onBanReach];
  return Boolean(allowList) || candidates.some((each) => typeof each === 'function');
}

/** An identity, and its key as callbacks know it: unshortened, and with any `groupId` on its end. */
interface Shown {
  /** Unset if the key is on the `allowList`. */
  readonly identity: Identity | undefined;
  readonly key: string;
}

export function showKey(
  gate: Gate<FastifyRequest, FastifyReply>,
  options: RateLimitOptions,
  request: FastifyRequest,
  reply: FastifyReply,
  identity: Identity,
): Maybe<Shown> {
  const { groupId, allowList, store, max, timeWindow } = options;
  return after(identity.client === undefined ? gate.keys.common(request, reply) : identity, (common) => {
    // A generator's number stays a number, whatever the types of @fastify/rate-limit say.
    const client = common.byAddress ? withoutBits(common.client as string) : (common.client as string);
    const key = groupId ? client + groupId : client;
    const listed = typeof allowList === 'function' ? allowList(request, key) : allowList?.includes(key);
    const charged: Identity = {
      ...identity,
      keys: typeof store === 'function' ? key : identity.keys,
      shownKey: typeof max === 'function' || typeof timeWindow === 'function' ? key : undefined,
    };
    return after(listed, (yes) => ({
      identity: yes || identity.keys === undefined ? undefined : charged,
      key,
    }));
  });
}
