import { type Figure } from '../row';
import { METRICS, type Metric } from '../sample';
import type { Line, Summary, Verdict } from './judge';

const VERDICTS = { met: 'met', floor: 'floor only', missed: 'missed', failed: 'run failed' };

/** Significant digits. One run compares finely enough for three, but a published figure repeats to two at best. */
export const DIGITS = { terminal: 3, published: 2 };

function rounded(value: number, digits: number, notation?: 'compact'): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: digits, notation });
}

export const times = (ratio: number, digits = DIGITS.terminal): string => `${rounded(ratio, digits)}×`;

export function amount(value: number, metric: Metric, digits = DIGITS.terminal): string {
  return rounded(value, digits, metric === 'perSecond' ? 'compact' : undefined) + METRICS[metric].unit;
}

/** A difference may be near 0, where a relative spread would say nothing. */
export function measured({ median, spread }: Summary, metric: Metric, digits = DIGITS.terminal): string {
  const figure = amount(median, metric, digits);
  if (spread === undefined) return figure;
  const relative = metric !== 'addedUs' && median !== 0;
  return `${figure} ±${relative ? `${Math.round((spread / median) * 100)}%` : rounded(spread, digits)}`;
}

function goal({ metric, target }: Figure): string {
  if (target === undefined) return '';
  const sign = METRICS[metric].better === 'more' ? '≥' : '≤';
  const show = (bound: number) => ('value' in target ? amount(bound, metric) : times(bound));
  const floor = target.floor === undefined ? '' : ` (floor ${show(target.floor)})`;
  return `${sign} ${show('value' in target ? target.value : target.times)}${floor}`;
}

export function terminalLine({ figure, ours, rivals, ratio, verdict }: Line): string {
  const cells = [
    figure.title.replaceAll('`', '').padEnd(58),
    (ours ? measured(ours, figure.metric) : '').padEnd(22),
    (ratio === undefined ? '' : times(ratio)).padEnd(7),
    goal(figure).padEnd(22),
    verdict ? VERDICTS[verdict] : '',
  ];
  const others = rivals.map((rival) => `${measured(rival, figure.metric)} ${rival.name}`);
  return `  ${cells.join(' ').trimEnd()}${others.length > 0 ? `\n      ${others.join('; ')}` : ''}`;
}

export function tally(lines: Line[]): string {
  const count = (verdict: Verdict) => lines.filter((line) => line.verdict === verdict).length;
  const failures = count('failed') > 0 ? ` Figures that could not be measured: ${count('failed')}.` : '';
  return `Targets met: ${count('met')}. Only the floor met: ${count('floor')}. Missed: ${count('missed')}.${failures}`;
}
