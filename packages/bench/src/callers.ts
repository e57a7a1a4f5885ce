import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Contender } from './contenders/contender';
import { address } from './keys';

/** A prime number of them, so that taking turns gives every process of a fleet every key. */
const KEYS = Array.from({ length: 10_007 }, (_, index) => address(index));

/** Sends requests that are all within the limit, to each contender in turn, and notes how long they wait. */
export class Callers {
  readonly waitsMs: number[] = [];
  degraded = 0;
  #sent = 0;
  #failure: Error | undefined;

  constructor(private readonly contenders: readonly Contender[]) {}

  /** Each of `count` callers sends its next request when its last is answered. */
  async takeTurns(count: number, durationMs: number): Promise<void> {
    const endsAt = performance.now() + durationMs;
    const caller = async () => {
      while (performance.now() < endsAt) {
        const degraded = this.degraded;
        await this.#ask();
        // A fallback answers at once, and a loop of those would keep Redis's replies unread.
        if (this.degraded > degraded) await nextTurn();
      }
    };
    await this.#finish(Array.from({ length: count }, caller));
  }

  /** Requests arrive at an even pace, whatever the answers do, until the time is up or `giveUp` says so. */
  async arrive(perSecond: number, durationMs: number, giveUp = () => false): Promise<void> {
    const total = (perSecond * durationMs) / 1000;
    const startMs = performance.now();
    const asked: Promise<void>[] = [];
    while (asked.length < total && !giveUp()) {
      const due = Math.min(total, ((performance.now() - startMs) * perSecond) / 1000);
      while (asked.length < due) asked.push(this.#ask());
      await nextTurn();
    }
    await this.#finish(asked);
  }

  async #ask(): Promise<void> {
    const turn = this.#sent++;
    const { decide, admits, isDegraded } = this.contenders[turn % this.contenders.length]!;
    const sentAt = performance.now();
    try {
      const result = await decide(KEYS[turn % KEYS.length]!);
      this.waitsMs.push(performance.now() - sentAt);
      if (isDegraded?.(result)) this.degraded++;
      else if (!admits(result)) throw new Error('It refused a request that was within the limit');
    } catch (error) {
      this.#failure ??= error as Error;
    }
  }

  async #finish(pending: Promise<void>[]): Promise<void> {
    await Promise.all(pending);
    if (this.#failure) throw this.#failure;
  }
}
