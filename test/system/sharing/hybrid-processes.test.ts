import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';

let workers;
beforeAll(async () => {
  workers = [0, 1, 2, 3].map(() => fork(join(__dirname, 'hybrid-process.js'), { env: process.env }));
  await Promise.all(workers.map((worker) => once(worker, 'message')));
});
afterAll(() => workers.forEach((worker) => worker.kill()));

async function run(job) {
  const prefix = `${randomUUID()}:`;
  const answers = workers.map((worker) => (worker.send({ prefix, ...job }), once(worker, 'message')));
  const reports = (await Promise.all(answers)).map(([report]) => report);
  const calls = reports.reduce((sum, report) => sum + report.calls, 0);
  return { admitted: reports.flatMap((report) => report.admitted), calls };
}

/** The most requests that were both asked and admitted within one span of `spanMs`. */
function busiest(admitted, spanMs) {
  const changes = admitted
    .filter(([askedAt, answeredAt]) => answeredAt - askedAt < spanMs)
    .flatMap(([askedAt, answeredAt]) => [
      { start: answeredAt - spanMs, by: 1 },
      { start: askedAt, by: -1 },
    ]);
  let [inside, most] = [0, 0];
  for (const { by } of changes.sort((a, b) => a.start - b.start)) most = Math.max(most, (inside += by));
  return most;
}

test('four processes get at least 95% of the limit and no more than all, in 20 times fewer calls', async () => {
  const limit = 40_000;
  const { admitted, calls } = await run({ options: { limit, window: '10m' }, requests: 15_000, forMs: 0 });
  expect(admitted.length).toBeLessThanOrEqual(limit);
  expect(admitted.length).toBeGreaterThanOrEqual(0.95 * limit);
  // Refusals are left out of the ratio, since the Redis store repeats those by itself.
  expect(calls).toBeGreaterThan(0);
  expect(calls * 20).toBeLessThanOrEqual(admitted.length);
});

test('no window holds more than the limit as windows pass', async () => {
  const { admitted } = await run({ options: { limit: 3000, window: '1s' }, requests: 3000, forMs: 2500 });
  expect(admitted.length).toBeGreaterThan(3000);
  // Redis counts whole milliseconds, on another clock.
  expect(busiest(admitted, 998)).toBeLessThanOrEqual(3000);
});
