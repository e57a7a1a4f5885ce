// Outside Node: bundled with no built-ins to fall back on, and run in the runtime of Cloudflare Workers.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import workerd from 'workerd';
import { freePort, startChild, until, workerdConfig } from '../../../test/support';

// The limiters are made at global scope, where Workers forbid timers and random values.
const WORKER = `
  import { memoryStore, rateLimit } from 'sluicegate/fetch';
  const address = (request) => request.headers.get('cf-connecting-ip');
  const limits = {
    '/': rateLimit({ address, limit: 2, store: memoryStore() }),
    '/sketch': rateLimit({ address, limit: 2, algorithm: 'count-min', error: 0.001 }),
    '/long': rateLimit({ limit: 2, keyGenerator: () => 'k'.repeat(1000) }),
    '/warns': rateLimit({ address: () => '192.0.2.1, 10.0.0.1' }),
    '/slots': rateLimit({ address, limit: 1, algorithm: 'concurrency' }),
    '/paced': rateLimit({ address, limit: 20, window: '1s', algorithm: 'leaky-bucket', maxWait: '5s' }),
  };
  try {
    rateLimit({ address, maxWait: '10s' });
  } catch ({ code, option }) {
    limits['/queued'] = () => new Response(null, { status: code + option === 'UNSUPPORTEDmaxWait' ? 501 : 500 });
  }
  export default {
    fetch: (request) => limits[new URL(request.url).pathname](request, () => new Response('ok')),
  };`;

const directory = mkdtempSync(join(tmpdir(), 'sluicegate-worker-'));
let child;
let origin;

beforeAll(async () => {
  await build({
    stdin: { contents: WORKER, resolveDir: __dirname },
    alias: {
      'sluicegate/fetch': join(__dirname, 'index.ts'),
      'sluicegate/internal': join(__dirname, '../../core/src/internal.ts'),
    },
    bundle: true,
    format: 'esm',
    platform: 'neutral',
    mainFields: ['module', 'main'],
    outfile: join(directory, 'worker.js'),
  });
  ({ child, origin } = await startWorker([]));
});

async function startWorker(flags: string[]) {
  const port = await freePort();
  writeFileSync(join(directory, 'config.capnp'), workerdConfig('worker.js', port, flags));
  const child = startChild(workerd, ['serve', 'config.capnp'], { cwd: directory });
  const origin = `http://127.0.0.1:${port}`;
  await until(() => get('/', '192.0.2.99', origin)).catch(() => Promise.reject(new Error(child.output())));
  return { child, origin };
}

afterAll(async () => {
  await child?.stop();
  rmSync(directory, { recursive: true });
});

async function get(path, address = '2001:db8::1', at = origin) {
  const response = await fetch(at + path, { headers: { 'cf-connecting-ip': address } });
  await response.text();
  return response.status;
}

test.each([
  ['/', [200, 200, 429]],
  ['/sketch', [200, 200, 429]],
  ['/long', [200, 200, 429]],
  ['/slots', [200, 200, 200]],
])('%s answers %j', async (path, expected) => {
  expect([await get(path), await get(path), await get(path)]).toEqual(expected);
  expect(child.output()).not.toMatch(/error|warning|exception/i);
});

test('a leaky bucket serves requests that wait together', async () => {
  expect(await Promise.all([1, 2, 3, 4].map(() => get('/paced')))).toEqual([200, 200, 200, 200]);
  expect(child.output()).not.toMatch(/error|warning|exception/i);
});

test('a queue, which would die with its first request, fails at start-up', async () => {
  expect(await get('/queued')).toBe(501);
});

test.each([[[]], [['nodejs_compat']]])(
  'with the flags %j, a warning is printed and is no error',
  async (flags) => {
    const worker = await startWorker(flags);
    try {
      expect(await get('/warns', undefined, worker.origin)).toBe(200);
      await until(() => worker.child.output().includes('NOT_AN_ADDRESS'));
    } finally {
      await worker.child.stop();
    }
  },
);
