import { join } from 'node:path';
import {
  send,
  start,
  startExampleProxy,
  startServe,
  statuses,
  stopAll,
} from '../../test/system/serve/support';
import { program } from '../../test/support';

program('nginx');
afterAll(stopAll);

const admittedThenRefused = (count, status = 200) => [...Array(count).fill(status), 429];

test('each layer refuses at its own limit', async () => {
  const app = start(process.execPath, [join(__dirname, 'app.js')], { env: { ...process.env, PORT: '0' } });
  const serve = await startServe(join(__dirname, 'limits.yaml'));
  const [, appPort] = await app.printed(/127\.0\.0\.1:(\d+)\n/);
  const port = await startExampleProxy('nginx', appPort, serve.port);
  const as = (token, path) => () => send(port, path, { headers: { Authorization: `Bearer ${token}` } });
  const from = (country) => () =>
    send(port, '/signup', { method: 'POST', headers: { 'CF-IPCountry': country } });

  expect(await statuses(11, as('token-1', '/api/report'))).toEqual(admittedThenRefused(10));
  expect(await statuses(101, as('token-2', '/api/me'))).toEqual(admittedThenRefused(100));
  expect(await as('token-1', '/api/me')()).toMatchObject({
    status: 200,
    headers: { 'ratelimit-limit': '100' },
  });
  expect(await statuses(21, from('NZ'))).toEqual(admittedThenRefused(20, 201));
  expect(await statuses(1, from('PT'))).toEqual([201]);

  // The proxy has counted all of those but the one that it refused itself.
  const left = 1000 - (11 + 101 + 1 + 20 + 1);
  const rest = await Promise.all(Array.from({ length: 10 }, () => statuses(90, () => send(port, '/'))));
  expect(rest.flat().filter((status) => status === 200)).toHaveLength(left);
  expect(await as('token-1', '/api/me')()).toMatchObject({
    status: 429,
    headers: { 'ratelimit-limit': '1000', 'retry-after': expect.stringMatching(/^\d+$/) },
  });
}, 90_000);
