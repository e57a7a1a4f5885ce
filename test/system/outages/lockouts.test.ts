// Lock-outs start exactly where they do in memory, although a refusal is cached or the keys are on two masters.
import { Cluster } from 'ioredis';
import { createLimiter } from 'sluicegate';
import { admitted, ioredis, limiterOn, managed, times } from '../redis/helpers';
import { startCluster, type RedisCluster } from '../../support';

let cluster: RedisCluster;
beforeAll(async () => void (cluster = await startCluster()));
afterAll(() => cluster.stop());

const stores = {
  memory: (limits) => createLimiter({ limits }),
  Redis: (limits) => limiterOn(ioredis(), {}, { limits }).limiter,
  Cluster: (limits) => limiterOn(managed(new Cluster(cluster.seeds)), {}, { limits }).limiter,
};
const address = { name: 'address', limit: 20, window: '15m' };
const account = { name: 'account', limit: 5, window: '15m', lockout: '1h' };
const both = [{ ...address, lockout: '1h' }, account];
/** Enough for most to be on another master than the address. */
const ACCOUNTS = ['ann', 'bob', 'cy', 'dee'];

describe.each(Object.keys(stores))('%s', (kind) => {
  test('an address that is known to be refused still locks out the spent accounts that it tries', async () => {
    const limiter = stores[kind]([address, account]);
    for (const name of ACCOUNTS) await limiter.consume({ address: 'a', account: name }, 5);
    for (const name of ACCOUNTS) await limiter.consume({ address: 'a', account: name });
    for (const name of ACCOUNTS) expect((await limiter.peek({ account: name })).reason).toBe('lockout');
  });

  test.each([false, true])(
    'a locked-out address costs an account nothing (provisional: %s)',
    async (provisional) => {
      const limiter = stores[kind](both);
      await times(21, () => limiter.consume({ address: 'a' }));
      for (const name of ACCOUNTS) {
        const tries = await times(6, () =>
          limiter.consume({ address: 'a', account: name }, 1, { provisional }),
        );
        expect(admitted(tries)).toBe(0);
        expect(await limiter.consume({ address: 'home', account: name })).toMatchObject({
          allowed: true,
          remaining: 4,
        });
      }
    },
  );

  test('a locked-out account costs an address nothing', async () => {
    const limiter = stores[kind](both);
    await times(6, () => limiter.consume({ account: 'ann' }));
    for (const name of ['a', 'b', 'c']) {
      await times(25, () => limiter.consume({ address: name, account: 'ann' }));
      expect(await limiter.peek({ address: name })).toMatchObject({ allowed: true, remaining: 20 });
    }
  });

  test('six guesses at once lock the account out, and charge the address for five', async () => {
    const limiter = stores[kind](both);
    for (const name of ACCOUNTS) {
      const guesses = await times(6, () => limiter.consume({ address: `at ${name}`, account: name }));
      expect([admitted(guesses), guesses[5].reason]).toEqual([5, 'lockout']);
      expect((await limiter.peek({ address: `at ${name}` })).used).toBe(5);
    }
  });
});
