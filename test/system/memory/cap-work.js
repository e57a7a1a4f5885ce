// Prints the work of a new key at the memory store's cap over that of one below it, for stores that floods have
// filled in several ways. Work is how many blocks of our code V8 ran, which a busy machine does not change.
const { Session } = require('node:inspector');

const session = new Session();
session.connect();
session.post('Profiler.enable');
session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
const { createLimiter, memoryStore } = require('sluicegate');

function blocksSinceLastCall() {
  let blocks = 0;
  session.post('Profiler.takePreciseCoverage', (_error, { result }) => {
    const ours = result
      .filter(({ url }) => url.includes('/core/dist/'))
      .flatMap(({ functions }) => functions);
    for (const { count } of ours.flatMap(({ ranges }) => ranges)) blocks += count;
  });
  return blocks;
}

function ratio(maxKeys, limitCount, sends) {
  const store = memoryStore({ maxKeys, clock: () => 0 });
  store.events.on('evicted', () => undefined);
  const limiters = Array.from({ length: limitCount }, () => createLimiter({ limit: 2, window: '1h', store }));
  let next = 0;
  function flood(keys, hits) {
    blocksSinceLastCall();
    for (const end = next + keys; next < end; next++) {
      for (let hit = 0; hit < hits; hit++) limiters[next % limitCount].consume(`10.0.${next}`);
    }
    return blocksSinceLastCall();
  }
  flood(maxKeys * 0.9, sends);
  const below = flood(maxKeys * 0.1, 1);
  flood(maxKeys * 0.2, sends);
  return flood(maxKeys * 0.1, 1) / below;
}

const ratios = {};
for (const [flood, sends] of Object.entries({ fresh: 1, spent: 2, refused: 3 })) {
  for (const [maxKeys, limits] of [
    [1000, 1],
    [30_000, 1],
    [30_000, 5],
  ]) {
    ratios[`${flood}, ${maxKeys} keys, ${limits} limits`] = ratio(maxKeys, limits, sends);
  }
}
console.log(JSON.stringify(ratios));
