import type { Decision } from '../../engine/decision';
import type { Census } from './census';
import type { Page } from './page';

// A key's load is the number of binary digits in its use, or one of these if it has nothing left.
const SPENT = 33;
const REFUSED = SPENT + 1;

// Keys go in the order of their ranks: the expired, then by load, and the refused by how long they have left.
const EXPIRED_RANK = 0;
const RANKS = 1 + REFUSED + digitsOf(Infinity) + 1;
const STAYS = RANKS;

/** A key is recent until new keys enough to fill this share of the store have come. */
const RECENT_SHARE = 1 / 10;

/** This share of the keys that are ranked goes at once, so a new key pays for ranking only a few. */
const BATCH_SHARE = 1 / 16;

/** The keys of one limit. */
interface Holder {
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
  tables: Iterable<Holder>,
  census: Census,
  now: number,
  charged: number,
  onLoss: (name: string, key: string) => void,
): boolean {
  const before = census.size;
  const recentKeys = Math.max(census.maxKeys * RECENT_SHARE, charged);
  const samples = samplesOf(tables);

  function take({ name, page }: Sample, rounds: Uint16Array, count: number): number {
    const ranks = rank(page, now, rounds, census, recentKeys);
    const rows = lowest(ranks, Math.max(1, Math.floor(count)));
    for (const row of rows) {
      if (ranks[row] !== EXPIRED_RANK) onLoss(name, page.rows.keys[row]!);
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
function samplesOf(tables: Iterable<Holder>): Sample[] {
  const samples: Sample[] = [];
  for (const { limit, pages } of tables) {
    const size = pages.reduce((sum, page) => sum + page.rows.size, 0);
    if (size === 0) continue;
    const page = pages.reduce((fullest, each) => (each.rows.size > fullest.rows.size ? each : fullest));
    samples.push({ name: limit.name, page, size });
  }
  return samples.sort((a, b) => b.size - a.size);
}

/** The rank of each row. A live key stays if fewer than `recentKeys` have come since its entry in `rounds`. */
function rank(page: Page, now: number, rounds: Uint16Array, census: Census, recentKeys: number): Uint8Array {
  const { rows, expiries, loads } = page;
  const ranks = new Uint8Array(rows.capacity).fill(STAYS);
  for (let row = 0; row < ranks.length; row++) {
    if (rows.keys[row] === undefined) continue;
    const leftMs = expiries[row]! - now;
    if (leftMs <= 0) ranks[row] = EXPIRED_RANK;
    else if (census.keysSince(rounds[row]!) >= recentKeys) {
      ranks[row] = 1 + loads[row]! + (loads[row] === REFUSED ? digitsOf(leftMs) : 0);
    }
  }
  return ranks;
}

/** Up to `count` rows with the lowest ranks, found by counting: a sort would cost more than the decisions. */
function lowest(ranks: Uint8Array, count: number): number[] {
  const tally = new Int32Array(RANKS + 1);
  for (let row = 0; row < ranks.length; row++) tally[ranks[row]!]!++;
  let highest = 0;
  let ties = count;
  while (highest < RANKS - 1 && tally[highest]! < ties) ties -= tally[highest++]!;

  const rows: number[] = [];
  for (let row = 0; row < ranks.length; row++) {
    if (ranks[row]! < highest || (ranks[row] === highest && ties-- > 0)) rows.push(row);
  }
  return rows;
}
