import { Controller, Get, Module } from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import { ThrottlerGuard, ThrottlerModule, ThrottlerStorageService } from '@nestjs/throttler';
import fc from 'fast-check';
import { gossipStore, hybridStore, memoryStore } from 'sluicegate';
import { useRedis } from '../../../test/contract/http/app';
import { listen } from '../../../test/contract/http/sockets';
import { Clock, STORES } from '../../../test/contract/stores/stores';
import { freePort } from '../../../test/support';
import { throttlerStorage } from '.';

const onRedis = useRedis();
afterEach(() => jest.restoreAllMocks());

describe.each(STORES)('on $name', ({ open }) => {
  /** Makes one call on both storages, at one time. */
  function besideTheirs() {
    const clock = new Clock();
    const [ours, theirs] = [throttlerStorage(open(clock)), new ThrottlerStorageService()];
    async function increment(...args: Parameters<typeof ours.increment>) {
      const now = jest.spyOn(Date, 'now').mockImplementation(clock.read);
      const expected = theirs.increment(...args);
      now.mockRestore();
      return [await ours.increment(...args), await expected] as const;
    }
    return { clock, increment };
  }

  // Theirs gives a time to unblock that means nothing unless the key is blocked.
  const verdictOf = ({ isBlocked, totalHits, timeToBlockExpire }) =>
    isBlocked ? { timeToBlockExpire } : { totalHits };

  test.each([
    ['the default, as long as the ttl', 10_000],
    ['longer', 25_000],
    ['shorter', 3000],
    ['none', 0],
  ])("answers as the throttler's own storage does when the block is %s", async (_what, blockDuration) => {
    const pause = fc.oneof(fc.constantFrom(0, 0, 1, 1000, 3000, 10_000), fc.nat(4000));
    const calls = fc.array(fc.tuple(pause, fc.constantFrom('a', 'a', 'b')), { minLength: 40, maxLength: 60 });
    const seen = new Set<boolean>();
    const property = fc.asyncProperty(fc.nat(5), calls, async (limit, steps) => {
      const { clock, increment } = besideTheirs();
      for (const [pauseMs, key] of steps) {
        clock.pass(pauseMs);
        const [ours, theirs] = await increment(key, 10_000, limit, blockDuration, 'default');
        seen.add(theirs.isBlocked);
        // Under a limit of 0 and no block, no wait is true.
        if (limit === 0 && blockDuration === 0) expect(ours.isBlocked).toBe(theirs.isBlocked);
        else expect(verdictOf(ours)).toEqual(verdictOf(theirs));
      }
    });
    await fc.assert(property, { seed: 17, numRuns: 25 });
    expect(seen.size).toBe(2);
  });

  test('gives the same time to expire until the first hit has, and then the true one', async () => {
    const { clock, increment } = besideTheirs();
    const timesAfter = async (pauseMs: number) => {
      clock.pass(pauseMs);
      return (await increment('k', 10_000, 5, 10_000, 'default')).map((record) => record.timeToExpire);
    };
    expect([await timesAfter(0), await timesAfter(4000), await timesAfter(7000)]).toEqual([
      [10, 10],
      [6, 6],
      [3, 10],
    ]);
  });

  test.each([
    ['a ttl of 0', [0, 0, 0], [1, 1, 1]],
    ['a fractional limit and ttl', [1000.5, 1000.5, 1000.5], [2.5, 2.5, 2.5]],
    ['no limit', [1000, 1000], [Infinity, Infinity]],
    ['a ttl and a limit that change', [9000, 8000, 7000, 6000], [5, 2, 3, 3]],
  ])('agrees on %s', async (_what, ttls, limits) => {
    const { increment } = besideTheirs();
    for (const [i, ttl] of ttls.entries()) {
      const [ours, theirs] = await increment('k', ttl, limits[i]!, ttl, 'größe');
      expect(verdictOf(ours)).toEqual(verdictOf(theirs));
    }
  });

  test('admits the limit out of a crowd', async () => {
    const storage = throttlerStorage(open(new Clock()));
    const crowd = () =>
      Promise.all(Array.from({ length: 30 }, () => storage.increment('k', 60_000, 5, 1000, 'default')));
    expect([...(await crowd()), ...(await crowd())].filter(({ isBlocked }) => !isBlocked)).toHaveLength(5);
  });
});

test('what is no store fails at start-up', () => {
  expect(() => throttlerStorage({} as never)).toThrow(expect.objectContaining({ option: 'store' }));
});

test.each([
  ['memory', async () => memoryStore()],
  ['Redis', async () => onRedis()],
  ['hybrid', async () => hybridStore(onRedis())],
  [
    'gossip',
    async () => gossipStore({ host: '127.0.0.1', port: await freePort(), peers: [], secret: 's'.repeat(32) }),
  ],
])('ThrottlerGuard limits an app on %s', async (_name, open) => {
  const store = await open();
  @Controller()
  class Routes {
    @Get() get() {}
  }
  const throttlers = [
    { ttl: 60_000, limit: 2 },
    { name: 'day', ttl: 86_400_000, limit: 100 },
  ];
  @Module({
    imports: [ThrottlerModule.forRoot({ throttlers, storage: throttlerStorage(store) })],
    providers: [{ provide: APP_GUARD, useClass: ThrottlerGuard }],
    controllers: [Routes],
  })
  class App {}
  const nest = await (await NestFactory.create(App, { logger: false })).init();
  const app = await listen(nest.getHttpServer());
  try {
    expect((await app.get()).headers).toMatchObject({
      'x-ratelimit-remaining': '1',
      'x-ratelimit-remaining-day': '99',
    });
    expect(await app.statuses(2)).toEqual([200, 429]);
    expect(Number((await app.get()).headers['retry-after'])).toBeGreaterThan(50);
  } finally {
    await store.close?.();
  }
});
