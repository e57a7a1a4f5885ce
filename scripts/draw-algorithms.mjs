// Draws the same traffic through each algorithm.
// After `npm run build`: node scripts/draw-algorithms.mjs > docs/algorithms.svg
import { createLimiter, memoryStore } from 'sluicegate';
import { ALGORITHMS } from 'sluicegate/internal';

const LIMIT = 10;
const WINDOW_MS = 10_000;
const HELD_MS = 3000;
const BIN_MS = 500;
const END_MS = 60_000;

const arrivals = [
  0,
  ...Array(12).fill(9000),
  ...Array(12).fill(16_000),
  ...Array.from({ length: 40 }, (_, i) => 30_000 + i * BIN_MS),
];

/** When requests were served, and when they were refused. */
function play(algorithm) {
  let now = 0;
  const window = algorithm === 'concurrency' ? undefined : WINDOW_MS;
  const limiter = createLimiter({
    algorithm,
    limit: LIMIT,
    window,
    store: memoryStore({ clock: () => now }),
  });
  const [served, refused, running] = [[], [], []];
  for (now of arrivals) {
    while (running[0]?.endsAt <= now) limiter.release(running.shift().decision);
    const decision = limiter.consume('client');
    (decision.allowed ? served : refused).push(now + decision.delayMs);
    running.push({ decision, endsAt: now + HELD_MS });
  }
  return { served, refused };
}

// Algorithms that treat this traffic alike share a row.
const rows = new Map();
for (const algorithm of Object.keys(ALGORITHMS)) {
  const result = play(algorithm);
  const same = JSON.stringify(result);
  rows.set(same, { ...result, names: [...(rows.get(same)?.names ?? []), algorithm] });
}

const [LEFT, TOP, BIN, UNIT, ROW] = [130, 62, 5, 4, 66];
const [SERVED, REFUSED, RULE] = ['#1f62b5', '#f0b27a', '#dde1e6'];
const xOf = (ms) => LEFT + (ms / BIN_MS) * BIN;
const [right, bottom] = [xOf(END_MS), TOP + rows.size * ROW];
const text = (x, y, content, more = '') => `<text x="${x}" y="${y}"${more}>${content}</text>`;
const rect = (x, y, width, height, fill) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;
const within = (times, from, lengthMs) => times.filter((ms) => ms >= from && ms < from + lengthMs).length;
const CENTRED = ' text-anchor="middle"';

const seconds = WINDOW_MS / 1000;
const title = `The same ${arrivals.length} requests at a limit of ${LIMIT} in ${seconds} s`;
const shapes = [
  rect(0, 0, '100%', '100%', '#fff'),
  text(12, 24, title, ' font-size="15" font-weight="bold"'),
  ...[
    rect(12, 37, 10, 10, SERVED),
    text(27, 46, 'served'),
    rect(82, 37, 10, 10, REFUSED),
    text(97, 46, 'refused'),
  ],
  text(
    LEFT + 40,
    46,
    `Under concurrency the limit is ${LIMIT} at once, and each request takes ${HELD_MS / 1000} s.`,
  ),
  ...[text(right + 55, 46, 'most served', CENTRED), text(right + 55, 61, `in any ${seconds} s`, CENTRED)],
];
for (let ms = 0; ms <= END_MS; ms += WINDOW_MS) {
  shapes.push(
    rect(xOf(ms) - 1, TOP, 1, bottom - TOP, RULE),
    text(xOf(ms), bottom + 18, `${ms / 1000} s`, CENTRED),
  );
}
for (const [index, { names, served, refused }] of [...rows.values()].entries()) {
  const base = TOP + (index + 1) * ROW;
  const most = Math.max(...served.map((ms) => within(served, ms, WINDOW_MS)));
  shapes.push(
    rect(12, base, right + 88, 1, RULE),
    ...names.map((name, i) => text(12, base - 10 - 16 * (names.length - 1 - i), name)),
    text(right + 55, base - 10, most, `${CENTRED} font-size="15" font-weight="bold"`),
  );
  for (let ms = 0; ms < END_MS; ms += BIN_MS) {
    const [low, high] = [served, refused].map((times) => within(times, ms, BIN_MS) * UNIT);
    if (low > 0) shapes.push(rect(xOf(ms), base - low, BIN - 1, low, SERVED));
    if (high > 0) shapes.push(rect(xOf(ms), base - low - high, BIN - 1, high, REFUSED));
  }
}

console.log(`<svg xmlns="http://www.w3.org/2000/svg" width="${right + 112}" height="${bottom + 30}" viewBox="0 0 ${right + 112} ${bottom + 30}" font-family="sans-serif" font-size="12" fill="#1c2330" role="img">
<title>${title}</title>
${shapes.join('\n')}
</svg>`);
