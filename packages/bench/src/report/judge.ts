import { type Figure } from '../row';
import { METRICS, OURS } from '../sample';
import type { Samples } from '../run';
import { median, spread } from '../stats';

export interface Summary {
  name: string;
  median: number;
  /** Unset if there was only one round. */
  spread: number | undefined;
}

/** `floor` missed the target but kept to its floor. `failed` could not be measured. */
export type Verdict = 'met' | 'floor' | 'missed' | 'failed';

export interface Line {
  figure: Figure;
  ours?: Summary;
  /** The best first. */
  rivals: Summary[];
  /** Our median over the best rival's, if that is above 0. */
  ratio?: number;
  /** Unset if there is no target. */
  verdict?: Verdict;
}

export function judge(figure: Figure, samples: Samples): Line {
  const { metric, of = OURS, against = [], target } = figure;
  const summarise = (name: string): Summary => {
    const values = samples[name]!.map((sample) => sample[metric]!);
    return { name, median: median(values), spread: values.length > 1 ? spread(values) : undefined };
  };
  const sign = METRICS[metric].better === 'more' ? 1 : -1;
  const ours = summarise(of);
  const rivals = against.map(summarise).sort((a, b) => sign * (b.median - a.median));
  if (![ours, ...rivals].every((each) => Number.isFinite(each.median))) return failed(figure);

  const best = rivals[0]?.median ?? NaN;
  const line = { figure, ours, rivals, ratio: best > 0 ? ours.median / best : undefined };
  if (target === undefined) return line;
  // A rival that adds less than nothing is not beaten by a fraction of that.
  const inUnits = (bound: number) => ('value' in target ? bound : best > 0 ? bound * best : best);
  const reaches = (bound?: number) => bound !== undefined && sign * ours.median >= sign * inUnits(bound);
  if (reaches('value' in target ? target.value : target.times)) return { ...line, verdict: 'met' };
  return { ...line, verdict: reaches(target.floor) ? 'floor' : 'missed' };
}

export function failed(figure: Figure): Line {
  return { figure, rivals: [], verdict: 'failed' };
}
