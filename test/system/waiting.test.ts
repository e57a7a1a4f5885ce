import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startProxy } from '../support';

// Three real processes, at 0, 5 and 10 ms from their database, wait under every algorithm at once.

const ROUND_TRIPS_MS = [0, 5, 10];
const [LIMIT, WINDOW_MS, WINDOWS] = [18, 1000, 5];
const [SLOTS, JOB_MS] = [6, 200];
const RATES = [
  'sliding-window',
  'sliding-log',
  'sliding-counter',
  'fixed-window',
  'token-bucket',
  'gcra',
  'leaky-bucket',
];
const LIMITS = [
  ...RATES.map((algorithm) => ({ algorithm, limit: LIMIT, window: WINDOW_MS })),
  { algorithm: 'concurrency', limit: SLOTS },
];

const dir = mkdtempSync(join(tmpdir(), 'sluicegate-waiting-'));
afterAll(() => rmSync(dir, { recursive: true }));

const reply = async (worker) => (await once(worker, 'message'))[0];

describe.each([
  ['Redis', process.env.TEST_REDIS_URL],
  ['PostgreSQL', process.env.TEST_POSTGRES_URL],
  ['SQLite', join(dir, 'limits.db')],
])('on %s', (on, address) => {
  /** By process and limit: when callers were let go. */
  let departures;
  let from;

  beforeAll(async () => {
    const proxies = [];
    async function reach(roundTripMs) {
      if (on === 'SQLite' || roundTripMs === 0) return address;
      const url = new URL(address);
      const proxy = await startProxy(Number(url.port), { roundTripMs });
      proxies.push(proxy);
      return Object.assign(url, { port: proxy.port }).href;
    }
    const urls = await Promise.all(ROUND_TRIPS_MS.map(reach));
    const workers = urls.map(() => fork(join(__dirname, 'waiter.js'), { env: process.env }));
    try {
      await Promise.all(workers.map(reply));
      const job = { on, place: `${randomUUID()}:`, limits: LIMITS, jobMs: JOB_MS };
      workers.forEach((worker, i) => worker.send({ ...job, url: urls[i] }));
      // Whoever starts first has the first allowance to itself.
      from = Date.now() + 2.5 * WINDOW_MS;
      await sleep(from + WINDOWS * WINDOW_MS - Date.now());
      departures = await Promise.all(workers.map((worker) => (worker.send('report'), reply(worker))));
    } finally {
      for (const worker of workers) worker.kill();
      await Promise.all(proxies.map((proxy) => proxy.stop()));
    }
  }, 40_000);

  test.each(LIMITS.map(({ algorithm }, i) => [algorithm, i]))('%s gives each its share', (algorithm, i) => {
    const forMs = WINDOWS * WINDOW_MS;
    const counts = departures.map((each) => each[i].filter((at) => at >= from && at < from + forMs).length);
    const total = counts.reduce((a, b) => a + b);
    const allowance = algorithm === 'concurrency' ? (SLOTS * forMs) / JOB_MS : LIMIT * WINDOWS;
    expect(Math.min(...counts) / (total / 3)).toBeGreaterThanOrEqual(0.7);
    // How near to the limit it comes depends on the machine's load, so that is tested in simulated time.
    expect(total / allowance).toBeGreaterThan(0.5);
  });

  test.each([
    ['sliding-log', LIMIT, WINDOW_MS],
    ['concurrency', SLOTS, JOB_MS],
  ])('%s lets no more than its limit go', (algorithm, limit, spanMs) => {
    const i = LIMITS.findIndex((each) => each.algorithm === algorithm);
    const times = departures
      .flatMap((each) => each[i])
      .filter((at) => at >= from)
      .sort((a, b) => a - b);
    const spans = times.slice(limit).map((at, nth) => at - times[nth]);
    // An answer may be a little late, and more so on a busy machine.
    expect(Math.min(...spans)).toBeGreaterThan(0.75 * spanMs);
  });
});
