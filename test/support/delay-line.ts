// Imported rather than global, so that they stay real under Jest's fake timers.
import { performance } from 'node:perf_hooks';
import { setTimeout } from 'node:timers';

/** Gives a function that runs each action `delayMs` later, never earlier, and in the order given. */
export function delayLine(delayMs: number | (() => number)): (action: () => unknown) => void {
  if (delayMs === 0) return (action) => void action();
  const queue: { dueAt: number; action: () => unknown }[] = [];

  function runDue(): void {
    while (queue.length > 0 && queue[0].dueAt <= performance.now()) queue.shift()!.action();
    if (queue.length > 0) setTimeout(runDue, queue[0].dueAt - performance.now());
  }

  return (action) => {
    const waitMs = typeof delayMs === 'number' ? delayMs : delayMs();
    if (queue.push({ dueAt: performance.now() + waitMs, action }) === 1) setTimeout(runDue, waitMs);
  };
}
