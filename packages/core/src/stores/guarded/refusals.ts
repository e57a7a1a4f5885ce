import { background } from '../../base/background';
import { detach } from '../../base/key';
import { aged, Decision } from '../../engine/decision';
import type { Attempt, Charge, Op } from '../../engine/op';
import { sameLimit } from '../../limit/limit';

/** A refusal is repeated for this long at most, which is how long a reset elsewhere can take to show. */
const TRUST_MS = 1000;
/** From this age one request goes to the store, so that a fresh answer is here before the old one lapses. */
const REFRESH_MS = 900;
/** The most keys whose refusals are kept, for each limit. */
const MAX_KEYS = 10_000;
/** The wait depends on the cost, so each cost has an answer of its own, up to this many for a key. */
const MAX_VARIANTS = 8;
const SWEEP_EVERY_MS = 10_000;

interface Refusal {
  /** What one limit said, and what all the limits of that request said. */
  readonly part: Decision;
  readonly parts: readonly Decision[];
  readonly maxDelayMs: number | undefined;
  /** The store decided between these two times. */
  readonly askedAt: number;
  readonly answeredAt: number;
  refreshing: boolean;
}

/** The database's refusals whose wait is not over, so that a client that hammers need not be put to it again. */
export class Refusals {
  /** By limit and key. */
  readonly #limits = new Map<string, Map<string, Refusal[]>>();
  readonly #startSweeping = background(() => this.#sweep());

  constructor(private readonly clock: () => number) {}

  get size(): number {
    return [...this.#limits.values()].reduce((sum, keys) => sum + keys.size, 0);
  }

  /** The answer to an op that is about to be sent, if the database has only just refused the same. */
  repeat(op: Op): Decision | undefined {
    if (this.#limits.size === 0 || op.kind === 'peek' || op.kind === 'renew') return undefined;
    if (op.kind !== 'consume') return void this.#forget(op.charges);
    // A booking lapses unless it reaches the database.
    if (op.booking !== undefined) return undefined;
    const known = this.#longest(op, repeats);
    if (known === undefined) return undefined;
    const now = this.clock();
    if (now >= endOf(known) || now - known.askedAt >= TRUST_MS || mayLockOut(op, known)) return undefined;
    if (now - known.askedAt >= unchangedMs(known.part)) return undefined;
    if (known.refreshing || now - known.askedAt < REFRESH_MS) return again(known, op, now);
    known.refreshing = true;
    return undefined;
  }

  /** For when the database cannot be asked: the refusal that it would give too, until its wait is over. */
  stillRefused(op: Attempt): Decision | undefined {
    const known = this.#longest(op, rulesOut);
    return known && this.clock() < endOf(known) ? again(known, op, this.clock()) : undefined;
  }

  /** Takes in the database's answer. It was asked at `askedAt`. */
  learn(op: Op, decision: Decision, askedAt: number): void {
    if ((op.kind === 'peek' && op.booking === undefined) || op.kind === 'renew') return;
    // Whatever was spent or given back has changed the waits, and refusals may have arrived since it was sent.
    if (decision.allowed || op.kind !== 'consume') this.#forget(op.charges);
    if (!decision.allowed && (op.kind === 'consume' || op.kind === 'block')) this.#add(op, decision, askedAt);
  }

  clear(): void {
    this.#limits.clear();
  }

  #longest(op: Attempt, applies: typeof repeats): Refusal | undefined {
    let found: Refusal | undefined;
    for (const charge of op.charges) {
      const variants = this.#limits.get(charge.limit.id)?.get(charge.key);
      if (variants === undefined || charge.limit.dryRun) continue;
      for (const refusal of variants) {
        if ((found === undefined || endOf(refusal) > endOf(found)) && applies(refusal, charge, op))
          found = refusal;
      }
    }
    return found;
  }

  #add(op: Op, decision: Decision, askedAt: number): void {
    const answeredAt = this.clock();
    const maxDelayMs = op.kind === 'consume' ? op.maxDelayMs : undefined;
    // Copies, since the caller may change the decision and its keys may be views of long headers.
    const parts = decision.limits.map((part) =>
      aged(part, 0, part.reason, { ...part.charge, key: detach(part.key) }),
    );
    for (const part of parts) {
      const { limit, key } = part.charge;
      // A slot may be freed at any moment, and a refusal that started no lock-out may start one next time.
      if (part.allowed || (part.reason === 'limit' && (limit.algorithm.holdsSlots || limit.lockout))) {
        this.#forget([part.charge]);
        continue;
      }
      const keys = this.#limits.get(limit.id) ?? new Map<string, Refusal[]>();
      const others = (keys.get(key) ?? []).filter((other) => !repeats(other, part.charge, { maxDelayMs }));
      const refusal = { part, parts, maxDelayMs, askedAt, answeredAt, refreshing: false };
      keys.delete(key);
      keys.set(key, [refusal, ...others].slice(0, MAX_VARIANTS));
      this.#limits.set(limit.id, keys.size > MAX_KEYS ? new Map([...keys].slice(MAX_KEYS / 4)) : keys);
    }
    this.#startSweeping(SWEEP_EVERY_MS);
  }

  #forget(charges: readonly Charge[]): void {
    if (this.#limits.size === 0) return;
    for (const { limit, key } of charges) this.#limits.get(limit.id)?.delete(key);
  }

  #sweep(): number | undefined {
    const now = this.clock();
    const live = (refusal: Refusal): boolean =>
      now < (refusal.part.reason === 'never-fits' ? refusal.askedAt + TRUST_MS : endOf(refusal));
    for (const [id, keys] of this.#limits) {
      for (const [key, variants] of keys) if (!variants.some(live)) keys.delete(key);
      if (keys.size === 0) this.#limits.delete(id);
    }
    return this.#limits.size > 0 ? SWEEP_EVERY_MS : undefined;
  }
}

/** The whole earlier answer if this is the same request. Otherwise only the limit that is known to refuse. */
function again({ part, parts, answeredAt }: Refusal, { charges }: Attempt, now: number): Decision {
  const ageMs = Math.floor(now - answeredAt);
  const same =
    parts.length === charges.length && parts.every((each, i) => sameCharge(each.charge, charges[i]!));
  if (charges.length === 1 || !same) return aged(part, ageMs);
  return Decision.combine(
    parts.filter((each) => each.allowed || each.retryAfterMs > ageMs).map((each) => aged(each, ageMs)),
  );
}

/**
 * For how long a refusal's figures hold. More may remain before its wait is over, and the end of a lock may let
 * another start.
 */
function unchangedMs({ resetMs, blockedMs = Infinity }: Decision): number {
  return Math.min(resetMs > 0 ? resetMs : Infinity, blockedMs);
}

/** Whether another limit of this request might start a lock-out, which only the database can do. */
function mayLockOut({ charges }: Attempt, { part }: Refusal): boolean {
  return (
    charges.length > 1 && charges.some(({ limit }) => limit.lockout && limit.id !== part.charge.limit.id)
  );
}

function sameCharge(a: Charge, b: Charge): boolean {
  return a.cost === b.cost && a.key === b.key && sameLimit(a.limit, b.limit);
}

/** Whether the store would give `charge` the very answer that it gave before. */
function repeats(refusal: Refusal, charge: Charge, { maxDelayMs }: Pick<Attempt, 'maxDelayMs'>): boolean {
  // Only waiters have a `maxDelayMs`, and their turns may come sooner than anyone else's.
  if ((refusal.maxDelayMs === undefined) !== (maxDelayMs === undefined)) return false;
  if (charge.limit.algorithm.paced && refusal.maxDelayMs !== maxDelayMs) return false;
  return sameCharge(refusal.part.charge, charge);
}

/** Whether the store would refuse `charge` too, though perhaps for longer. */
function rulesOut({ part: { reason, charge: before } }: Refusal, charge: Charge): boolean {
  return reason === 'lockout' || (charge.cost >= before.cost && sameLimit(before.limit, charge.limit));
}

function endOf({ askedAt, part }: Refusal): number {
  return askedAt + part.retryAfterMs;
}
