import type { Setup } from '../contenders';
import type { Variant } from '../contenders/ours';
import type { Job } from '../probes';
import { OURS, type Figure, type Row, type Section } from '../row';
import { field, IN_MEMORY, LEVEL, MEMORY_PEERS, nameOf, NEVER_REACHED, variants, type Load } from './field';

const MILLION = { keys: 1_000_000, count: 1_000_000 };

function row(id: string, load: Partial<Load>, figures: Figure[], also: Variant[] = []): Row {
  const whole = { ...IN_MEMORY, ...load };
  const peers = MEMORY_PEERS.filter((peer) => figures.some((figure) => figure.against?.includes(peer)));
  const contenders = { ...field(whole, [OURS, ...peers]), ...variants(whole, also) };
  return { id: `memory/${id}`, contenders, figures, seconds: 7 };
}

const versusAll = (title: string): Figure => ({ title, metric: 'perSecond', against: MEMORY_PEERS });

/** The targets for 10,000 keys. */
const versusUsual = (title: string, of = OURS): Figure[] => [
  { title, metric: 'perSecond', of, against: ['express-rate-limit'], target: { times: 2 } },
  { title, metric: 'perSecond', of, against: ['rate-limiter-flexible'], target: { times: 4 } },
];

const weigh = (limiter: Setup['limiter']): [string, Job] => [
  limiter,
  { probe: 'footprint', limiter, limit: 100, keys: MILLION.keys },
];

function sketch(limit: number, ...figures: Figure[]): Row {
  const job: Job = { probe: 'footprint', limiter: OURS, variant: 'count-min', limit, keys: 10_000_000 };
  return {
    id: `memory/count-min-${limit}`,
    contenders: { [OURS]: job },
    figures,
    launches: 1,
    seconds: 0,
  };
}

const falseRefusals = (limit: number): Figure => ({
  title: `\`count-min\`, 10,000,000 keys, limit ${limit}: false refusals`,
  metric: 'percent',
});

export const memory: Section = {
  title: 'Decisions in memory',
  rows: [
    {
      ...row(
        '10k-keys',
        {},
        [
          ...versusUsual('10,000 keys'),
          versusAll('10,000 keys, against every peer'),
          {
            ...versusAll('10,000 keys, `fixed-window`'),
            of: nameOf('fixed-window'),
            against: ['hitlimit'],
            target: LEVEL,
          },
          ...versusUsual('10,000 keys, all nine algorithms in use', nameOf('crowded')),
          {
            ...versusAll('10,000 keys, with a needless `await`'),
            of: nameOf('awaited'),
            against: ['express-rate-limit'],
          },
        ],
        ['fixed-window', 'crowded', 'awaited'],
      ),
      seconds: 15,
    },
    row('10k-large-limit', { limit: 1_000_000 }, versusUsual('10,000 keys, limit 1,000,000')),
    row(
      '10k-zipf',
      { distribution: 'zipf', outcome: 'mixed' },
      versusUsual('10,000 keys, Zipf, most refused'),
    ),
    row(
      '10k-zipf-admitted',
      { distribution: 'zipf', limit: 1_000_000 },
      versusUsual('10,000 keys, Zipf, limit 1,000,000'),
    ),
    row(
      '10k-refused',
      { limit: 5, fill: 5, steady: true, outcome: 'refused' },
      versusUsual('10,000 keys, limit 5, refused'),
    ),
    row('10k-fresh-strings', { freshKeys: true }, [versusAll('10,000 keys, a new string for each decision')]),
    row('1-key', { keys: 1, limit: NEVER_REACHED }, [versusAll('1 key')]),
    row('1-key-refused', { keys: 1, fill: 100, steady: true, outcome: 'refused' }, [
      versusAll('1 key, refused'),
    ]),
    {
      ...row('1m-keys', { ...MILLION, distribution: 'in turn' }, [
        { ...versusAll('1,000,000 keys, one hit each'), target: LEVEL },
      ]),
      seconds: 24,
    },
    {
      ...row('1m-zipf', { ...MILLION, distribution: 'zipf', outcome: 'mixed' }, [
        versusAll('1,000,000 keys, Zipf'),
      ]),
      seconds: 15,
    },
    {
      id: 'memory/1m-bytes',
      contenders: Object.fromEntries(([OURS, ...MEMORY_PEERS] as const).map(weigh)),
      figures: [
        {
          title: '1,000,000 keys, bytes a key',
          metric: 'keyBytes',
          against: ['express-rate-limit'],
          target: { times: 0.5 },
        },
        {
          title: '1,000,000 keys, bytes a key, against every peer',
          metric: 'keyBytes',
          against: MEMORY_PEERS,
        },
      ],
      launches: 1,
      seconds: 0,
    },
    sketch(
      100,
      { ...falseRefusals(100), target: { value: 0.1 } },
      { title: '`count-min`, 10,000,000 keys: memory', metric: 'megabytes', target: { value: 32 } },
    ),
    sketch(3, falseRefusals(3)),
    sketch(1, falseRefusals(1)),
  ],
};
