import type { Log, State } from './rule';

// The list is [head, base, time, sum, time, sum, ...], with one entry for all the units of one time. `head` is
// the index of the first live entry, and sums are running totals from `base`, so both can be bisected.
const HEAD = 0;
const BASE = 1;
const FIRST = 2;

const TIME = 0;
const SUM = 1;

/** A log of any size, kept in a state's list. An empty one has no list. */
export class ListLog implements Log {
  constructor(private readonly state: Pick<State, 'list'>) {}

  get length(): number {
    const { list } = this.state;
    return list === undefined ? 0 : list[list.length - 1]! - list[BASE]!;
  }

  timeAt(index: number): number {
    const list = this.state.list!;
    return list[firstAbove(list, SUM, list[BASE]! + index)]!;
  }

  countUpTo(time: number): number {
    const { list } = this.state;
    return list === undefined ? 0 : sumBefore(list, firstAbove(list, TIME, time)) - list[BASE]!;
  }

  append(time: number, count: number): void {
    const { list } = this.state;
    if (list === undefined) this.state.list = [FIRST, 0, time, count];
    else if (list[list.length - 2] === time) list[list.length - 1]! += count;
    else list.push(time, list[list.length - 1]! + count);
  }

  remove(index: number, count: number): void {
    if (count === this.length) this.clear();
    else if (index === 0) removeOldest(this.state.list!, count);
    else removeLater(this.state.list!, index, count);
  }

  clear(): void {
    this.state.list = undefined;
  }
}

/** Moves the head, and the entries only when half of them are dead. */
function removeOldest(list: number[], count: number): void {
  const base = (list[BASE]! += count);
  const head = (list[HEAD] = firstAbove(list, SUM, base));
  if (head * 2 <= list.length) return;
  list.splice(FIRST, head - FIRST);
  list[HEAD] = FIRST;
  // The running totals of a key that is never idle would in the end outgrow a double.
  if (base > 2 ** 50) for (let i = BASE; i < list.length; i += 2) list[i]! -= base;
}

function removeLater(list: number[], index: number, count: number): void {
  const kept = list[BASE]! + index;
  let length = firstAbove(list, SUM, kept);
  for (let entry = length; entry < list.length; entry += 2) {
    const sum = Math.max(kept, list[entry + SUM]! - count);
    if (sum === sumBefore(list, length)) continue;
    list[length++] = list[entry + TIME]!;
    list[length++] = sum;
  }
  list.length = length;
}

function sumBefore(list: number[], entry: number): number {
  return entry === list[HEAD] ? list[BASE]! : list[entry - 1]!;
}

/** The index of the first live entry whose time or sum is above `value`. */
function firstAbove(list: number[], field: typeof TIME | typeof SUM, value: number): number {
  let low = list[HEAD]! / 2;
  let high = list.length / 2;
  // The answer is nearly always one of the first two.
  if (low + 1 < high && list[2 * low + 2 + field]! > value) high = low + 1;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (list[2 * middle + field]! > value) high = middle;
    else low = middle + 1;
  }
  return 2 * low;
}
