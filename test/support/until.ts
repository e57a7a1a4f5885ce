// Imported rather than global, so that they stay real under Jest's fake timers.
import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Polls until `condition` gives something truthy, and returns that. A throw counts as "not yet", so the
 * condition may connect to a server that is still starting.
 */
export async function until<T>(
  condition: () => T | Promise<T>,
  { timeoutMs = 15_000, intervalMs = 20 } = {},
): Promise<NonNullable<T>> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    let cause: unknown;
    try {
      const value = await condition();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    if (performance.now() >= deadline) {
      throw new Error(`Still not true after ${timeoutMs} ms: ${condition}`, { cause });
    }
    await sleep(intervalMs);
  }
}
