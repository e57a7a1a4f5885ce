// The manual against the product. Its code blocks load the built package, as a reader's would.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { connect } from 'node:net';
import { dirname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { NestFactory } from '@nestjs/core';
import fastify from 'fastify';
import { createLimiter, gossipStore, hybridStore, memoryStore, mostRefused } from 'sluicegate';
import expressLimit from 'sluicegate/express';
import fastifyLimit from 'sluicegate/fastify';
import { rateLimit as fetchLimit } from 'sluicegate/fetch';
import { rateLimit as honoLimit } from 'sluicegate/hono';
import { rateLimit as koaLimit } from 'sluicegate/koa';
import { RateLimitModule } from 'sluicegate/nest';
import { ALGORITHMS, RateLimitInfo } from 'sluicegate/internal';
import { openTelemetryMetrics } from 'sluicegate/opentelemetry';
import { postgresStore } from 'sluicegate/postgres';
import { prometheusMetrics } from 'sluicegate/prometheus';
import { redisStore } from 'sluicegate/redis';
import { sqliteStore } from 'sluicegate/sqlite';
import ts from 'typescript';
import manifest from '../../package.json';
import { rulesOf } from '../../packages/cli/src/rules';
import { readRule } from '../../packages/cli/src/rules/rule';
import { freePort, startChild, startRedis, until } from '../support';

const root = join(__dirname, '../..');
const read = (path) => fs.readFileSync(join(root, path), 'utf8');
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const pagesIn = (dir) =>
  fs.readdirSync(join(root, dir)).flatMap((name) => (name.endsWith('.md') ? join(dir, name) : []));
const PAGES = [...pagesIn('.'), ...pagesIn('docs')];

const FENCE = /^(?: *<!-- from: (\S+) -->\n+)?( *)```(.*)\n([^]*?)^\2```$/gm;
const prose = (page) => read(page).replace(FENCE, '');

describe('code blocks', () => {
  const blocks = PAGES.flatMap((page) =>
    [...read(page).matchAll(FENCE)].map(({ 1: from, 3: language, 4: code, index, input }) => {
      const where = `${page}:${input.slice(0, index).split('\n').length}`;
      return { where, from, language, code };
    }),
  );
  const excerpts = blocks.filter(({ from }) => from);
  const programs = blocks.filter(({ from, language }) => !from && ['ts', 'js'].includes(language));

  // Inside the checkout, so that `sluicegate` resolves through the package's own exports.
  const work = join(root, '.cache', `docs-${process.pid}`);
  const sourceOf = ({ where, language, code }) =>
    join(work, `${where.replace(/\W/g, '-')}.${/\brequire\(/.test(code) ? 'c' : 'm'}${language}`);
  const builtOf = (block) => join(work, 'out', relative(work, sourceOf(block)).replace(/ts$/, 'js'));
  let diagnostics;
  let redis;

  beforeAll(async () => {
    fs.mkdirSync(work, { recursive: true });
    for (const block of programs) fs.writeFileSync(sourceOf(block), block.code);
    const program = ts.createProgram(programs.map(sourceOf), {
      strict: true,
      allowJs: true,
      checkJs: true,
      experimentalDecorators: true,
      skipLibCheck: true,
      module: ts.ModuleKind.Node16,
      target: ts.ScriptTarget.ES2022,
      types: ['node'],
      rootDir: work,
      outDir: join(work, 'out'),
    });
    diagnostics = ts.getPreEmitDiagnostics(program);
    program.emit();
    // Not the shared server, since examples use the default prefix.
    redis = await startRedis();
  }, 120_000);

  afterAll(async () => {
    fs.rmSync(work, { recursive: true, force: true });
    await redis?.stop();
  });

  test('are programs, excerpts, or in a language that is only read', () => {
    const others = blocks.filter((block) => !programs.includes(block) && !excerpts.includes(block));
    expect(
      others.filter(({ language }) => !['sh', 'text', 'json', 'diff', 'sql'].includes(language)),
    ).toEqual([]);
  });

  test('type-check under strict', () => {
    const host = { getCurrentDirectory: () => work, getCanonicalFileName: String, getNewLine: () => '\n' };
    expect(ts.formatDiagnostics(diagnostics, host)).toBe('');
  });

  test.each(programs)('$where runs to its end', async (block) => {
    const file = builtOf(block).replace(/\.\w+$/, '.ending$&');
    fs.writeFileSync(file, `${fs.readFileSync(builtOf(block))}\nconsole.log('The end');\nprocess.exit();`);
    const env = { ...process.env, REDIS_URL: redis.url, PORT: '0', GOSSIP_PORT: String(await freePort()) };
    const { stdout } = await promisify(execFile)(process.execPath, [file], { env, timeout: 25_000 });
    expect(stdout).toMatch(/The end\n$/);
  });

  /** Starts the first program of `page` that has `text`, and gives `use` its URL once it listens. */
  async function whileServing(page, text, use) {
    const block = programs.find(({ where, code }) => where.startsWith(page) && code.includes(text));
    const PORT = String(await freePort());
    const env = { ...process.env, PORT, REDIS_URL: redis.url };
    const child = startChild(process.execPath, [builtOf(block)], { env });
    try {
      await until(async () => {
        const socket = connect(Number(PORT), '127.0.0.1');
        await once(socket, 'connect');
        return socket.destroy();
      });
      await use(`http://127.0.0.1:${PORT}`);
    } finally {
      await child.stop();
    }
  }

  async function statusesOfPosts(url, bodies) {
    const headers = { 'content-type': 'application/json' };
    const statuses = [];
    for (const body of bodies) {
      statuses.push((await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).status);
    }
    return statuses;
  }

  test("the README's first answers the sixth request with a 429", () =>
    whileServing('README.md', '', async (url) => {
      const responses = [];
      while (responses.length < 6) responses.push(await fetch(url));
      expect(responses.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200, 429]);
      expect(Number(responses[5].headers.get('retry-after'))).toBeGreaterThan(0);
    }));

  test('the one-time code allows five failures, and a success neither counts nor clears them', () =>
    whileServing('docs/login.md', "'/code'", async (url) => {
      const [right, wrong] = [{ code: '314159' }, { code: '000000' }];
      const tries = [wrong, wrong, wrong, wrong, right, wrong, right];
      expect(await statusesOfPosts(`${url}/code`, tries)).toEqual([401, 401, 401, 401, 204, 401, 429]);
    }));

  test('the password reset sends three links to an account, and ten for an address', () =>
    whileServing('docs/login.md', "'/forgot-password'", async (url) => {
      const ask = (names) =>
        statusesOfPosts(
          `${url}/forgot-password`,
          [...names].map((name) => ({ email: `${name}@example.com` })),
        );
      expect(await ask('aAaA')).toEqual([202, 202, 202, 429]);
      expect(await ask('bcdefghi')).toEqual([...Array(7).fill(202), 429]);
    }));

  test('the production app limits each client behind its proxy, and counts no health check', () =>
    whileServing('docs/production.md', '', async (url) => {
      const get = (path, client) => fetch(url + path, { headers: { 'x-forwarded-for': client } });
      const left = async (client) => (await get('/', client)).headers.get('ratelimit-remaining');
      await get('/health', '192.0.2.1');
      expect([await left('192.0.2.1'), await left('192.0.2.1'), await left('192.0.2.2')]).toEqual([
        '99',
        '98',
        '99',
      ]);
      expect(await (await get('/metrics', '192.0.2.1')).text()).toContain(
        '{limit="api",outcome="allowed"} 3',
      );
    }));

  test.each(excerpts)('$where is an excerpt of $from', ({ from, code }) => {
    const unindented = (text) => `\n${text}`.replace(/^ +/gm, '');
    expect(unindented(read(from))).toContain(unindented(code));
  });
});

describe.each(PAGES)('%s', (page) => {
  /** As GitHub makes them. */
  const anchorsOf = (path) =>
    all(prose(path), /^#+ (.+)$/gm).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

  test('has no broken link', () => {
    const links = all(prose(page), /\]\(([^)]+)\)/g).filter((link) => !/^https?:/.test(link));
    const broken = links.filter((link) => {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(page), path) : page;
      return !fs.existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  test('names only npm scripts that exist', () => {
    expect(all(read(page), /npm run ([\w:]+)/g).filter((name) => !manifest.scripts[name])).toEqual([]);
  });
});

test('the README links to every page', () => {
  expect(PAGES.filter((page) => page !== 'README.md' && !read('README.md').includes(`](${page})`))).toEqual(
    [],
  );
});

describe('the reference', () => {
  const sections = new Map<string, string>(
    ['docs/reference.md', 'docs/compatibility.md']
      .flatMap((page) => read(page).split(/^#+ /m))
      .map((text) => [text.slice(0, text.indexOf('\n')), text]),
  );
  const namesIn = (text) => all(text, /`([^`]+)`/g).map((span) => span.replace(/\(.*/, ''));
  const mentioned = (...headings) => headings.flatMap((heading) => namesIn(sections.get(heading)));
  /** The names in the first column of a section's table. */
  const listed = (heading) => all(sections.get(heading), /^\|(.*?)\|/gm).flatMap(namesIn);
  const without = (names, others) => names.filter((name) => !others.includes(name));
  const sorted = (names) => [...new Set(names)].sort();

  const source = fs
    .readdirSync(join(root, 'packages'))
    .filter((name) => name !== 'bench')
    .flatMap((name) => {
      const dir = join('packages', name, 'src');
      return fs.readdirSync(join(root, dir), { recursive: true }).map((file) => join(dir, file));
    })
    .filter((path) => /(?<!\.test|\.generated)\.ts$/.test(path))
    .map(read)
    .join('\n');

  const bad = { misspelt: 1 };
  const limit = { limit: 1, window: '1s' };
  const limiter = createLimiter(limit);
  const rulesFile = (value) => rulesOf({ value, at: (_path, check) => check(), lineOf: () => 1 });
  const plugin = async (options) => void (await fastify().register(fastifyLimit, options));
  const nest = (options) =>
    NestFactory.createApplicationContext(RateLimitModule.forRoot(options), {
      logger: false,
      abortOnError: false,
    });
  const ADAPTER = ['Adapters', 'createLimiter', 'A limit'];

  // A misspelt option draws the list of right ones. Each row has the sections where those belong.
  const LISTS: [headings: string[], provoke: () => unknown][] = [
    [['A limit'], () => createLimiter({ limits: [bad] })],
    [['A growing lock-out'], () => createLimiter({ ...limit, lockout: bad })],
    [['createLimiter', 'A limit'], () => createLimiter(bad)],
    [['Options of a call'], () => limiter.wait('k', 1, bad)],
    [['Options of a call'], () => limiter.wrap(() => 1, bad)],
    [['Options of a call'], () => limiter.adjust('k', 1, bad)],
    [['memoryStore'], () => memoryStore(bad)],
    [['redisStore'], () => redisStore(bad)],
    [['postgresStore'], () => postgresStore(bad)],
    [['sqliteStore'], () => sqliteStore(bad)],
    [['hybridStore'], () => hybridStore({ remote: true }, bad)],
    [['gossipStore'], () => gossipStore(bad)],
    [['Express', 'express-rate-limit', ...ADAPTER], () => expressLimit(bad)],
    [['validate'], () => expressLimit({ validate: bad })],
    [['Fastify', '@fastify/rate-limit', ...ADAPTER], () => plugin(bad)],
    [['Header switches'], () => plugin({ addHeaders: bad })],
    [['Fetch', ...ADAPTER], () => fetchLimit(bad)],
    [['Koa', ...ADAPTER], () => koaLimit(bad)],
    [['Hono', ...ADAPTER], () => honoLimit(bad)],
    [['Nest', ...ADAPTER], () => nest(bad)],
    [['Observers'], () => mostRefused(bad)],
    [['Observers'], () => prometheusMetrics(bad)],
    [['Observers'], () => openTelemetryMetrics(bad)],
    [['The rules file'], () => rulesFile(bad)],
    [['The store of a rules file'], () => rulesFile({ rules: [limit], redis: bad })],
    [['A rule', 'A limit'], () => readRule(bad)],
    [["A rule's key"], () => readRule({ key: bad })],
  ];
  // These hold names within one option. Every other list needs a row for each of its names.
  const IN_PROSE = ['validate', 'Header switches'];
  const documented = (heading) => (IN_PROSE.includes(heading) ? mentioned(heading) : listed(heading));
  const messageOf = (provoke) => Promise.resolve().then(provoke).catch(String);

  test('has every option in its own section, and none that does not exist', async () => {
    const accepted = new Map<string, string[]>();
    const lists = [];
    for (const [headings, provoke] of LISTS) {
      const [, list, names] = (await messageOf(provoke)).match(/is not among (.+?): (.+)$/);
      const options = names.split(', ');
      expect({ list, missing: without(options, headings.flatMap(documented)) }).toEqual({
        list,
        missing: [],
      });
      for (const heading of headings) accepted.set(heading, [...(accepted.get(heading) ?? []), ...options]);
      lists.push(list);
    }
    for (const [heading, options] of accepted) {
      expect({ heading, unknown: without(listed(heading), options) }).toEqual({ heading, unknown: [] });
    }
    expect(without(all(source, /rejectUnknown\('(.+?)'/g), lists)).toEqual([]);
  });

  test('gives each name a row of its own', () => {
    const firstCells = all([...sections.values()].join('\n'), /^\|(.*?)\|/gm);
    expect(firstCells.filter((cell) => namesIn(cell).length > 1)).toEqual([]);
  });

  test('has exactly the codes of the errors and warnings', () => {
    const errors = all(source.match(/type ErrorCode =[^;]+/)[0], /'(\w+)'/g);
    const warnings = without(all(source, /(?:\(\s*|\bcode: )'(?!ERR_)([A-Z]+_[A-Z_]+)'/g), errors);
    expect([sorted(listed('Errors')), sorted(listed('Warnings'))]).toEqual([
      sorted(errors),
      sorted(warnings),
    ]);
  });

  test('has every algorithm, reason and event', async () => {
    expect(without(Object.keys(ALGORITHMS), mentioned('A limit'))).toEqual([]);
    const reasons = all(source.match(/type Reason =[^;]+/)[0], /'(.+?)'/g);
    expect(without(reasons, mentioned('Decision'))).toEqual([]);
    const events = all(await messageOf(() => limiter.on(0, () => 1)), /"(\w+)"/g);
    expect(sorted(listed('Events'))).toEqual(sorted(events));
  });

  const dry = createLimiter({ ...limit, window: '1h', lockout: '1m', dryRun: true });
  dry.consume('k');
  const refusal = dry.consume('k');

  test.each([
    ['Limiter', limiter],
    ['Decision', refusal],
    ['req.rateLimit', new RateLimitInfo(refusal, limiter)],
  ])('has the members of %s', (heading, object) => {
    const inherited = Object.getOwnPropertyNames(Object.getPrototypeOf(object));
    const members = without([...Object.keys(object), ...inherited], ['constructor']);
    expect([without(members, mentioned(heading)), without(listed(heading), members)]).toEqual([[], []]);
  });

  const subpaths = without(Object.keys(manifest.exports), ['./kit', './internal', './package.json']);
  test.each(subpaths.map((subpath) => join('sluicegate', subpath)))('has the exports of %s', (id) => {
    const row = sections.get('Exports').match(new RegExp(`^\\| \`${id}\` \\|(.*)`, 'm'))[1];
    expect(without(Object.keys(require(id)), ['default', ...namesIn(row)])).toEqual([]);
  });
});
