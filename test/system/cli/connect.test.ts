import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { createLimiter } from 'sluicegate';
import { redisStore } from 'sluicegate/redis';
import { rulesFile, startServe, statuses, stopAll } from '../serve/support';
import { freePort, program, startProxy, startRedis, startSentinel, until } from '../../support';
import { sluicegate } from './sluicegate';

const cleanUps = [];
afterEach(async () => {
  await stopAll();
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function managed(starting) {
  const servers = await starting;
  cleanUps.push(servers.stop);
  return servers;
}

/** Blocks a client with one command, and finds the block with another. */
async function expectCommandsToWork(url, env = {}) {
  const cli = (...args) => sluicegate([...args, '--redis', url, '--json'], { env });
  const blocked = await cli('block', 'api', 'k', '1h', '--limit', '3', '--window', '1h');
  expect(blocked).toMatchObject({ code: 0, stderr: '' });
  expect(JSON.parse((await cli('list', 'api')).stdout)).toMatchObject([{ key: 'k', reason: 'lockout' }]);
}

async function expectFailure(url, code, message, env = {}) {
  const result = await sluicegate(['list', '--redis', url], { env });
  expect(result).toEqual({ code, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toContain('hunter2');
}

async function appSeesBlock(url) {
  const client = new Redis(url);
  const store = redisStore({ client, timeout: '10s' });
  const limiter = createLimiter({ name: 'api', limit: 3, window: '1h', store });
  return !(await limiter.peek('k').finally(() => client.disconnect())).allowed;
}

const withLogin = (url, login) => url.replace('//', `//${login}@`);

test("the commands work in the URL's database, and in no other", async () => {
  const server = await managed(startRedis());
  await expectCommandsToWork(`${server.url}/3`);
  expect([await appSeesBlock(`${server.url}/3`), await appSeesBlock(server.url)]).toEqual([true, false]);
  await server.call('ACL', 'SETUSER', 'default', '-select');
  await expectFailure(`${server.url}/3`, 1, /refused the connection: NOPERM.*select/);
});

test('the commands find the master through a Sentinel', async () => {
  const { master, sentinels } = await managed(startSentinel());
  const url = `redis://127.0.0.1:${sentinels[0].port}`;
  const sentinel = new Redis(url, { enableReadyCheck: false });
  cleanUps.push(() => sentinel.disconnect());

  await expectCommandsToWork(`${url}/2`);
  expect(await appSeesBlock(`${master.url}/2`)).toBe(true);

  await sentinel.call('SENTINEL', 'MONITOR', 'other', '127.0.0.1', await freePort(), 2);
  await expectFailure(url, 2, /a Sentinel that watches .*"other".*\?name=MASTER/);
  await expectFailure(`${url}?name=mian`, 2, /a Sentinel that watches .*"main"/);
  await expectFailure(`${url}?name=other`, 1, /Cannot reach Redis at .* \(master "other"\)/);

  await master.call('ACL', 'SETUSER', 'app', 'on', '>hunter2', '~*', '+@all');
  await expectCommandsToWork(`${withLogin(url, 'app:hunter2')}?name=main&sentinelPassword=`);
  await expectFailure(
    `${withLogin(url, 'app:hunter2x')}?name=main&sentinelPassword=`,
    1,
    /\(master "main"\) refused the connection: WRONGPASS/,
  );
  await sentinel.call('ACL', 'SETUSER', 'app', 'on', '>hunter2', '+@all');
  await sentinel.call('ACL', 'SETUSER', 'default', '>hunter2s');
  await expectCommandsToWork(`${withLogin(url, 'app:hunter2')}?name=main`);
  await expectCommandsToWork(`${url}?name=main&sentinelPassword=hunter2s`);
  await expectFailure(`${url}?name=main&sentinelPassword=hunter2x`, 1, /refused the connection: WRONGPASS/);
}, 60_000);

test("serve starts while a Sentinel's master is frozen, and counts on the one that replaces it", async () => {
  const { master, replica, sentinels } = await managed(startSentinel());
  master.freeze();
  const url = `redis://127.0.0.1:${sentinels[0].port}`;
  const serve = await startServe(rulesFile('rules: [{ limit: 1000, window: 1h }]'), '--redis', url);
  await until(async () => (await serve.check(), replica.call('DBSIZE')), { timeoutMs: 40_000 });
  expect(await replica.call('ROLE')).toContain('master');
}, 60_000);

test('serve names a wrong password, even if Redis was down when it started', async () => {
  const server = await managed(startRedis({ args: ['--requirepass', 'hunter2'] }));
  await server.kill();
  const url = withLogin(server.url, ':hunter2x');
  const serve = await startServe(rulesFile('rules: [{ limit: 1, window: 1h }]'), '--redis', url);
  await serve.printed(/Cannot reach Redis at .*ECONNREFUSED/);
  await server.restart();
  await serve.printed(/refused the connection: WRONGPASS/);
  expect(await statuses(2, () => serve.check())).toEqual([200, 429]);
  expect(serve.output()).not.toContain('hunter2');
});

test('serve replaces a connection that goes silent', async () => {
  const proxy = await managed(startProxy((await managed(startRedis())).port));
  const serve = await startServe(rulesFile('rules: [{ limit: 1000, window: 1h }]'), '--redis', proxy.url);
  proxy.silence();
  expect((await serve.check()).status).toBe(200);
  await serve.printed(/Redis is not answering.*Redis is answering again/s);
});

describe('TLS, with servers that are announced by IP address', () => {
  const dir = mkdtempSync(join(tmpdir(), 'sluicegate-tls-'));
  afterAll(() => rmSync(dir, { recursive: true }));

  function certificateFor(name) {
    const [cert, key] = [join(dir, `${name}.crt`), join(dir, `${name}.key`)];
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1'.split(' ');
    const subject = ['-subj', `/CN=${name}`, '-addext', `subjectAltName=DNS:${name}`];
    execFileSync(program('openssl'), [...request, ...subject, '-out', cert, '-keyout', key], {
      stdio: 'pipe',
    });
    return { cert, key };
  }
  const ours = certificateFor('localhost');
  const trusting = { NODE_EXTRA_CA_CERTS: ours.cert };

  /** It keeps a plain port too, for the test's own commands. */
  async function startTls(args, { cert, key } = ours) {
    const tlsPort = await freePort();
    const files = `--tls-cert-file ${cert} --tls-key-file ${key} --tls-ca-cert-file ${cert}`;
    const tls = `--tls-port ${tlsPort} --tls-auth-clients no ${files}`.split(' ');
    return { ...(await managed(startRedis({ args: [...args, ...tls] }))), tlsPort };
  }

  test('a Cluster', async () => {
    const args = ['--cluster-enabled', 'yes', '--tls-cluster', 'yes'];
    const nodes = [await startTls(args), await startTls(args)];
    for (const [half, node] of nodes.entries()) {
      await node.call('CLUSTER', 'ADDSLOTS', ...Array.from({ length: 8192 }, (_, i) => half * 8192 + i));
    }
    await nodes[0].call('CLUSTER', 'MEET', '127.0.0.1', nodes[1].tlsPort);
    for (const node of nodes) {
      await until(async () => /cluster_state:ok/.test(await node.call('CLUSTER', 'INFO')));
    }

    const url = `rediss://localhost:${nodes[0].tlsPort}`;
    await expectCommandsToWork(url, trusting);
    await expectCommandsToWork(`${url.toUpperCase()}/0`, trusting);
    await expectFailure(`${url}/2`, 2, /a Cluster, which has only database 0/, trusting);
    await expectFailure(url, 1, /self.signed certificate/);
    await expectFailure(url.replace('localhost', '127.0.0.1'), 1, /does not match/, trusting);
  }, 60_000);

  test('a Sentinel', async () => {
    const master = await startTls([]);
    const sentinel = await startTls(['--sentinel', '--tls-replication', 'yes']);
    await sentinel.call('SENTINEL', 'MONITOR', 'main', '127.0.0.1', master.tlsPort, 1);
    const url = `rediss://localhost:${sentinel.tlsPort}`;
    await expectCommandsToWork(url, trusting);
    expect(await appSeesBlock(master.url)).toBe(true);

    // A certificate for some other name is refused, though its issuer is trusted.
    const other = certificateFor('other.example');
    const impostor = await startTls([], other);
    await sentinel.call('SENTINEL', 'MONITOR', 'other', '127.0.0.1', impostor.tlsPort, 1);
    const both = join(dir, 'both.crt');
    writeFileSync(both, `${readFileSync(ours.cert)}${readFileSync(other.cert)}`);
    await expectFailure(`${url}?name=other`, 1, /does not match/, { NODE_EXTRA_CA_CERTS: both });
  }, 60_000);
});
