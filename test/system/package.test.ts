// The package as a user gets it. It is built from a copy of the checkout, whose dist other tests are using.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json';
import nest12 from './nest/v12/package.json';
import { startChild } from '../support';

jest.setTimeout(120_000);

const checkout = join(__dirname, '../..');
const tool = (name: string) => join(checkout, 'node_modules/.bin', name);
const work = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'sluicegate-package-')));
const tarball = join(work, `sluicegate-${manifest.version}.tgz`);

// pnpm starts Jest with a NODE_PATH through which the apps would find the checkout's dependencies.
const env = { ...process.env, NODE_PATH: '', npm_config_prefer_offline: 'true', npm_config_audit: 'false' };

const run = (cwd: string, command: string, ...args: string[]) =>
  new Promise<string>((resolve, reject) => {
    execFile(command, args, { cwd, env }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });

const servers = {
  express: {
    needs: ['express', '@types/express'],
    imports: { express: 'express', rateLimit: 'sluicegate/express' },
    body: `
      const app = express();
      app.use(rateLimit({ limit: 2, window: '1h' }));
      app.get('/', (req, res) => void res.json(req.rateLimit?.remaining));
      const server = app.listen(0, '127.0.0.1', () => console.log(JSON.stringify(server.address())));`,
    misuse: `rateLimit({ limit: true });`,
  },
  fastify: {
    needs: ['fastify', 'ioredis'],
    imports: {
      fastify: 'fastify',
      ioredis: 'ioredis',
      redis: 'sluicegate/redis',
      rateLimit: 'sluicegate/fastify',
    },
    body: `
      const app = fastify();
      const client = new ioredis.Redis(String(process.env.TEST_REDIS_URL));
      const store = redis.redisStore({ client, prefix: String(process.env.PREFIX), timeout: 10000 });
      app.register(rateLimit, { limit: 2, window: '1h', store });
      app.register(async (scope) => void scope.get('/', async (request) => String(request.rateLimit?.remaining)));
      client.on('ready', () => app.listen({ host: '127.0.0.1', port: 0 }, () => console.log(JSON.stringify(app.server.address()))));`,
    misuse: `app.get('/other', { config: { rateLimit: { limit: true } } }, async () => '');`,
  },
  koa: {
    needs: ['koa', '@types/koa'],
    imports: { Koa: 'koa', '{ rateLimit }': 'sluicegate/koa' },
    body: `
      const app = new Koa().use(rateLimit({ limit: 2, window: '1h', keyGenerator: (ctx) => ctx.state.user }));
      app.use((ctx) => void (ctx.body = String(ctx.state.rateLimit?.remaining)));
      const server = app.listen(0, '127.0.0.1', () => console.log(JSON.stringify(server.address())));`,
    misuse: `rateLimit({ keyGenerator: (ctx) => ctx.headerSent });`,
  },
  hono: {
    needs: ['hono', '@hono/node-server'],
    imports: { '{ Hono }': 'hono', '{ serve }': '@hono/node-server', '{ rateLimit }': 'sluicegate/hono' },
    body: `
      const app = new Hono().use(rateLimit({ limit: 2, window: '1h' }));
      app.get('/', (c) => c.text(String(c.get('rateLimit')?.remaining)));
      serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => console.log(JSON.stringify({ port })));`,
    misuse: `app.get('/other', (c) => c.text(c.get('rateLimit')?.misspelt));`,
  },
  nest: {
    needs: ['@nestjs/common', '@nestjs/core', '@nestjs/platform-express', 'rxjs', 'reflect-metadata'],
    imports: {
      '{ Controller, Get, Req }': '@nestjs/common',
      '{ NestFactory }': '@nestjs/core',
      '{ RateLimit, RateLimitModule }': 'sluicegate/nest',
    },
    // JavaScript has no decorators, so they are called.
    body: `
      class Routes { get(req = { rateLimit: { remaining: 0 } }) { return String(req.rateLimit.remaining); } }
      Get()(Routes.prototype, 'get', { value: Routes.prototype.get });
      Req()(Routes.prototype, 'get', 0);
      RateLimit({ limit: 2, keyGenerator: (req) => req.user?.id })(Routes);
      Controller()(Routes);
      const root = { module: class {}, controllers: [Routes], imports: [RateLimitModule.forRoot({ window: '1h' })] };
      NestFactory.create(root, { logger: false })
        .then((app) => app.listen(0, '127.0.0.1'))
        .then((server) => console.log(JSON.stringify(server.address())));`,
    misuse: `RateLimitModule.forRoot({ limit: true });`,
  },
};
type Framework = keyof typeof servers;

interface Install {
  frameworks: Framework[];
  /** Beside what the frameworks need. */
  also?: string[];
  /** Versions to take in place of those that the other tests run on. */
  versions?: Record<string, string>;
  /** TypeScript's option. Default `node16`. */
  module?: string;
}

const FROM_GIT = 'all-from-git';
const SUBPATHS = Object.keys(manifest.exports)
  .filter((subpath) => subpath !== './package.json')
  .map((subpath) => join('sluicegate', subpath));

const EVERYTHING: Install = {
  frameworks: Object.keys(servers) as Framework[],
  also: ['prom-client', '@opentelemetry/api'],
};

const installs: Record<string, Install> = {
  'express-from-tarball': { frameworks: ['express'] },
  'fastify-from-tarball': { frameworks: ['fastify'] },
  'koa-from-tarball': { frameworks: ['koa'] },
  'hono-from-tarball': { frameworks: ['hono'] },
  // Nest 12 is ES modules only, which CommonJS may require under `nodenext`.
  'nest-12-from-tarball': { frameworks: ['nest'], versions: nest12.devDependencies, module: 'nodenext' },
  'all-from-tarball': EVERYTHING,
  [FROM_GIT]: EVERYTHING,
};

function sources(framework: Framework) {
  const { imports, body, misuse } = servers[framework];
  const header = (line: (name: string, from: string) => string) =>
    Object.entries(imports)
      .map(([name, from]) => line(name, from))
      .join('\n');
  const required = header((name, from) => `const ${name} = require('${from}');`) + body;
  const imported =
    header((name, from) => `import ${name.endsWith('redis') ? '* as ' : ''}${name} from '${from}';`) + body;
  // The expected error shows that the types are real, and not `any`.
  const typed = `${imported}\nexport function neverCalled() {\n// @ts-expect-error\n${misuse}\n}`;
  return {
    'require.cjs': required,
    'import.mjs': imported,
    'typescript-cjs.cts': typed,
    'typescript-esm.mts': typed.replace('import rateLimit', 'import { rateLimit }'),
  };
}

/** Read from the file, since a package need not export its manifest. */
function testedVersion(name: string): string {
  return JSON.parse(fs.readFileSync(join(checkout, 'node_modules', name, 'package.json'), 'utf8')).version;
}

async function install(name: string, from: string) {
  const app = join(work, name);
  fs.mkdirSync(app);
  fs.writeFileSync(join(app, 'package.json'), '{ "private": true }');
  const { frameworks, also = [], versions = {}, module = 'node16' } = installs[name]!;
  const needs = ['@types/node', ...also, ...frameworks.flatMap((framework) => servers[framework].needs)];
  await run(
    app,
    'npm',
    'install',
    from,
    ...needs.map((need) => `${need}@${versions[need] ?? testedVersion(need)}`),
  );

  if (installs[name] === EVERYTHING) {
    const imports = SUBPATHS.map((id, i) => `export type Subpath${i} = typeof import('${id}');`).join('\n');
    for (const file of ['subpaths.cts', 'subpaths-esm.mts']) fs.writeFileSync(join(app, file), imports);
  }
  for (const framework of frameworks) {
    for (const [file, text] of Object.entries(sources(framework))) {
      fs.writeFileSync(join(app, `${framework}-${file}`), text);
    }
  }
  const compilerOptions = { strict: true, module, types: ['node'], skipLibCheck: false };
  fs.writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
}

beforeAll(async () => {
  const copy = join(work, 'copy');
  const generated = ['.git', '.cache', 'node_modules', 'dist', 'lua.generated.ts'];
  fs.cpSync(checkout, copy, { recursive: true, filter: (path) => !generated.includes(basename(path)) });
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  const git = (...args: string[]) => run(copy, 'git', ...settings.flatMap((s) => ['-c', s]), ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--quiet', '--message', 'Copy');

  const fromTarball = async () => {
    fs.symlinkSync(join(checkout, 'node_modules'), join(copy, 'node_modules'));
    await run(copy, 'npm', 'pack', '--pack-destination', work);
    for (const name of Object.keys(installs)) if (name !== FROM_GIT) await install(name, tarball);
  };
  // Both must have stopped writing before a failure lets afterAll remove their directory.
  const jobs = [fromTarball(), install(FROM_GIT, `git+${pathToFileURL(copy)}`)];
  await Promise.allSettled(jobs);
  await Promise.all(jobs);
}, 600_000);

afterAll(() => fs.rmSync(work, { recursive: true, force: true }));

describe.each(Object.entries(installs))('%s', (name, { frameworks }) => {
  const app = join(work, name);
  let compiled: Promise<string> | undefined;

  describe.each(frameworks)('%s', (framework) => {
    test.each(Object.keys(sources(framework)))('limits a request from %s', async (file) => {
      if (file.endsWith('ts')) await (compiled ??= run(app, tool('tsc')));
      const child = startChild(process.execPath, [`${framework}-${file.replace(/ts$/, 'js')}`], {
        cwd: app,
        env: { ...env, PREFIX: randomUUID() },
      });
      try {
        const [, port] = await child.printed(/"port":(\d+)}/);
        const get = () => fetch(`http://127.0.0.1:${port}`);
        const [first, second, third] = [await get(), await get(), await get()];
        expect([first.status, second.status, third.status]).toEqual([200, 200, 429]);
        expect([await first.text(), await second.text()]).toEqual(['1', '0']);
        expect(Number(third.headers.get('retry-after'))).toBeGreaterThan(3000);
      } finally {
        await child.stop();
      }
    });
  });

  test('require and import share one copy, with the same names', async () => {
    const own = ['', 'kit', 'redis', 'postgres', 'sqlite', 'fetch', ...frameworks].map((subpath) =>
      join('sluicegate', subpath),
    );
    const script = `
      import { createRequire } from 'node:module';
      const differing = [];
      for (const id of ${JSON.stringify(installs[name] === EVERYTHING ? SUBPATHS : own)}) {
        const [required, imported] = [createRequire(import.meta.url)(id), await import(id)];
        const names = Object.keys(required).filter((name) => name !== 'default');
        if (names.length === 0 || imported.default !== required) differing.push(id);
        for (const name of names) if (imported[name] !== required[name]) differing.push(id + ' ' + name);
      }
      console.log(JSON.stringify(differing));`;
    expect(JSON.parse(await run(app, process.execPath, '--input-type=module', '-e', script))).toEqual([]);
  });
});

test.each([
  ['express-from-tarball', 'express'],
  ['fastify-from-tarball', 'fastify,ioredis'],
  ['koa-from-tarball', 'koa'],
  ['hono-from-tarball', 'hono'],
  ['nest-12-from-tarball', '@nestjs/common,@nestjs/core,express,rxjs'],
])('%s has no peer installed but %s', (name, asked) => {
  const installed = (peer: string) => fs.existsSync(join(work, name, 'node_modules', peer));
  expect(Object.keys(manifest.peerDependencies).filter(installed).join()).toBe(asked);
});

test.each(['express-from-tarball', FROM_GIT])('%s has a command that runs', async (name) => {
  const app = join(work, name);
  expect(await run(app, join(app, 'node_modules/.bin/sluicegate'), '--help')).toContain('sluicegate');
});

test('an app with old versions of our optional peers can install it, and limit in memory', async () => {
  const app = join(work, 'old-peers');
  const dependencies = { redis: '3', ioredis: '4', fastify: '4', 'prom-client': '13' };
  fs.mkdirSync(app);
  fs.writeFileSync(join(app, 'package.json'), JSON.stringify({ private: true, dependencies }));
  await run(app, 'npm', 'install');
  await run(app, 'npm', 'install', '--strict-peer-deps', tarball);
  const script = `
    const limiter = require('sluicegate').createLimiter({ limit: 1, window: '1h' });
    const majors = ['redis', 'ioredis'].map((name) => parseInt(require(name + '/package.json').version));
    console.log(JSON.stringify([...majors, limiter.consume('a').allowed, limiter.consume('a').allowed]));`;
  expect(JSON.parse(await run(app, process.execPath, '-e', script))).toEqual([3, 4, true, false]);
});

test('the tarball holds the built packages and no sources, tests or benchmark', async () => {
  const files = (await run(work, 'tar', '-tzf', tarball)).trim().split('\n');
  const shipped =
    /^package\/(package\.json|LICENSE|\w+\.md|packages\/(?!bench)\w+\/dist\/.+\.(m?js|d\.m?ts))$/;
  expect(files).toContain('package/packages/core/dist/index.js');
  expect(files.filter((file) => !shipped.test(file) || file.includes('.test.'))).toEqual([]);
});

test('publint finds no error and no warning', async () => {
  expect(await run(work, tool('publint'), 'run', tarball, '--strict', '--level', 'warning')).toContain(
    'All good',
  );
});

test('Are the Types Wrong finds no problem', async () => {
  expect(await run(work, tool('attw'), tarball, '--format', 'ascii')).toContain('No problems found');
});
