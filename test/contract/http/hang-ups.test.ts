import { memoryStore } from 'sluicegate';
import { until } from '../../support';
import { ADAPTERS } from './adapters';
import { start, useRedis } from './app';

const onRedis = useRedis();
const soon = (condition) => until(condition, { intervalMs: 2 });

describe.each(ADAPTERS)('$name', (adapter) => {
  describe.each([
    ['in memory', () => memoryStore()],
    ['on Redis', () => onRedis()],
  ])('%s', (_where, makeStore) => {
    /** Clients come one after another, and each hangs up as soon as it has been admitted or refused. */
    async function abandoned(options, clients: number, headers = {}) {
      let limiter;
      let decided = 0;
      const observe = (made) => (limiter = made).on('decision', () => decided++);
      const app = await start(adapter, { store: makeStore(), observe, ...options });
      for (let count = 1; count <= clients; count++) {
        const request = app.get({ 'x-hold': 1, ...headers });
        await soon(() => decided === count);
        request.hangUp();
        await soon(() => app.closed === count);
      }
      const remaining = async () => (await limiter.peek('127.0.0.1', 0)).remaining;
      return Object.assign(app, { remaining });
    }

    test('of 50 clients that hang up under a concurrency of 2, 2 have a handler', async () => {
      const app = await abandoned({ algorithm: 'concurrency', limit: 2 }, 50);
      expect([app.reached.length, await app.remaining()]).toEqual([2, 0]);
      app.release();
      await soon(async () => (await app.remaining()) === 2);
    });

    test('with skipFailedRequests, hanging up earns no refund, and a later settle counts', async () => {
      const options = { limit: 20, window: '1h', cost: 10, skipFailedRequests: true };
      const app = await abandoned(options, 50, { 'x-settle': 7 });
      expect([app.reached.length, await app.remaining()]).toEqual([2, 0]);
      app.release();
      await soon(async () => (await app.remaining()) === 6);
    });

    test.each([
      ['skipFailedRequests', 500],
      ['skipSuccessfulRequests', 200],
    ])('with %s, a status of %d after the hang-up earns one', async (option, status) => {
      const app = await abandoned({ limit: 2, window: '1h', [option]: true }, 3, { 'x-status': status });
      expect(await app.remaining()).toBe(0);
      app.release();
      await soon(async () => (await app.remaining()) === 2);
    });
  });
});
