import { setImmediate as nextTurn } from 'node:timers/promises';

/** Live bytes on the heap and in typed arrays. Needs `--expose-gc`. */
export async function heldBytes(): Promise<number> {
  gc!();
  // Array buffers are freed in the background, and counted off by the next collection.
  await nextTurn();
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
