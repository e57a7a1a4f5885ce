import { createLimiter, hybridStore, memoryStore } from 'sluicegate';
import { Decision, guarded } from 'sluicegate/kit';
import { until } from '../../support';
import { seeded } from './random';
import { busiest } from './spans';

const BIG = { name: 'big', limit: 10_000, window: '1m' };
const settled = () => new Promise(setImmediate);

/** Processes around one central store, on a clock that the test moves, over a link that it can slow or cut. */
function world() {
  const self = {
    now: 1_000_000,
    down: false,
    calls: [],
    travel: () => undefined,
    left: (limit = BIG) => createLimiter({ ...limit, store: central }).peek('k', 0).remaining,
    chunks: () => self.calls.filter(({ leadMs }) => leadMs).map(({ cost }) => cost),
    process(limit = BIG, options = {}, onFailure = 'local') {
      const clock = () => self.now;
      const link = {
        node: () => 'central',
        state: () => 'ready',
        maxBatches: 64,
        async send({ ops }) {
          if (self.down) throw new Error('down');
          self.calls.push(
            ...ops.flatMap(({ charges, leadMs }) => charges.map((each) => ({ ...each, leadMs }))),
          );
          await self.travel();
          const decisions = ops.map((op) => central.apply(op));
          await self.travel();
          return decisions;
        },
        inquire: async () => undefined,
      };
      const remote = {
        name: 'Central',
        namespace: 'central',
        links: [link],
        declare: (each) => central.declare(each),
      };
      const shared = guarded(remote, { onFailure, timeout: '1m' }, { clock });
      shared.events.on('down', () => {});
      return createLimiter({ ...limit, store: hybridStore(shared, { clock, ...options }) });
    },
  };
  const central = memoryStore({ clock: () => self.now });
  return self;
}

async function spend(limiter, count, key = 'k', cost = 1) {
  const decisions = [];
  for (let i = 0; i < count; i++) decisions.push(await limiter.consume(key, cost));
  return decisions;
}

const admitted = (decisions) => decisions.filter((decision) => decision.allowed).length;

test.each([1, 2, 3, 4, 5, 6])(
  'no window holds more than the limit, whatever the delays (seed %i)',
  async (seed) => {
    const random = seeded(seed);
    const limit = {
      name: 'n',
      algorithm: seed % 2 ? 'sliding-window' : 'sliding-log',
      limit: 2000,
      window: 1000,
    };
    const w = world();
    let travelling = [];
    w.travel = () => new Promise((go) => travelling.push({ go, at: w.now + random() ** 4 * 4 * seed }));
    // The time of each admission: that of the call if a chunk answered, else no later than the central stamp.
    const times = [];
    const limiters = [0, 1, 2, 3].map(() => w.process(limit));
    const rates = [0, 0, 0, 0];
    let local = 0;
    for (let step = 0; step < 5000; step++) {
      w.now += 0.8;
      const due = travelling.filter(({ at }) => at <= w.now);
      travelling = travelling.filter(({ at }) => at > w.now);
      for (const { go } of due) go();
      for (const [i, limiter] of limiters.entries()) {
        if (random() < 0.02) rates[i] = [0, 0, 1, 4][Math.floor(random() * 4)];
        for (let n = 0; n < rates[i]; n++) {
          const askedAt = w.now;
          void limiter.consume('k').then((decision) => {
            if (!decision.allowed) return;
            if (random() < 0.05) return limiter.refund(decision);
            if (askedAt === w.now) local++;
            times.push(askedAt === w.now ? askedAt : Math.min(w.now, Decision.receiptOf(decision).stamp));
          });
        }
      }
      await settled();
    }
    times.sort((a, b) => a - b);
    expect(local).toBeGreaterThan(500);
    expect(busiest(times, 1000)).toBeLessThanOrEqual(2000);
    expect(busiest(times, 1000)).toBeGreaterThanOrEqual(1900);
  },
);

test('a chunk spent at the end of its life still counts for a whole window', async () => {
  const w = world();
  const [a, b] = [w.process(), w.process()];
  await spend(a, 300);
  const held = 9700 - w.left();
  w.now += 498;
  const calls = w.calls.length;
  await spend(a, held);
  expect([held > 0, w.calls.length]).toEqual([true, calls]);
  w.now += 59_999;
  expect(admitted(await spend(b, 10_000))).toBeLessThanOrEqual(10_000 - held);
});

test('chunks grow with the rate, shrink near the limit, and leave nothing unspent', async () => {
  const w = world();
  const decisions = await spend(w.process(), 10_050);
  expect(admitted(decisions)).toBe(10_000);
  expect(w.calls.length).toBeLessThan(10_000 / 20);
  const chunks = w.chunks();
  expect([chunks[0] < 10, Math.max(...chunks) > 500, chunks.at(-1) < 10]).toEqual([true, true, true]);
  expect(decisions.slice(9990, 10_000).map((each) => each.remaining)).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
});

test('a steady key gets chunks of about what it uses in their life', async () => {
  const w = world();
  const limiter = w.process();
  for (let i = 0; i < 1000; i++, w.now += 5) await limiter.consume('k');
  for (const size of w.chunks().slice(-4)) expect(Math.abs(size - 100)).toBeLessThan(10);
});

test('what is unspent goes back with no further request, and the key is forgotten', async () => {
  const w = world();
  const limiter = w.process();
  await spend(limiter, 300);
  expect(w.left()).toBeLessThan(9700);
  w.now += 1000;
  await until(() => w.left() === 9700 && limiter.store.size === 0);
});

test.each([
  ['a small limit', { limit: 100 }, 0],
  ['a limit with a lock-out', { lockout: '1h' }, 0],
  ['another algorithm', { algorithm: 'token-bucket' }, 0],
  ['a quiet key', {}, 400],
])('%s goes straight to the shared store', async (_, options, gapMs) => {
  const w = world();
  const limiter = w.process({ ...BIG, ...options });
  for (let i = 0; i < 50; i++, w.now += gapMs) await limiter.consume('k');
  expect([w.calls.length, w.chunks()]).toEqual([50, []]);
});

test('an expensive request goes straight there, and leaves the chunk in use', async () => {
  const w = world();
  const limiter = w.process();
  await spend(limiter, 100);
  w.calls.length = 0;
  await limiter.consume('k', 1000);
  await limiter.consume('k');
  expect(w.calls.map(({ cost }) => cost)).toEqual([1000]);
});

test('a burst is not refused for the chunk that it sent for', async () => {
  const w = world();
  const limiter = w.process({ ...BIG, limit: 1000 });
  await spend(limiter, 4);
  const burst = await Promise.all(Array.from({ length: 1100 }, () => limiter.consume('k')));
  expect([w.chunks().length > 0, admitted(burst)]).toEqual([true, 996]);
});

test('several limits are charged all or none, from chunks where there are any', async () => {
  const w = world();
  const user = { name: 'user', limit: 50, window: '1m' };
  const limiter = w.process({ limits: [BIG, user] });
  const decisions = await spend(limiter, 80);
  expect([admitted(decisions), decisions.at(-1).refusedBy]).toEqual([50, ['user']]);
  expect(decisions[49].limits.map((part) => part.name)).toEqual(['big', 'user']);
  expect(w.calls.filter(({ limit }) => limit.name === 'big').length).toBeLessThan(20);
  w.now += 1000;
  await until(() => w.left() === 9950);

  const both = w.process({ limits: [BIG, { ...BIG, name: 'other' }] });
  w.calls.length = 0;
  expect(admitted(await spend(both, 2000, 'j'))).toBe(2000);
  expect(w.calls.length).toBeLessThan(100);
});

test('a refund goes into a live chunk, or later to the shared store, once', async () => {
  const w = world();
  const limiter = w.process();
  const [soon, late] = (await spend(limiter, 100)).slice(-2);
  const calls = w.calls.length;
  await Promise.all([limiter.refund(soon), limiter.refund(soon)]);
  expect([w.calls.length, (await limiter.peek('k')).remaining]).toEqual([calls, 9901]);
  w.now += 1000;
  await Promise.all([limiter.refund(late), limiter.refund(late)]);
  await until(() => w.left() === 9902);
});

test('a block or reset shows at once here, and after one life elsewhere', async () => {
  const w = world();
  const [a, b] = [w.process(), w.process()];
  await spend(a, 100);
  await spend(b, 100);
  await a.block('k', '1h');
  expect([(await a.consume('k')).reason, (await b.consume('k')).reason]).toEqual(['lockout', undefined]);
  w.now += 500;
  expect((await b.consume('k')).reason).toBe('lockout');
  await a.reset('k');
  await spend(a, 100);
  await a.reset('k');
  expect((await a.consume('k')).remaining).toBe(9999);
});

test('a chunk on its way does not outlive a block', async () => {
  const w = world();
  const limiter = w.process();
  await spend(limiter, 4);
  await Promise.all([limiter.consume('k'), limiter.block('k', '1h')]);
  await settled();
  expect([w.chunks().length, (await limiter.consume('k')).reason]).toEqual([1, 'lockout']);
});

test('a lowered amount is not served from an earlier chunk', async () => {
  let amount = 10_000;
  const limiter = world().process({ ...BIG, limit: () => amount });
  await spend(limiter, 300);
  amount = 200;
  expect((await limiter.consume('k')).allowed).toBe(false);
});

test.each([
  ['local', 1000],
  ['deny', 0],
])('in an outage the chunk is used up, then onFailure %s decides, and chunks resume', async (mode, more) => {
  const w = world();
  const limiter = w.process({ ...BIG, limit: 1000 }, {}, mode);
  await spend(limiter, 100);
  const held = 900 - w.left({ ...BIG, limit: 1000 });
  w.down = true;
  const decisions = await spend(limiter, 1500);
  expect(admitted(decisions.filter((each) => !each.degraded))).toBe(held);
  expect(admitted(decisions.filter((each) => each.degraded))).toBe(more);
  w.down = false;
  await new Promise((resolve) => limiter.on('up', resolve));
  w.calls.length = 0;
  expect(admitted(await spend(limiter, 300))).toBe(300);
  expect(w.calls.length).toBeLessThan(60);
});

test('a flood of keys is followed only up to maxKeys, and a hot key keeps its chunks', async () => {
  const w = world();
  const limiter = w.process(BIG, { maxKeys: 50 });
  await spend(limiter, 10);
  for (let i = 0; i < 1000; i++) await limiter.consume(`key ${i}`);
  w.calls.length = 0;
  await spend(limiter, 1000);
  expect([limiter.store.size, w.calls.length < 50]).toEqual([50, true]);
});

test('bad configuration fails at construction, naming the option', () => {
  const failure = (option) => expect.objectContaining({ option });
  for (const store of [memoryStore(), undefined, {}])
    expect(() => hybridStore(store)).toThrow(failure('store'));
  for (const [option, value] of Object.entries({ chunkLife: '2s', maxKeys: 0, clock: 5, life: 1 })) {
    expect(() => world().process(BIG, { [option]: value })).toThrow(failure(option));
  }
});
