import type { Setup } from '../contenders';
import type { Variant } from '../contenders/ours';
import type { Job } from '../probes';
import { type Figure, type Row, type Section, type Target } from '../row';
import { OURS } from '../sample';
import { field, IN_MEMORY, LEVEL, MEMORY_PEERS, nameOf, NEVER_REACHED, variants, type Load } from './field';

const SIXTY_THOUSAND = { keys: 60_000, count: 1_200_000 };
const ZIPF = { distribution: 'zipf', outcome: 'mixed' } as const;
const MILLION = { keys: 1_000_000, count: 1_000_000 };

function row(id: string, load: Partial<Load>, figures: Figure[], also: Variant[] = []): Row {
  const whole = { ...IN_MEMORY, ...load };
  const peers = MEMORY_PEERS.filter((peer) => figures.some((figure) => figure.against?.includes(peer)));
  const contenders = { ...field(whole, [OURS, ...peers]), ...variants(whole, also) };
  return { id: `memory/${id}`, contenders, figures, seconds: 3 };
}

const versusAll = (title: string): Figure => ({ title, metric: 'perSecond', against: MEMORY_PEERS });

const FEW_KEYS = { times: 2, floor: 1.4 };
const MANY_KEYS = { times: 2, floor: 1.2 };

const versusUsual = (title: string, target: Target = { times: 2 }, more?: Partial<Figure>): Figure => ({
  title,
  metric: 'perSecond',
  against: ['express-rate-limit'],
  target,
  ...more,
});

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
    seconds: 10,
    oneRound: true,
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
          versusUsual('10,000 keys', FEW_KEYS, { headline: 'Memory, 10,000 keys, limit 100' }),
          { ...versusAll('10,000 keys, against every peer'), headline: 'The same, beside the fastest peer' },
          {
            ...versusAll('10,000 keys, `fixed-window`'),
            of: nameOf('fixed-window'),
            against: ['hitlimit'],
            target: LEVEL,
          },
          versusUsual('10,000 keys, all nine algorithms in use', { times: 2 }, { of: nameOf('crowded') }),
          {
            ...versusAll('10,000 keys, with a needless `await`'),
            of: nameOf('awaited'),
            against: ['express-rate-limit'],
          },
        ],
        ['fixed-window', 'crowded', 'awaited'],
      ),
      launches: 2,
      seconds: 12,
      runs: 'quick',
    },
    row('10k-large-limit', { limit: 1_000_000 }, [versusUsual('10,000 keys, limit 1,000,000')]),
    {
      ...row('10k-zipf', ZIPF, [versusUsual('10,000 keys, Zipf, most refused', FEW_KEYS)]),
      launches: 2,
      seconds: 5,
    },
    row('10k-zipf-admitted', { distribution: 'zipf', limit: 1_000_000 }, [
      versusUsual('10,000 keys, Zipf, limit 1,000,000'),
    ]),
    row('10k-refused', { limit: 5, fill: 5, steady: true, outcome: 'refused' }, [
      versusUsual('10,000 keys, limit 5, refused'),
    ]),
    {
      ...row('10k-fresh-strings', { freshKeys: true }, [
        versusUsual('10,000 keys, a new string for each decision', FEW_KEYS),
        versusAll('10,000 keys, a new string each, against every peer'),
      ]),
      seconds: 6,
    },
    row('1-key', { keys: 1, limit: NEVER_REACHED }, [versusAll('1 key')]),
    row('1-key-refused', { keys: 1, fill: 100, steady: true, outcome: 'refused' }, [
      versusAll('1 key, refused'),
    ]),
    { ...row('60k-keys', SIXTY_THOUSAND, [versusUsual('60,000 keys', MANY_KEYS)]), seconds: 7 },
    {
      ...row('60k-zipf', { ...SIXTY_THOUSAND, ...ZIPF }, [versusUsual('60,000 keys, Zipf', MANY_KEYS)]),
      seconds: 5,
    },
    {
      ...row('1m-keys', { ...MILLION, distribution: 'in turn' }, [
        versusUsual('1,000,000 keys, one hit each', MANY_KEYS),
        versusAll('1,000,000 keys, one hit each, against every peer'),
      ]),
      seconds: 12,
    },
    {
      ...row('1m-zipf', { ...MILLION, ...ZIPF }, [
        versusUsual('1,000,000 keys, Zipf', MANY_KEYS),
        versusAll('1,000,000 keys, Zipf, against every peer'),
      ]),
      seconds: 9,
    },
    {
      id: 'memory/1m-bytes',
      contenders: Object.fromEntries(([OURS, ...MEMORY_PEERS] as const).map(weigh)),
      figures: [
        {
          title: '1,000,000 keys, bytes a key',
          metric: 'keyBytes',
          against: ['express-rate-limit'],
          headline: 'Memory, bytes a key at a million keys',
          // 97, to the nearest byte.
          target: { value: 97.5 },
        },
        {
          title: '1,000,000 keys, bytes a key, against every peer',
          metric: 'keyBytes',
          against: MEMORY_PEERS,
        },
      ],
      seconds: 8,
      oneRound: true,
    },
    {
      id: 'memory/full-log-bytes',
      contenders: { [OURS]: { probe: 'footprint', limiter: OURS, limit: 100, keys: 50_000, hits: 100 } },
      figures: [
        { title: 'Full logs of 100, bytes a key', metric: 'keyBytes', target: { value: 512, floor: 640 } },
      ],
      seconds: 5,
      oneRound: true,
    },
    sketch(
      100,
      { ...falseRefusals(100), target: { value: 0.1 } },
      { title: '`count-min`, 10,000,000 keys: memory', metric: 'megabytes', target: { value: 32 } },
    ),
    { ...sketch(3, falseRefusals(3)), runs: 'named' },
    sketch(1, falseRefusals(1)),
  ],
};
