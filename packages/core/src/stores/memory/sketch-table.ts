import { SEEDS, Sketch } from '../../rules/count-min';
import { ENDS_AT, USED } from '../../rules/fixed-window';
import type { Decision } from '../../engine/decision';
import { show, SluicegateError } from '../../base/errors';
import type { Limit } from '../../limit/limit';
import type { Action, Charge } from '../store';
import { decide, type Entry } from './engine';
import type { Census, Table } from './table';

/** `count-min`: one fixed window for all keys, each with its count estimated by a sketch. */
export class SketchTable implements Table {
  readonly name: string;
  readonly pages = [];
  readonly #window = new Float64Array(2);
  #sketch: Sketch | undefined;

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

  apply(action: Action, charge: Charge, entry: Entry): Decision {
    this.#expire(entry.now);
    const estimate = (this.#window[USED] = this.#sketch?.estimate(charge.key) ?? 0);
    entry.cells = this.#window;
    entry.at = 0;
    entry.epoch = 1;
    entry.lock = undefined;
    const decision = decide(action, charge, entry);
    const count = this.#window[USED];
    if (count > estimate) (this.#sketch ?? this.#start(charge.key)).raise(count);
    return decision;
  }

  sweep(entry: Entry): Iterable<void> {
    this.#expire(entry.now);
    return [];
  }

  #expire(now: number): void {
    if (this.#window[ENDS_AT]! <= now) this.#sketch = undefined;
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
