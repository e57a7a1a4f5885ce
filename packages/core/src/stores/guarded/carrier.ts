import type { Decision } from '../../engine/decision';
import type { Op } from '../../engine/op';
import type { SyncLink } from './remote';

/** An op, and who is waiting for its answer. */
export interface Request {
  readonly op: Op;
  readonly resolve: (decision: Decision) => void;
}

/** What became of a request that was in doubt: the database's decision, if it made one. */
export type Fate = Decision | 'never-ran' | 'unknown';

/** Hears what becomes of requests. Each is either answered or failed, once. */
export interface Recipient {
  /** The database decided no earlier than `askedAt`, by the store's clock. */
  answered(request: Request, decision: Decision, askedAt: number): void;
  /** If it is `inDoubt` it may have run, or may yet, and `traced` will be called for it. */
  failed(request: Request, error: Error, inDoubt?: boolean): void;
  traced(request: Request, fate: Fate): void;
  /** For a request that has had to queue: answers it if the database need not be asked, and says whether it did. */
  answerFromMemory(request: Request): boolean;
  /** The link has failed. The recipient is expected to call `abandon`. */
  broke(error: Error): void;
}

/** Takes requests to one link. */
export interface Carrier {
  /** How often the link has answered, with decisions or errors, in time or not. */
  readonly replies: number;
  ready(): boolean;
  submit(request: Request): void;
  /** Calls `succeeded` if nothing is in doubt any more, and the database proves to take writes. */
  probe(succeeded: () => void): void;
  /** Fails all that is undecided. What was sent already may yet run. */
  abandon(error: Error): void;
}

/** The carrier for a link that answers at once. */
export class DirectCarrier implements Carrier {
  replies = 0;

  constructor(
    private readonly link: SyncLink,
    private readonly recipient: Recipient,
    private readonly clock: () => number,
  ) {}

  ready(): boolean {
    return true;
  }

  submit(request: Request): void {
    const askedAt = this.clock();
    const result = this.#apply([request.op]);
    if (result instanceof Error) this.recipient.failed(request, result);
    else this.recipient.answered(request, result[0]!, askedAt);
  }

  probe(succeeded: () => void): void {
    if (!(this.#apply([]) instanceof Error)) succeeded();
  }

  abandon(): void {
    // Nothing is ever undecided.
  }

  #apply(ops: readonly Op[]): readonly Decision[] | Error {
    this.replies++;
    try {
      return this.link.apply(ops);
    } catch (thrown) {
      const error = asError(thrown);
      this.recipient.broke(error);
      return error;
    }
  }
}

export function asError(thrown: unknown): Error {
  return thrown instanceof Error
    ? thrown
    : new Error(String((thrown as Partial<Error>)?.message ?? thrown), { cause: thrown });
}
