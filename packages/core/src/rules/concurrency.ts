import { LATEST, takes, USUAL_ABILITIES, type Occasion, type Rule, type State } from './rule';

/** Nobody knows when a slot will be freed, so a refusal suggests this. */
const RETRY_MS = 1000;

// The list has a lease for each process that holds slots, so that one that dies frees them in the end.
const OWNER = 0;
const SLOTS = 1;
/** When the lease began. A receipt from an earlier lease frees nothing in this one. */
const SINCE = 2;
const UNTIL = 3;
const LEASE_SIZE = 4;

/** A count of the slots that are held. */
export const concurrency: Rule = {
  ...USUAL_ABILITIES,
  holdsSlots: true,
  lateNews: 'none',
  cells: 0,

  step(state, { limit }, occasion, { cost, mode }, found) {
    const { leases, own } = liveLeases(state, occasion);
    let used = 0;
    for (let at = 0; at < leases.length; at += LEASE_SIZE) used += leases[at + SLOTS]!;
    const fits = used + cost <= limit;
    if (takes(mode, fits)) {
      used += cost;
      leases[own + SLOTS]! += cost;
      leases[own + UNTIL] = occasion.now + occasion.leaseMs;
    }
    found.waitMs = fits ? 0 : RETRY_MS;
    found.used = used;
    found.resetMs = found.lifeMs = 0;
    found.stamp = leases[own + SINCE]!;
    if (leases[own + SLOTS] === 0) leases.splice(own, LEASE_SIZE);
    for (let at = 0; at < leases.length; at += LEASE_SIZE) {
      found.lifeMs = Math.max(found.lifeMs, leases[at + UNTIL]! - occasion.now);
    }
  },

  refund(state, _terms, occasion, cost, since) {
    const { leases, own } = liveLeases(state, occasion);
    if (since !== LATEST && since !== leases[own + SINCE]) return;
    leases[own + SLOTS] = Math.max(0, leases[own + SLOTS]! - cost);
  },

  renew(state, occasion, least, most) {
    const { leases, own } = liveLeases(state, occasion);
    leases[own + SLOTS] = Math.max(least, Math.min(leases[own + SLOTS]!, most));
    leases[own + UNTIL] = occasion.now + occasion.leaseMs;
  },
};

/** Drops the leases that have run out. `own` is where the owner's is, with no slots if it had none. */
function liveLeases(state: State, { now, owner, leaseMs }: Occasion): { leases: number[]; own: number } {
  const leases = (state.list ??= []);
  let own = -1;
  for (let at = 0; at < leases.length;) {
    if (leases[at + UNTIL]! <= now) leases.splice(at, LEASE_SIZE);
    else {
      if (leases[at + OWNER] === owner) own = at;
      at += LEASE_SIZE;
    }
  }
  if (own === -1) own = leases.push(owner, 0, now, now + leaseMs) - LEASE_SIZE;
  return { leases, own };
}
