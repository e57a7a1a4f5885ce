import { startFleetRedis, whyNoFleet } from '../fleet-redis';
import type { Job } from '../probes';
import { type Figure, type Row, type Section, type Target } from '../row';
import { OURS } from '../sample';
import { startCluster, startRedis } from '../servers';
import {
  field,
  LEVEL,
  nameOf,
  NEVER_REACHED,
  ON_REDIS,
  REDIS_PEERS,
  variants,
  VARIED,
  type Load,
} from './field';

const BLOCKING = 'rate-limiter-flexible, blocking in memory';
const UNION = 'rate-limiter-flexible, union';
const LARGE_LIMIT = `${OURS}, limit 100,000`;
const FLEET_PEERS = ['express-rate-limit', '@fastify/rate-limit'] as const;
const BATCHED = { times: 4, floor: 2.5 };

const NEARLY_FULL: Load = { ...ON_REDIS, keys: 5000, count: 50_000, fill: 90 };
const HAMMERING: Load = { ...ON_REDIS, keys: 1, count: 40_000, outcome: 'refused', fill: 100, steady: true };
const HOT_KEY: Load = { ...ON_REDIS, keys: 1, count: 4000, inFlight: 1, limit: NEVER_REACHED, steady: true };
const SHORTER: Load = { ...ON_REDIS, count: 50_000 };

const everyone = (load: Partial<Load>) => field({ ...ON_REDIS, ...load }, [OURS, ...REDIS_PEERS]);

function figure(title: string, target: Target | undefined, more?: Partial<Figure>): Figure {
  return { title, metric: 'perSecond', against: REDIS_PEERS, target, ...more };
}

/** A small limit and a large one, whose log merges entries. A peer's counter costs the same under both. */
function inFlight(count: number, load: Partial<Load>, target: Target, seconds: number): Row {
  const whole = { ...ON_REDIS, ...load, inFlight: count };
  const title = `${count} in flight`;
  return {
    id: `redis/${count}-in-flight`,
    contenders: {
      ...everyone(whole),
      [LARGE_LIMIT]: { probe: 'decisions', ...whole, limiter: OURS, limit: 100_000 },
    },
    figures: [
      figure(title, target, { headline: count <= 64 ? `Redis, ${title}` : undefined }),
      figure(`${title}, limit 100,000`, target, { of: LARGE_LIMIT }),
      figure(`${title}, Redis CPU a decision`, undefined, { metric: 'redisUs' }),
    ],
    seconds,
  };
}

const FLEET = { probe: 'fleet', processes: 16, limit: 100 } as const;

const rows: Row[] = [
  {
    id: 'redis/fleet',
    servers: startFleetRedis,
    whyNot: whyNoFleet,
    contenders: {
      [OURS]: { ...FLEET, limiter: OURS, variant: 'may degrade' },
      ...Object.fromEntries(FLEET_PEERS.map((limiter): [string, Job] => [limiter, { ...FLEET, limiter }])),
    },
    figures: [
      figure(
        '16 quiet processes, on a Redis with a tenth of a core',
        { times: 3, floor: 1.5 },
        { against: FLEET_PEERS, headline: 'Redis with a tenth of a core, shared by 16 quiet processes' },
      ),
    ],
    seconds: 36,
    oneRound: true,
  },
  { ...inFlight(1, { keys: 1500, count: 6000 }, { times: 1, floor: 0.8 }, 14), runs: 'quick' },
  { ...inFlight(8, { count: 50_000 }, { times: 1.5, floor: 1.05 }, 16), runs: 'quick' },
  { ...inFlight(64, {}, BATCHED, 22), runs: 'quick' },
  inFlight(256, {}, BATCHED, 16),
  {
    id: 'redis/auto-pipelining',
    contenders: everyone({ ...SHORTER, autoPipelining: true }),
    figures: [figure('64 in flight, auto-pipelining clients', LEVEL)],
    seconds: 5,
  },
  {
    id: 'redis/zipf',
    contenders: everyone({ distribution: 'zipf', limit: 100_000, count: 100_000 }),
    figures: [figure('64 in flight, Zipf, limit 100,000', VARIED)],
    seconds: 10,
  },
  {
    id: 'redis/full-logs',
    // A peer's counter costs the same at any count, so the peers are spared the filling.
    contenders: { ...field(NEARLY_FULL, [OURS]), ...field({ ...NEARLY_FULL, fill: 1 }, REDIS_PEERS) },
    figures: [
      figure('Logs 90% to 100% full', { times: 3.5, floor: 2.3 }),
      figure('Full logs, bytes a key', { value: 640 }, { metric: 'keyBytes' }),
    ],
    seconds: 12,
  },
  {
    id: 'redis/hammering',
    contenders: field(HAMMERING, [OURS, ...REDIS_PEERS, BLOCKING]),
    figures: [
      figure('One refused client', { times: 20 }, { headline: 'Redis, one refused client hammering' }),
      figure('One refused client, against a peer set to block in memory', LEVEL, { against: [BLOCKING] }),
    ],
    seconds: 4,
    runs: 'quick',
  },
  {
    id: 'redis/three-limits',
    contenders: { ...variants(SHORTER, ['three limits']), ...field(SHORTER, [UNION]) },
    figures: [figure('Three limits at once', BATCHED, { of: nameOf('three limits'), against: [UNION] })],
    seconds: 8,
  },
  {
    id: 'redis/cluster',
    servers: startCluster,
    contenders: everyone(SHORTER),
    figures: [figure('Cluster of three, 64 in flight', LEVEL)],
    seconds: 7,
  },
  {
    id: 'redis/hybrid',
    // It gets more decisions, so that a round lasts long enough to include its trips to Redis.
    contenders: { ...variants({ ...HOT_KEY, count: 200_000 }, ['hybrid']), ...field(HOT_KEY, REDIS_PEERS) },
    figures: [
      figure('`hybridStore`, one hot key, 1 in flight', { times: 10 }),
      figure('`hybridStore`, decisions a Redis call', { value: 20 }, { metric: 'perCall', against: [] }),
    ].map((each) => ({ ...each, of: nameOf('hybrid') })),
    seconds: 3,
  },
];

export const redis: Section = {
  title: 'Decisions on Redis',
  rows: rows.map((row) => ({ servers: startRedis, ...row })),
};
