import { background } from '../background';
import { Decision } from '../decision';
import { detach } from '../key';
import { wrapStore, type Charge, type Store } from '../store';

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

  async function ask(
    charges: readonly Charge[],
    known: Denial | undefined,
    askedAt: number,
  ): Promise<Decision> {
    const decision = await inner.apply('consume', charges);
    if (!decision.degraded) {
      if (known !== undefined) denials.forget(charges);
      if (!decision.allowed) denials.add(decision, askedAt);
      return decision;
    }
    if (known === undefined || !holdInOutage) return decision;
    const taken = decision.limits.flatMap((part) => part.redeem() ?? []);
    if (taken.length > 0) await inner.apply('refund', taken);
    const refusal = repeat(known, charges, clock());
    refusal.degraded = true;
    return refusal;
  }

  return wrapStore(
    inner,
    (action, charges) => {
      const now = clock();
      if (action === 'consume') {
        const known = denials.find(charges, now);
        if (known === undefined || now - known.askedAt >= TRUST_MS) return ask(charges, known, now);
        if (known.refreshing || now - known.askedAt < REFRESH_MS)
          return Promise.resolve(repeat(known, charges, now));
        known.refreshing = true;
        return ask(charges, known, now);
      }
      if (action === 'peek') return inner.apply(action, charges);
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
  const same = parts.length === charges.length && parts.every(({ charge }, i) => alike(charge, charges[i]!));
  if (!same) return part.aged(ageMs);
  return Decision.combine(
    parts.filter((each) => each.allowed || each.retryAfterMs > ageMs).map((each) => each.aged(ageMs)),
  );
}

function alike(a: Charge, b: Charge): boolean {
  if (a.cost !== b.cost || a.key !== b.key) return false;
  if (a.limit.algorithm.paced && a.options?.maxWaitMs !== b.options?.maxWaitMs) return false;
  const [x, y] = [a.limit, b.limit];
  return (
    x === y ||
    (x.id === y.id && x.limit === y.limit && x.capacity === y.capacity && x.windowMs === y.windowMs)
  );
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
  find(charges: readonly Charge[], now: number): Denial | undefined {
    let found: Denial | undefined;
    if (this.#limits.size === 0) return found;
    for (const charge of charges) {
      for (const denial of this.#limits.get(charge.limit.id)?.get(charge.key) ?? []) {
        if (endOf(denial) > (found ? endOf(found) : now) && alike(denial.part.charge, charge)) found = denial;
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
      if (part.allowed || (part.reason === 'limit' && (limit.algorithm.holdsSlots || limit.lockout)))
        continue;
      const keys = this.#limits.get(limit.id) ?? new Map<string, Denial[]>();
      const others = (keys.get(key) ?? []).filter((other) => !alike(other.part.charge, part.charge));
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
    for (const { limit, key } of charges) {
      const keys = this.#limits.get(limit.id);
      keys?.delete(key);
    }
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
