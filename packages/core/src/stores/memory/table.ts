import type { Decision } from '../../engine/decision';
import { detach } from '../../base/key';
import type { Limit } from '../../limit/limit';
import { MAX_DURATION_MS } from '../../base/options';
import type { Action, Charge } from '../store';
import { decide, type Entry } from './engine';
import { Page, REFUSED } from './page';
import { hashOf, NONE } from './slots';

/** Where the memory store keeps the state of one limit. */
export interface Table {
  readonly name: string;
  readonly pages: readonly Page[];
  readonly empty: boolean;
  apply(action: Action, charge: Charge, entry: Entry): Decision;
  /** Drops what has expired, yielding after each short step. */
  sweep(entry: Entry): Iterable<void>;
}

/** What the tables of one store share. */
export interface Census {
  readonly maxKeys: number;
  size: number;
  lastEpoch: number;
  /** Called when there is something new to sweep. */
  grew(): void;
}

/** Growing or sweeping a million keys in one piece would stop the process for tens of milliseconds. */
const KEYS_PER_PAGE = 8192;

/** State for each key, in one page while that is small enough, and then spread over many. */
export class KeyTable implements Table {
  readonly name: string;
  pages: Page[];
  readonly #ruleCells: number;
  /** A new key is tried in slot 0 here, and enters a page only if it has anything to remember. */
  readonly #scratch: Page;

  constructor(
    limit: Limit,
    private readonly census: Census,
  ) {
    this.name = limit.name;
    this.#ruleCells = limit.algorithm.rule.cells;
    this.#scratch = new Page(this.#ruleCells);
    this.pages = [new Page(this.#ruleCells)];
  }

  get empty(): boolean {
    return this.pages.every((page) => page.slots.size === 0);
  }

  apply(action: Action, charge: Charge, entry: Entry): Decision {
    const hash = hashOf(charge.key);
    const home = this.pages[this.#indexOf(hash)]!;
    const found = home.slots.find(charge.key, hash);
    const page = found === NONE ? this.#scratch : home;
    const slot = found === NONE ? 0 : found;
    if (!page.load(slot, entry) || found === NONE || action === 'reset') {
      page.clear(slot);
      entry.lock = undefined;
      entry.epoch = this.census.lastEpoch = (this.census.lastEpoch % 2 ** 29) + 1;
    }

    const decision = decide(action, charge, entry);
    if (entry.lifeMs > 0) {
      const refused =
        decision.reason === 'limit' || (entry.lock !== undefined && entry.lock.until > entry.now);
      const load = refused ? REFUSED : 1 - decision.remaining / (decision.limit || 1);
      page.save(slot, entry.epoch, load, entry.now + Math.min(entry.lifeMs, MAX_DURATION_MS), entry.lock);
      if (found === NONE) this.#insert(charge.key, hash, entry.now);
    } else if (found !== NONE) {
      page.remove(slot);
      this.census.size--;
    }
    return decision;
  }

  *sweep(entry: Entry): Iterable<void> {
    for (let index = 0; index < this.pages.length; index++) {
      const page = this.pages[index]!;
      if (page.earliest > entry.now && page.slots.size * 4 >= page.capacity - 4) continue;
      this.#sweepPage(index, entry.now);
      yield;
    }
    if (this.pages.length > 1 && this.empty) this.#repage(1);
  }

  /** By high bits of the hash, since a page goes by the low ones. */
  #indexOf(hash: number): number {
    return (hash >>> 20) & (this.pages.length - 1);
  }

  #insert(key: string, hash: number, now: number): void {
    const index = this.#indexOf(hash);
    const page = this.pages[index]!;
    page.adopt(detach(key), hash, this.#scratch, 0);
    this.census.size++;
    this.census.grew();
    if (page.slots.size < page.capacity) return;
    // Sweeping before a page grows keeps memory down even where timers never run, as in a tight loop.
    if (page.earliest <= now) this.#sweepPage(index, now);
    if (this.pages[index] === page && page.slots.size * 4 > page.capacity * 3) page.grow();
    if (this.pages.length === 1 && page.slots.size >= 2 * KEYS_PER_PAGE) {
      this.#repage(
        Math.min(4096, 2 ** Math.max(1, Math.ceil(Math.log2(this.census.maxKeys / KEYS_PER_PAGE)))),
      );
    }
  }

  /** Also gives memory back, by replacing a page that is mostly empty. */
  #sweepPage(index: number, now: number): void {
    const page = this.pages[index]!;
    const before = page.slots.size;
    const anyLive = page.latest > now;
    if (anyLive) page.sweep(now);
    if (!anyLive || page.slots.size * 4 < page.capacity) {
      this.pages[index] = new Page(this.#ruleCells);
      if (anyLive) this.#moveKeysOf(page);
    }
    this.census.size -= before - this.pages[index]!.slots.size;
  }

  #repage(count: number): void {
    const old = this.pages;
    this.pages = Array.from({ length: count }, () => new Page(this.#ruleCells));
    for (const page of old) this.#moveKeysOf(page);
  }

  #moveKeysOf(old: Page): void {
    old.slots.forEach((slot, key) => {
      const hash = old.slots.hashAt(slot);
      this.pages[this.#indexOf(hash)]!.adopt(key, hash, old, slot);
    });
  }
}
