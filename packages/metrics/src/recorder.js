"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Recorder = exports.STORE_DURATION = void 0;
exports.STORE_DURATION = {
    name: 'sluicegate.store.duration',
    help: 'Time that the store took to decide',
    buckets: [0.0001, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1],
};
const OUTCOMES = ['allowed', 'refused', 'dry_run_refused'];
const LOCAL = { store: 'local' };
const SHARED = { store: 'shared' };
/** Listens to limiters and keeps the figures that both metrics libraries report. */
class Recorder {
    recordDuration;
    #counts = new Map();
    #limiters = new WeakSet();
    /** By emitter, which a wrapping store shares with the one inside it. */
    #health = new WeakMap();
    /** Held weakly, so that being measured keeps no dropped limiter's keys alive. */
    #stores = new Set();
    readings = [
        {
            name: 'sluicegate.decisions',
            kind: 'counter',
            help: 'Requests, under each limit that admitted or refused them',
            labels: ['limit', 'outcome'],
            read: () => [...this.#counts].flatMap(([limit, counts]) => OUTCOMES.map((outcome) => [counts[outcome], { limit, outcome }])),
        },
        this.#byLimit('degraded', 'sluicegate.degraded_decisions', 'Decisions made without the shared store'),
        this.#byLimit('lockouts', 'sluicegate.lockouts', 'Lock-outs started'),
        this.#byLimit('evictions', 'sluicegate.evictions', 'Keys with no allowance left that a full store forgot'),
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
    constructor(recordDuration) {
        this.recordDuration = recordDuration;
    }
    observe = (limiter) => {
        if (this.#limiters.has(limiter))
            return;
        this.#limiters.add(limiter);
        // A series that starts at 0 lets a rate see its first event.
        for (const { name } of limiter.limits)
            this.#countsOf(name);
        const known = this.#liveStores();
        for (let store = limiter.store; store; store = store.inner) {
            if (!known.includes(store))
                this.#stores.add(new WeakRef(store));
        }
        const health = this.#healthOf(limiter.store);
        const labels = limiter.store.remote ? SHARED : LOCAL;
        limiter.on('decision', (event) => this.#record(event, health, labels));
        limiter.on('lockout', ({ name }) => this.#countsOf(name).lockouts++);
    };
    #record({ decision, durationMs }, health, labels) {
        const refused = decision.reason !== undefined;
        const outcome = !refused ? 'allowed' : decision.dryRun ? 'dry_run_refused' : 'refused';
        for (const part of decision.limits) {
            // A limit that had room while another refused was not charged, and decided nothing.
            if (refused && part.reason === undefined)
                continue;
            const counts = this.#countsOf(part.name);
            counts[outcome]++;
            if (part.degraded)
                counts.degraded++;
        }
        // Whoever is turned away from a queue never reaches the store.
        if (durationMs === 0)
            return;
        health.lastDegraded = decision.degraded;
        this.recordDuration(durationMs / 1000, labels);
    }
    #byLimit(field, name, help) {
        const read = () => [...this.#counts].map(([limit, counts]) => [counts[field], { limit }]);
        return { name, kind: 'counter', help, labels: ['limit'], read };
    }
    #countsOf(name) {
        let counts = this.#counts.get(name);
        if (counts === undefined) {
            counts = { allowed: 0, refused: 0, dry_run_refused: 0, degraded: 0, lockouts: 0, evictions: 0 };
            this.#counts.set(name, counts);
        }
        return counts;
    }
    #healthOf({ events }) {
        const known = this.#health.get(events);
        if (known !== undefined)
            return known;
        const health = { nodesDown: new Set(), lastDegraded: false };
        this.#health.set(events, health);
        events.on('evicted', ({ name }) => this.#countsOf(name).evictions++);
        events.on('down', ({ node }) => health.nodesDown.add(node));
        events.on('up', ({ node }) => {
            health.nodesDown.delete(node);
            health.lastDegraded = false;
        });
        return health;
    }
    #liveStores() {
        return [...this.#stores].flatMap((reference) => {
            const store = reference.deref();
            if (store === undefined)
                this.#stores.delete(reference);
            return store ?? [];
        });
    }
}
exports.Recorder = Recorder;
function isDegraded({ nodesDown, lastDegraded }) {
    return nodesDown.size > 0 || lastDegraded;
}
