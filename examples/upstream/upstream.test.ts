import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startRedis } from '../../test/support';

const WINDOW_MS = 2000;

/** In these windows the upstream lowers its limit, with no warning, once that much has been used. */
const LOWERED_TO = new Map([
  [1, 18],
  [3, 12],
]);

/** Counts in fixed windows from its first request, and shares no code with the limiter. */
async function startUpstream() {
  const windows = [];
  const refusals = [];
  let startedAt;
  let limit = 30;
  const server = createServer((_req, res) => {
    const ageMs = performance.now() - (startedAt ??= performance.now());
    const index = Math.max(0, Math.floor(ageMs / WINDOW_MS));
    const window = (windows[index] ??= { used: 0, limit });
    const lowers = window.used === LOWERED_TO.get(index) && window.used < limit;
    if (lowers) window.limit = limit = window.used;

    const reset = Math.ceil(((index + 1) * WINDOW_MS - ageMs) / 1000);
    if (window.used < limit) window.used++;
    else {
      refusals.push(lowers ? 'announces a change' : 'over the limit');
      res.statusCode = 429;
      res.setHeader('Retry-After', reset);
    }
    res.setHeader('RateLimit', `"api";r=${limit - window.used};t=${reset}`).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, windows, refusals, stop: () => server.close() };
}

test('three processes use what an upstream allows, and draw only the 429s that announce a change', async () => {
  const [redis, upstream] = await Promise.all([startRedis(), startUpstream()]);
  try {
    const env = { ...process.env, REDIS_URL: redis.url };
    const run = () =>
      promisify(execFile)(process.execPath, [join(__dirname, 'main.js'), upstream.url, '31'], { env });
    const outputs = await Promise.all([run(), run(), run()]);
    expect(outputs.map(({ stdout }) => stdout)).toEqual(Array(3).fill('31 of 31 succeeded\n'));
    expect(upstream.refusals).toEqual(['announces a change', 'announces a change']);

    // The work runs out during the last window. One that nobody used is a hole in the list.
    const whole = Array.from(upstream.windows.slice(0, -1), (window) => window ?? { used: 0, limit: 30 });
    const total = (field) => whole.reduce((sum, window) => sum + window[field], 0);
    expect(total('used') / total('limit')).toBeGreaterThanOrEqual(0.9);
  } finally {
    upstream.stop();
    await redis.stop();
  }
}, 60_000);
