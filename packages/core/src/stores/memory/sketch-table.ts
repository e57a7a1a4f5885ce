import { Sketch } from '../../rules/count-min';
import { ENDS_AT, USED } from '../../rules/fixed-window';
import { show, SluicegateError } from '../../base/errors';
import type { Limit } from '../../limit/limit';
import type { Charge } from '../../engine/op';
import { newRecord, type KeyRecord } from '../../engine/record';
import type { Occasion } from '../../rules/rule';
import type { Census } from './census';
import type { Table } from './table';

/** `count-min`: one fixed window for all keys, each with its count estimated by a sketch. */
export class SketchTable implements Table {
  readonly pages = [];
  readonly #record: KeyRecord;
  readonly #window: Float64Array;
  #sketch: Sketch | undefined;
  #estimate = 0;

  constructor(
    readonly limit: Limit,
    private readonly census: Census,
    private readonly clock: Occasion,
  ) {
    this.#record = newRecord({ limit });
    this.#window = this.#record.cells;
  }

  get empty(): boolean {
    return this.#sketch === undefined;
  }

  /** The sketch has the `error` and `confidence` of the first limit of this name. */
  declare({ name, sketch }: Limit): void {
    if (JSON.stringify(sketch) === JSON.stringify(this.limit.sketch)) return;
    const message = `The limit named ${show(name)} is on this store already with a sketch of another size`;
    throw new SluicegateError('CONFLICTING_LIMITS', message, 'name');
  }

  open({ key }: Charge): KeyRecord {
    this.#expire();
    this.#estimate = this.#window[USED] = this.#sketch?.estimate(key) ?? 0;
    return this.#record;
  }

  save(charge: Charge): void {
    const count = this.#window[USED]!;
    if (count > this.#estimate) (this.#sketch ?? this.#start(charge)).raise(count);
  }

  sweep(): Iterable<void> {
    this.#expire();
    return [];
  }

  #expire(): void {
    if (this.#window[ENDS_AT]! <= this.clock.now) this.#sketch = undefined;
  }

  #start({ limit, key }: Charge): Sketch {
    this.#sketch = new Sketch(limit.sketch!, limit.limit);
    this.#sketch.estimate(key);
    this.census.onGrowth();
    return this.#sketch;
  }
}
