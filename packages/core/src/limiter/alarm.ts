import { MAX_TIMER_MS } from '../base/background';

/** Calls `ring` after `delayMs`, however long that is. The returned function cancels it. */
export function alarm(delayMs: number, ring: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const set = (leftMs: number): void => {
    timer = setTimeout(
      leftMs > MAX_TIMER_MS ? () => set(leftMs - MAX_TIMER_MS) : ring,
      Math.min(leftMs, MAX_TIMER_MS),
    );
  };
  set(Math.max(0, delayMs));
  return () => clearTimeout(timer);
}
