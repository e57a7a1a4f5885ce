import type { Limiter, LimiterEvents, Store } from 'sluicegate';

/** For a limiter's `observe` option. One function serves any number of limiters. */
export type Observer = (limiter: Limiter<boolean, never>) => void;

/** Only limit names and fixed words. A client's key would make a series for each client. */
type Labels = Record<string, string>;

/** A metric that is read when it is collected, so that a decision costs only an addition. */
interface Reading {
  /** In OpenTelemetry's spelling. */
  readonly name: string;
  readonly kind: 'counter' | 'gauge' | 'flag';
  readonly help: string;
  readonly labels: readonly string[];
  read(): [value: number, labels: Labels][];
}

export const STORE_DURATION = {
  name: 'sluicegate.store.duration',
  help: 'Time that the store took to decide',
  buckets: [0.0001, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1],
};

const OUTCOMES = ['allowed', 'refused', 'dry_run_refused'] as const;
const LOCAL = { store: 'local' };
const SHARED = { store: 'shared' };

type Counts = Record<(typeof OUTCOMES)[number] | 'degraded' | 'lockouts' | 'evictions', number>;

interface Health {
  readonly nodesDown: Set<string>;
  /** Shows an outage that began before anything listened. */
  lastDegraded: boolean;
}

/** Listens to limiters and keeps the figures that both metrics libraries report. */
export class Recorder {
  readonly #counts = new Map<string, Counts>();
  readonly #limiters = new WeakSet<object>();
  /** By emitter, which a wrapping store shares with the one inside it. */
  readonly #health = new WeakMap<Store['events'], Health>();
  /** Held weakly, so that being measured keeps no dropped limiter's keys alive. */
  readonly #stores = new Set<WeakRef<Store>>();

  readonly readings: readonly Reading[] = [
    {
      name: 'sluicegate.decisions',
      kind: 'counter',
      help: 'Requests, under each limit that admitted or refused them',
      labels: ['limit', 'outcome'],
      read: () =>
        [...this.#counts].flatMap(([limit, counts]) =>
          OUTCOMES.map((outcome): [number, Labels] => [counts[outcome], { limit, outcome }]),
        ),
    },
    this.#byLimit('degraded', 'sluicegate.degraded_decisions', 'Decisions made without the shared store'),
    this.#byLimit('lockouts', 'sluicegate.lockouts', 'Lock-outs started'),
    this.#byLimit(
      'evictions',
      'sluicegate.evictions',
      'Keys that a full store forgot while they still counted',
    ),
    {
      name: 'sluicegate.store.degraded',
      kind: 'flag',
      help: '1 while a shared store, or a node of one, is not answering',
      labels: [],
      read: () => [[Number(this.#liveStores().some((store) => isDegraded(this.#healthOf(store)))), {}]],
    },
    {
      name: 'sluicegate.store.keys',
      kind: 'gauge',
      help: 'Keys held in this process',
      labels: [],
      read: () => [
        [this.#liveStores().reduce((sum, { size, inner }) => sum + size - (inner?.size ?? 0), 0), {}],
      ],
    },
  ];

  constructor(private readonly recordDuration: (seconds: number, labels: Labels) => void) {}

  readonly observe: Observer = (limiter) => {
    if (this.#limiters.has(limiter)) return;
    this.#limiters.add(limiter);
    // A series that starts at 0 lets a rate see its first event.
    for (const { name } of limiter.limits) this.#countsOf(name);
    const known = this.#liveStores();
    for (let store: Store | undefined = limiter.store; store; store = store.inner) {
      if (!known.includes(store)) this.#stores.add(new WeakRef(store));
    }
    const health = this.#healthOf(limiter.store);
    const labels = limiter.store.remote ? SHARED : LOCAL;
    limiter.on('decision', (event) => this.#record(event, health, labels));
    limiter.on('lockout', ({ name }) => this.#countsOf(name).lockouts++);
  };

  #record({ decision, durationMs }: LimiterEvents['decision'], health: Health, labels: Labels): void {
    const refused =
      decision.reason !== undefined &&
      decision.limits.some((part) => part.reason !== undefined && !part.charge.limit.dryRun);
    for (const part of decision.limits) {
      // A limit that had room while another refused was not charged, and decided nothing.
      if (refused && part.reason === undefined) continue;
      const counts = this.#countsOf(part.name);
      const excused = decision.dryRun || part.dryRun;
      counts[part.reason === undefined ? 'allowed' : excused ? 'dry_run_refused' : 'refused']++;
      if (part.degraded) counts.degraded++;
    }
    // Whoever is turned away from a queue never reaches the store.
    if (durationMs === 0) return;
    health.lastDegraded = decision.degraded;
    this.recordDuration(durationMs / 1000, labels);
  }

  #byLimit(field: keyof Counts, name: string, help: string): Reading {
    const read: Reading['read'] = () =>
      [...this.#counts].map(([limit, counts]) => [counts[field], { limit }]);
    return { name, kind: 'counter', help, labels: ['limit'], read };
  }

  #countsOf(name: string): Counts {
    let counts = this.#counts.get(name);
    if (counts === undefined) {
      counts = { allowed: 0, refused: 0, dry_run_refused: 0, degraded: 0, lockouts: 0, evictions: 0 };
      this.#counts.set(name, counts);
    }
    return counts;
  }

  #healthOf({ events }: Store): Health {
    const known = this.#health.get(events);
    if (known !== undefined) return known;
    const health = { nodesDown: new Set<string>(), lastDegraded: false };
    this.#health.set(events, health);
    events.on('evicted', ({ name }) => this.#countsOf(name).evictions++);
    events.on('down', ({ node }) => health.nodesDown.add(node));
    events.on('up', ({ node }) => {
      health.nodesDown.delete(node);
      health.lastDegraded = false;
    });
    return health;
  }

  #liveStores(): Store[] {
    return [...this.#stores].flatMap((reference) => {
      const store = reference.deref();
      if (store === undefined) this.#stores.delete(reference);
      return store ?? [];
    });
  }
}

function isDegraded({ nodesDown, lastDegraded }: Health): boolean {
  return nodesDown.size > 0 || lastDegraded;
}
