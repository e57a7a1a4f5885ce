// How often count-min refuses a key that it has never seen, in one window of one-hit keys.
// After `npm run build`: node scripts/count-min-accuracy.mjs [keys] [limit]
import { createLimiter, memoryStore } from 'sluicegate';

const [keys = 10_000_000, limit = 100] = process.argv.slice(2).map(Number);

const store = memoryStore({ clock: () => 0 });
const limiter = createLimiter({ algorithm: 'count-min', limit, window: '1m', store });
let refused = 0;
for (let i = 0; i < keys; i++) if (!limiter.consume(`k${i}`).allowed) refused++;
const buffersMb = Math.round(process.memoryUsage().arrayBuffers / 1e5) / 10;
console.log(JSON.stringify({ keys, limit, refusedPercent: (100 * refused) / keys, buffersMb }));
