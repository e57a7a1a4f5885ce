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
    if (this.#window[ENDS_AT]! <= this.clock.now) this.#sketch = undefined;
  }

  #start(key: string): Sketch {
    const { sketch, varies, dryRun, limit } = this.limit;
    this.#sketch = new Sketch(sketch!, varies || dryRun ? Infinity : limit);
    this.#sketch.estimate(key);
    this.census.onGrowth();
    return this.#sketch;
  }
}
