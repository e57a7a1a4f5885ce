import { count, duration, printable, table } from '../terminal';
import { describe, type Report } from './replay';

const CHART_WIDTH = 40;

/** The report for people to read. */
export function reportLines(report: Report): string[] {
  const { requests, refused, delayed, clients, refusedClients, offenders, firstUnreadable } = report;
  const about = report.estimated ? 'about ' : '';
  const sections = [
    [
      `From ${clock(report.from)} to ${clock(report.to)} UTC`,
      `Requests refused: ${share(refused, requests)}`,
      `Clients refused:  ${about}${share(refusedClients, clients)}`,
      ...(delayed > 0 ? [`Requests delayed: ${share(delayed, requests)}`] : []),
    ],
    [
      'Each limit, with the most requests that a client made in one window (percentiles of clients)',
      ...table([
        ['limit', 'requests', 'refused', 'window', 'p50', 'p99', 'p99.9'],
        ...report.limits.map(({ name, requests, refused, windowMs, peak }) => {
          return [name, requests, refused, duration(windowMs), peak.p50, peak.p99, peak.p999];
        }),
      ]),
    ],
    offenders.length === 0
      ? []
      : table([
          ['worst offenders', 'refused', 'requests'],
          ...offenders.map((each) => [each.client, each.refused, each.requests ?? '?']),
        ]),
    chart(report),
    [
      ...report.notes,
      report.estimated && 'There were too many clients to follow all: figures about clients are estimates.',
      report.storeFull && 'The store was full and forgot clients, so refusals are too few: raise --max-keys.',
      report.late > 0 && `Lines too far out of order, and judged later than logged: ${count(report.late)}`,
      report.otherLines > 0 && `Lines that are messages, not requests: ${count(report.otherLines)}`,
      firstUnreadable &&
        `Lines that cannot be read: ${count(report.unreadable)}. ${describe(firstUnreadable)}`,
    ].flatMap((note) => (note ? printable(note) : [])),
  ];
  return sections.flatMap((lines) => (lines.length === 0 ? [] : ['', ...lines])).slice(1);
}

function chart({ timeline, stepMs }: Report): string[] {
  const most = Math.max(...timeline.map(({ requests }) => requests));
  const width = (requests: number): number => Math.ceil((requests / most) * CHART_WIDTH);
  return table([
    [`every ${duration(stepMs)}`, 'requests', 'refused', '(. admitted, # refused)'],
    ...timeline.map(({ start, requests, refused }) => {
      return [clock(start), requests, refused, '#'.repeat(width(refused)).padStart(width(requests), '.')];
    }),
  ]);
}

function share(part: number, whole: number): string {
  const percent = (part / whole).toLocaleString('en-US', { style: 'percent', maximumSignificantDigits: 3 });
  return `${count(part)} of ${count(whole)} (${percent})`;
}

function clock(iso: string): string {
  return iso.slice(0, 19).replace('T', ' ');
}
