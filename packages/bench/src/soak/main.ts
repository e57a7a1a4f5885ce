import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { readCount, readDuration } from 'sluicegate/internal';
import { support } from '../support';
import { check } from './checks';
import { inflict, schedule } from './faults';
import { FRAMEWORKS, LIMIT, WINDOW_MS } from './settings';
import { ask, sendTraffic } from './traffic';

const HELP = `Usage: npm run soak -- [--duration 10m] [--seed N]

Loads an Express and a Fastify process that share one Redis, while Redis is killed and frozen at random.
Exits with 1 if a check fails. The same seed gives the same outages.`;

const SHORTEST_MS = 20_000;
const WEIGHINGS = 20;

async function main(): Promise<number> {
  const { values } = parseArgs({
    options: {
      duration: { type: 'string', default: '10m' },
      seed: { type: 'string' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return (console.log(HELP), 0);
  const durationMs = readDuration('--duration', values.duration, SHORTEST_MS);
  const seed = readCount('--seed', values.seed ?? randomInt(1e6));

  const redis = await support.startRedis();
  const ports = await Promise.all(FRAMEWORKS.map(() => support.freePort()));
  const apps = FRAMEWORKS.map((framework, index) => {
    const args = [framework, String(ports[index]), String(redis.port)];
    return support.startChild(process.execPath, ['--expose-gc', join(__dirname, 'app.js'), ...args]);
  });
  try {
    await Promise.all(apps.map((app) => app.printed(/Listening/)));
    await Promise.all(ports.map((port) => ask(port, '/', 'first')));
    console.log(`Seed ${seed}, ${durationMs / 1000} s, a limit of ${LIMIT} in ${WINDOW_MS} ms`);
    const startMs = performance.now();
    const now = () => performance.now() - startMs;
    const [observed, outages, memory] = await Promise.all([
      sendTraffic(ports, seed, durationMs, now),
      inflict(schedule(seed, durationMs), redis, now),
      Promise.all(ports.map((port) => weigh(port, durationMs, now))),
    ]);

    const rudeJobs = await Promise.all(ports.map(async (port) => Number((await ask(port, '/rude')).body)));
    const checks = check({ ...observed, outages, memory, rudeJobs, durationMs });
    for (const { ok, text } of checks) console.log(`${ok ? 'ok    ' : 'MISSED'}  ${text}`);
    if (checks.every(({ ok }) => ok)) return 0;
    for (const [index, app] of apps.entries())
      console.log(`\n${FRAMEWORKS[index]} printed:\n${app.output()}`);
    return 1;
  } finally {
    await Promise.all([redis, ...apps].map((each) => each.stop()));
  }
}

async function weigh(port: number, durationMs: number, now: () => number): Promise<number[]> {
  const bytes: number[] = [];
  for (let n = 1; n <= WEIGHINGS; n++) {
    await sleep(Math.max(0, (durationMs * n) / WEIGHINGS - now()));
    bytes.push(Number.parseInt((await ask(port, '/memory')).body));
  }
  return bytes;
}

void main()
  .catch((error: Error) => (console.error(error.message), 2))
  .then((code) => (process.exitCode = code));
