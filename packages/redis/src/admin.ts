import { byNameAndWindow, describedLimit, sized, SluicegateError, TRACE_MS } from 'sluicegate/internal';
import type { Admin, Count, Decision, Found, Limit, Op, Store } from 'sluicegate/internal';
import { DEFAULT_HASH_TAGS, DEFAULT_PREFIX, formatOf, keyIn, LABEL_SIZE, labelOf } from './format';
import { parseKey, readLabel, rootsOf, stemOf, tagCountOf, tagIndex } from './format';
import type { Format, ParsedKey } from './format';
import { redisStoreWith } from './store';

interface Node {
  scan(
    cursor: string,
    match: 'MATCH',
    pattern: string,
    count: 'COUNT',
    size: number,
  ): Promise<[string, string[]]>;
}

/** An ioredis client with no `keyPrefix`. */
interface ScanningClient extends Node {
  readonly status: string;
  nodes?(role: 'master'): Node[];
  getrangeBuffer(key: string, start: number, end: number): Promise<Buffer>;
  set(key: string, value: Buffer, px: 'PX', lifeMs: number, nx: 'NX'): Promise<unknown>;
}

/** Each SCAN keeps Redis busy for about a millisecond. */
const PAGE_SIZE = 1000;

/** For the command line: finds limits from what Redis holds, and acts on them through the real store. */
export class RedisAdmin implements Admin {
  readonly place: string;
  readonly #prefix: string;
  readonly #client: ScanningClient;
  readonly #store: Store<true>;
  readonly #roots: readonly string[];
  readonly #tagsGiven: boolean;
  #failure: Error | undefined;

  constructor(options: { client: ScanningClient; prefix?: string; hashTags?: Count; timeout: number }) {
    const { client, prefix = DEFAULT_PREFIX } = options;
    this.place = `under the prefix "${prefix}"`;
    this.#prefix = prefix;
    this.#client = client;
    this.#store = redisStoreWith({ ...options, onFailure: 'deny' }, { denyCache: false });
    this.#store.events.on('down', ({ error }) => (this.#failure = error));
    this.#tagsGiven = options.hashTags !== undefined;
    this.#roots = rootsOf(prefix, client.nodes && tagCountOf(prefix, options.hashTags));
  }

  /** The limits that have keys, or those of one name. `visit` gets each one's keys, a page at a time. */
  async survey(name?: string, visit?: (limit: Limit, keys: string[]) => unknown): Promise<Found[]> {
    const found = new Map<string, Found>();
    for await (const page of this.#scan(name)) {
      const groups = new Map<string, ParsedKey[]>();
      for (const parsed of page) {
        const id = `${parsed.algorithm.code}:${parsed.window}\n${parsed.name}`;
        if (!groups.get(id)?.push(parsed)) groups.set(id, [parsed]);
      }
      for (const [id, group] of groups) {
        const survey = found.get(id) ?? (await this.#learn(group));
        if (survey === undefined) continue;
        found.set(id, survey);
        survey.keys += group.length;
        await visit?.(
          survey.limit,
          group.map(({ key }) => key),
        );
      }
    }
    return [...found.values()].sort(byNameAndWindow);
  }

  /** The limit as it was at this key's last use; `undefined` if Redis holds no use of the key. */
  async recall(limit: Limit, key: string): Promise<Limit | undefined> {
    const found = await this.#read(limit, key);
    return found?.used ? found.limit : undefined;
  }

  /** Keeps a limit findable for a while after its last key is reset, by a bare label, which counts as no use. */
  async leaveTrace(limit: Limit, key: string): Promise<void> {
    await this.#client.set(this.#keyOf(formatOf(limit), limit.id, key), labelOf(limit), 'PX', TRACE_MS, 'NX');
  }

  /** Throws unless Redis itself answered. */
  async apply(op: Op): Promise<Decision> {
    for (const { limit } of op.charges) this.#store.declare(limit);
    const decision = await this.#store.apply(op);
    if (!decision.degraded) return decision;
    const cause = this.#failure?.message ?? 'too much is queued';
    throw new Error(`Redis did not confirm the ${op.kind}: ${cause}`);
  }

  /** A log that has not been used since format 1 is still under its old key. */
  async #read(limit: Limit, key: string): Promise<{ limit: Limit; used: boolean } | undefined> {
    for (const format of new Set([formatOf(limit), 1] as const)) {
      const start = await this.#startOf(this.#keyOf(format, limit.id, key));
      const amounts = readLabel(start);
      if (amounts === undefined) continue;
      const used = start.length > LABEL_SIZE;
      return { limit: sized(limit, amounts.limit, amounts.windowMs, amounts.capacity), used };
    }
    return undefined;
  }

  /** A value's label and a byte more. A key that holds no string has no bytes. */
  #startOf(redisKey: string): Promise<Buffer> {
    return this.#client.getrangeBuffer(redisKey, 0, LABEL_SIZE).catch((error: Error) => {
      if (error.message.startsWith('WRONGTYPE')) return Buffer.alloc(0);
      throw error;
    });
  }

  /** Leaves out the old keys of logs that have been copied, so that each client is found once. */
  async #withoutCopied(keys: readonly ParsedKey[]): Promise<ParsedKey[]> {
    const isCopied = async (parsed: ParsedKey): Promise<boolean> =>
      parsed.format !== formatOf(parsed) &&
      (await this.#startOf(this.#keyOf(formatOf(parsed), parsed.limitId, parsed.key))).length > 0;
    const copied = await Promise.all(keys.map(isCopied));
    return keys.filter((_, i) => !copied[i]);
  }

  /** Reads a limit's amounts from the first of its keys that is ours, and has not expired since the scan. */
  async #learn(group: readonly ParsedKey[]): Promise<Found | undefined> {
    const { name, algorithm, window } = group[0]!;
    let outline: Limit;
    try {
      outline = describedLimit(name, algorithm.name, window, 1);
    } catch {
      return undefined;
    }
    for (const { key } of group) {
      const found = await this.#read(outline, key);
      // A trace is not counted as a client.
      if (found !== undefined) return { limit: found.limit, keys: found.used ? 0 : -1 };
    }
    return undefined;
  }

  async *#scan(name: string | undefined): AsyncIterable<ParsedKey[]> {
    const literal = (text: string): string => text.replace(/[\\*?[\]]/g, '\\$&');
    const pattern = `${literal(this.#prefix)}*${name === undefined ? '' : `:${literal(encodeURIComponent(name))}:*`}`;
    for (const node of this.#client.nodes?.('master') ?? [this.#client]) {
      let cursor = '0';
      do {
        const [next, redisKeys] = await node.scan(cursor, 'MATCH', pattern, 'COUNT', PAGE_SIZE);
        cursor = next;
        const keys = redisKeys.flatMap((redisKey) => {
          const parsed = parseKey(this.#prefix, redisKey);
          const wanted = parsed !== undefined && (name === undefined || parsed.name === name);
          return wanted && this.#reaches(redisKey, parsed) ? parsed : [];
        });
        yield await this.#withoutCopied(keys);
      } while (cursor !== '0');
    }
  }

  /** With the wrong number of tags, a block would land where the app never looks. */
  #reaches(redisKey: string, { format, limitId, key }: ParsedKey): boolean {
    if (redisKey.startsWith(stemOf(this.#rootOf(key), format, limitId))) return true;
    // These are left from an earlier setting.
    if (this.#tagsGiven || !this.#client.nodes) return false;
    const message = `The app's keys have other hash tags than expected: give its hashTags (by default ${DEFAULT_HASH_TAGS}) as --hash-tags`;
    throw new SluicegateError('INVALID_OPTION', message, 'hashTags');
  }

  #keyOf(format: Format, limitId: string, key: string): string {
    return keyIn(stemOf(this.#rootOf(key), format, limitId), key);
  }

  #rootOf(key: string): string {
    return this.#roots[tagIndex(key, this.#roots.length)]!;
  }
}
