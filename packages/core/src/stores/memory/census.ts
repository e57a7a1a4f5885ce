/** Arrivals are counted in rounds, of which this many fill the store, so that two bytes can say when one was. */
const ROUNDS_TO_FILL = 1000;
export const ROUND_MASK = 0xffff;

export interface RoundSpan {
  readonly last: number;
  readonly length: number;
}

/** Counts the keys of one store, over all its limits, and tells their age by how many have come since. */
export class Census {
  size = 0;
  round = 0;
  readonly #keysPerRound: number;
  #keysThisRound = 0;

  /** `onGrowth` is called when there is something new to sweep. */
  constructor(
    readonly maxKeys: number,
    readonly onGrowth: () => void,
  ) {
    this.#keysPerRound = Math.ceil(maxKeys / ROUNDS_TO_FILL);
  }

  addKey(): void {
    if (this.size++ === 0) this.onGrowth();
    if (++this.#keysThisRound < this.#keysPerRound) return;
    this.#keysThisRound = 0;
    this.round = (this.round + 1) & ROUND_MASK;
  }

  /** The rounds that hold every moment since which fewer than `count` new keys have come. */
  roundsOfLast(count: number): RoundSpan {
    return { last: this.round, length: Math.ceil((count - 1) / this.#keysPerRound) + 1 };
  }
}
