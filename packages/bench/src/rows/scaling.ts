import type { Job } from '../probes';
import { type Row, type Section } from '../row';
import { OURS, type Metric } from '../sample';
import { startRedis } from '../servers';
import { IN_MEMORY, NEVER_REACHED, type Load } from './field';

const decisions = (load: Partial<Load>): Job => ({
  probe: 'decisions',
  limiter: OURS,
  ...IN_MEMORY,
  ...load,
});

interface Growth {
  /** With `#` where the size goes. */
  title: string;
  sizes: [small: number, large: number];
  job(size: number): Job;
  metric?: Metric;
  /** How many times the small size's figure the large one's may be. Linear growth would be 10 or more. */
  times: number;
}

function row(id: string, { title, sizes, job, metric = 'timeNs', times }: Growth, more?: Partial<Row>): Row {
  const [small, large] = sizes.map((size) => size.toLocaleString('en-US')) as [string, string];
  const before = `${OURS} at ${small}`;
  return {
    id: `scaling/${id}`,
    contenders: { [OURS]: job(sizes[1]), [before]: job(sizes[0]) },
    figures: [{ title: title.replace('#', large), metric, against: [before], target: { times } }],
    seconds: 2,
    ...more,
  };
}

const keys = (sizes: Growth['sizes']): Growth => ({
  title: 'Time a decision, # keys',
  sizes,
  job: (size) => decisions({ keys: size, limit: NEVER_REACHED, fill: 1, steady: true }),
  times: 3,
});

const fullLog = (where: string, count: number): Growth => ({
  title: `Time a decision, full \`sliding-log\` of #, ${where}`,
  sizes: [100, 100_000],
  job: (limit) => decisions({ variant: 'full log', keys: 1, limit, fill: limit, steady: true, count }),
  times: 2,
});

export const scaling: Section = {
  title: 'Scaling and start-up',
  rows: [
    row('100k-keys', keys([10_000, 100_000])),
    row('1m-keys', keys([100_000, 1_000_000]), { seconds: 5 }),
    row(
      'bytes',
      {
        title: 'Bytes a key, # keys',
        sizes: [100_000, 1_000_000],
        job: (size) => ({ probe: 'footprint', limiter: OURS, limit: 100, keys: size }),
        metric: 'keyBytes',
        times: 1.5,
      },
      { seconds: 3, oneRound: true },
    ),
    row(
      'at-cap',
      {
        title: 'Time a new key, # keys into a store for 100,000',
        sizes: [100_000, 1_000_000],
        job: (size) => decisions({ variant: 'capped', keys: size, count: size, distribution: 'in turn' }),
        times: 3,
      },
      { seconds: 4 },
    ),
    row('limit', {
      title: 'Time a decision, limit #',
      sizes: [100, 1000],
      job: (limit) => decisions({ limit, keys: 1000, count: 1000 * limit, distribution: 'in turn' }),
      times: 2,
    }),
    row('sliding-log-memory', fullLog('in memory', 500_000)),
    row('sliding-log-redis', fullLog('on Redis, 1 in flight', 3000), {
      servers: startRedis,
      seconds: 12,
      runs: 'named',
    }),
    row('waiters', {
      title: 'Time a call, # waiting for one slot',
      sizes: [1000, 10_000],
      job: (inFlight) => decisions({ variant: 'one at a time', keys: 1, limit: 1, count: 30_000, inFlight }),
      times: 2,
    }),
    {
      id: 'scaling/sweep',
      contenders: { [OURS]: { probe: 'sweep', keys: 1_000_000 } },
      figures: [
        { title: 'Longest pause while 1,000,000 keys are swept', metric: 'timeMs', target: { value: 10 } },
      ],
      launches: 3,
      seconds: 6,
      oneRound: true,
    },
    {
      id: 'scaling/load-time',
      contenders: {
        [OURS]: { probe: 'loadTime', module: 'sluicegate/express' },
        'express-rate-limit': { probe: 'loadTime', module: 'express-rate-limit' },
      },
      figures: [
        {
          title: 'Loading `sluicegate/express`',
          metric: 'timeMs',
          against: ['express-rate-limit'],
          target: { times: 1 },
        },
      ],
      seconds: 2,
      runs: 'quick',
    },
  ],
};
