import { bookingOf, type Attempt, type Charge, type Op } from './op';

// How those who wait for one key share it. Its twin is packages/redis/lua/bookings.lua.
//
// This is fair queueing. A booking counts the units that its booker has been served, and the next turn is that of
// whoever would have had the fewest after it. Nobody has to wait for the others to come, only to leave room for
// their turns, so a booker who is far away holds nobody up.

/** What a key remembers of one process's waiters. */
export interface Booking {
  readonly booker: number;
  /** The cost of its next turn. */
  cost: number;
  /** The units that it still wants. A booking that wants none is kept only for its `served`. */
  units: number;
  /** The limit's capacity, as it was chosen for this booker. */
  capacity: number;
  served: number;
  until: number;
}

/** How long a booking that wants nothing more is kept. */
const MEMORY_MS = 1000;

/** A slot stands idle while it passes to another process, so one may get ahead by a few jobs, or a share of the slots. */
const LEAD_JOBS = 4;
const LEAD_SHARE = 1 / 4;

/** How many whole allowances a slow booker may fall behind and then make up. It covers the longest lead and a turn. */
const MOST_OWED = LEAD_JOBS + 1;

/** The bookings that have not lapsed, or `undefined` if none of them wants anything. */
export function liveBookings(bookings: readonly Booking[] | undefined, now: number): Booking[] | undefined {
  const live = bookings?.filter(({ until }) => until > now);
  return live?.some(({ units }) => units > 0) ? live : undefined;
}

/** The room that a charge must leave for turns that come before its own. */
export function unitsAhead(bookings: readonly Booking[], op: Attempt, charge: Charge): number {
  const { limit, cost } = charge;
  const own = bookings.find(({ booker }) => booker === op.booker);
  const leads = limit.algorithm.holdsSlots && own !== undefined;
  const lead = leads ? Math.max(LEAD_JOBS * cost, Math.floor(LEAD_SHARE * limit.capacity)) : 0;
  const finish = servedTo(own, bookings, charge) + cost - lead;
  let ahead = 0;
  let winsTies = true;
  for (const other of bookings) {
    if (other === own) winsTies = false;
    // Whoever has a higher limit has room that the others could not use.
    if (other.units === 0 || other.capacity < limit.capacity) continue;
    if (op.booker === undefined) ahead += other.units;
    else if (other === own) ahead += bookingOf(op, charge) ? 0 : other.cost;
    else {
      const turns = Math.floor((finish - other.served - (winsTies ? 0 : 1)) / other.cost);
      ahead += Math.max(0, Math.min(turns * other.cost, other.units));
    }
  }
  return ahead;
}

/** A key's bookings after an op, which `took` its charge or did not. */
export function bookingsAfter(
  before: readonly Booking[] | undefined,
  op: Op,
  charge: Charge,
  now: number,
  took: boolean,
): Booking[] | undefined {
  const { cost, limit } = charge;
  const { booker } = op as Partial<Attempt>;
  const request = bookingOf(op, charge);
  const live = liveBookings(before, now);
  if (booker === undefined || limit.dryRun || !(request || (took && live))) return live;

  const bookings = live ?? [];
  let own = bookings.find((each) => each.booker === booker);
  const served = servedTo(own, bookings, charge);
  if (own === undefined)
    bookings.push((own = { booker, cost, units: 0, capacity: limit.capacity, served, until: 0 }));
  own.served = served + (took ? cost : 0);
  if (request !== undefined) {
    own.cost = cost;
    own.capacity = limit.capacity;
    own.units = cost === 0 || cost > limit.capacity ? 0 : Math.max(0, request.units - (took ? cost : 0));
  }
  if (own.units === 0) own.until = now + MEMORY_MS;
  else if (request !== undefined) own.until = now + request.forMs;
  return liveBookings(bookings, now);
}

/** What a booker counts as having been served. A new or idle one starts level with whoever has had least. */
function servedTo(own: Booking | undefined, bookings: readonly Booking[], { limit }: Charge): number {
  let least = Infinity;
  for (const other of bookings) if (other !== own && other.units > 0) least = Math.min(least, other.served);
  if (least === Infinity) return own?.served ?? 0;
  if (own === undefined) return least;
  return Math.max(own.served, own.units === 0 ? least : least - MOST_OWED * limit.capacity);
}
