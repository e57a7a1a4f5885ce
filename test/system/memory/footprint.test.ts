import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

jest.setTimeout(180_000);

/** Resolves only if the process ends by itself, which it must although the store still holds keys. */
async function node(...args) {
  const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: 170_000 });
  return JSON.parse(stdout);
}

const measure = (scenario) => node('--expose-gc', join(__dirname, 'footprint.js'), scenario);

test('5 million new keys stay under the cap, and a refused key stays refused', async () => {
  const { earlyMb, lateMb, size, reason } = await measure('flood');
  expect(reason).toBe('limit');
  expect(size).toBeLessThanOrEqual(1_000_000);
  expect(size).toBeGreaterThan(990_000);
  expect(lateMb).toBeLessThan(200);
  expect(lateMb).toBeLessThan(earlyMb * 1.25);
});

test('keys sliced from 48 MB of headers do not retain them', async () => {
  const { mb, size } = await measure('slices');
  expect(size).toBeGreaterThan(11_000);
  expect(mb).toBeLessThan(6);
});

test('a different limit and window for each request leave nothing behind', async () => {
  const { mb, size } = await measure('plans');
  expect(size).toBe(1);
  expect(mb).toBeLessThan(2);
});

test('when traffic stops, memory is given back in small steps, and live keys keep their counts', async () => {
  const { fullMb, idleMb, mostInOneTurn, remaining } = await measure('idle');
  expect(fullMb).toBeGreaterThan(20);
  expect(idleMb).toBeLessThan(2);
  expect(mostInOneTurn).toBeLessThan(10_000);
  expect(remaining).toBe(4);
});

test('a limiter that is dropped takes its keys along', async () => {
  expect((await measure('dropped')).mb).toBeLessThan(2);
});

test('the AsyncLocalStorage context of the first request is not retained', async () => {
  expect(await measure('context')).toEqual({ retained: false, size: 1 });
});

test('count-min refuses under 0.1% of 10 million one-hit keys at a limit of 100, in 32 MB', async () => {
  const script = join(__dirname, '../../../scripts/count-min-accuracy.mjs');
  const { refusedPercent, buffersMb } = await node('--max-old-space-size=16', script, '10000000', '100');
  expect(refusedPercent).toBeLessThan(0.1);
  expect(buffersMb).toBeLessThan(16);
});
