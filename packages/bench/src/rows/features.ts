import { ALGORITHMS, FEATURES, type Variant } from '../contenders/ours';
import type { Figure, Section } from '../row';
import { field, IN_MEMORY, LEVEL, nameOf, ON_REDIS, REDIS_PEERS, variants, type Load } from './field';

const GROUPS = { algorithms: Object.keys(ALGORITHMS), features: Object.keys(FEATURES) } as Record<
  string,
  Variant[]
>;

const TITLES: Partial<Record<Variant, string>> = {
  concurrency: '`concurrency`, with its `release`',
  refund: '`consume`, then `refund`',
  settle: '`consume`, then `settle`',
  'limit function': '`limit` chosen by a function',
  'decision listener': 'A `decision` listener',
  'three limits': 'Three limits at once',
};

const figure = (variant: Variant, against: readonly string[]): Figure => ({
  title: TITLES[variant] ?? `\`${variant}\``,
  metric: 'perSecond',
  of: nameOf(variant),
  against,
});

export const featuresOnRedis: Section = {
  title: 'Each algorithm and feature on Redis, 64 in flight',
  rows: Object.entries(GROUPS).map(([group, all]) => {
    const names = all.filter((variant) => variant !== 'count-min');
    const load: Load = { ...ON_REDIS, count: 20_000 };
    return {
      id: `redis/${group}`,
      needs: 'redis',
      contenders: { ...variants(load, names), ...field(load, REDIS_PEERS) },
      figures: names.map((variant) => ({
        ...figure(variant, REDIS_PEERS),
        target: variant === 'concurrency' ? undefined : LEVEL,
      })),
      launches: 2,
      seconds: 22,
    };
  }),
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
      launches: 2,
      seconds: 10,
    })),
    {
      id: 'memory/three-limits',
      contenders: { ...variants(LOAD, ['three limits']), ...field(LOAD, [UNION]) },
      figures: [{ ...figure('three limits', [UNION]), target: { times: 3 } }],
      seconds: 6,
    },
  ],
};
