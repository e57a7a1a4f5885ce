import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { address, arrivals } from '../keys';
import { CLI } from '../paths';
import { profileArgs } from '../profile';
import type { Round } from './round';

const CLIENTS = 100_000;
const LINES_A_SECOND = 1000;
const TIME = '00/Xxx/0000:00:00:00';
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

/** Pipes an access log through the command. The time includes its start-up. */
export async function open({ lines }: { lines: number }): Promise<Round> {
  const seconds = templates();
  function* log(): Iterable<string> {
    for (let second = 0; second < lines / LINES_A_SECOND; second++) {
      const [, day, month, year, time] = new Date(Date.UTC(2026, 0, 1, 0, 0, second))
        .toUTCString()
        .split(' ');
      yield seconds[second % seconds.length]!.join(`${day}/${month}/${year}:${time}`);
    }
  }

  return async () => {
    const startMs = performance.now();
    const command = [CLI, 'replay', '-', '--limit', '100', '--window', '1m', '--json'];
    const child = spawn(process.execPath, [...profileArgs(), '--import', REPORT_PEAK, ...command]);
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'exit'),
      // The pipe breaks if the command fails, and its own message says why.
      pipeline(log(), child.stdin).catch(() => undefined),
    ]);
    const elapsedMs = performance.now() - startMs;
    if (code !== 0) throw new Error(stderr);
    const { requests, refused } = JSON.parse(stdout) as { requests: number; refused: number };
    if (requests !== lines || !refused) throw new Error(`It read ${requests} lines and refused ${refused}`);
    return { perSecond: (lines / elapsedMs) * 1000, megabytes: (Number(stderr) * 1024) / 1e6 };
  };
}

/** Five minutes of traffic in combined format, a second at a time, split where the time goes. */
function templates(): string[][] {
  const order = arrivals('zipf', CLIENTS, 300 * LINES_A_SECOND);
  const line = (client: number, index: number) =>
    `${address(client)} - - [${TIME} +0000] "GET /api/items/${index}?page=2 HTTP/1.1" 200 ${index * 7} ` +
    `"https://example.com/items" "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"\n`;
  return Array.from({ length: order.length / LINES_A_SECOND }, (_, second) =>
    Array.from(order.subarray(second * LINES_A_SECOND, (second + 1) * LINES_A_SECOND), line)
      .join('')
      .split(TIME),
  );
}
