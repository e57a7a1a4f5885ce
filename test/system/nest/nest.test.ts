// Nest 12 is ES modules only, which Jest cannot load. So each version runs the apps in a process of its own.
import { once } from 'node:events';
import { join } from 'node:path';
import { build } from 'esbuild';
import { io } from 'socket.io-client';
import { WebSocket } from 'ws';
import { startChild, until, type Child } from '../../support';

const source = (path: string) => join(__dirname, '../../../packages', path);

async function inTurn<T, U>(items: T[], send: (item: T) => Promise<U>): Promise<U[]> {
  const answers: U[] = [];
  for (const item of items) answers.push(await send(item));
  return answers;
}

/** Under four requests for an address and one for a user. The fifth shows that the first was counted. */
const USERS = ['', 'ada', 'ada', 'bob', 'cy', ''];
const BY_BOTH = [401, 200, 429, 200, 429, 429];

describe.each([11, 12])('Nest %d', (version) => {
  let child: Child;
  let control: string;
  const open: { close(): unknown }[] = [];

  beforeAll(async () => {
    // Beside the version's own package.json, so that every import of Nest finds that version.
    const outfile = join(__dirname, `v${version}/dist/server.cjs`);
    await build({
      entryPoints: [join(__dirname, 'server.ts')],
      alias: {
        'sluicegate/nest': source('nest/src/index.ts'),
        'sluicegate/internal': source('core/src/internal.ts'),
      },
      tsconfigRaw: { compilerOptions: { experimentalDecorators: true } },
      external: ['@nestjs/*', 'rxjs'],
      bundle: true,
      keepNames: true,
      platform: 'node',
      outfile,
    });
    child = startChild(process.execPath, [outfile]);
    control = `http://127.0.0.1:${(await child.printed(/"port":(\d+)/))[1]}`;
  });
  afterEach(() => open.splice(0).forEach((socket) => socket.close()));
  afterAll(() => child.stop());

  async function start(name: string, settings: object) {
    const started = await fetch(control, { method: 'POST', body: JSON.stringify({ name, ...settings }) });
    const { port, error } = await started.json();
    if (error) throw new Error(error);
    const origin = `http://127.0.0.1:${port}`;
    const get = (path = '/', headers = {}) => fetch(origin + path, { headers });
    const post = (path: string, body: object, headers = {}) =>
      fetch(origin + path, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify(body),
      });
    const statuses = (...paths: string[]) => inTurn(paths, async (path) => (await get(path)).status);
    return { origin, get, post, statuses };
  }

  describe.each(['Express', 'Fastify'])('controllers on %s', (platform) => {
    describe.each(['/', '/decorated'])('%s', (path) => {
      test.each(['APP_GUARD', 'useGlobalGuards', 'controller', 'request-scoped controller', 'handler'])(
        'counts addresses before, and users after, authentication by %s',
        async (guardOn) => {
          const app = await start('authenticated', { platform, guardOn });
          expect(await inTurn(USERS, async (user) => (await app.get(path, { user })).status)).toEqual(
            BY_BOTH,
          );
        },
      );
    });

    test('the headers list the limits of both stages', async () => {
      const app = await start('authenticated', { platform, guardOn: 'handler' });
      const { headers } = await app.get('/', { user: 'ada' });
      expect(headers.get('ratelimit-policy')).toBe('4;w=3600, 1;w=3600');
      expect(headers.get('ratelimit-remaining')).toBe('0');
    });

    test("routes share the module's allowance, unless a decorator replaces or lifts it", async () => {
      const app = await start('decorated', { platform });
      expect(await app.statuses('/asked', '/b', '/a', '/free')).toEqual([200, 200, 429, 200]);
      expect(await app.statuses('/own', '/own', '/own', '/own')).toEqual([200, 200, 200, 429]);
      expect(await app.statuses('/class/a', '/class/b', '/class/free')).toEqual([200, 429, 200]);
      expect(await app.statuses('/subclass/a', '/subclass/b')).toEqual([200, 429]);
    });

    test("a decorator inherits the module's other options, and its limit is named for its handler", async () => {
      const response = await (await start('decorated', { platform })).get('/own');
      expect(response.headers.get('ratelimit-policy')).toBe('"Plain.own 3-in-1hr";q=3;w=3600');
      expect(await response.json()).toMatchObject({ limit: 3, remaining: 2, key: '127.0.0.1' });
    });

    test('with global: false, only what asks is limited', async () => {
      const app = await start('decorated', { platform, global: false });
      expect(await app.statuses('/a', '/a', '/a', '/class/a', '/class/a')).toEqual([200, 200, 200, 200, 429]);
      expect(await app.statuses('/asked', '/asked', '/asked')).toEqual([200, 200, 429]);
    });

    test('a key may come from the body', async () => {
      const app = await start('decorated', { platform });
      const login = async (name: string) => (await app.post('/login', { name })).status;
      expect(await inTurn(['ada', 'ada', 'bob'], login)).toEqual([201, 429, 201]);
    });

    test("a refusal has Nest's usual body", async () => {
      const app = await start('decorated', { platform });
      await app.get('/class/a');
      const refusal = await app.get('/class/a');
      expect(await refusal.json()).toEqual({
        statusCode: 429,
        error: 'Too Many Requests',
        message: 'Try again in 60 minutes.',
        retryAfter: Number(refusal.headers.get('retry-after')),
      });
    });

    test("a refusal goes through the app's exception filter, with its headers and decision", async () => {
      const app = await start('filtered', { platform });
      await app.get();
      const refusal = await app.get();
      expect([refusal.status, await refusal.json()]).toEqual([418, { refusedBy: ['closed'] }]);
      expect(Number(refusal.headers.get('retry-after'))).toBeGreaterThan(3500);
    });
  });

  test.each([
    [{ own: { limit: -1 } }, /limit must be .*-1 \(in @RateLimit of Plain\.own\)/],
    [{ own: { windwo: '1m' } }, /windwo.*Plain\.own/],
    [{ own: 5 }, /@RateLimit must be .*5/],
    [{ global: 'sometimes' }, /global must be .*sometimes/],
    [{ withoutModule: true }, /can't resolve dependencies of the RateLimitGuard/],
  ])('%j stops the app from starting', async (settings, message) => {
    await expect(start('decorated', { platform: 'Express', ...settings })).rejects.toThrow(message);
  });

  describe.each([
    ['apollo', 'Express'],
    ['apollo', 'Fastify'],
    ['mercurius', 'Fastify'],
  ])('resolvers with %s on %s', (driver, platform) => {
    async function startGraphql(contextHas?: string) {
      const app = await start('graphql', { platform, driver, contextHas });
      const ask = async (query: string, headers = {}) =>
        (await app.post('/graphql', { query }, headers)).json();
      const statusOf = async (query: string, headers = {}) => {
        const message = (await ask(query, headers)).errors?.[0].message;
        return message === undefined
          ? 200
          : /^Try again/.test(message)
            ? 429
            : message === 'Unauthorized'
              ? 401
              : message;
      };
      return { ...app, ask, statusOf };
    }

    test('each alias counts, and sees its own answer', async () => {
      const { data, errors } = await (await startGraphql()).ask('{ a: left b: left c: left d: left }');
      expect(data).toEqual({ a: 2, b: 1, c: 0, d: null });
      expect(errors).toMatchObject([{ path: ['d'], message: 'Try again in 60 minutes.' }]);
    });

    test('the response has the headers', async () => {
      const { headers } = await (
        await startGraphql(driver + platform === 'apolloFastify' ? 'reply' : undefined)
      ).post('/graphql', { query: '{ left }' });
      expect(headers.get('ratelimit-remaining')).toBe('2');
    });

    test.each(['mine', 'made'])(
      '%s counts addresses before authentication, and users after',
      async (field) => {
        const app = await startGraphql();
        expect(await inTurn(USERS, (user) => app.statusOf(`{ ${field} }`, { user }))).toEqual(BY_BOTH);
      },
    );

    test('a cost reads the arguments, and a nested field counts only under a limit of its own', async () => {
      const app = await startGraphql();
      expect(await app.statusOf('{ items(first: 6) { name } }')).toBe(200);
      expect(await app.statusOf('{ items(first: 6) { name } }')).toBe(429);
      const { data } = await app.ask('{ items(first: 3) { price } }');
      expect(data.items).toEqual([{ price: 1 }, { price: 1 }, { price: null }]);
    });

    test.each([
      ['throws', 'login', 401],
      ['returns false', 'softLogin', 200],
    ])('a login that %s stays charged, though its HTTP status is 200', async (_how, field, failed) => {
      const app = await startGraphql();
      const login = (password: string) => app.statusOf(`mutation { ${field}(password: "${password}") }`);
      const passwords = ['right', 'right', 'right', 'wrong', 'wrong', 'right'];
      expect(await inTurn(passwords, login)).toEqual([200, 200, 200, failed, failed, 429]);
    });

    test('a slot is held until its resolver returns', async () => {
      const app = await startGraphql();
      const query = '{ a: slow b: slow c: slow }';
      const answers = await inTurn([query, query], async (each) => (await app.ask(each)).data);
      expect(answers).toEqual(Array(2).fill({ a: 1, b: 1, c: null }));
    });

    test('a context without the request draws a warning', async () => {
      await (await startGraphql('empty')).ask('{ left }');
      await child.printed(/NO_ADDRESS.*GraphQL context/);
    });

    const contexts = driver === 'apollo' ? [undefined, 'handshake'] : [undefined];
    test.each(contexts)('subscriptions are counted by address, with a context of %s', async (contextHas) => {
      const { origin } = await startGraphql(contextHas);
      async function subscribe(address: string) {
        const headers = { 'x-forwarded-for': address };
        const socket = new WebSocket(`${origin}/graphql`, 'graphql-transport-ws', { headers });
        open.push(socket);
        await once(socket, 'open');
        const send = async (message: object) => (
          socket.send(JSON.stringify(message)),
          String((await once(socket, 'message'))[0])
        );
        await send({ type: 'connection_init' });
        const answer = await send({
          type: 'subscribe',
          id: '1',
          payload: { query: 'subscription { ticks }' },
        });
        return answer.includes('"ticks":1') ? 200 : answer.includes('Try again') ? 429 : answer;
      }
      expect(await inTurn(['192.0.2.1', '192.0.2.1', '192.0.2.2'], subscribe)).toEqual([200, 429, 200]);
    });
  });

  describe.each([
    ['Socket.IO', 'Express'],
    ['ws', 'Fastify'],
  ])('gateways with %s on %s', (sockets, platform) => {
    async function startGateway(settings = {}) {
      const { origin } = await start('gateway', { platform, sockets, ...settings });
      return async function connect(headers = {}) {
        const heard: { statusCode?: number }[] = [];
        let emit: (event: string, data: object) => unknown;
        if (sockets === 'ws') {
          const socket = new WebSocket(origin, { headers });
          open.push(socket.on('message', (text) => heard.push(JSON.parse(String(text)).data)));
          await once(socket, 'open');
          emit = (event, data) => socket.send(JSON.stringify({ event, data }));
        } else {
          const socket = io(origin, { extraHeaders: headers, forceNew: true });
          open.push(socket.onAny((_event, data) => heard.push(data)));
          emit = (event, data) => socket.emit(event, data);
        }
        const ask = (event: string, data = {}) => {
          emit(event, { user: 'ada', ...data });
          return until(() => heard.shift(), { intervalMs: 2 });
        };
        const statusOf = async (event: string, data = {}) => (await ask(event, data)).statusCode ?? 200;
        return { ask, statusOf, socket: open.at(-1)! };
      };
    }

    test("the module's limit counts each message, over all of a client's sockets", async () => {
      const connect = await startGateway();
      const [first, second] = [await connect(), await connect()];
      expect([await first.statusOf('plain'), await second.statusOf('plain')]).toEqual([200, 200]);
      expect(await first.ask('plain')).toMatchObject({
        status: 'error',
        statusCode: 429,
        retryAfter: expect.any(Number),
      });
    });

    test('with global: false, only a decorated handler is limited', async () => {
      const { statusOf } = await (await startGateway({ global: false }))();
      const events = ['plain', 'plain', 'plain', 'mine', 'mine'];
      expect(await inTurn(events, (event) => statusOf(event))).toEqual([200, 200, 200, 200, 429]);
    });

    test('counts addresses before authentication, and users after', async () => {
      const { statusOf } = await (await startGateway())();
      expect(await inTurn(USERS, (user) => statusOf('mine', { user }))).toEqual(BY_BOTH);
    });

    test('only a handler that returns earns a refund', async () => {
      const { statusOf } = await (await startGateway())();
      const messages = [
        ...Array(3).fill({ password: 'right' }),
        { password: 'wrong' },
        { user: '' },
        { password: 'right' },
      ];
      expect(await inTurn(messages, (data) => statusOf('login', data))).toEqual([
        200, 200, 200, 403, 401, 429,
      ]);
    });

    test('a slot is held until its handler returns, and closing the socket does not free it', async () => {
      const connect = await startGateway();
      const [first, second] = [await connect(), await connect()];
      const events = ['hold', 'hold', 'release', 'hold'];
      expect(await inTurn(events, (event) => first.statusOf(event))).toEqual([200, 429, 200, 200]);
      first.socket.close();
      const third = await connect();
      expect([await second.statusOf('hold'), await third.statusOf('hold')]).toEqual([429, 429]);
    });

    test.each([
      [0, [200, 200, 429, 429]],
      [1, [200, 200, 429, 200]],
    ])('socketProxies: %d decides whether X-Forwarded-For is believed', async (socketProxies, expected) => {
      const connect = await startGateway({ socketProxies });
      const printed = child.output().length;
      const from = async (list: string) => (await connect({ 'x-forwarded-for': list })).statusOf('plain');
      const lists = ['192.0.2.1', '192.0.2.7, 192.0.2.1', '192.0.2.8, 192.0.2.1', '192.0.2.2'];
      expect(await inTurn(lists, from)).toEqual(expected);
      expect(/PROXY_UNTRUSTED.*socketProxies/.test(child.output().slice(printed))).toBe(socketProxies === 0);
    });
  });
});
