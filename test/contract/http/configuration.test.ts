import { ADAPTERS } from './adapters';
import { start, useRedis } from './app';
import { watchWarnings } from './sockets';

const warnings = watchWarnings();
const onRedis = useRedis();

describe.each(ADAPTERS)('$name', (adapter) => {
  const policyOf = async (options) =>
    (await (await start(adapter, options)).get()).headers['ratelimit-policy'];

  test('has a default limit for a minute, and takes undefined as unset', async () => {
    const unset = {
      limit: undefined,
      window: undefined,
      store: undefined,
      skip: undefined,
      other: undefined,
    };
    expect(await policyOf(unset)).toBe(`${adapter.defaultLimit};w=60`);
  });

  test('reads text from the environment', async () => {
    expect(await policyOf({ limit: '100', window: '900000', dryRun: 'false' })).toBe('100;w=900');
    expect(await policyOf({ limit: ' 100\r', window: '15 minutes', standardHeaders: 'true' })).toBe(
      '100;w=900',
    );
  });

  test('rounds a computed limit down', async () => {
    expect(await policyOf({ limit: async () => 10 / 3 })).toBe('3;w=60');
  });

  test.each<[string, unknown]>([
    ['limit', NaN],
    ['limit', -1],
    ['limit', ''],
    ['limit', 'abc'],
    ['window', 0],
    ['windwo', '1m'],
    ['algorithm', 'sliding'],
    ['limits', []],
    ['limits', [null]],
    ['keyGenerator', 'ip'],
    ['skip', true],
    ['cost', -1],
    ['maxWait', 'soon'],
    ['ipv6Subnet', 129],
    ['standardHeaders', 'draft-9'],
    ['legacyHeaders', 'yes'],
    ['skipFailedRequests', 1],
    ['store', {}],
  ])('%s: %p fails at start-up, by name', async (option, value) => {
    const expected = { name: 'SluicegateError', option, message: expect.stringContaining(option) };
    await expect(start(adapter, { [option]: value })).rejects.toMatchObject(expected);
  });

  test('a scope beside only named limits, on which it has no bearing, fails at start-up', async () => {
    const limits = [{ name: 'account', limit: 5, window: '1m' }];
    for (const options of [{ limits }, limits[0]]) {
      await expect(start(adapter, { scope: 'otp', ...options })).rejects.toMatchObject({ option: 'scope' });
    }
  });

  test('refunds with count-min fail at start-up', async () => {
    const options = { algorithm: 'count-min', error: 0.01, skipFailedRequests: true };
    await expect(start(adapter, options)).rejects.toMatchObject({ option: 'skipFailedRequests' });
  });

  test('unnamed limiters with equal numbers on one Redis count apart', async () => {
    const store = onRedis();
    const apps = [await start(adapter, { limit: 1, store }), await start(adapter, { limit: 1, store })];
    for (const app of apps) expect(await app.statuses(2)).toEqual([200, 429]);
  });

  test('limits with one name on one Redis count together, unless their windows differ', async () => {
    const store = onRedis();
    const named = (window) => start(adapter, { name: 'ip', limit: 1, window, store });
    expect(await (await named('1m')).statuses(2)).toEqual([200, 429]);
    expect(await (await named('1d')).statuses(2)).toEqual([200, 429]);
    expect(await (await named('1m')).statuses(1)).toEqual([429]);
  });
});

// Nest's limiters are all made by its module.
describe.each(ADAPTERS.filter(({ kind }) => kind !== 'nest'))('$name', (adapter) => {
  test('a limiter made inside a handler draws one warning', async () => {
    const app = await start(adapter, { limit: 1 }, { perRequest: true });
    expect(await app.statuses(3)).toEqual([200, 200, 200]);
    expect(warnings).toEqual([
      { code: 'CREATED_IN_HANDLER', message: expect.stringContaining('never limits') },
    ]);
  });
});
