import { randomBytes } from 'node:crypto';
import { numberIn, numberRecord, OWN, type Row } from '../rows';

const HOUR_MS = 3_600_000;

/** What a batch writes beside its keys, so that it can be told later whether it was committed. */
export class Marker {
  constructor(
    readonly id: string,
    private readonly serial: number,
  ) {}

  /** It lasts at least two hours, which is longer than any outage that the backlog covers. */
  row(now: number): Row {
    const dropAt = (Math.ceil(now / HOUR_MS) + 2) * HOUR_MS;
    return { id: this.id, record: numberRecord(this.serial), usedAt: now, dropAt };
  }

  isIn(row: Row | undefined): boolean {
    return numberIn(row) === this.serial;
  }
}

/** Hands out markers. They share a few rows: one for each batch that may be asked about at the same time. */
export class Markers {
  readonly #stem = `${OWN}batch:${randomBytes(8).toString('hex')}:`;
  readonly #spareIds: string[] = [];
  #serial = 0;

  take(): Marker {
    this.#serial++;
    return new Marker(this.#spareIds.pop() ?? this.#stem + this.#serial, this.#serial);
  }

  giveBack({ id }: Marker): void {
    this.#spareIds.push(id);
  }
}
