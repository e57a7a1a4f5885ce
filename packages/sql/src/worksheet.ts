import { decodeRecord, encodeRecord, transact } from 'sluicegate/internal';
import type { Charge, Decision, KeyRecord, Op, Records, StoreClock } from 'sluicegate/internal';
import { CLOCK_ID, type SharedClock } from './clock';
import { dropTime, idOf, type Row } from './rows';

/** What a transaction sees of the database. */
export interface Snapshot {
  row(id: string): Row | undefined;
  /** The database's clock, read no earlier than the rows were written. */
  wallMs(): number;
}

/** What a transaction has to write, and what it may answer once that is committed. */
export interface Workings {
  readonly decisions: readonly Decision[];
  readonly now: number;
  readonly writes: Row[];
  /** The ids of the keys that have nothing left to remember. They may have no row. */
  readonly deletes: readonly string[];
}

interface OpenRow {
  readonly charge: Charge;
  stored: Row | undefined;
  record: KeyRecord | undefined;
}

/** Works out one batch of ops on the rows that they concern. It does no I/O. */
export class Worksheet implements Records {
  readonly lines = new Map<string, OpenRow>();

  constructor(
    private readonly ops: readonly Op[],
    private readonly shared: SharedClock,
  ) {
    for (const op of ops) {
      for (const charge of op.charges)
        this.lines.set(idOf(charge), { charge, stored: undefined, record: undefined });
    }
  }

  /** `clock` is a fork from before the snapshot. If the transaction fails, this may be called again for another. */
  decide(snapshot: Snapshot, clock: StoreClock): Workings {
    for (const [id, line] of this.lines) {
      line.stored = snapshot.row(id);
      line.record = decodeRecord(line.charge, line.stored?.record);
      clock.now = Math.max(clock.now, line.stored?.usedAt ?? 0);
    }
    const clockRow = this.#tick(snapshot, clock);
    const decisions = this.ops.map((op) => transact(op, this, clock));

    const { now } = clock;
    const writes: Row[] = [];
    const deletes: string[] = [];
    for (const [id, { charge, stored, record }] of this.lines) {
      if (record!.expiresAt <= now) deletes.push(id);
      else {
        const dropAt = dropTime(record!.expiresAt, now, stored);
        writes.push({ id, record: encodeRecord(charge, record!), usedAt: now, dropAt });
      }
    }
    // Last, so that whoever holds this row's lock needs no other.
    if (clockRow !== undefined) writes.push(clockRow);
    return { decisions, now, writes, deletes };
  }

  open(charge: Charge): KeyRecord {
    return this.lines.get(idOf(charge))!.record!;
  }

  save(): void {
    // Each record is encoded once, after the last op.
  }

  /** A batch with no ops always writes the clock's row, which shows that the database takes writes. */
  #tick(snapshot: Snapshot, clock: StoreClock): Row | undefined {
    if (this.ops.length > 0) {
      const wallMs = snapshot.wallMs();
      if (!this.shared.isDue(clock, wallMs)) return void this.shared.tick(clock, wallMs);
    }
    const stored = snapshot.row(CLOCK_ID);
    return this.shared.share(clock, snapshot.wallMs(), stored);
  }
}
