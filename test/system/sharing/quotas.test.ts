import { createLimiter, hybridStore } from 'sluicegate';
import { ioredis, limiterOn } from '../redis/helpers';
import { until } from '../../support';
import { Fleet, INTERVAL_MS } from './fleet';

const SOON = 3 * INTERVAL_MS;

describe('gossip', () => {
  const MONTH = { limit: 10, algorithm: 'fixed-window', calendar: 'month', anchor: '2027-01-15' };
  const usage = (fleet) => (fleet.run(SOON), fleet.limiters.map((limiter) => limiter.usage('k')[0]));

  test('adjust, unblock and clear reach every process', () => {
    const fleet = new Fleet(2, MONTH);
    const [first, second] = fleet.limiters;
    first.adjust('k', 25);
    first.adjust('k', -18);
    first.block('k', '2h');
    fleet.run(SOON);
    second.block('k', '1s');
    fleet.run(2000);
    expect(usage(fleet).map(({ used, blockedMs }) => [used, blockedMs > 7e6])).toEqual(
      Array(2).fill([7, true]),
    );
    second.unblock('k');
    expect(usage(fleet)).toMatchObject(Array(2).fill({ used: 7, blockedMs: 0 }));
    second.store.clear();
    fleet.run(5000);
    expect(usage(fleet)).toMatchObject(Array(2).fill({ used: 0 }));
  });

  test.each([MONTH, { algorithm: 'token-bucket', limit: 10, window: '1d' }])(
    'a process can give back only what it has counted itself: %j',
    (limit) => {
      const fleet = new Fleet(2, limit);
      fleet.limiters[0].consume('k', 6);
      fleet.limiters[1].consume('k', 1);
      fleet.run(SOON);
      for (let i = 0; i < 2; i++) fleet.limiters[1].adjust('k', -4);
      expect(usage(fleet)).toMatchObject(Array(2).fill({ used: 6 }));
    },
  );

  test('an anchor that is a function fails at start-up', () => {
    expect(() => new Fleet(1, { ...MONTH, anchor: () => undefined })).toThrow(/cannot share .*anchor/);
  });
});

describe('hybrid', () => {
  /** A limiter that holds a chunk, which never runs out since its clock stands still. */
  async function holdingChunk() {
    const big = { name: 'big', limit: 10_000, window: '1h' };
    const { store, limiter: direct } = limiterOn(ioredis(), {}, big);
    const limiter = createLimiter({ ...big, store: hybridStore(store, { clock: () => 0 }) });
    let spent = 0;
    await until(async () => (await limiter.consume('k'), (await direct.usage('k'))[0].used > ++spent + 1));
    return { limiter, direct, spent };
  }

  test('usage shows what others have added, and not the chunk that this process holds', async () => {
    const { limiter, direct, spent } = await holdingChunk();
    await direct.adjust('k', 100);
    expect(await limiter.usage('k')).toMatchObject([{ used: spent + 100 }]);
  });

  test('clear leaves no chunk to spend', async () => {
    const { limiter, direct } = await holdingChunk();
    await limiter.store.clear();
    expect(limiter.store.size).toBe(0);
    await limiter.consume('k');
    expect(await direct.usage('k')).toMatchObject([{ used: 1 }]);
  });
});
