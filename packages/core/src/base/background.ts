/** Node fires a longer timer at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/**
 * Runs `task` on one timer, for as long as it returns the delay until its next run. The returned function
 * starts it, unless it is already running.
 *
 * A timer keeps the `AsyncLocalStorage` context that it was set in. Starting through a promise made here
 * puts the timer in the context of this call, not in that of whichever request came first.
 */
export function background(
  task: () => number | undefined,
  keepAlive = false,
  setTimer?: (run: () => void, delayMs: number) => NodeJS.Timeout,
): (delayMs: number) => void {
  let start: ((delayMs: number) => void) | undefined;

  function schedule(delayMs: number | undefined): void {
    if (delayMs === undefined) {
      void new Promise<number>((resolve) => (start = resolve)).then(schedule);
      return;
    }
    const timer: Partial<NodeJS.Timeout> = (setTimer ?? setTimeout)(() => schedule(task()), delayMs);
    if (!keepAlive) timer.unref?.();
  }

  schedule(undefined);
  return (delayMs) => {
    start?.(delayMs);
    start = undefined;
  };
}
