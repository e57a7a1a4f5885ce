import { METRICS, type Figure, type Metric } from '../row';
import type { Line, Summary, Verdict } from './judge';

const VERDICTS = { met: 'met', floor: 'floor only', missed: 'missed', failed: 'run failed' };

const compact = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3, notation: 'compact' });
const plain = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });

export const times = (ratio: number): string => `${plain.format(ratio)}×`;

function amount(value: number, metric: Metric): string {
  const digits =
    metric === 'addedUs' ? value.toFixed(2) : (metric === 'perSecond' ? compact : plain).format(value);
  return digits + METRICS[metric].unit;
}

/** A difference may be near 0, where a relative spread would say nothing. */
function measured({ median, spread }: Summary, metric: Metric): string {
  if (spread === undefined) return amount(median, metric);
  const relative = metric !== 'addedUs' && median !== 0;
  return `${amount(median, metric)} ±${relative ? `${Math.round((spread / median) * 100)}%` : spread.toFixed(2)}`;
}

function goal({ metric, target }: Figure): string {
  if (target === undefined) return '';
  const sign = METRICS[metric].better === 'more' ? '≥' : '≤';
  if ('value' in target) return `${sign} ${amount(target.value, metric)}`;
  return `${sign} ${times(target.times)}${target.floor === undefined ? '' : ` (floor ${times(target.floor)})`}`;
}

function cells({ figure, ours, rivals, ratio, verdict }: Line) {
  return {
    ours: ours ? measured(ours, figure.metric) : '',
    rivals: rivals.map((rival) => `${measured(rival, figure.metric)} ${rival.name}`),
    ratio: ratio === undefined ? '' : times(ratio),
    goal: goal(figure),
    verdict: verdict ? VERDICTS[verdict] : '',
  };
}

export function terminalLine(line: Line): string {
  const { ours, rivals, ratio, goal, verdict } = cells(line);
  const title = line.figure.title.replaceAll('`', '');
  const head = `  ${title.padEnd(58)} ${ours.padEnd(16)} ${ratio.padEnd(7)} ${goal.padEnd(20)} ${verdict}`;
  return [head.trimEnd(), ...(rivals.length > 0 ? [`      ${rivals.join('; ')}`] : [])].join('\n');
}

export function markdownTable(lines: Line[]): string {
  const rows = lines.map((line) => {
    const { ours, rivals, ratio, goal, verdict } = cells(line);
    const result = verdict === '' || line.verdict === 'met' ? verdict : `**${verdict}**`;
    return [line.figure.title, ours, rivals[0] ?? '', ratio, goal, result];
  });
  const head = ['Case', 'Measured', 'Best of those compared', 'Ratio', 'Target', 'Result'];
  return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

export function tally(lines: Line[]): string {
  const count = (verdict: Verdict) => lines.filter((line) => line.verdict === verdict).length;
  const failures = count('failed') > 0 ? ` Figures that could not be measured: ${count('failed')}.` : '';
  return `Targets met: ${count('met')}. Only the floor met: ${count('floor')}. Missed: ${count('missed')}.${failures}`;
}
