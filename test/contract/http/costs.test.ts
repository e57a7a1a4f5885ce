import { memoryStore } from 'sluicegate';
import { ADAPTERS } from './adapters';
import { header, start, useRedis } from './app';

const onRedis = useRedis();
const hourly = (name, more = {}) => ({ name, limit: 1000, window: '1h', ...more });

describe.each(ADAPTERS)('$name', (adapter) => {
  describe.each([
    ['in memory', () => memoryStore()],
    ['on Redis', () => onRedis()],
  ])('%s', (_where, makeStore) => {
    /** Sends one request, whose handler settles `cost`. Gives the use of each limit, and the code of any error. */
    async function settled(stack: object[], cost: unknown) {
      const limiters = new Set();
      const shared = { store: makeStore(), observe: (made) => limiters.add(made) };
      const app = await start(
        adapter,
        stack.map((options) => ({ ...options, ...shared })),
      );
      await app.get({ 'x-settle': JSON.stringify(cost), estimate: 7 });
      const usages = await Promise.all([...limiters].map((limiter) => limiter.usage('127.0.0.1')));
      const used = Object.fromEntries(usages.flat().map(({ name, used }) => [name, used]));
      return { ...used, error: app.errors[0]?.code };
    }

    const requests = hourly('requests');
    const tokens = hourly('tokens', { cost: 10 });

    test.each([[[requests, tokens]], [[tokens, requests]]])(
      'a number reaches the stacked limiter that has a cost (%#)',
      async (stack) => expect(await settled(stack, 900)).toEqual({ requests: 1, tokens: 900 }),
    );

    test('a number that could be meant for two is an error, and settles nothing', async () => {
      const error = 'INVALID_COST';
      expect(await settled([tokens, hourly('bytes', { cost: 5 })], 900)).toEqual({
        tokens: 10,
        bytes: 5,
        error,
      });
      expect(await settled([requests, hourly('other')], 900)).toEqual({ requests: 1, other: 1, error });
    });

    test('a dry run beside the limiter that has a cost is settled too', async () => {
      const trial = hourly('trial', { cost: 10, dryRun: true });
      expect(await settled([tokens, trial], 900)).toEqual({ tokens: 900, trial: 900 });
    });

    test.each([900, { tokens: 900 }])(
      '%j for a limiter that skipped the request falls on no other',
      async (cost) => {
        const skipping = { ...tokens, skip: () => true };
        expect(await settled([skipping, requests], cost)).toEqual({ requests: 1, tokens: 0 });
      },
    );

    test('names are found among stacked limiters, and a wrong one settles nothing', async () => {
      const stack = [{ limits: [requests, hourly('input', { cost: header('estimate') })] }, tokens];
      expect(await settled(stack, { input: 120, tokens: 900 })).toEqual({
        requests: 1,
        input: 120,
        tokens: 900,
      });
      const error = 'INVALID_COST';
      expect(await settled(stack, { tokens: 900, inptu: 1 })).toEqual({
        requests: 1,
        input: 7,
        tokens: 10,
        error,
      });
    });

    test.each([900, 3])(
      'a failure that a lock-out waits for can be settled at %d after its response',
      async (cost) => {
        const options = { ...tokens, store: makeStore(), skipSuccessfulRequests: true, lockout: '1d' };
        const app = await start(adapter, options);
        await app.get({ 'x-status': 401 });
        const [info] = app.infos;
        await info.settle(cost);
        await info.settle(50);
        expect(await info.limiter.usage('127.0.0.1')).toMatchObject([{ used: cost }]);
      },
    );

    test('a listed dry run counts past its amount, refuses nobody, and is in no header', async () => {
      const limits = [hourly('included', { limit: 1, dryRun: true }), hourly('cap')];
      const app = await start(adapter, { limits, store: makeStore(), standardHeaders: 'draft-8' });
      await app.get();
      const { status, headers } = await app.get();
      expect([status, headers['ratelimit-policy']]).toEqual([200, '"cap";q=1000;w=3600']);
      expect(app.infos[1].decision.limits[0]).toMatchObject({ used: 2, dryRun: true });
    });
  });
});
