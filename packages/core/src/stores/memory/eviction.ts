import type { Decision } from '../../engine/decision';
import { ROUND_MASK, type Census, type RoundSpan } from './census';
import type { Page } from './page';

// A key's load is the number of binary digits in its use, or one of these if it has nothing left.
const SPENT = 33;
const REFUSED = SPENT + 1;

// Keys go in the order of their ranks: the expired, then by load, and the refused by how long they have left.
const EXPIRED = 0;
const LEAST_LIVE = 1;
const STAYS = LEAST_LIVE + REFUSED + digitsOf(Infinity) + 1;

/** A key is recent until new keys enough to fill this share of the store have come. */
const RECENT_SHARE = 1 / 10;

/** This share of the keys that are ranked goes at once, so a new key pays for ranking only a few. */
const BATCH_SHARE = 1 / 16;

/** The keys of one limit. */
interface Evictable {
  readonly limit: { readonly name: string };
  readonly pages: readonly Page[];
}

export function loadOf({ reason, blockedMs, remaining, used }: Decision): number {
  if (reason === 'limit' || blockedMs !== undefined) return REFUSED;
  return remaining === 0 ? SPENT : digitsOf(used);
}

/** In binary, and 32 at most. */
function digitsOf(amount: number): number {
  return amount < 2 ** 32 ? 32 - Math.clz32(amount) : 32;
}

/**
 * Frees room in a full store, and returns whether it could. The limit with the most keys gives first, so that a
 * flood under one limit leaves the others alone. Keys in recent use go only if there are too few others, and
 * keys that came recently never do. Nor do the last `charged` keys to come, however small the store.
 */
export function evict(
  tables: Iterable<Evictable>,
  census: Census,
  now: number,
  charged: number,
  onLoss: (name: string, key: string) => void,
): boolean {
  const before = census.size;
  const recent = census.roundsOfLast(Math.max(census.maxKeys * RECENT_SHARE, charged));
  const samples = samplesOf(tables);

  function take({ name, page }: Sample, rounds: Uint16Array, count: number): number {
    const rows = lowest(page, Math.max(1, Math.floor(count)), now, rounds, recent);
    for (const row of rows) {
      if (page.expiries[row]! > now) onLoss(name, page.rows.keys[row]!);
      page.remove(row);
    }
    census.size -= rows.length;
    return rows.length;
  }

  let owed = 0;
  const isPaid = (): boolean => owed < 1 && census.size < before;
  for (const sample of samples) {
    owed += sample.page.rows.size * BATCH_SHARE;
    owed -= take(sample, sample.page.lastRounds, owed);
    if (isPaid()) return true;
  }
  for (const sample of samples) {
    owed -= take(sample, sample.page.firstRounds, owed);
    if (isPaid()) return true;
  }
  return census.size < before;
}

/** Keys are spread over a limit's pages at random, so one page stands for all. */
interface Sample {
  readonly name: string;
  readonly page: Page;
  /** Of all its pages. */
  readonly size: number;
}

/** The fullest page of each limit that has keys, the limit with the most first. */
function samplesOf(tables: Iterable<Evictable>): Sample[] {
  const samples: Sample[] = [];
  for (const { limit, pages } of tables) {
    const size = pages.reduce((sum, page) => sum + page.rows.size, 0);
    if (size === 0) continue;
    const page = pages.reduce((fullest, each) => (each.rows.size > fullest.rows.size ? each : fullest));
    samples.push({ name: limit.name, page, size });
  }
  return samples.sort((a, b) => b.size - a.size);
}

/**
 * Up to `count` rows with the lowest ranks, found by counting: a sort would cost more than the decisions. A live
 * key stays if its entry in `rounds` is `recent`.
 */
function lowest(page: Page, count: number, now: number, rounds: Uint16Array, recent: RoundSpan): number[] {
  const { rows, expiries, loads } = page;
  const ranks = new Uint8Array(rows.capacity);
  const tally = new Int32Array(STAYS + 1);
  for (let row = 0; row < ranks.length; row++) {
    const leftMs = expiries[row]! - now;
    let rank = STAYS;
    if (leftMs <= 0) rank = rows.keys[row] === undefined ? STAYS : EXPIRED;
    else if (((recent.last - rounds[row]!) & ROUND_MASK) >= recent.length) {
      rank = LEAST_LIVE + loads[row]!;
      if (loads[row] === REFUSED) rank += digitsOf(leftMs);
    }
    ranks[row] = rank;
    tally[rank]!++;
  }

  const chosen: number[] = [];
  for (let rank = EXPIRED; rank < STAYS; rank++) {
    const wanted = Math.min(tally[rank]!, count - chosen.length);
    for (let found = 0, row = -1; found < wanted; found++) chosen.push((row = ranks.indexOf(rank, row + 1)));
  }
  return chosen;
}
