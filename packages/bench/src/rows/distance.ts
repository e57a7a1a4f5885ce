import { startDistantRedis } from '../distant-redis';
import type { Distance } from '../probes/distance';
import { type Figure, type Row, type Section } from '../row';
import { OURS } from '../sample';

interface Case {
  name: string;
  load: Distance['load'];
  /** The target for the median wait. */
  roundTrips: number;
}

const CASES: Case[] = [
  // It is never held back, so all but the noise is the one round trip.
  { name: 'a lone request', load: { callers: 1 }, roundTrips: 1.05 },
  { name: '2,000 arrivals a second', load: { perSecond: 2000 }, roundTrips: 1.5 },
  { name: '64 in flight', load: { callers: 64 }, roundTrips: 1.5 },
];

function row(
  roundTripMs: number,
  settings: Pick<Distance, 'durationMs' | 'warmUpMs' | 'variant'>,
  figureOf: (each: Case) => Figure,
): Row {
  const job = { probe: 'distance', limiter: OURS, limit: 100, ...settings } as const;
  return {
    id: `distance/${roundTripMs}ms`,
    servers: () => startDistantRedis(roundTripMs),
    contenders: Object.fromEntries(CASES.map(({ name, load }) => [`${OURS}, ${name}`, { ...job, load }])),
    figures: CASES.map((each) => {
      const figure = figureOf(each);
      const title = `${roundTripMs} ms away, ${each.name}: ${figure.title}`;
      return { ...figure, title, of: `${OURS}, ${each.name}` };
    }),
    seconds: 6,
  };
}

const wait = ({ roundTrips }: Case): Figure => ({
  title: 'median wait',
  metric: 'roundTrips',
  target: { value: roundTrips },
});
const degraded = (): Figure => ({ title: 'degraded', metric: 'percent', target: { value: 0 } });

export const distance: Section = {
  title: 'A distant Redis',
  rows: [
    row(2, { durationMs: 500, warmUpMs: 1000 }, wait),
    row(20, { durationMs: 500, warmUpMs: 1000 }, wait),
    // One round, since a median of several would hide a bad start.
    { ...row(150, { durationMs: 2000, variant: 'may degrade' }, degraded), oneRound: true },
  ],
};
