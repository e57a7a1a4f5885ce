import { randomInt } from 'node:crypto';
import { applyApart, Decision, type Batch, type Op, type Destination } from 'sluicegate/internal';
import { oldCopyOf } from './call';
import { isErrorReply, isNoScript } from './causes';
import type { Argument, Connection } from './connection';
import { clockKeyOf, formatOf, keyIn, markerOf, stemOf, type Format } from './format';
import { Reply } from './reply';
import { PIECE_SCRIPT, PIECE_SCRIPT_SHA } from './script';
import { writeTerms, type Holder } from './terms';

const READ = `return redis.call('MGET', KEYS[1])[1] or ''`;

/** What became of a batch. After an error, an op has a decision unless it should be sent again. */
export interface Migrated {
  readonly decisions: readonly (Decision | undefined)[];
  readonly errors: readonly unknown[];
}

/** Redis's time as a batch begins, and the values of the clock keys. */
interface Clocks {
  readonly wallMs: number;
  readonly clock: Buffer;
  readonly oldClock: Buffer;
}

/**
 * Runs batches while their Cluster slot migrates. Its keys are then on two masters, and neither takes a call that
 * names several, so each charge goes as a call of its own: a piece. A piece has no marker, and is never sent twice.
 */
export class Migration {
  /** From the first batch that is run here, until Redis takes a call with several keys again. */
  isUnderWay = false;
  #lastId = randomInt(2 ** 40);

  constructor(
    private readonly connection: Connection,
    private readonly root: string,
    private readonly holder: Holder,
  ) {}

  /** Resolves once every piece has been answered or has failed, however long that takes. */
  async run(batch: Batch): Promise<Migrated> {
    this.isUnderWay = true;
    let clocks: Clocks;
    try {
      clocks = await this.#begin();
    } catch (error) {
      return { decisions: [], errors: [error] };
    }
    if (batch.leftMs() <= 0) return { decisions: [], errors: [new Error('Redis answered too late')] };
    batch.prolong();
    const send = (piece: Op): Promise<Decision> => this.#send(piece, clocks).finally(() => batch.prolong());
    const outcomes = await Promise.all(batch.ops.map((op) => inPieces(op, send)));
    return {
      decisions: outcomes.flatMap(({ decisions }) => decisions),
      errors: outcomes.flatMap(({ errors }) => errors),
    };
  }

  /** Reads the clocks, and finds out whether Redis takes writes and whether the slot has settled. */
  async #begin(): Promise<Clocks> {
    const { root } = this;
    // No batch has this lane, and a probe leaves nothing behind.
    const absent = markerOf(root, this.holder.owner, -1);
    const [{ wallMs }, clock, oldClock] = await Promise.all([
      this.#call(absent, []),
      this.#read(clockKeyOf(root, 2)),
      this.#read(clockKeyOf(root, 1)),
      this.connection.runPiece('eval', "return ''", [absent, root], []).then(
        () => (this.isUnderWay = false),
        () => undefined,
      ),
    ]);
    return { wallMs, clock, oldClock };
  }

  /** Applies an op of one charge. As in a batch, a log may have a key in format 1 to start from, or to keep in step. */
  async #send(op: Op, { wallMs, clock, oldClock }: Clocks): Promise<Decision> {
    const charge = op.charges[0]!;
    const format = formatOf(charge.limit);
    const keyOf = (each: Format): string => keyIn(stemOf(this.root, each, charge.limit.id), charge.key);
    const apply = (each: Format, oldValue?: Buffer): Promise<Reply> => {
      const age = { old: each !== format, hasOldKey: oldValue !== undefined };
      const terms = writeTerms(op, charge, this.holder, wallMs, age);
      return this.#call(keyOf(each), [terms, clock, oldClock, oldValue ?? '']);
    };
    const mayHaveOldKey = format !== 1 && oldClock.length > 0;
    const [reply] = await Promise.all([
      mayHaveOldKey ? this.#read(keyOf(1)).then((oldValue) => apply(format, oldValue)) : apply(format),
      oldCopyOf(op)?.charges.length ? apply(1) : undefined,
    ]);
    return reply.onlyDecision(op);
  }

  async #call(key: string, rest: Argument[]): Promise<Reply> {
    const id = ++this.#lastId;
    const args = [String(id), ...rest];
    const bytes = await this.connection
      .runPiece('evalsha', PIECE_SCRIPT_SHA, [key], args)
      .catch((error: unknown) => {
        if (isNoScript(error)) return this.connection.runPiece('eval', PIECE_SCRIPT, [key], args);
        throw error;
      });
    const reply = new Reply(bytes);
    if (reply.id !== id) throw new Error('The client gave the reply to another call');
    return reply;
  }

  #read(key: string): Promise<Buffer> {
    return this.connection.runPiece('eval', READ, [key], []);
  }
}

/**
 * Applies one op. Nothing tells whether a piece whose reply was lost has run, so the guess is the one that cannot
 * admit too much: a charge has not, and a refund has. What else there is does no harm if it is done again.
 */
async function inPieces(op: Op, send: (piece: Op) => Promise<Decision>): Promise<Migrated> {
  const pieces: Promise<void>[] = [];
  const errors: unknown[] = [];
  const submit: Destination['submit'] = ({ op: piece, resolve }) => {
    const failed = (error: unknown): void => {
      errors.push(error);
      // It has no receipt, so the backlog charges again for a request that was served.
      resolve(new Decision(piece.charges[0]!, { used: 0, resetMs: 0, waitMs: 0 }, undefined));
    };
    pieces.push(send(piece).then(resolve, failed));
  };
  const places = new Map(op.charges.map(({ limit }) => [limit.id, { submit }]));
  const decision = await (places.size > 1
    ? applyApart(op, ({ limit }) => places.get(limit.id)!)
    : new Promise<Decision>((resolve) => submit({ op, resolve })));
  // Those that undo a refused request are still on their way.
  await Promise.all(pieces);

  const givesBack = op.kind === 'refund' || op.kind === 'credit';
  const sendAgain = givesBack
    ? errors.filter(isErrorReply).length === pieces.length
    : errors.length > 0 && op.kind !== 'consume' && op.kind !== 'force';
  return { decisions: [sendAgain ? undefined : decision], errors };
}
