import {
  algorithmOfCode,
  byNameAndWindow,
  decodeRecord,
  describedLimit,
  encodeRecord,
  newRecord,
  sized,
  TRACE_MS,
} from 'sluicegate/internal';
import type { Admin, Decision, Found, Limit, Maybe, Op, Store } from 'sluicegate/internal';
import { CLOCK_ID } from './clock';
import { idOf, numberIn, parseId, type Row } from './rows';

export const PAGE_ROWS = 1000;

/** Sorts after every character of an id. */
const LAST = '\x7f';

/** What the commands do to a table, besides deciding. */
export interface Browser {
  /** What messages call the database. */
  readonly name: string;
  /** The first `PAGE_ROWS` rows with an id from `from` up to `to`, in order. A missing table has none. */
  page(from: string, to: string): Maybe<Row[]>;
  wallMs(): Maybe<number>;
  /** Does nothing if a row has that id. */
  insert(row: Row): Maybe<unknown>;
  /** A store that refuses when the database fails, and caches no refusal. */
  openStore(): Store;
}

/** For the command line: finds limits from what a table holds, and acts on them through the real store. */
export class SqlAdmin implements Admin {
  readonly place: string;
  /** Opened at the first op, since a store creates its table. */
  #store: Store | undefined;
  #failure: Error | undefined;
  #now: Promise<number> | undefined;
  /** The rows that `survey` is visiting. */
  #visited = new Map<string, Row>();

  constructor(
    private readonly browser: Browser,
    table: string,
  ) {
    this.place = `in the table "${table}"`;
  }

  /** The limits that have keys, or those of one name. `visit` gets each one's keys, a page at a time. */
  async survey(name?: string, visit?: (limit: Limit, keys: string[]) => unknown): Promise<Found[]> {
    const found = new Map<string, Found>();
    for await (const page of this.#pages(name === undefined ? '' : `${encodeURIComponent(name)}:`)) {
      const now = await this.#time();
      const live = new Map<Found, string[]>();
      for (const row of page) {
        const { limitId = '', key = '' } = parseId(row.id) ?? {};
        const outline = found.get(limitId)?.limit ?? outlineOf(limitId);
        const use = outline && useIn(row, outline);
        if (use === undefined) continue;
        const entry = found.get(limitId) ?? { limit: use.limit, keys: 0 };
        found.set(limitId, entry);
        if (use.expiresAt <= now) continue;
        entry.keys++;
        if (!live.get(entry)?.push(key)) live.set(entry, [key]);
      }
      this.#visited = new Map(page.map((row) => [row.id, row]));
      for (const [{ limit }, keys] of live) await visit?.(limit, keys);
      this.#visited.clear();
    }
    return [...found.values()].sort(byNameAndWindow);
  }

  /** The limit as it was at this key's last use; `undefined` if the table holds no use of the key. */
  async recall(limit: Limit, key: string): Promise<Limit | undefined> {
    const use = useIn(await this.#row(idOf({ limit, key })), limit);
    return use && use.expiresAt > (await this.#time()) ? use.limit : undefined;
  }

  /** Keeps a limit findable for a while after its last key is reset, by a record that has expired. */
  async leaveTrace(limit: Limit, key: string): Promise<void> {
    const charge = { limit, key, cost: 0 };
    const record = encodeRecord(charge, Object.assign(newRecord(charge), { amounts: limit, expiresAt: 0 }));
    await this.browser.insert({
      id: idOf(charge),
      record,
      usedAt: 0,
      dropAt: (await this.#time()) + TRACE_MS,
    });
  }

  /** Throws unless the database itself answered. */
  async apply(op: Op): Promise<Decision> {
    if (this.#store === undefined) {
      this.#store = this.browser.openStore();
      this.#store.events.on('down', ({ error }) => (this.#failure = error));
    }
    for (const { limit } of op.charges) this.#store.declare(limit);
    const decision = await this.#store.apply(op);
    if (!decision.degraded) return decision;
    throw new Error(`${this.browser.name} did not confirm the ${op.kind}: ${this.#failure?.message}`);
  }

  async *#pages(prefix: string): AsyncIterable<Row[]> {
    for (let from = prefix; ;) {
      const page = await this.browser.page(from, prefix + LAST);
      yield page;
      if (page.length < PAGE_ROWS) return;
      from = justAfter(page.at(-1)!.id);
    }
  }

  async #row(id: string): Promise<Row | undefined> {
    return this.#visited.get(id) ?? (await this.browser.page(id, justAfter(id)))[0];
  }

  /** The store's time when the command began. */
  #time(): Promise<number> {
    const read = async (): Promise<number> =>
      (await this.browser.wallMs()) + numberIn(await this.#row(CLOCK_ID));
    return (this.#now ??= read());
  }
}

/** The least id that sorts after this one. */
function justAfter(id: string): string {
  return `${id} `;
}

/** The limit that has this id, with no particular amounts. */
function outlineOf(limitId: string): Limit | undefined {
  try {
    const [name = '', code, window] = limitId.split(':').map(decodeURIComponent);
    const algorithm = algorithmOfCode(code);
    return algorithm && describedLimit(name, algorithm.name, window, 1);
  } catch {
    return undefined;
  }
}

function useIn(row: Row | undefined, limit: Limit): { limit: Limit; expiresAt: number } | undefined {
  const { amounts, expiresAt } = decodeRecord({ limit, key: '', cost: 0 }, row?.record);
  return amounts && { limit: sized(limit, amounts.limit, amounts.windowMs, amounts.capacity), expiresAt };
}
