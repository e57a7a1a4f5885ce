/** Remembers what is costly to make. It starts afresh when it is full, so that its memory is bounded. */
export class Memo<T> {
  readonly #known = new Map<string | number, T>();

  constructor(private readonly maxSize: number) {}

  get(key: string | number, make: () => T): T {
    let value = this.#known.get(key);
    if (value === undefined) {
      value = make();
      if (this.#known.size >= this.maxSize) this.#known.clear();
      this.#known.set(key, value);
    }
    return value;
  }
}
