import { OURS, type Figure, type Row, type Section, type Target } from '../row';
import { field, LEVEL, nameOf, NEVER_REACHED, ON_REDIS, REDIS_PEERS, variants, type Load } from './field';

const BLOCKING = 'rate-limiter-flexible, blocking in memory';
const UNION = 'rate-limiter-flexible, union';
const HEADLINE = { times: 4, floor: 3 };

const NEARLY_FULL: Load = { ...ON_REDIS, keys: 2500, count: 25_000, distribution: 'in turn', fill: 90 };
const HAMMERING: Load = { ...ON_REDIS, keys: 1, outcome: 'refused', fill: 100, steady: true };
const HOT_KEY: Load = { ...ON_REDIS, keys: 1, count: 4000, inFlight: 1, limit: NEVER_REACHED, steady: true };
const SHORTER: Load = { ...ON_REDIS, count: 20_000 };

const everyone = (load: Partial<Load>) => field({ ...ON_REDIS, ...load }, [OURS, ...REDIS_PEERS]);

function figure(title: string, target: Target, more?: Partial<Figure>): Figure {
  return { title, metric: 'perSecond', against: REDIS_PEERS, target, ...more };
}

const rows: (Pick<Row, 'id' | 'contenders' | 'figures'> & Partial<Row>)[] = [
  ...[64, 256].map((inFlight) => ({
    id: `redis/${inFlight}-in-flight`,
    contenders: everyone({ inFlight }),
    figures: [
      figure(`${inFlight} in flight`, HEADLINE),
      figure(`${inFlight} in flight, Redis CPU a decision`, { times: 0.5 }, { metric: 'redisUs' }),
    ],
    seconds: 18,
  })),
  {
    id: 'redis/auto-pipelining',
    contenders: everyone({ autoPipelining: true }),
    figures: [figure('64 in flight, auto-pipelining clients', LEVEL)],
  },
  {
    id: 'redis/zipf',
    contenders: everyone({ distribution: 'zipf', limit: 100_000 }),
    figures: [figure('64 in flight, Zipf, limit 100,000', HEADLINE)],
  },
  {
    id: 'redis/full-logs',
    // A peer's counter costs the same at any count, so the peers are spared the filling.
    contenders: { ...field(NEARLY_FULL, [OURS]), ...field({ ...NEARLY_FULL, fill: 1 }, REDIS_PEERS) },
    figures: [
      figure('Logs 90% to 100% full', { times: 2 }),
      figure('Full logs, bytes a key', { value: 512 }, { metric: 'keyBytes' }),
    ],
    seconds: 18,
  },
  {
    id: 'redis/1-in-flight',
    contenders: everyone({ inFlight: 1, count: 4000 }),
    figures: [figure('1 in flight', { times: 1, floor: 0.9 })],
  },
  {
    id: 'redis/hammering',
    contenders: field(HAMMERING, [OURS, ...REDIS_PEERS, BLOCKING]),
    figures: [
      figure('One refused client', { times: 20 }),
      figure('One refused client, against a peer set to block in memory', LEVEL, { against: [BLOCKING] }),
    ],
  },
  {
    id: 'redis/three-limits',
    contenders: { ...variants(SHORTER, ['three limits']), ...field(SHORTER, [UNION]) },
    figures: [figure('Three limits at once', { times: 3 }, { of: nameOf('three limits'), against: [UNION] })],
  },
  {
    id: 'redis/cluster',
    needs: 'cluster',
    contenders: everyone(SHORTER),
    figures: [figure('Cluster of three, 64 in flight', LEVEL)],
    seconds: 21,
  },
  {
    id: 'redis/hybrid',
    // It gets more decisions, so that a round lasts long enough to include its trips to Redis.
    contenders: { ...variants({ ...HOT_KEY, count: 200_000 }, ['hybrid']), ...field(HOT_KEY, REDIS_PEERS) },
    figures: [
      figure('`hybridStore`, one hot key, 1 in flight', { times: 10 }),
      figure('`hybridStore`, decisions a Redis call', { value: 20 }, { metric: 'perCall', against: [] }),
    ].map((each) => ({ ...each, of: nameOf('hybrid') })),
  },
];

export const redis: Section = {
  title: 'Decisions on Redis',
  rows: rows.map((row) => ({ needs: 'redis', seconds: 12, ...row })),
};
