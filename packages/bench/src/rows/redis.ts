import { OURS, type Figure, type Row, type Section, type Target } from '../row';
import { field, LEVEL, nameOf, NEVER_REACHED, ON_REDIS, REDIS_PEERS, variants, type Load } from './field';

const speed = (title: string, target?: Target): Figure => ({
  title,
  metric: 'perSecond',
  against: REDIS_PEERS,
  target,
});

function row(id: string, load: Partial<Load>, ...figures: Figure[]): Row {
  const contenders = field({ ...ON_REDIS, ...load }, [OURS, ...REDIS_PEERS]);
  return { id: `redis/${id}`, needs: 'redis', contenders, figures, seconds: 12 };
}

const busy = (inFlight: number): Row => ({
  ...row(`${inFlight}-in-flight`, { inFlight }, speed(`${inFlight} in flight`, { times: 4, floor: 3 }), {
    ...speed(`${inFlight} in flight, Redis CPU a decision`, { times: 0.5 }),
    metric: 'redisUs',
  }),
  seconds: 18,
});

// A peer's counter costs the same at any count, so the peers are spared the filling.
const NEARLY_FULL = { keys: 2500, count: 25_000, distribution: 'in turn' } as const;
const HAMMERING = { keys: 1, outcome: 'refused', fill: 100, steady: true } as const;
const HOT_KEY = { keys: 1, count: 4000, inFlight: 1, limit: NEVER_REACHED, steady: true };
const BLOCKING = 'rate-limiter-flexible, blocking in memory';
const UNION = 'rate-limiter-flexible, union';

const plus = (base: Row, more: Row['contenders']): Row => ({
  ...base,
  contenders: { ...base.contenders, ...more },
});

export const redis: Section = {
  title: 'Decisions on Redis',
  rows: [
    busy(64),
    busy(256),
    row('auto-pipelining', { autoPipelining: true }, speed('64 in flight, auto-pipelining clients', LEVEL)),
    row(
      'zipf',
      { distribution: 'zipf', limit: 100_000 },
      speed('64 in flight, Zipf, limit 100,000', { times: 4, floor: 3 }),
    ),
    {
      ...plus(
        row('full-logs', { ...NEARLY_FULL, fill: 1 }, speed('Logs 90% to 100% full', { times: 2 }), {
          ...speed('Full logs, bytes a key', { value: 512 }),
          metric: 'keyBytes',
        }),
        field({ ...ON_REDIS, ...NEARLY_FULL, fill: 90 }, [OURS]),
      ),
      seconds: 18,
    },
    row('1-in-flight', { inFlight: 1, count: 4000 }, speed('1 in flight', { times: 1, floor: 0.9 })),
    plus(
      row('hammering', HAMMERING, speed('One refused client', { times: 20 }), {
        ...speed('One refused client, against a peer set to block in memory', LEVEL),
        against: [BLOCKING],
      }),
      field({ ...ON_REDIS, ...HAMMERING }, [BLOCKING]),
    ),
    {
      ...row(
        'three-limits',
        {},
        { ...speed('Three limits at once', { times: 3 }), of: nameOf('three limits'), against: [UNION] },
      ),
      contenders: {
        ...variants({ ...ON_REDIS, count: 20_000 }, ['three limits']),
        ...field({ ...ON_REDIS, count: 20_000 }, [UNION]),
      },
    },
    {
      ...row('cluster', { count: 20_000 }, speed('Cluster of three, 64 in flight', LEVEL)),
      needs: 'cluster',
      seconds: 21,
    },
    {
      ...row(
        'hybrid',
        HOT_KEY,
        { ...speed('`hybridStore`, one hot key, 1 in flight', { times: 10 }), of: nameOf('hybrid') },
        {
          title: '`hybridStore`, decisions a Redis call',
          metric: 'perCall',
          of: nameOf('hybrid'),
          target: { value: 20 },
        },
      ),
      // It gets more decisions, so that a round lasts long enough to include its trips to Redis.
      contenders: {
        ...variants({ ...ON_REDIS, ...HOT_KEY, count: 200_000 }, ['hybrid']),
        ...field({ ...ON_REDIS, ...HOT_KEY }, REDIS_PEERS),
      },
    },
  ],
};
