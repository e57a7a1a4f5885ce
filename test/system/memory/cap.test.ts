import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createLimiter, memoryStore } from 'sluicegate';
import { seeded } from '../sharing/random';
import { Clock } from '../../contract/stores/stores';

const LIMITS = [
  { name: 'once', limit: 1, window: 3_600_000 },
  { name: 'login', limit: 3, window: 3_600_000 },
  { name: 'api', limit: 6, window: 20_000 },
];

/** How often each key of a flood sends. */
const FLOODS = { fresh: () => 1, spent: ({ limit }) => limit, refused: ({ limit }) => limit + 1 };

/** Sliding logs with no cap, which forget a key only when the store says that it has. */
class Model {
  readonly logs = new Map();
  arrivals = 0;

  consume({ name, limit, window }, key, now) {
    const times = this.logs.get(`${name} ${key}`)?.times.filter((time) => time > now - window) ?? [];
    if (times.length === 0) this.arrivals++;
    const allowed = times.length < limit;
    this.logs.set(`${name} ${key}`, { times: allowed ? [...times, now] : times, seenAt: this.arrivals });
    return allowed;
  }

  /** Returns how many new keys have come since this one last sent. */
  forget({ name, key }) {
    const { seenAt } = this.logs.get(`${name} ${key}`);
    this.logs.delete(`${name} ${key}`);
    return this.arrivals - seenAt;
  }
}

test.each([
  { seed: 1, maxKeys: 50, newKeys: 20_000 },
  { seed: 2, maxKeys: 3000, newKeys: 40_000 },
  { seed: 3, maxKeys: 25_000, newKeys: 120_000 },
])('through floods, $maxKeys keys lose only quiet clients, and report each', ({ seed, maxKeys, newKeys }) => {
  const [random, clock, model] = [seeded(seed), new Clock(), new Model()];
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const store = memoryStore({ clock: clock.read, maxKeys });
  const limiters = new Map(LIMITS.map((limit) => [limit, createLimiter({ ...limit, store })]));
  const lost = [];
  store.events.on('evicted', (event) => lost.push(event));
  const seen = { wrong: 0, losses: 0, leastQuiet: Infinity, mostKeys: 0 };

  function send(limit, key) {
    if (limiters.get(limit).consume(key).allowed !== model.consume(limit, key, clock.now)) seen.wrong++;
    seen.losses += lost.length;
    for (const event of lost.splice(0)) seen.leastQuiet = Math.min(seen.leastQuiet, model.forget(event));
    seen.mostKeys = Math.max(seen.mostKeys, store.size);
  }

  for (let next = 0; next < newKeys;) {
    const [limit, sends] = [pick(LIMITS), pick(Object.values(FLOODS))];
    for (const end = next + random() * maxKeys; next < end; next++, clock.pass(1)) {
      for (let left = sends(limit); left > 0; left--) send(limit, `flood ${next}`);
      // Regular clients, who come back at random: some in time to be remembered, and some not.
      send(pick(LIMITS), `client ${Math.floor(random() ** 3 * maxKeys * 0.2)}`);
    }
  }

  expect(seen).toMatchObject({ wrong: 0, mostKeys: maxKeys });
  expect(seen.losses).toBeGreaterThan(newKeys / 4);
  expect(seen.leastQuiet).toBeGreaterThanOrEqual(maxKeys / 10);
});

test('a decision at the cap does at most three times the work of one below it', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [join(__dirname, 'cap-work.js')]);
  const ratios = Object.entries<number>(JSON.parse(stdout));
  expect(ratios).toHaveLength(9);
  expect(ratios.filter(([, ratio]) => !(ratio > 1 && ratio <= 3))).toEqual([]);
}, 120_000);
