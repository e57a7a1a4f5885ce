import type { Charge } from '../../engine/op';
import type { StoreEvents } from '../store';
import type { Page } from './page';
import { hashOf, NONE } from './slots';
import type { Census, Table } from './table';

interface Survey {
  readonly table: Table;
  readonly page: Page;
  /** The slots of keys that may not go, and the sorted ranks of the others. */
  readonly spared: readonly number[];
  readonly ranks: Float64Array;
}

/**
 * Frees room, from the page whose best candidate has the most allowance left. Returns the keys that had to go
 * although they had none left, or `undefined` if only the keys just `charged` remain.
 */
export function evict(
  tables: Iterable<Table>,
  census: Census,
  now: number,
  charged: readonly Charge[],
): StoreEvents['evicted'][] | undefined {
  const floorOf = (page: Page): number => (page.latest <= now ? -1 : page.floor);
  const candidates = [...tables]
    .flatMap((table) => table.pages.map((page) => ({ table, page })))
    .filter(({ page }) => page.slots.size > 0)
    .sort((a, b) => floorOf(a.page) - floorOf(b.page) || b.page.slots.size - a.page.slots.size);

  let best: Survey | undefined;
  for (const { table, page } of candidates) {
    if (best !== undefined && best.ranks[0]! <= page.floor) break;
    const before = page.slots.size;
    page.sweep(now);
    census.size -= before - page.slots.size;
    if (page.slots.size < before) return [];
    const next = survey(table, page, charged);
    if (next.ranks.length > 0 && (best === undefined || next.ranks[0]! < best.ranks[0]!)) best = next;
  }
  return best && removeLowest(best, census);
}

function survey(table: Table, page: Page, charged: readonly Charge[]): Survey {
  const spared = charged.map(({ limit, key }) =>
    limit.name === table.name ? page.slots.find(key, hashOf(key)) : NONE,
  );
  const ranks = new Float64Array(page.slots.size);
  let count = 0;
  page.slots.forEach((slot) => {
    if (!spared.includes(slot)) ranks[count++] = page.rank(slot);
  });
  return { table, page, spared, ranks: ranks.subarray(0, count).sort() };
}

/** Removes a small share of the page at once, so that the cost of the survey is spread over many new keys. */
function removeLowest({ table, page, spared, ranks }: Survey, census: Census): StoreEvents['evicted'][] {
  const exhausted = ranks[0]! >= 1;
  let count = Math.max(1, Math.min(ranks.length >> 4, exhausted ? census.size >> 8 : Infinity));
  // A key with allowance left never takes along one without, nor one merely spent a key being refused.
  const bound = exhausted ? (ranks[0]! < 2 ** 47 ? 2 ** 47 : Infinity) : 1;
  while (ranks[count - 1]! >= bound) count--;
  const highest = ranks[count - 1]!;
  let ties = count - ranks.indexOf(highest);

  const lost: StoreEvents['evicted'][] = [];
  page.slots.forEach((slot, key) => {
    const rank = count === 0 ? Infinity : page.rank(slot);
    if (rank > highest || spared.includes(slot) || (rank === highest && ties-- <= 0)) return;
    page.remove(slot);
    census.size--;
    count--;
    if (exhausted) lost.push({ name: table.name, key });
  });
  return lost;
}
