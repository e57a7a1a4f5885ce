// One app, bundled with no Node built-ins to fall back on, and run on each real runtime.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import workerd from 'workerd';
import { freePort, programIfAny, startChild, until, workerdConfig, type Child } from '../../../test/support';

const APP = `
  import { Hono } from 'hono';
  import { rateLimit } from 'sluicegate/hono';
  const key = (c) => c.text(c.get('rateLimit').key);
  const app = new Hono();
  app.get('/ready', (c) => c.text('ready'));
  app.get('/key', rateLimit(), key);
  app.get('/proxied', rateLimit({ trustProxy: 1 }), key);
  app.get('/two', rateLimit({ limit: 2, window: '1h' }), key);
  for (const [path, options] of Object.entries({ rate: {}, slots: { algorithm: 'concurrency', limit: 1 } })) {
    app.use('/' + path + '/*', rateLimit(options));
    app.get('/' + path + '/text', (c) => c.text('Hello'));
    app.get('/' + path + '/raw', () => new Response('Hello'));
    app.get('/' + path + '/blob', () => new Response(new Blob(['Hello'], { type: 'text/csv' })));
    app.get('/' + path + '/html', (c) => c.html('Hello'));
  }
  let stream;
  app.get('/slots/open', () => new Response(new ReadableStream({
    async start(controller) {
      controller.enqueue(new Uint8Array(1));
      for (stream = 'open'; stream === 'open'; ) await new Promise((resolve) => setTimeout(resolve, 5));
      controller.close();
    },
  })));
  app.get('/close', (c) => c.text((stream = 'closed')));`;

interface Runtime {
  name: string;
  program: string | undefined;
  /** The code that serves `app`. */
  serve(port: number): string;
  args: string[];
}

const RUNTIMES: Runtime[] = [
  {
    name: 'Node',
    program: process.execPath,
    serve: (port) => `import { serve } from '@hono/node-server';
      serve({ fetch: app.fetch, hostname: '127.0.0.1', port: ${port} });`,
    args: ['app.mjs'],
  },
  {
    name: 'Bun',
    program: programIfAny('bun'),
    serve: (port) => `export default { fetch: app.fetch, hostname: '127.0.0.1', port: ${port} };`,
    args: ['app.mjs'],
  },
  {
    name: 'Deno',
    program: programIfAny('deno'),
    serve: (port) => `Deno.serve({ hostname: '127.0.0.1', port: ${port} }, app.fetch);`,
    args: ['run', '--allow-net=127.0.0.1', '--no-prompt', 'app.mjs'],
  },
  { name: 'workerd', program: workerd, serve: () => 'export default app;', args: ['serve', 'config.capnp'] },
];

describe.each(RUNTIMES.filter(({ program }) => program))('on $name', ({ name, program, serve, args }) => {
  const directory = mkdtempSync(join(tmpdir(), 'sluicegate-hono-'));
  let child: Child;
  let port: number;

  // Cloudflare sets this header. Anywhere else it is a client's lie.
  const get = (path: string, headers = {}) =>
    fetch(`http://127.0.0.1:${port}${path}`, { headers: { 'cf-connecting-ip': '192.0.2.1', ...headers } });
  const client = name === 'workerd' ? '192.0.2.1' : '127.0.0.1';

  beforeAll(async () => {
    port = await freePort();
    await build({
      stdin: { contents: APP + serve(port), resolveDir: __dirname },
      alias: {
        'sluicegate/hono': join(__dirname, 'index.ts'),
        'sluicegate/internal': join(__dirname, '../../core/src/internal.ts'),
      },
      bundle: true,
      format: 'esm',
      platform: name === 'Node' ? 'node' : 'neutral',
      mainFields: ['module', 'main'],
      outfile: join(directory, 'app.mjs'),
    });
    writeFileSync(join(directory, 'config.capnp'), workerdConfig('app.mjs', port));
    const env = { ...process.env, DENO_NO_UPDATE_CHECK: '1', DENO_DIR: directory, DO_NOT_TRACK: '1' };
    child = startChild(program!, args, { cwd: directory, env });
    await until(() => get('/ready')).catch(() => Promise.reject(new Error(child.output())));
  });

  afterAll(async () => {
    await child?.stop();
    rmSync(directory, { recursive: true });
  });

  test('finds the address without being told, and limits it', async () => {
    const answers = [await get('/two'), await get('/two'), await get('/two')];
    expect([answers.map(({ status }) => status), await answers[0]!.text()]).toEqual([
      [200, 200, 429],
      client,
    ]);
    expect(answers[2]!.headers.get('content-type')).toBe('application/problem+json');
    expect(Number(answers[2]!.headers.get('retry-after'))).toBeGreaterThan(3500);
    expect(child.output()).not.toMatch(/error|warning|exception/i);
  });

  test('believes X-Forwarded-For only when told to', async () => {
    const keyAt = async (path: string) =>
      (await get(path, { 'x-forwarded-for': '9.9.9.9, 2001:db8::1' })).text();
    expect([await keyAt('/key'), await keyAt('/proxied')]).toEqual([client, '2001:db8::/56']);
    if (name !== 'workerd') await child.printed(/X-Forwarded-For is ignored/);
  });

  test('a stream with no content type holds its slot until it ends', async () => {
    const streaming = await get('/slots/open');
    expect((await get('/slots/text')).status).toBe(429);
    await Promise.all([get('/close'), streaming.arrayBuffer()]);
    await until(async () => (await get('/slots/text')).ok);
  });

  describe.each(['rate', 'slots'])('under a limit of %s', (limit) => {
    const bodies = [
      ['text', /^text\/plain/],
      ['raw', /^text\/plain/],
      ['html', /^text\/html/],
      // Node's server calls a Blob text, with or without a limiter.
      ...(name === 'Node' ? [] : [['blob', /^text\/csv/]]),
    ] as [string, RegExp][];
    test.each(bodies)('%s keeps its content type', async (path, type) => {
      const response = await get(`/${limit}/${path}`);
      expect([await response.text(), response.headers.has('ratelimit-remaining')]).toEqual(['Hello', true]);
      expect(response.headers.get('content-type')).toMatch(type);
    });
  });
});
