import type { Setup } from '../contenders';
import type { Variant } from '../contenders/ours';
import type { Job } from '../probes';
import type { Workload } from '../probes/decisions';
import { OURS } from '../sample';

export const REDIS_PEERS = ['express-rate-limit', '@fastify/rate-limit', 'rate-limiter-flexible'] as const;
export const MEMORY_PEERS = [...REDIS_PEERS, 'hitlimit'] as const;

export type Load = Omit<Workload, 'limiter'>;

export const LEVEL = { times: 1 };
/** On Redis with 64 in flight, for what is not the default algorithm on evenly used keys. */
export const VARIED = { times: 3, floor: 1.6 };
export const NEVER_REACHED = 1e9;

/** Fifteen hits a key, so that a round is not mostly first hits. */
export const ON_REDIS: Load = {
  keys: 10_000,
  count: 150_000,
  limit: 100,
  distribution: 'in turn',
  outcome: 'admitted',
  inFlight: 64,
};

/** Logs end half full. */
export const IN_MEMORY: Load = { ...ON_REDIS, count: 500_000, distribution: 'uniform', inFlight: 1 };

export const nameOf = (variant: Variant): string => `${OURS}, ${variant}`;

/** The same decisions for each of these limiters. */
export function field(load: Load, limiters: readonly Setup['limiter'][]): Record<string, Job> {
  return Object.fromEntries(limiters.map((limiter) => [limiter, { probe: 'decisions', ...load, limiter }]));
}

/** The same decisions for each of these ways of using Sluicegate. */
export function variants(load: Load, names: readonly Variant[]): Record<string, Job> {
  return Object.fromEntries(
    names.map((variant) => [nameOf(variant), { probe: 'decisions', ...load, limiter: OURS, variant }]),
  );
}
