import { once } from 'node:events';
import { until } from '../../test/support';
import { createShop } from './app';

test('when the database slows, browsing is shed and checkout stays alive', async () => {
  let isSlow = false;
  const running = [];
  const query = async () => (isSlow ? new Promise((finish) => running.push(() => finish({}))) : {});
  const server = createShop(query).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const send = (method, path) => async () =>
    (await fetch(`http://127.0.0.1:${server.address().port}${path}`, { method })).status;
  const [browse, checkOut] = [send('GET', '/products'), send('POST', '/checkout')];
  const many = (count, request) => Array.from({ length: count }, request);

  try {
    for (let i = 0; i < 20; i++) expect(await browse()).toBe(200);

    isSlow = true;
    const browsing = many(6, browse);
    await until(() => running.length === 6);
    expect(await Promise.all(many(30, browse))).toEqual(Array(30).fill(503));

    const orders = many(4, checkOut);
    await until(() => running.length === 10);
    expect(await checkOut()).toBe(503);
    for (const finish of running.splice(6)) finish();
    expect(await Promise.all(orders)).toEqual([200, 200, 200, 200]);
    expect(await browse()).toBe(503);

    isSlow = false;
    for (const finish of running) finish();
    expect(await Promise.all(browsing)).toEqual(Array(6).fill(200));
    expect(await browse()).toBe(200);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});
