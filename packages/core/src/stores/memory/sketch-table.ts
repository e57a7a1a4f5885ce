import { SEEDS, Sketch } from '../../rules/count-min';
import { ENDS_AT, USED } from '../../rules/fixed-window';
import { show, SluicegateError } from '../../base/errors';
import type { Limit } from '../../limit/limit';
import type { Charge } from '../../engine/op';
import { KeyRecord } from '../../engine/record';
import type { Census, Table } from './table';

/** `count-min`: one fixed window for all keys, each with its count estimated by a sketch. */
export class SketchTable implements Table {
  readonly name: string;
  readonly pages = [];
  readonly #window = new Float64Array(2);
  readonly #record = new KeyRecord(this.#window);
  #sketch: Sketch | undefined;
  #estimate = 0;

  constructor(
    private readonly limit: Limit,
    private readonly census: Census,
  ) {
    this.name = limit.name;
  }

  get empty(): boolean {
    return this.#sketch === undefined;
  }

  /** The counters are sized for the first limit of this name, and could undercount for a different one. */
  declare({ name, varies, sketch }: Limit): void {
    if (varies === this.limit.varies && JSON.stringify(sketch) === JSON.stringify(this.limit.sketch)) return;
    const message = `The limit named ${show(name)} is on this store already with a sketch of another size`;
    throw new SluicegateError('CONFLICTING_LIMITS', message, 'name');
  }

  open({ key }: Charge): KeyRecord {
    this.#expire();
    this.#estimate = this.#window[USED] = this.#sketch?.estimate(key) ?? 0;
    return this.#record;
  }

  save({ key }: Charge): void {
    const count = this.#window[USED]!;
    if (count > this.#estimate) (this.#sketch ?? this.#start(key)).raise(count);
  }

  sweep(): Iterable<void> {
    this.#expire();
    return [];
  }

  #expire(): void {
    if (this.#window[ENDS_AT]! <= this.census.occasion.now) this.#sketch = undefined;
  }

  /** New seeds for each window, so that two keys that collide once do not keep colliding. */
  #start(key: string): Sketch {
    const { sketch, varies, limit } = this.limit;
    const seeds = crypto.getRandomValues(new Int32Array(SEEDS));
    this.#sketch = new Sketch(sketch!, varies ? Infinity : limit, seeds);
    this.#sketch.estimate(key);
    this.census.grew();
    return this.#sketch;
  }
}
