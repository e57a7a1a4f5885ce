import { builtins } from './builtins';
import { EntryKind, type LedgerEntry } from './account';

/** With its IP and UDP headers this fits 1280 bytes, the least that an IPv6 link carries. */
export const MAX_PACKET_BYTES = 1232;

const SALT_BYTES = 16;
const TAG_BYTES = 16;
/** Each packet has a key of its own, made from its salt, so the nonce need not vary. */
const NONCE = new Uint8Array(12);

export interface PacketHead {
  /** The sender: a random number for each life of a process. */
  readonly origin: number;
  readonly sentAt: number;
  /** How many rounds with news the sender has had, so that a receiver can tell that it missed some. */
  readonly round: number;
  /** The sender has missed something, and asks to be told everything. */
  readonly asks: boolean;
}

export interface Message extends PacketHead {
  readonly entries: readonly LedgerEntry[];
}

/** Times count from `sentAt`, and the sender's own origin is 0, which keeps a row short. */
type PackedEntry = [
  tag: string,
  key: string,
  kind: EntryKind,
  origin: number,
  ageMs: number,
  leftMs: number,
  ...Spending,
];
type Spending = [amount: number, refunded: number];
type Body = [origin: number, sentAt: number, round: number, asks: boolean, rows: PackedEntry[]];

/** The plain text of one packet, filled entry by entry. */
export class PacketText {
  readonly #rows: string[] = [];
  readonly #opening: string;
  #bytes: number;

  constructor(private readonly head: PacketHead) {
    this.#opening = `[${head.origin},${head.sentAt},${head.round},${head.asks},[`;
    this.#bytes = SALT_BYTES + this.#opening.length + ']]'.length + TAG_BYTES;
  }

  /** Returns false if there is no room. Any one entry fits an empty text. */
  add({ tag, key, kind, origin, at, until, amount, refunded }: LedgerEntry): boolean {
    const { origin: sender, sentAt } = this.head;
    const from = origin === sender ? 0 : origin;
    const row = JSON.stringify([tag, key, kind, from, sentAt - at, until - sentAt, amount, refunded]);
    const bytes = this.#bytes + Buffer.byteLength(row) + 1;
    if (bytes > MAX_PACKET_BYTES) return false;
    this.#bytes = bytes;
    this.#rows.push(row);
    return true;
  }

  get finished(): string {
    return `${this.#opening}${this.#rows.join()}]]`;
  }
}

export interface Codec {
  seal(text: string): Buffer;
  /** `undefined` for anything but a well-formed packet made with the same secret. */
  open(packet: Buffer): Message | undefined;
}

/** A packet is a random salt, then JSON encrypted with AES-256-GCM, then its authentication tag. */
export function codecFor(secret: string): Codec {
  const { crypto } = builtins();
  // The label holds the format's version: packets of another format fail to authenticate.
  const master = crypto.createHmac('sha256', secret).update('sluicegate gossip 1').digest();
  const keyFor = (salt: Buffer): Buffer => crypto.createHmac('sha256', master).update(salt).digest();

  return {
    seal(text) {
      const salt = crypto.randomBytes(SALT_BYTES);
      const cipher = crypto.createCipheriv('aes-256-gcm', keyFor(salt), NONCE);
      return Buffer.concat([salt, cipher.update(text), cipher.final(), cipher.getAuthTag()]);
    },

    open(packet) {
      if (packet.length <= SALT_BYTES + TAG_BYTES || packet.length > MAX_PACKET_BYTES) return undefined;
      try {
        const cipher = crypto.createDecipheriv('aes-256-gcm', keyFor(packet.subarray(0, SALT_BYTES)), NONCE);
        cipher.setAuthTag(packet.subarray(-TAG_BYTES));
        const text = cipher.update(packet.subarray(SALT_BYTES, -TAG_BYTES));
        cipher.final();
        const body: unknown = JSON.parse(text.toString());
        return isBody(body) ? toMessage(body) : undefined;
      } catch {
        return undefined;
      }
    },
  };
}

function toMessage([sender, sentAt, round, asks, rows]: Body): Message {
  const entries = rows.map(([tag, key, kind, origin, ageMs, leftMs, amount, refunded]) => {
    return {
      tag,
      key,
      kind,
      origin: origin || sender,
      at: sentAt - ageMs,
      until: sentAt + leftMs,
      amount,
      refunded,
    };
  });
  return { origin: sender, sentAt, round, asks, entries };
}

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === 'string';
const isFlag: Check = (value) => typeof value === 'boolean';
const isWhole: Check = Number.isSafeInteger;
const isCount: Check = (value) => isWhole(value) && (value as number) >= 0;
const isKind: Check = (value) => Object.values<unknown>(EntryKind).includes(value);

function fits(value: unknown, shape: readonly Check[]): boolean {
  return Array.isArray(value) && value.length === shape.length && shape.every((check, i) => check(value[i]));
}

const ROW = [isText, isText, isKind, isCount, isWhole, isWhole, isCount, isCount];
const isRow: Check = (row) => fits(row, ROW) && (row as PackedEntry)[7] <= (row as PackedEntry)[6];
const isRows: Check = (rows) => Array.isArray(rows) && rows.every(isRow);

function isBody(body: unknown): body is Body {
  return fits(body, [isCount, isWhole, isCount, isFlag, isRows]);
}
