import { join } from 'node:path';
import { scratchFiles, startChild } from '../../test/support';

const LIMITS_FILE = scratchFiles()();

/** Starts the example, makes 30 requests at once, and kills it. Returns the bodies of those that were admitted. */
async function visit() {
  const env = { ...process.env, LIMITS_FILE, LIMITS_TIMEOUT: '10s', LIMIT: '40', PORT: '0' };
  const server = startChild(process.execPath, [join(__dirname, 'server.js')], { env });
  try {
    const [, origin] = await server.printed(/(http:\S+)\n/);
    const responses = await Promise.all(Array.from({ length: 30 }, () => fetch(origin)));
    return await Promise.all(responses.filter(({ ok }) => ok).map((response) => response.json()));
  } finally {
    await server.stop();
  }
}

test('four workers admit the limit once, and a restart forgets nothing', async () => {
  const [before, after] = [await visit(), await visit()];
  expect(new Set(before.map(({ worker }) => worker)).size).toBeGreaterThan(1);
  expect([before.length, after.length]).toEqual([30, 10]);
  expect(new Set([...before, ...after].map(({ remaining }) => remaining)).size).toBe(40);
});
