import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLimiter, memoryStore } from 'sluicegate';
import { heldBytes } from '../heap';
import { address } from '../keys';
import { profiled } from '../profile';
import type { Round } from './round';

const PATIENCE_MS = 30_000;

/** Lets every key expire at once, and finds the longest gap in the event loop until the store is empty. */
export async function open({ keys }: { keys: number }): Promise<Round> {
  return async () => {
    let now = 0;
    const store = memoryStore({ clock: () => now });
    const limiter = createLimiter({ limit: 100, window: 1000, store });
    for (let index = 0; index < keys; index++) limiter.consume(address(index));
    if (store.size !== keys) throw new Error(`It holds ${store.size} keys, not ${keys}`);
    // Clears away the filling's garbage, whose collection is not the sweep's doing.
    await heldBytes();

    return profiled(async () => {
      const gaps = monitorEventLoopDelay({ resolution: 1 });
      gaps.enable();
      await sleep(10);
      now = 2000;
      for (let waitedMs = 0; store.size > 0; waitedMs += 50) {
        if (waitedMs > PATIENCE_MS) throw new Error(`${store.size} expired keys were never swept`);
        await sleep(50);
      }
      gaps.disable();
      return { timeMs: gaps.max / 1e6 };
    });
  };
}
