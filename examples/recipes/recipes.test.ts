import { once } from 'node:events';
import { createServer } from 'node:http';
import { buildSchema } from 'graphql';
import { WebSocket } from 'ws';
import { listen } from '../../test/contract/http/sockets';
import { until } from '../../test/support';
import { createLimitedExecutor } from './graphql-cost';
import { createLimitedServer } from './node-http';
import { createLimitedSockets } from './ws';

describe('node:http', () => {
  const serve = (limit: number) =>
    listen(createLimitedServer((_req, res) => res.end(), { limit, window: '1h' }));

  test('refuses the request after the limit, and says when to come back', async () => {
    const app = await serve(2);
    expect(await app.statuses(3)).toEqual([200, 200, 429]);
    expect(Number((await app.get()).headers['retry-after'])).toBeGreaterThan(3500);
  });

  test('names no time when none would help', async () => {
    const { status, headers } = await (await serve(0)).get();
    expect([status, headers['retry-after']]).toEqual([429, undefined]);
  });
});

describe('ws', () => {
  async function serve() {
    const server = createServer();
    const heard: string[] = [];
    const sockets = createLimitedSockets(server, (_socket, data) => heard.push(String(data)));
    const { port } = await listen(server);
    async function connect() {
      const socket = new WebSocket(`ws://127.0.0.1:${port}`);
      const closed = once(socket, 'close').then(([code, reason]) => `${code} ${reason}`);
      await once(socket, 'open');
      return Object.assign(socket, { closed });
    }
    return { heard, connect, sockets };
  }

  test('an address holds three connections, and gets one back by closing it', async () => {
    const { connect, heard, sockets } = await serve();
    const open = [await connect(), await connect(), await connect()];
    expect(await (await connect()).closed).toBe('1008 Too many connections');
    open.pop()!.close();
    await until(() => sockets.clients.size === 2);
    open.push(await connect());
    open[2]!.send('in');
    await until(() => heard.includes('in'));
    for (const socket of open) socket.close();
  });

  test('reconnecting buys no more messages', async () => {
    const { connect, heard } = await serve();
    for (const socket of [await connect(), await connect()]) {
      for (let i = 0; i < 25; i++) socket.send('hello');
      expect(await socket.closed).toBe('1008 Too many messages');
    }
    expect(heard).toHaveLength(20);
  });
});

describe('GraphQL cost', () => {
  const schema = buildSchema(`
    type User { name: String, friends(first: Int!): [User] }
    type Query { me: User }`);
  const start = () => createLimitedExecutor(schema, { me: { name: 'Ada', friends: [] } });
  const refusalOf = (result) => result.errors?.[0].extensions;

  test.each([
    ['a list', '{ me { friends(first: 600) { name } } }', {}, 1201],
    ['nested lists', '{ me { friends(first: 40) { friends(first: 40) { name } } } }', {}, 3241],
    ['a variable', 'query($n: Int!) { me { friends(first: $n) { name } } }', { n: 600 }, 1201],
    ["a variable's default", 'query($n: Int! = 600) { me { friends(first: $n) { name } } }', {}, 1201],
    [
      'a negative size',
      '{ me { a: friends(first: 600) { name } b: friends(first: -600) { name } } }',
      {},
      1203,
    ],
    [
      'fragments',
      '{ me { ...F ... on User { name } } } fragment F on User { friends(first: 600) { name } }',
      {},
      1202,
    ],
  ])('prices %s, and refuses for good what can never fit', async (_what, query, variables, cost) => {
    expect(refusalOf(await start()('ada', { query, variables }))).toEqual({ code: 'RATE_LIMITED', cost });
  });

  test('prices twelve fragments that each use the next twice', async () => {
    const fragments = Array.from(
      { length: 12 },
      (_, i) => `fragment F${i} on User { ...F${i + 1} ...F${i + 1} }`,
    );
    const query = `{ me { ...F0 } } ${fragments.join(' ')} fragment F12 on User { name }`;
    expect(refusalOf(await start()('ada', { query })).cost).toBe(2 ** 12 + 1);
  });

  test('spends the points of one client, who must then wait', async () => {
    const run = start();
    const request = { query: '{ me { friends(first: 450) { name } } }' };
    expect(await run('ada', request)).toEqual({ data: { me: { friends: [] } } });
    expect(refusalOf(await run('ada', request)).retryAfterMs).toBeGreaterThan(0);
    expect((await run('bob', request)).errors).toBeUndefined();
  });
});
