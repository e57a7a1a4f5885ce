import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dependencies, version } from '../../../package.json';
import { freePort, startCluster, startRedis, until } from '../../support';
import { connectPatiently } from '../../../packages/cli/src/connect';
import { sluicegate } from './sluicegate';
import { SQLITE_DRIVERS } from '../../support/sqlite';

const ROOT = join(__dirname, '../../..');

async function fails(args, code, message, options?) {
  const result = await sluicegate(args, options);
  expect(result).toEqual({ code, stdout: '', stderr: expect.stringMatching(/^sluicegate: .*\n$/) });
  expect(result.stderr).toMatch(message);
  expect(result.stderr).not.toContain('hunter2');
}

test.each(['inspect', 'reset', 'block', 'unblock', 'adjust', 'list', 'replay', 'serve'])(
  '%s --help',
  async (name) => {
    const help = { code: 0, stdout: expect.stringContaining(`sluicegate ${name}`), stderr: '' };
    expect(await sluicegate([name, '--help'])).toEqual(help);
  },
);

test('--help and --version', async () => {
  expect((await sluicegate(['--help'])).stdout).toMatch(/inspect.*replay.*Exit codes/s);
  expect((await sluicegate(['--version'])).stdout).toBe(`${version}\n`);
});

test.each([
  [[], /No command/],
  [['constructor\x1b'], /"constructor\\u001b" is not a command/],
  [['inspect', 'api'], /Usage: sluicegate inspect NAME KEY/],
  [['list', '--jsno'], /Unknown option '--jsno'/],
  [['block', 'api', 'a', '60'], /needs a unit, as in 60s/],
  [['block', 'api', 'a', 'redis://:hunter2@127.0.0.1'], /DURATION must be/],
  [['list', '--redis', 'hunter2@127.0.0.1:6379'], /must look like redis:\/\/host/],
  [['list', '--redis', 'redis://:hunter2/x@127.0.0.1'], /percent-encoded/],
])('%j is bad usage', (args, message) => fails(args, 2, message));

test('a Redis that is absent, frozen or refuses us is a plain error without the password', async () => {
  const server = await startRedis({ args: ['--requirepass', 'hunter2'] });
  const url = (password) => server.url.replace('//', `//:${password}@`);
  const absent = `127.0.0.1:${await freePort()}`;
  try {
    await fails(['list'], 1, `Cannot reach Redis at ${absent}`, {
      env: { REDIS_URL: `redis://:hunter2@${absent}` },
    });
    await fails(['list', '--redis', server.url], 1, /refused the connection: NOAUTH/);
    await fails(['list', '--redis', url('hunter2x')], 1, /refused the connection: WRONGPASS/);
    await fails(['list', '--redis', `${url('hunter2')}/99`], 1, /DB index is out of range/);
    server.freeze();
    await fails(['list', '--redis', url('hunter2')], 1, /Cannot reach Redis/);
  } finally {
    await server.stop();
  }
});

test('says what to install if a driver is absent', async () => {
  const dir = mkdtempSync(join(tmpdir(), 'sluicegate-bare-'));
  try {
    for (const path of [
      'package.json',
      ...['cli', 'core', 'redis', 'sql'].map((name) => `packages/${name}/dist`),
    ]) {
      cpSync(join(ROOT, path), join(dir, path), { recursive: true });
    }
    mkdirSync(join(dir, 'node_modules/@noble'), { recursive: true });
    for (const name of Object.keys(dependencies)) {
      symlinkSync(realpathSync(join(ROOT, 'node_modules', name)), join(dir, 'node_modules', name));
    }
    const options = { main: join(dir, 'packages/cli/dist/main.js'), env: { NODE_PATH: '' } };
    await fails(['list', '--redis', process.env.TEST_REDIS_URL], 1, /npm install ioredis/, options);
    await fails(['list', '--store', process.env.TEST_POSTGRES_URL], 1, /npm install pg/, options);
    // Later versions of Node have a driver of their own.
    if (!('node:sqlite' in SQLITE_DRIVERS))
      await fails(['list', '--store', `sqlite:${options.main}`], 1, /npm install libsql/, options);
  } finally {
    rmSync(dir, { recursive: true });
  }
});

test('a service gets a client while Redis is down, and another if that turns out to be a Cluster', async () => {
  const { nodes, stop } = await startCluster();
  const clients = [];
  const noted = jest.spyOn(console, 'error').mockImplementation(() => undefined);
  try {
    await nodes[0].kill();
    clients.push(await connectPatiently(nodes[0].url, (client) => clients.push(client)));
    expect(noted.mock.calls.join()).toMatch(/Cannot reach Redis/);
    await nodes[0].restart();
    await until(() => clients.length === 2 && clients[0].status === 'end');
    await until(async () => String(await nodes[0].call('CLUSTER', 'INFO')).includes('cluster_state:ok'));
    expect(clients.map((client) => client.isCluster)).toEqual([false, true]);
    expect(await Promise.all(['a', 'b', 'c'].map((key) => clients[1].incr(key)))).toEqual([1, 1, 1]);
  } finally {
    noted.mockRestore();
    for (const client of clients) client.disconnect();
    await stop();
  }
});
