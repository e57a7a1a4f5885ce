import { ALGORITHMS, FEATURES, type Variant } from '../contenders/ours';
import type { Figure, Row, Section, Target } from '../row';
import { startRedis } from '../servers';
import { field, IN_MEMORY, LEVEL, nameOf, ON_REDIS, REDIS_PEERS, variants, VARIED, type Load } from './field';

const GROUPS = {
  algorithms: Object.keys(ALGORITHMS) as Variant[],
  features: Object.keys(FEATURES) as Variant[],
};

const TITLES: Partial<Record<Variant, string>> = {
  concurrency: '`concurrency`, with its `release`',
  refund: '`consume`, then `refund`',
  settle: '`consume`, then `settle`',
  'limit function': '`limit` chosen by a function',
  plans: 'Three plans, chosen by a `limit` function',
  'decision listener': 'A `decision` listener',
  metrics: 'Prometheus metrics switched on',
  'three limits': 'Three limits at once',
};

const figure = (variant: Variant, against: readonly string[]): Figure => ({
  title: TITLES[variant] ?? `\`${variant}\``,
  metric: 'perSecond',
  of: nameOf(variant),
  against,
});

const POLICIES: Variant[] = ['lockout', 'plans', 'calendar'];

function onRedis(id: string, names: Variant[], count: number, target: Target, seconds: number): Row {
  const load: Load = { ...ON_REDIS, count };
  return {
    id: `redis/${id}`,
    servers: startRedis,
    contenders: { ...variants(load, names), ...field(load, REDIS_PEERS) },
    figures: names.map((variant) => ({
      ...figure(variant, REDIS_PEERS),
      target: variant === 'concurrency' ? undefined : target,
    })),
    seconds,
  };
}

const TURNS: Load = { ...ON_REDIS, keys: 1, count: 1000, limit: 8, steady: true };

const except = (names: Variant[], others: Variant[]) => names.filter((name) => !others.includes(name));

export const featuresOnRedis: Section = {
  title: 'Each algorithm and feature on Redis, 64 in flight',
  rows: [
    onRedis('algorithms', except(GROUPS.algorithms, ['sliding-window', 'count-min']), 100_000, VARIED, 20),
    onRedis('policies', POLICIES, 100_000, VARIED, 12),
    onRedis('features', except(GROUPS.features, POLICIES), 50_000, LEVEL, 18),
    {
      id: 'redis/turns',
      servers: startRedis,
      contenders: { ...variants(TURNS, ['one at a time']), ...field(TURNS, ['bottleneck']) },
      figures: [
        {
          ...figure('one at a time', ['bottleneck']),
          title: '`wrap`: 64 callers take turns at 8 slots',
          target: { times: 2 },
        },
      ],
      seconds: 4,
    },
  ],
};

const UNION = 'rate-limiter-flexible, union';
const LOAD: Load = { ...IN_MEMORY, count: 200_000 };

export const featuresInMemory: Section = {
  title: 'Each algorithm and feature in memory, 10,000 keys',
  rows: [
    ...Object.entries(GROUPS).map(([group, names]) => ({
      id: `memory/${group}`,
      contenders: { ...variants(LOAD, names), ...field(LOAD, ['express-rate-limit']) },
      figures: names.map((variant) => figure(variant, ['express-rate-limit'])),
      seconds: 8,
    })),
    {
      id: 'memory/three-limits',
      contenders: { ...variants(LOAD, ['three limits']), ...field(LOAD, [UNION]) },
      figures: [{ ...figure('three limits', [UNION]), target: { times: 3 } }],
      seconds: 3,
    },
  ],
};
