import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFiles, until } from '../support';
import { limitOf, STORES, uniquePrefix } from '../contract/stores/stores';

const newFile = scratchFiles();

/** The decisions that admitted, when each of `senders` has made `job.count` requests at once. */
async function admittedTo(senders, job) {
  const answers = senders.map((worker) => (worker.send(job), once(worker, 'message')));
  const decisions = (await Promise.all(answers)).flatMap(([message]) => message);
  expect(decisions.filter((decision) => !decision.degraded)).toHaveLength(senders.length * job.count);
  return decisions.filter((decision) => decision.allowed);
}

// Each job has a new prefix or table, so the processes also race to create that.
describe.each(['Redis', 'PostgreSQL', 'SQLite'])('%s', (on) => {
  const file = newFile();
  let workers;
  beforeAll(async () => {
    workers = [0, 1, 2, 3].map(() => fork(join(__dirname, 'worker.js'), [file], { env: process.env }));
    await Promise.all(workers.map((worker) => once(worker, 'message')));
  });
  afterAll(() => workers.forEach((worker) => worker.kill()));

  describe.each([5, 600])('1,000 requests at once from four processes, with a limit of %i', (limit) => {
    const job = (options) => ({ on, place: uniquePrefix(), options, count: 250 });

    // The window is so long that nothing comes back during the test.
    test.each(STORES[1].algorithms)('%s admits exactly the limit', async (algorithm) => {
      const admitted = await admittedTo(workers, job(limitOf(algorithm, limit, '50y')));
      const left = admitted.map((decision) => decision.remaining).sort((a, b) => a - b);
      expect(left).toEqual([...Array(limit).keys()]);
    });

    test('several limits admit exactly the tightest, and charge the others no more', async () => {
      const limits = [limitOf('sliding-log', 1000, '1d'), limitOf('gcra', limit, '50y')];
      const several = job({ limits: limits.map((each, i) => ({ ...each, name: `limit${i}` })) });
      expect(await admittedTo(workers, several)).toHaveLength(limit);
      const rest = { ...several, options: several.options.limits[0] };
      expect(await admittedTo(workers, rest)).toHaveLength(1000 - limit);
    });
  });

  test('a leaky bucket gives evenly spaced turns across processes', async () => {
    // Real time passes between the processes' requests, so the usual 200 ms is stretched to 200 s.
    const options = { algorithm: 'leaky-bucket', limit: 5, window: '1000s', burst: 6 };
    const admitted = await admittedTo(workers, { on, place: uniquePrefix(), options, count: 3 });
    admitted.sort((a, b) => a.delayMs - b.delayMs);
    const turns = [0, 200, 400, 600, 800, 1000];
    expect(admitted.map(({ drainedAt }) => (drainedAt - admitted[0].drainedAt) / 1000)).toEqual(turns);
    expect(admitted.map(({ delayMs }) => Math.ceil(delayMs / 200_000) * 200)).toEqual(turns);
  });

  test('slots outlast their lease while their process lives, and are freed when it is killed', async () => {
    const [victim, survivor, asker] = workers;
    const job = {
      on,
      place: uniquePrefix(),
      lease: 1500,
      options: { name: 'db', ...limitOf('concurrency', 5) },
    };
    expect(await admittedTo([victim], { ...job, count: 3 })).toHaveLength(3);
    expect(await admittedTo([survivor], { ...job, count: 3 })).toHaveLength(2);
    await sleep(1700);
    expect(await admittedTo([asker], { ...job, count: 1 })).toHaveLength(0);

    victim.kill('SIGKILL');
    await until(async () => (await admittedTo([asker], { ...job, count: 1 })).length, { intervalMs: 100 });
    expect(await admittedTo([asker], { ...job, count: 5 })).toHaveLength(2);
  });
});
