import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createLimiter, memoryStore } from 'sluicegate';
import type { AlgorithmName, Decision, Limiter, LimiterOptions, Store } from 'sluicegate';
import { address } from '../keys';
import { ROOT } from '../paths';
import type { Client } from '../redis';
import type { Contender } from './contender';
import { WINDOW_MS } from './window';

type Decide = (key: string) => Decision | Promise<Decision>;

interface Recipe {
  options?(limit: number): LimiterOptions;
  /** Loads what to pass as `observe`. */
  observer?(): Promise<LimiterOptions['observe']>;
  store?(client: Client | undefined): Promise<Store>;
  /** Default: `consume`. */
  call?(limiter: Limiter): Decide;
  /** The call is awaited even in memory. */
  async?: true;
}

const algorithm = (name: AlgorithmName): Recipe => ({ options: () => ({ algorithm: name }) });
const slots = () => ({ algorithm: 'concurrency', window: undefined }) as const;

/** A `consume`, and then `finish`, which together count as one decision. */
const followedBy =
  (finish: (limiter: Limiter, decision: Decision) => unknown) =>
  (limiter: Limiter): Decide => {
    if (limiter.store.remote) {
      return async (key) => {
        const decision = await limiter.consume(key);
        await finish(limiter, decision);
        return decision;
      };
    }
    return (key) => {
      const decision = limiter.consume(key) as Decision;
      finish(limiter, decision);
      return decision;
    };
  };

export const ALGORITHMS = {
  'sliding-window': {},
  'sliding-log': algorithm('sliding-log'),
  'sliding-counter': algorithm('sliding-counter'),
  'fixed-window': algorithm('fixed-window'),
  'token-bucket': algorithm('token-bucket'),
  gcra: algorithm('gcra'),
  'leaky-bucket': algorithm('leaky-bucket'),
  concurrency: { options: slots, call: followedBy((limiter, decision) => limiter.release(decision)) },
  'count-min': algorithm('count-min'),
} satisfies Record<AlgorithmName, Recipe>;

export const FEATURES = {
  align: { options: () => ({ algorithm: 'fixed-window', align: true }) },
  calendar: {
    options: () => ({
      algorithm: 'fixed-window',
      window: undefined,
      calendar: 'month',
      timeZone: 'Europe/Paris',
    }),
  },
  cost: { options: (limit) => ({ limit: limit * 3 }), call: (limiter) => (key) => limiter.consume(key, 3) },
  'limit function': { options: (limit) => ({ limit: () => limit }) },
  // Three plans, each with ten times the last one's allowance.
  plans: {
    options: (limit) => ({ limit: (key: string) => limit * 10 ** (key.charCodeAt(key.length - 1) % 3) }),
  },
  lockout: { options: () => ({ lockout: '30m' }) },
  dryRun: { options: () => ({ dryRun: true }) },
  'decision listener': {
    options: () => ({ observe: (limiter) => void limiter.on('decision', () => undefined) }),
  },
  metrics: { observer: async () => (await import('sluicegate/prometheus')).prometheusMetrics() },
  peek: { call: (limiter) => (key) => limiter.peek(key) },
  refund: { call: followedBy((limiter, decision) => limiter.refund(decision)) },
  settle: {
    options: (limit) => ({ limit: limit * 3 }),
    call: followedBy((limiter, decision) => limiter.settle(decision, 3)),
  },
  wait: { async: true, call: (limiter) => (key) => limiter.wait(key) },
  wrap: { async: true, call: wrapped },
} satisfies Record<string, Recipe>;

const RECIPES = {
  ...ALGORITHMS,
  ...FEATURES,
  awaited: { async: true },
  crowded: { call: (limiter) => (runEveryAlgorithm(), (key) => limiter.consume(key)) },
  'three limits': {
    options: (limit) => ({
      limit: undefined,
      window: undefined,
      limits: [1, 2, 3].map((n) => ({ limit: limit * n, window: WINDOW_MS * n })),
    }),
  },
  hybrid: { store: async (client) => (await import('sluicegate')).hybridStore(await sharedStore(client!)) },
  // Limiters in one process share counters, as those of a fleet do, only if they have a name.
  'may degrade': { store: degradableStore, options: () => ({ name: 'api' }) },
  // Each decision comes a second after the last, so it adds one entry to a full log and expires another.
  'full log': {
    options: (limit) => ({ algorithm: 'sliding-log', window: limit * 1000 }),
    store: steppedStore,
    call: (limiter) => (key) => ((steppedMs += 1000), limiter.consume(key)),
  },
  capped: {
    options: () => ({ observe: (limiter) => void limiter.on('evicted', () => undefined) }),
    store: async () => memoryStore({ maxKeys: 100_000 }),
  },
  'one at a time': { options: slots, async: true, call: wrapped },
} satisfies Record<string, Recipe>;

export type Variant = keyof typeof RECIPES;

export async function ours(
  variant: Variant = 'sliding-window',
  limit: number,
  client: Client | undefined,
): Promise<Contender<Decision>> {
  const recipe: Recipe = RECIPES[variant];
  const store = await (recipe.store?.(client) ?? (client && sharedStore(client)));
  const observe = await recipe.observer?.();
  const limiter = createLimiter({ limit, window: WINDOW_MS, store, observe, ...recipe.options?.(limit) });
  return {
    sync: !client && !recipe.async,
    decide: recipe.call?.(limiter) ?? ((key) => limiter.consume(key)),
    admits(decision) {
      if (decision.degraded) throw new Error('A decision was degraded');
      return decision.allowed;
    },
    isDegraded: (decision) => decision.degraded,
  };
}

/** A Redis store with default options. An outage ends the process: its figures would be the fallback's. */
export async function sharedStore(client: Client): Promise<Store<true>> {
  const store = (await import('sluicegate/redis')).redisStore({ client });
  store.events.on('down', ({ error }) => {
    console.error(`Decisions were degraded: ${error.message}`);
    process.exit(1);
  });
  return store;
}

/** For rows that count degraded decisions. Its listener stands in for the warning of an outage. */
async function degradableStore(client: Client | undefined): Promise<Store> {
  const store = (await import('sluicegate/redis')).redisStore({ client: client! });
  store.events.on('down', () => undefined);
  return store;
}

let steppedMs = Date.now();

async function steppedStore(client: Client | undefined): Promise<Store> {
  const clock = () => steppedMs;
  if (!client) return memoryStore({ clock });
  // Only the tests' way in can replace the server's clock, and a log of 100,000 takes 100 s to fill on it.
  const { redisStoreWith } = createRequire(__filename)(join(ROOT, 'packages/redis/dist/store.js'));
  return redisStoreWith({ client }, { clock });
}

/** A wrapped function rejects if refused, and sees no decision, so an admitting one stands in. */
function wrapped(limiter: Limiter): Decide {
  const admitted = { allowed: true, degraded: false } as Decision;
  return limiter.wrap(async (_key: string) => admitted, { key: (key) => key });
}

/** Shows the compiler every rule at the call sites that they share, as a process with many limits does. */
function runEveryAlgorithm(): void {
  for (const recipe of Object.values<Recipe>(ALGORITHMS)) {
    const limiter = createLimiter({ limit: 20, window: WINDOW_MS, ...recipe.options?.(20) });
    for (let i = 0; i < 5000; i++) void limiter.consume(address(i % 200));
  }
}
