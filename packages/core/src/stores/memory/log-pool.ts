import type { Log } from '../../rules/rule';

// A log is a chain of blocks. A block has the times of 15 units, and then the address of the next block.
const BLOCK_WORDS = 16;
const LINK = BLOCK_WORDS - 1;
const NO_BLOCK = 0;

/** Blocks come in segments, so the pool grows without copying and has little to spare. */
const SEGMENT_BITS = 11;
const SEGMENT_WORDS = 1 << SEGMENT_BITS;

// For each row: the addresses of its oldest and newest units, their number, and the minute that their times
// count from. A word holds 24 days of milliseconds.
const OLDEST = 0;
const NEWEST = 1;
const LENGTH = 2;
const ORIGIN = 3;
const CHAIN_FIELDS = 4;
const MINUTE_MS = 60_000;

/** A longer log is smaller and quicker as a list, where units of one time share an entry. */
const MAX_UNITS = 120;

/**
 * The short logs of one page, at four bytes a unit. An array for each key takes five times the memory, and
 * pushing to it took a third of a decision. As a `Log`, the pool stands for the page's selected row.
 */
export class LogPool implements Log {
  readonly #segments: Int32Array[] = [];
  /** Empty until a key has a log. */
  #chains = new Int32Array(0);
  /** Free blocks make a chain too. */
  #free = NO_BLOCK;
  #blocksInUse = 0;

  /** A log that outgrows the pool moves to `overflow`. */
  constructor(
    private readonly page: { readonly row: number; readonly rows: { readonly capacity: number } },
    private readonly overflow: Log,
  ) {}

  /** Most of its memory is unused. */
  get sparse(): boolean {
    return this.#blocksInUse * BLOCK_WORDS * 4 < (this.#segments.length - 1) * SEGMENT_WORDS;
  }

  /** Where the selected row's fields are in `#chains`. */
  private get at(): number {
    return this.page.row * CHAIN_FIELDS;
  }

  get length(): number {
    return this.at < this.#chains.length ? this.#chains[this.at + LENGTH]! : 0;
  }

  timeAt(index: number): number {
    return this.#originMs() + this.#read(this.#addressOf(index));
  }

  countUpTo(time: number): number {
    const { length } = this;
    if (length === 0) return 0;
    const word = time - this.#originMs();
    if (this.#read(this.#chains[this.at + NEWEST]!) <= word) return length;
    let count = 0;
    for (let at = this.#addressOf(0); this.#read(at) <= word; at = this.#after(at)) count++;
    return count;
  }

  append(time: number, count: number): void {
    const { at, length } = this;
    if (length === 0) this.#begin(time);
    const chains = this.#chains;
    const word = time - chains[at + ORIGIN]! * MINUTE_MS;
    if (word !== (word | 0) || length + count > MAX_UNITS) return this.#overflow(time, count);
    for (let unit = length; unit < length + count; unit++) {
      let address = chains[at + NEWEST]! + 1;
      if (unit === 0 || address === linkOf(address)) address = this.#addBlock(unit === 0);
      this.#write(address, word);
      chains[at + NEWEST] = address;
    }
    chains[at + LENGTH] = length + count;
  }

  remove(index: number, count: number): void {
    const kept = this.length - count;
    if (kept === 0) return this.clear();
    const chains = this.#chains;
    const at = this.at;
    if (index === 0) {
      const oldest = this.#addressOf(count);
      this.#freeBlocks(chains[at + OLDEST]!, oldest);
      chains[at + OLDEST] = oldest;
    } else {
      let last = this.#addressOf(index - 1);
      for (let unit = index; unit < kept; unit++) {
        last = this.#after(last);
        this.#write(last, this.#read(this.#addressOf(unit + count)));
      }
      if (linkOf(last) !== linkOf(chains[at + NEWEST]!)) this.#freeToEnd(this.#read(linkOf(last)));
      chains[at + NEWEST] = last;
    }
    chains[at + LENGTH] = kept;
  }

  clear(): void {
    if (this.length === 0) return;
    this.#freeToEnd(this.#chains[this.at + OLDEST]!);
    this.#chains[this.at + LENGTH] = 0;
  }

  /** Makes an empty log a copy of another pool's, block by block. */
  copyFrom(other: LogPool): void {
    const { at, length } = other;
    if (length === 0) return;
    this.#begin(other.#originMs());
    const newest = other.#chains[at + NEWEST]!;
    let source = other.#chains[at + OLDEST]!;
    for (let isFirst = true; ; isFirst = false) {
      const block = this.#addBlock(isFirst);
      const from = blockOf(source);
      for (let word = 0; word < LINK; word++) this.#write(block + word, other.#read(from + word));
      if (isFirst) this.#chains[this.at + OLDEST] = block + (source - from);
      this.#chains[this.at + NEWEST] = block + (newest - blockOf(newest));
      if (from === blockOf(newest)) break;
      source = other.#read(linkOf(source));
    }
    this.#chains[this.at + LENGTH] = length;
  }

  #begin(time: number): void {
    if (this.at >= this.#chains.length) {
      const chains = new Int32Array(this.page.rows.capacity * CHAIN_FIELDS);
      chains.set(this.#chains);
      this.#chains = chains;
    }
    this.#chains[this.at + ORIGIN] = Math.floor(time / MINUTE_MS);
  }

  #overflow(time: number, count: number): void {
    for (let unit = 0; unit < this.length; unit++) this.overflow.append(this.timeAt(unit), 1);
    this.clear();
    this.overflow.append(time, count);
  }

  #originMs(): number {
    return this.#chains[this.at + ORIGIN]! * MINUTE_MS;
  }

  #addressOf(index: number): number {
    let address = this.#chains[this.at + OLDEST]!;
    let left = index;
    while (address + left >= linkOf(address)) {
      left -= linkOf(address) - address;
      address = this.#read(linkOf(address));
    }
    return address + left;
  }

  #after(address: number): number {
    return address + 1 === linkOf(address) ? this.#read(address + 1) : address + 1;
  }

  /** Starts or lengthens the chain, and returns the new block. */
  #addBlock(isFirst: boolean): number {
    if (this.#free === NO_BLOCK) this.#grow();
    const block = this.#free;
    this.#free = this.#read(linkOf(block));
    this.#blocksInUse++;
    if (isFirst) this.#chains[this.at + OLDEST] = block;
    else this.#write(linkOf(this.#chains[this.at + NEWEST]!), block);
    return block;
  }

  /** Adds free blocks. The first segment starts small and doubles, since many pages have only a few logs. */
  #grow(): void {
    const old = this.#segments[0]?.length === SEGMENT_WORDS ? undefined : this.#segments.pop();
    const start = this.#segments.length * SEGMENT_WORDS;
    // The very first block is never used, since its address means none.
    const taken = start > 0 ? 0 : (old?.length ?? BLOCK_WORDS);
    const segment = new Int32Array(start > 0 ? SEGMENT_WORDS : 2 * taken);
    segment.set(old ?? []);
    for (let link = taken + LINK; link + 1 < segment.length; link += BLOCK_WORDS) {
      segment[link] = start + link + 1;
    }
    this.#segments.push(segment);
    this.#free = start + taken;
  }

  /** Frees the blocks from that of one address up to, and without, that of another. */
  #freeBlocks(from: number, to: number): void {
    for (let address = from; linkOf(address) !== linkOf(to);) address = this.#freeBlock(address);
  }

  #freeToEnd(from: number): void {
    const newest = this.#chains[this.at + NEWEST]!;
    this.#freeBlocks(from, newest);
    this.#freeBlock(newest);
  }

  /** Returns the block that came after it. */
  #freeBlock(address: number): number {
    const next = this.#read(linkOf(address));
    this.#write(linkOf(address), this.#free);
    this.#free = blockOf(address);
    this.#blocksInUse--;
    return next;
  }

  #read(address: number): number {
    return this.#segments[address >> SEGMENT_BITS]![address & (SEGMENT_WORDS - 1)]!;
  }

  #write(address: number, word: number): void {
    this.#segments[address >> SEGMENT_BITS]![address & (SEGMENT_WORDS - 1)] = word;
  }
}

function blockOf(address: number): number {
  return address & ~LINK;
}

/** The address of the link of the block that holds `address`. */
function linkOf(address: number): number {
  return address | LINK;
}
