import { METRICS, OURS } from '../sample';
import type { Line } from './judge';
import { DIGITS, times } from './text';

const [WIDTH, ROW, LEFT, TOP, DOUBLING] = [960, 18, 540, 56, 38];
const [LEAST, MOST] = [1 / 8, 64];
const TICKS = [0.125, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];
const [AHEAD, BEHIND] = ['#1f6fb2', '#c8501e'];

const x = (factor: number) =>
  Math.round(LEFT + Math.log2(Math.min(MOST, Math.max(LEAST, factor)) / LEAST) * DOUBLING);
const escape = (text: string) => text.replaceAll('`', '').replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const text = (left: number, y: number, content: string, attributes = '') =>
  `<text x="${left}" y="${y}" ${attributes}>${escape(content)}</text>`;

/** A bar for each figure that has a peer: how many times better or worse we are, on a logarithmic scale. */
export function chart(report: ReadonlyMap<string, Line[]>): string {
  const marks: string[] = [];
  let y = TOP;
  for (const [title, all] of report) {
    const lines = all.filter((line) => line.ratio !== undefined && !line.rivals[0]!.name.startsWith(OURS));
    if (lines.length === 0) continue;
    marks.push(text(12, (y += ROW * 1.5), title, 'font-weight="bold"'));
    for (const line of lines) marks.push(...bar(line, (y += ROW)));
  }
  const height = y + ROW;
  const axis = TICKS.flatMap((tick) => [
    `<path d="M${x(tick)} ${TOP}V${height - 8}" stroke="${tick === 1 ? '#444' : '#e2e2e2'}"/>`,
    text(x(tick), TOP - 6, tick < 1 ? `1/${1 / tick}` : times(tick), 'text-anchor="middle"'),
  ]);
  const caption = 'How many times better Sluicegate is than the peer named. Left of 1× it loses.';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="11" fill="#222">`,
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    text(12, 22, caption, 'font-size="13"'),
    ...axis,
    ...marks,
    '</svg>\n',
  ].join('\n');
}

function bar({ figure: { title, metric }, rivals, ratio }: Line, y: number): string[] {
  const factor = METRICS[metric].better === 'more' ? ratio! : 1 / Math.max(0, ratio!);
  const [from, to] = [Math.min(x(1), x(factor)), Math.max(x(1), x(factor))];
  return [
    text(24, y, title),
    text(LEFT - 8, y, rivals[0]!.name.split(',')[0]!, 'text-anchor="end" fill="#666"'),
    `<rect x="${from}" y="${y - 10}" width="${to - from}" height="12" fill="${factor < 1 ? BEHIND : AHEAD}"/>`,
    text(
      WIDTH - 8,
      y,
      Number.isFinite(factor) ? times(factor, DIGITS.published) : 'adds none',
      'text-anchor="end"',
    ),
  ];
}
