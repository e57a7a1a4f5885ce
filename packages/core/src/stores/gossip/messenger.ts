import type { Account, LedgerEntry } from './account';
import { PacketText, type Codec, type PacketHead, type Message } from './packet';
import type { Replica } from './replica';

/** News, a request to catch up, and the answer to one are each sent this many times, in case of loss. */
const COPIES = 3;
/** Each peer gets one packet of repairs in this many rounds, which mends any loss in the end. */
const REPAIR_EVERY = 10;
/** In one pass over their ledgers, the peers of a process pass on each other's entries this often in all. */
const RELAYS = 2;

// The work of one round is capped, which bounds both its pause and the bandwidth.
const MAX_NEWS_PACKETS = 64;
const MAX_NEWS_SENDS = 512;
const MAX_CATCH_UP_PACKETS = 32;
const MAX_SKIPPED = 1000;
const SWEPT_ACCOUNTS = 2000;

class PeerState {
  /** The latest that was heard from it. */
  heard: PacketHead | undefined;
  /** Rounds in which it is still to be asked for its ledger, and quick passes over ours that it is owed. */
  asks = COPIES;
  owed = 0;
  /** The pass that is under way: accounts to come, and what is left of the current one. */
  pass: Iterator<Account, undefined> | undefined;
  rest: LedgerEntry[] = [];
}

/** Decides what to tell whom in each round. It has no socket and no timer, so a simulation can drive it. */
export class Messenger {
  #peers = new Map<string, PeerState>();
  /** What was told once, twice, ... and is to be told again. */
  #repeats: Set<LedgerEntry>[] = [];
  #rounds = 0;
  #newsRounds = 0;
  #knownLimits = 0;

  constructor(
    private readonly replica: Replica,
    private readonly codec: Codec,
    private readonly send: (packet: Buffer, address: string) => void,
    private readonly random = Math.random,
  ) {}

  /** Packets go to these addresses only, whoever writes to us. */
  setPeers(addresses: readonly string[]): void {
    this.#peers = new Map(addresses.map((address) => [address, this.#peers.get(address) ?? new PeerState()]));
  }

  receive(message: Message, address: string): void {
    const { entries, ...head } = message;
    if (head.origin === this.replica.settings.origin) return;
    this.replica.merge(message);
    const peer = this.#peers.get(address);
    if (peer === undefined || head.sentAt < (peer.heard?.sentAt ?? -Infinity)) return;
    const { heard } = peer;
    // News and a request may share a time. A copy of either must start nothing.
    if (head.sentAt === heard?.sentAt && (heard.asks || !head.asks)) return;
    peer.heard = head;
    if (head.origin !== heard?.origin || head.round > heard.round + COPIES) peer.asks = COPIES;
    if (!head.asks) return;
    if (peer.owed === 0) peer.pass = undefined;
    peer.owed = COPIES;
  }

  round(): void {
    const { ledger, limits, settings } = this.replica;
    const sentAt = this.replica.clock.read();
    ledger.sweep(sentAt, SWEPT_ACCOUNTS);
    const queues = [this.replica.urgent, this.replica.changed, ...this.#repeats];
    if (queues.some((queue) => queue.size > 0)) this.#newsRounds++;
    const head = { origin: settings.origin, sentAt, round: this.#newsRounds, asks: false };
    this.#tellNews(queues, head);

    const peers = [...this.#peers];
    const share = Math.ceil(MAX_CATCH_UP_PACKETS / peers.filter(([, peer]) => peer.owed > 0).length);
    for (const [i, [address, peer]] of peers.entries()) {
      // Entries of a limit that was not yet declared were ignored.
      if (limits.size > this.#knownLimits) peer.asks = COPIES;
      const asks = peer.asks > 0;
      if (asks) peer.asks--;
      let packets = peer.owed > 0 ? share : Number(asks || (this.#rounds + i) % REPAIR_EVERY === 0);
      while (packets-- > 0) {
        const text = new PacketText({ ...head, asks });
        if (this.#repair(peer, text, sentAt)) packets = 0;
        this.send(this.codec.seal(text.finished), address);
      }
    }
    this.#knownLimits = limits.size;
    this.#rounds++;
  }

  /** News that does not fit this round waits for the next. Repeats that do not fit are dropped. */
  #tellNews(queues: Set<LedgerEntry>[], head: PacketHead): void {
    const most = Math.min(MAX_NEWS_PACKETS, Math.ceil(MAX_NEWS_SENDS / this.#peers.size));
    const texts: PacketText[] = [];
    const told = new Set<LedgerEntry>();
    const tell = (queue: Set<LedgerEntry>): LedgerEntry[] => {
      const taken: LedgerEntry[] = [];
      for (const entry of queue) {
        if (!told.has(entry) && entry.until > head.sentAt) {
          if (!texts.at(-1)?.add(entry)) {
            if (texts.length === most) break;
            texts[texts.push(new PacketText(head)) - 1]!.add(entry);
          }
          told.add(entry);
          taken.push(entry);
        }
        queue.delete(entry);
      }
      return taken;
    };
    const [urgent, changed, ...repeated] = queues.map(tell);
    this.#repeats = [[...urgent!, ...changed!], ...repeated]
      .slice(0, COPIES - 1)
      .map((each) => new Set(each));
    for (const text of texts) {
      const packet = this.codec.seal(text.finished);
      for (const address of this.#peers.keys()) this.send(packet, address);
    }
  }

  /**
   * Fills `text` from the peer's pass over the ledger, and returns whether the pass is over. A pass has all of
   * this process's entries and a random share of the rest, so spending outlives the process that did it.
   */
  #repair(peer: PeerState, text: PacketText, now: number): boolean {
    const { ledger, settings } = this.replica;
    const relayed = RELAYS / this.#peers.size;
    const pass = (peer.pass ??= ledger.accounts.values());
    for (let skipped = 0; skipped < MAX_SKIPPED;) {
      const entry = peer.rest.at(-1);
      if (entry !== undefined) {
        if (!text.add(entry)) return false;
        peer.rest.pop();
        continue;
      }
      const entries = pass.next().value?.entries();
      if (entries === undefined) {
        peer.pass = undefined;
        peer.owed = Math.max(0, peer.owed - 1);
        return true;
      }
      peer.rest = entries.filter(
        ({ origin, until }) => until > now && (origin === settings.origin || this.random() < relayed),
      );
      skipped += entries.length - peer.rest.length;
    }
    return false;
  }
}
