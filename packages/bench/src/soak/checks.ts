import { median } from '../stats';
import type { Outage } from './faults';
import { FRAMEWORKS, HOT_KEYS, JOBS, LIMIT, TIMEOUT_MS, WINDOW_MS } from './settings';
import type { Admission, Observed } from './traffic';

export interface Run extends Observed {
  durationMs: number;
  outages: Outage[];
  /** For each app, its live bytes at even intervals. */
  memory: number[][];
  /** For each app, the most jobs that it ran at once for the client who hangs up on all of them. */
  rudeJobs: number[];
}

export interface Check {
  ok: boolean;
  text: string;
}

const SLOWEST_MS = TIMEOUT_MS + 100;
const GROWTH_BYTES = 2e6;

/** ioredis waits up to 5.2 s between attempts to connect, and the store may take a second more. */
const RECOVERY_MS = 6200;

/** Redis and the apps count whole milliseconds, on clocks other than the one that times the requests. */
const CLOCK_SLACK_MS = 5;

export function check(run: Run): Check[] {
  const { statuses, slowest, admissions, innocent, outages, memory, rudeJobs, durationMs } = run;
  const { 200: admitted = 0, 429: refused = 0, ...others } = statuses;
  const wrong = Object.entries(others).map(
    ([status, n]) => `${n} ${status === '0' ? 'unanswered' : `of ${status}`}`,
  );
  const shared = admissions.filter((each) => !each.degraded);
  const local = admissions.filter((each) => each.degraded);

  // A Redis that saves nothing comes back from a kill with no counters.
  const restarts = outages.filter((outage) => outage.kind === 'killed');
  const lives = (fromMs: number, toMs: number) =>
    1 + restarts.filter(({ startMs, endMs }) => startMs <= toMs && endMs >= fromMs).length;
  const byRedis = Math.max(...HOT_KEYS.map((key) => fullest(shared, key, lives)));
  const byProcess = Math.max(
    ...FRAMEWORKS.flatMap((_, app) => {
      const own = local.filter((each) => each.app === app);
      return HOT_KEYS.map((key) => fullest(own, key, () => 1));
    }),
  );
  const stray = local.filter(
    ({ sentMs, answeredMs }) =>
      !outages.some(({ startMs, endMs }) => answeredMs >= startMs && sentMs <= endMs + RECOVERY_MS),
  );
  const share = admissions.length / (HOT_KEYS.length * LIMIT * (durationMs / WINDOW_MS));
  const percent = (part: number) => `${Math.round(part * 100)}%`;

  return [
    {
      ok: wrong.length === 0,
      text: `Answers: ${admitted} admitted, ${refused} refused, ${wrong.join(', ') || 'no others'}`,
    },
    {
      ok: slowest.tookMs <= SLOWEST_MS,
      text: `Slowest answer: ${Math.ceil(slowest.tookMs)} ms of ${SLOWEST_MS} allowed, at ${(slowest.sentMs / 1000).toFixed(1)} s`,
    },
    {
      ok: byRedis <= 1,
      text: `Fullest window on Redis: ${percent(byRedis)} of the bound (the limit, and one more for each restart in it)`,
    },
    {
      ok: byProcess <= 1,
      text: `Fullest window in one process during outages: ${percent(byProcess)} of the limit`,
    },
    {
      ok: local.length > 0 && stray.length === 0,
      text: `Admitted by a process alone: ${local.length} in ${outages.length} outages, ${stray.length} while Redis was well`,
    },
    { ok: share >= 0.8, text: `Hot clients got ${percent(share)} of their allowance, of at least 80%` },
    ...Object.entries(innocent).map(([path, { sent, refused }]) => ({
      ok: refused === 0,
      text: `Innocent requests to ${path}: ${refused} of ${sent} refused`,
    })),
    {
      ok: rudeJobs.every((most) => most >= 1 && most <= JOBS.limit),
      text: `Most jobs at once for a client that hangs up: ${rudeJobs.join(' and ')}, of ${JOBS.limit} allowed`,
    },
    ...memory.map((bytes, app) => {
      const grown = growth(bytes);
      const text = `Memory of ${FRAMEWORKS[app]}: ${megabytes(bytes.at(-1)!)}, grown by ${megabytes(grown)}`;
      return { ok: grown <= GROWTH_BYTES, text: `${text} of ${megabytes(GROWTH_BYTES)} allowed` };
    }),
  ];
}

/**
 * The most that `key` was admitted in any span of one window, as a share of `limits` times the limit. It counts
 * requests both sent and answered within the span, which were surely decided in it.
 */
function fullest(all: Admission[], key: string, limits: (fromMs: number, toMs: number) => number): number {
  const admissions = all.filter((each) => each.key === key).sort((a, b) => a.sentMs - b.sentMs);
  let most = 0;
  for (const [first, { sentMs: fromMs }] of admissions.entries()) {
    const toMs = fromMs + WINDOW_MS - CLOCK_SLACK_MS;
    let count = 0;
    for (let i = first; i < admissions.length && admissions[i]!.sentMs <= toMs; i++) {
      if (admissions[i]!.answeredMs <= toMs) count++;
    }
    most = Math.max(most, count / (LIMIT * limits(fromMs, toMs)));
  }
  return most;
}

/** From the second quarter of the run to the last. In the first, code is still being compiled. */
function growth(bytes: number[]): number {
  const quarter = Math.ceil(bytes.length / 4);
  return median(bytes.slice(-quarter)) - median(bytes.slice(quarter, 2 * quarter));
}

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;
