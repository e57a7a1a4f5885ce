import { detach } from '../base/key';
import type { Limiter, LimiterEvents } from './limiter';
import { readCount, readDuration, rejectUnknown, type Count, type Duration } from '../base/options';

/**
 * Counts the commonest strings of a stream in bounded memory (Misra-Gries, dropping half at a time). Counts
 * are exact up to `maxKeys` distinct strings. Beyond that none is too high, or too low by more than
 * `2 / maxKeys` of the whole stream.
 */
export class HeavyHitters {
  /** `rank` is `count` plus the most that can have been missed before the entry was made. */
  readonly #entries = new Map<string, { count: number; rank: number }>();
  #missed = 0;

  constructor(private readonly maxKeys: number) {}

  add(key: string): void {
    const entry = this.#entries.get(key);
    if (entry !== undefined) {
      entry.count++;
      entry.rank++;
      return;
    }
    if (this.#entries.size >= this.maxKeys) this.#dropHalf();
    this.#entries.set(detach(key), { count: 1, rank: this.#missed + 1 });
  }

  *counts(): Iterable<[key: string, count: number]> {
    for (const [key, { count }] of this.#entries) yield [key, count];
  }

  #dropHalf(): void {
    const ranks = Float64Array.from(this.#entries.values(), ({ rank }) => rank).sort();
    this.#missed = ranks[ranks.length >> 1]!;
    for (const [key, { rank }] of this.#entries) if (rank <= this.#missed) this.#entries.delete(key);
  }
}

export interface MostRefusedOptions {
  /** A refusal counts for at least this long, and at most twice as long. Default `'10m'`. */
  window?: Duration;
  /** The most keys to hold for each window. Default 1,000. */
  maxKeys?: Count;
}

export interface RefusedKey {
  /** The name of the limit. */
  name: string;
  key: string;
  /** Includes those of a dry run. Never too high. */
  refusals: number;
}

export interface MostRefused {
  /** For a limiter's `observe` option. One function serves any number of limiters. */
  readonly observe: (limiter: Limiter<boolean, never>) => void;
  /** The keys that this process refused most, the worst first. */
  top(count?: Count): RefusedKey[];
}

/**
 * Keeps track of who is being refused, in bounded memory.
 *
 * @example
 * const refused = mostRefused();
 * app.use(rateLimit({ limit: 100, observe: refused.observe }));
 * console.table(refused.top(10));
 */
export function mostRefused(options: MostRefusedOptions = {}): MostRefused {
  rejectUnknown('the options of mostRefused', options, ['window', 'maxKeys']);
  const windowMs = readDuration('window', options.window ?? '10m');
  const maxKeys = readCount('maxKeys', options.maxKeys ?? 1000, 2, 1_000_000);
  let current = new HeavyHitters(maxKeys);
  let previous: HeavyHitters | undefined;
  let startMs = Date.now();

  function age(): void {
    const windows = Math.floor((Date.now() - startMs) / windowMs);
    startMs += windows * windowMs;
    if (windows <= 0) return;
    previous = windows === 1 ? current : undefined;
    current = new HeavyHitters(maxKeys);
  }

  const listener = ({ decision }: LimiterEvents['decision']): void => {
    if (decision.reason === undefined) return;
    age();
    // A name holds no line break, so the first one ends it.
    for (const { name, key, reason } of decision.limits)
      if (reason !== undefined) current.add(`${name}\n${key}`);
  };

  return {
    observe: (limiter) => void limiter.on('decision', listener),
    top(count = 10) {
      age();
      const totals = new Map(previous?.counts());
      for (const [id, refusals] of current.counts()) totals.set(id, refusals + (totals.get(id) ?? 0));
      const worst = [...totals].sort((a, b) => b[1] - a[1]).slice(0, readCount('count', count));
      return worst.map(([id, refusals]) => {
        const end = id.indexOf('\n');
        return { name: id.slice(0, end), key: id.slice(end + 1), refusals };
      });
    },
  };
}
