import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OURS } from './sample';

// Contenders run in processes of their own, which need the built files.
const built = createRequire(join(__dirname, '../dist/main.js'));
const { measure } = built('./measure');
const { startRemote } = built('./remote');

const dir = mkdtempSync(join(tmpdir(), 'sluicegate-bench-'));
afterAll(() => rmSync(dir, { recursive: true }));

const loading = (id, more?) => ({
  id,
  contenders: { [OURS]: { probe: 'loadTime', module: 'node:os' } },
  figures: [{ title: id, metric: 'timeMs' }],
  seconds: 0,
  ...more,
});

test('a row that fails stops no other, and is the only one that resuming runs again', async () => {
  const printed: string[] = [];
  const options = { saveTo: join(dir, 'run.json'), print: (text) => printed.push(text) };
  const broken = { servers: () => Promise.reject(new Error('No server')) };

  const first = await measure([loading('a', broken), loading('b')], options);
  expect(printed).toContain('\na failed. No server');
  expect(first.get('a')[0].verdict).toBe('failed');
  expect(first.get('b')[0].ours.median).toBeGreaterThan(0);

  const second = await measure([loading('a'), loading('b', broken)], { ...options, resume: true });
  expect(second.get('a')[0].ours.median).toBeGreaterThan(0);
  expect(second.get('b')).toEqual(first.get('b'));
});

test('a process that does not answer in time is given up on', async () => {
  const remote = startRemote(1);
  const opened = remote.open({ probe: 'loadTime', module: 'node:os' }, []);
  await expect(opened.finally(remote.stop)).rejects.toThrow('no answer in 1 ms');
});
