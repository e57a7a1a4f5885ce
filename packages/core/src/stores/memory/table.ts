import type { Decision } from '../../engine/decision';
import { detach } from '../../base/key';
import type { Limit } from '../../limit/limit';
import type { Charge } from '../../engine/op';
import { KeyRecord, type Records } from '../../engine/record';
import type { Occasion } from '../../rules/rule';
import { Page, REFUSED } from './page';
import { hashOf, NONE } from './slots';

/** Where the memory store keeps the state of one limit. */
export interface Table extends Records {
  readonly name: string;
  readonly pages: readonly Page[];
  readonly empty: boolean;
  /** Drops what has expired, yielding after each short step. */
  sweep(): Iterable<void>;
}

/** What the tables of one store share. */
export interface Census {
  readonly maxKeys: number;
  readonly occasion: Occasion;
  size: number;
  /** Called when there is something new to sweep. */
  grew(): void;
}

/** Growing or sweeping a million keys in one piece would stop the process for tens of milliseconds. */
const KEYS_PER_PAGE = 8192;

/** State for each key, in one page while that is small enough, and then spread over many. */
export class KeyTable implements Table {
  readonly name: string;
  pages: Page[];
  /** A new key is tried in slot 0 here, and enters a page only if it has anything to remember. */
  readonly #scratch: Page;
  /** The key that is open. An op has one charge for each limit, so a table never has two. */
  readonly #record = new KeyRecord(new Float64Array(0));
  #hash = 0;
  #slot = NONE;

  constructor(
    private readonly limit: Limit,
    private readonly census: Census,
  ) {
    this.name = limit.name;
    this.#scratch = this.#newPage();
    this.pages = [this.#newPage()];
  }

  get empty(): boolean {
    return this.pages.every((page) => page.slots.size === 0);
  }

  open({ key }: Charge): KeyRecord {
    const record = this.#record;
    const hash = (this.#hash = hashOf(key));
    const page = this.pages[this.#indexOf(hash)]!;
    this.#slot = page.slots.find(key, hash);
    if (this.#slot !== NONE) page.load(this.#slot, record);
    else {
      this.#scratch.load(0, record);
      record.expiresAt = -Infinity;
    }
    return record;
  }

  save({ key }: Charge, record: KeyRecord, decision: Decision): void {
    const { now } = this.census.occasion;
    const isNew = this.#slot === NONE;
    const page = isNew ? this.#scratch : this.pages[this.#indexOf(this.#hash)]!;
    if (record.expiresAt > now) {
      const refused = decision.reason === 'limit' || decision.blockedMs !== undefined;
      const load = refused ? REFUSED : 1 - decision.remaining / (decision.limit || 1);
      page.save(isNew ? 0 : this.#slot, record, load);
      if (isNew) this.#insert(key, this.#hash, now);
    } else if (!isNew) {
      page.remove(this.#slot);
      this.census.size--;
    }
  }

  *sweep(): Iterable<void> {
    for (let index = 0; index < this.pages.length; index++) {
      const page = this.pages[index]!;
      if (page.earliest > this.census.occasion.now && page.slots.size * 4 >= page.capacity - 4) continue;
      this.#sweepPage(index, this.census.occasion.now);
      yield;
    }
    if (this.pages.length > 1 && this.empty) this.#repage(1);
  }

  #newPage(): Page {
    return new Page(this.limit.algorithm.cells, this.limit);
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
      this.pages[index] = this.#newPage();
      if (anyLive) this.#moveKeysOf(page);
    }
    this.census.size -= before - this.pages[index]!.slots.size;
  }

  #repage(count: number): void {
    const old = this.pages;
    this.pages = Array.from({ length: count }, () => this.#newPage());
    for (const page of old) this.#moveKeysOf(page);
  }

  #moveKeysOf(old: Page): void {
    old.slots.forEach((slot, key) => {
      const hash = old.slots.hashAt(slot);
      this.pages[this.#indexOf(hash)]!.adopt(key, hash, old, slot);
    });
  }
}
