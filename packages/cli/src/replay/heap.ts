import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const LARGE_HEAP_BYTES = 150_000_000;

let growthPercent = Infinity;

/**
 * Left to itself, V8 lets the heap grow to four times what is in use. Collecting sooner takes time, so the
 * tighter setting waits until the heap is large.
 */
export function restrainHeap(): void {
  const wanted = getHeapStatistics().used_heap_size > LARGE_HEAP_BYTES ? 30 : 100;
  if (wanted < growthPercent) setFlagsFromString(`--heap-growing-percent=${(growthPercent = wanted)}`);
}
