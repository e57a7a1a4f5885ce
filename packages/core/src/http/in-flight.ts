import type { HandlerOutcome, Watcher } from './framework';

/** How long a handler whose client has gone may go without answering before we take it that it never will. */
const PATIENCE_MS = 60_000;

/** An admitted request. Hanging up does not end it, because that does not stop its handler. */
export class InFlight implements Watcher {
  #onEnd: ((outcome: HandlerOutcome) => void) | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(onEnd: (outcome: HandlerOutcome) => void) {
    this.#onEnd = onEnd;
  }

  hungUp(): void {
    if (this.#onEnd === undefined || this.#timer !== undefined) return;
    this.#timer = setTimeout(() => this.ended('unanswered'), PATIENCE_MS);
    // Outside Node, a timer is a number.
    this.#timer.unref?.();
  }

  ended(outcome: HandlerOutcome): void {
    const onEnd = this.#onEnd;
    this.#onEnd = undefined;
    if (this.#timer !== undefined) clearTimeout(this.#timer);
    onEnd?.(outcome);
  }
}
