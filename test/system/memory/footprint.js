// Measures the memory store in a process of its own: node --expose-gc test/system/memory/footprint.js <scenario>
const { AsyncLocalStorage } = require('node:async_hooks');
const { setTimeout: sleep } = require('node:timers/promises');
const { createLimiter, memoryStore } = require('sluicegate');

function megabytes() {
  // The second collection finishes freeing the buffers that the first found.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

const start = megabytes();
const grown = () => megabytes() - start;

function flood(limiter, from, to) {
  for (let i = from; i < to; i++) limiter.consume(`k${i}`);
}

const scenarios = {
  flood() {
    const limiter = createLimiter({ limit: 5, window: '1h' });
    for (let i = 0; i < 6; i++) limiter.consume('abuser');
    flood(limiter, 0, 2e6);
    const earlyMb = grown();
    flood(limiter, 2e6, 5e6);
    return { earlyMb, lateMb: grown(), size: limiter.store.size, reason: limiter.consume('abuser').reason };
  },

  slices() {
    const limiter = createLimiter({ limit: 5, window: '1h' });
    for (let i = 0; i < 3000; i++) {
      const header = Buffer.alloc(16_384, `${i},`).toString('latin1');
      for (const length of [13, 40, 128, 500]) limiter.consume(header.slice(0, length));
    }
    return { mb: grown(), size: limiter.store.size };
  },

  plans() {
    let request = 0;
    const limiter = createLimiter({ limit: () => 1e6 + request, window: () => 3.6e6 + request });
    for (; request < 200_000; request++) limiter.consume('k');
    return { mb: grown(), size: limiter.store.size };
  },

  async idle() {
    let now = 0;
    const limiter = createLimiter({ limit: 5, window: '1m', store: memoryStore({ clock: () => now }) });
    flood(limiter, 0, 300_000);
    now = 30_000;
    for (let i = 0; i < 1000; i++) limiter.consume(`k${i}`);
    const fullMb = grown();
    now = 60_000;
    let mostInOneTurn = 0;
    while (limiter.store.size > 1000) {
      const before = limiter.store.size;
      await new Promise(setImmediate);
      mostInOneTurn = Math.max(mostInOneTurn, before - limiter.store.size);
      if (limiter.store.size === 300_000) await sleep(0);
    }
    return { fullMb, idleMb: grown(), mostInOneTurn, remaining: limiter.peek('k999').remaining };
  },

  async dropped() {
    flood(createLimiter({ limit: 5, window: '1h' }), 0, 100_000);
    await sleep(1);
    return { mb: grown() };
  },

  async context() {
    const limiter = createLimiter({ limit: 1, window: '1h' });
    const storage = new AsyncLocalStorage();
    const reference = new WeakRef({});
    storage.run(reference.deref(), () => limiter.consume('k'));
    await sleep(1);
    globalThis.gc();
    return { retained: reference.deref() !== undefined, size: limiter.store.size };
  },
};

Promise.resolve(scenarios[process.argv[2]]()).then((result) => console.log(JSON.stringify(result)));
