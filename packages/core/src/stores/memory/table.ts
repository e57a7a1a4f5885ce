import { hashOf, newMultipliers } from '../../base/hash';
import { detach } from '../../base/key';
import type { Decision } from '../../engine/decision';
import type { Charge } from '../../engine/op';
import type { Records } from '../../engine/record';
import type { Limit } from '../../limit/limit';
import type { Occasion } from '../../rules/rule';
import type { Census } from './census';
import { loadOf } from './eviction';
import { Page } from './page';
import { NONE } from './rows';

/** Where the memory store keeps the state of one limit. */
export interface Table extends Records {
  readonly limit: Limit;
  readonly pages: readonly Page[];
  readonly empty: boolean;
  /** Drops what has expired, yielding after each short step. */
  sweep(): Iterable<void>;
}

/** Growing or sweeping a million keys in one piece would stop the process for tens of milliseconds. */
const KEYS_PER_PAGE = 8192;
/** A key's page is chosen by the top 12 bits of its hash, and its row by the low ones. */
const PAGE_SHIFT = 20;
const MAX_PAGES = 2 ** (32 - PAGE_SHIFT);

const MULTIPLIERS = newMultipliers();

/** State for each key, in one page while that is small enough, and then spread over many. */
export class KeyTable implements Table {
  pages: Page[];
  /** That of the open key. An op has one charge for each limit, so a table never has two open. */
  #hash = 0;

  constructor(
    readonly limit: Limit,
    private readonly census: Census,
    private readonly clock: Occasion,
  ) {
    this.pages = [new Page(limit)];
  }

  get empty(): boolean {
    return this.pages.every((page) => page.rows.size === 0);
  }

  /** A new key is tried in the vacant row, and gets it only if there is anything to remember. */
  open({ key }: Charge): Page {
    const hash = (this.#hash = hashOf(key, MULTIPLIERS));
    const page = this.pages[this.#indexOf(hash)]!;
    const row = page.rows.find(key, hash);
    return page.select(row === NONE ? page.rows.vacant : row);
  }

  save({ key }: Charge, page: Page, decision: Decision): void {
    const { row, expiresAt } = page;
    if (expiresAt <= this.clock.now) return this.#drop(page);
    page.noteExpiry(expiresAt);
    page.loads[row] = loadOf(decision);
    page.lastRounds[row] = this.census.round;
    if (row === page.rows.vacant) this.#insert(key, page);
  }

  *sweep(): Iterable<void> {
    for (let index = 0; index < this.pages.length; index++) {
      const page = this.pages[index]!;
      if (page.earliest > this.clock.now && !page.sparse) continue;
      this.#sweepPage(index);
      yield;
    }
    if (this.pages.length > 1 && this.empty) this.#repage(1);
  }

  #indexOf(hash: number): number {
    return (hash >>> PAGE_SHIFT) & (this.pages.length - 1);
  }

  #drop(page: Page): void {
    if (page.row === page.rows.vacant) return;
    page.remove(page.row);
    this.census.size--;
  }

  #insert(key: string, page: Page): void {
    this.census.addKey();
    page.firstRounds[page.row] = page.lastRounds[page.row] = this.census.round;
    page.rows.add(detach(key), this.#hash);
    if (page.rows.vacant === NONE) this.#makeVacancy(this.#indexOf(this.#hash));
  }

  #makeVacancy(index: number): void {
    const page = this.pages[index]!;
    // Sweeping before a page grows keeps memory down even where timers never run, as in a tight loop.
    if (page.earliest <= this.clock.now) this.#sweepPage(index);
    if (this.pages[index] !== page || page.rows.size * 4 <= page.rows.capacity * 3) return;
    if (this.pages.length > 1 || page.rows.size < 2 * KEYS_PER_PAGE) return page.grow();
    const needed = Math.max(2, this.census.maxKeys / KEYS_PER_PAGE);
    this.#repage(Math.min(MAX_PAGES, 2 ** Math.ceil(Math.log2(needed))));
  }

  /** Also gives memory back, by replacing a page that is mostly empty. */
  #sweepPage(index: number): void {
    const page = this.pages[index]!;
    const before = page.rows.size;
    const anyLive = page.latest > this.clock.now;
    if (anyLive) page.sweep(this.clock.now);
    if (!anyLive || page.sparse) {
      this.pages[index] = new Page(this.limit);
      if (anyLive) this.#moveKeysOf(page);
    }
    this.census.size -= before - this.pages[index]!.rows.size;
  }

  #repage(count: number): void {
    const old = this.pages;
    this.pages = Array.from({ length: count }, () => new Page(this.limit));
    for (const page of old) this.#moveKeysOf(page);
  }

  #moveKeysOf(old: Page): void {
    old.rows.forEach((row, key) => {
      this.pages[this.#indexOf(old.rows.hashes[row]!)]!.adopt(key, old.select(row));
    });
  }
}
