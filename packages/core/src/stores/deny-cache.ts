import { background } from '../base/background';
import { Decision, refundsOf } from '../engine/decision';
import { detach } from '../base/key';
import { sameLimit } from '../limit/limit';
import { wrapStore, type Charge, type Store } from './store';

/** A refusal is repeated for this long at most, which is how long a reset elsewhere can take to show. */
const TRUST_MS = 1000;
/** From this age one request goes to the store, so that a fresh answer is here before the old one lapses. */
const REFRESH_MS = 900;
/** For each limit. */
const MAX_KEYS = 10_000;
/** The wait depends on the cost, so each cost has an answer of its own, up to this many for a key. */
const MAX_VARIANTS = 8;
const SWEEP_EVERY_MS = 10_000;

interface Denial {
  /** What one limit said, and what all the limits of that request said. */
  readonly part: Decision;
  readonly parts: readonly Decision[];
  /** The store decided between these two times. */
  readonly askedAt: number;
  readonly answeredAt: number;
  refreshing: boolean;
}

/**
 * Repeats recent refusals without asking `inner`. With `holdInOutage`, a key also stays refused, until its wait
 * is over, while `inner` can give only degraded answers.
 */
export function withDenyCache(inner: Store<true>, clock: () => number, holdInOutage: boolean): Store<true> {
  const denials = new Denials(clock);

  function ask(charges: readonly Charge[], askedAt: number): Promise<Decision> {
    return inner.apply('consume', charges).then((decision) => {
      if (decision.degraded) return hold(decision, charges);
      // Whatever was spent has made the waits longer than those remembered.
      if (decision.allowed) denials.forget(charges);
      else denials.add(decision, askedAt);
      return decision;
    });
  }

  function hold(standIn: Decision, charges: readonly Charge[]): Decision {
    const now = clock();
    const known = holdInOutage ? denials.find(charges, now, rulesOut) : undefined;
    if (known === undefined) return standIn;
    const taken = refundsOf(standIn.limits);
    if (taken.length > 0) void inner.apply('refund', taken);
    return Object.assign(repeat(known, charges, now), { degraded: true });
  }

  return wrapStore(
    inner,
    (action, charges) => {
      const now = clock();
      if (action === 'consume') {
        const known = denials.find(charges, now, repeats);
        if (known === undefined || now - known.askedAt >= TRUST_MS) return ask(charges, now);
        if (known.refreshing || now - known.askedAt < REFRESH_MS) {
          return Promise.resolve(repeat(known, charges, now));
        }
        known.refreshing = true;
        return ask(charges, now);
      }
      if (action === 'peek') {
        return inner.apply(action, charges).then((seen) => (seen.degraded ? hold(seen, charges) : seen));
      }
      // Twice, because refusals that were on their way arrive in between.
      denials.forget(charges);
      return inner.apply(action, charges).then((decision) => {
        denials.forget(charges);
        if (action === 'block' && !decision.degraded) denials.add(decision, now);
        return decision;
      });
    },
    () => denials.size,
  );
}

/** The whole earlier answer if this is the same request. Otherwise only the limit that is known to refuse. */
function repeat({ part, parts, answeredAt }: Denial, charges: readonly Charge[], now: number): Decision {
  const ageMs = Math.floor(now - answeredAt);
  if (charges.length === 1) return part.aged(ageMs);
  const same = parts.length === charges.length && parts.every((each, i) => repeats(each, charges[i]!));
  if (!same) return part.aged(ageMs);
  return Decision.combine(
    parts.filter((each) => each.allowed || each.retryAfterMs > ageMs).map((each) => each.aged(ageMs)),
  );
}

/** Whether the store would give `charge` the very answer that it gave before. */
function repeats({ charge: before }: Decision, charge: Charge): boolean {
  if (before.cost !== charge.cost || before.key !== charge.key) return false;
  if (charge.limit.algorithm.paced && before.options?.maxWaitMs !== charge.options?.maxWaitMs) return false;
  return sameLimit(before.limit, charge.limit);
}

/** Whether the store would refuse `charge` too, though perhaps for longer. */
function rulesOut({ reason, charge: before }: Decision, charge: Charge): boolean {
  return reason === 'lockout' || (charge.cost >= before.cost && sameLimit(before.limit, charge.limit));
}

function endOf({ askedAt, part }: Denial): number {
  return askedAt + part.retryAfterMs;
}

/** Refusals whose wait is not over, by limit and key. */
class Denials {
  readonly #limits = new Map<string, Map<string, Denial[]>>();
  readonly #startSweeping = background(() => this.#sweep());

  constructor(private readonly clock: () => number) {}

  get size(): number {
    return [...this.#limits.values()].reduce((sum, keys) => sum + keys.size, 0);
  }

  /** The one that lasts longest. */
  find(charges: readonly Charge[], now: number, applies: typeof repeats): Denial | undefined {
    let found: Denial | undefined;
    if (this.#limits.size === 0) return found;
    for (const charge of charges) {
      for (const denial of this.#limits.get(charge.limit.id)?.get(charge.key) ?? []) {
        if (endOf(denial) > (found ? endOf(found) : now) && applies(denial.part, charge)) found = denial;
      }
    }
    return found;
  }

  add(decision: Decision, askedAt: number): void {
    const answeredAt = this.clock();
    // Copies, since the caller may change the decision and its keys may be views of long headers.
    const parts = decision.limits.map(({ charge, reason, remaining, resetMs, retryAfterMs }) => {
      return new Decision({ ...charge, key: detach(charge.key) }, reason, remaining, resetMs, retryAfterMs);
    });
    for (const part of parts) {
      const { limit, key } = part.charge;
      // A slot may be freed at any moment, and a refusal that started no lock-out may start one next time.
      if (part.allowed || (part.reason === 'limit' && (limit.algorithm.holdsSlots || limit.lockout))) {
        this.forget([part.charge]);
        continue;
      }
      const keys = this.#limits.get(limit.id) ?? new Map<string, Denial[]>();
      const others = (keys.get(key) ?? []).filter((other) => !repeats(other.part, part.charge));
      keys.delete(key);
      keys.set(
        key,
        [{ part, parts, askedAt, answeredAt, refreshing: false }, ...others].slice(0, MAX_VARIANTS),
      );
      this.#limits.set(limit.id, keys.size > MAX_KEYS ? new Map([...keys].slice(MAX_KEYS / 4)) : keys);
    }
    this.#startSweeping(SWEEP_EVERY_MS);
  }

  forget(charges: readonly Charge[]): void {
    if (this.#limits.size === 0) return;
    for (const { limit, key } of charges) this.#limits.get(limit.id)?.delete(key);
  }

  #sweep(): number | undefined {
    const now = this.clock();
    const live = (denial: Denial): boolean =>
      now < (denial.part.reason === 'never-fits' ? denial.askedAt + TRUST_MS : endOf(denial));
    for (const [id, keys] of this.#limits) {
      for (const [key, variants] of keys) if (!variants.some(live)) keys.delete(key);
      if (keys.size === 0) this.#limits.delete(id);
    }
    return this.#limits.size > 0 ? SWEEP_EVERY_MS : undefined;
  }
}
