// What a database misses reaches it once, whichever way it failed.
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../support/until';
import { guardedLimiter } from './database';

const HOUR_MS = 3_600_000;
const minute = { limit: 100, window: '1m' };
const month = { algorithm: 'fixed-window', limit: 100, calendar: 'month' };
const times = <T>(count: number, make: (i: number) => T) =>
  Promise.all(Array.from({ length: count }, (_, i) => make(i)));
const admitted = (decisions) => decisions.filter((each) => each.allowed).length;

describe.each([
  ['link', 'losing'],
  ['link', 'deaf'],
  ['link', 'failing'],
  ['syncLink', 'failing'],
] as const)('a %s that is %s', (link, fault) => {
  test.concurrent('refunds, settles and adjustments arrive once', async () => {
    const { database, limiter, used, recover, events } = guardedLimiter(link, minute);
    const [a, b, c] = await times(3, () => limiter.consume('k', 10));
    database.mode = fault;
    await Promise.all([limiter.refund(a), limiter.settle(b, 500), limiter.adjust('k', -3)]);
    await Promise.all([limiter.settle(c, 4), limiter.adjust('k', 20), limiter.adjust('k', -1)]);
    await recover();
    expect([await used(), events]).toEqual([500 + 4 - 3 + 20 - 1, ['down', 'up']]);
    expect(database.remembered.size).toBe(0);
  });

  test.concurrent.each(['sliding-window', 'sliding-counter', 'fixed-window', 'token-bucket', 'leaky-bucket'])(
    'a long %s starts from its balance, and is recorded',
    async (algorithm) => {
      const { database, limiter, used, recover } = guardedLimiter(link, {
        algorithm,
        limit: 100,
        window: '1d',
      });
      await limiter.consume('k', 97);
      database.mode = fault;
      expect(admitted([await limiter.consume('k'), ...(await times(150, () => limiter.consume('k')))])).toBe(
        3,
      );
      await recover();
      expect(await used()).toBe(100);
    },
  );

  test.concurrent.each([
    ['local', 5],
    ['allow', 8],
    ['deny', 0],
  ])('under onFailure %s, what is recorded is what was served', async (onFailure, served) => {
    const { database, limiter, used, recover } = guardedLimiter(link, { ...month, limit: 5 }, { onFailure });
    database.mode = fault;
    expect(admitted(await times(8, () => limiter.consume('k')))).toBe(served);
    await recover();
    expect(await used()).toBe(served);
  });

  test.concurrent('an admission can be refunded or settled before it is recorded, and after', async () => {
    const { database, limiter, used, recover } = guardedLimiter(link, month);
    database.mode = fault;
    const decisions = [
      ...(await times(2, () => limiter.consume('k', 10))),
      ...(await times(2, () => limiter.consume('k', 10))),
    ];
    await Promise.all([limiter.refund(decisions[0]), limiter.settle(decisions[2], 7)]);
    await recover();
    expect(await used()).toBe(27);
    await Promise.all([limiter.settle(decisions[1], 1), limiter.refund(decisions[3])]);
    expect(await used()).toBe(8);
  });

  test.concurrent('a refund gives room back during the outage too', async () => {
    const { database, limiter } = guardedLimiter(link, { ...month, limit: 2 });
    const [first] = await times(2, () => limiter.consume('k'));
    database.mode = fault;
    await limiter.refund(first);
    expect(admitted(await times(3, () => limiter.consume('k')))).toBe(1);
  });

  test.concurrent('a provisional charge is closed, so that a lock-out can start again', async () => {
    const { database, limiter, recover } = guardedLimiter(link, { limit: 2, window: '1h', lockout: '1d' });
    database.mode = fault;
    const [early, late] = await times(2, () => limiter.consume('k', 1, { provisional: true }));
    await limiter.settle(early);
    await recover();
    await limiter.settle(late);
    expect((await limiter.consume('k')).reason).toBe('lockout');
  });

  test.concurrent('a reset and a block arrive in their order, and a block keeps its end', async () => {
    const { database, limiter, direct, used, recover } = guardedLimiter(link, month);
    await limiter.consume('k', 50);
    database.mode = fault;
    await limiter.consume('k', 7);
    await limiter.reset('k');
    await limiter.consume('k', 2);
    await Promise.all([limiter.block('blocked', '10m'), limiter.block('over', '1m')]);
    database.now += 120_000;
    await recover();
    expect(await used()).toBe(2);
    expect([(await direct.peek('blocked')).blockedMs, (await direct.peek('over')).allowed]).toEqual([
      480_000,
      true,
    ]);
  });

  test.concurrent('slots: held ones count meanwhile and afterwards, and each release frees one', async () => {
    const slots = { algorithm: 'concurrency', limit: 4 };
    const { database, limiter, direct, used, recover } = guardedLimiter(link, slots);
    const [released, ...held] = await times(3, () => limiter.consume('k'));
    database.mode = fault;
    const [, ...asked] = await Promise.all([
      limiter.release(released),
      ...[1, 2, 3].map(() => limiter.consume('k')),
    ]);
    expect(admitted(asked)).toBe(2);
    // As if the lease had lapsed.
    await direct.reset('k');
    await recover();
    const counts = [await used()];
    for (const decision of [...held, ...asked.filter((each) => each.allowed)]) {
      await limiter.release(decision);
      counts.push(await used());
    }
    expect(counts).toEqual([4, 3, 2, 1, 0]);
  });
});

describe('what still counts', () => {
  test.concurrent("last month's admissions are not charged to this one", async () => {
    const { database, limiter, used, recover, dropped } = guardedLimiter('link', month);
    database.now = Date.UTC(2030, 1, 1) - 1000;
    await limiter.consume('k', 90);
    database.mode = 'failing';
    expect(admitted(await times(20, () => limiter.consume('k')))).toBe(10);
    database.now += 1000;
    expect(admitted(await times(20, () => limiter.consume('k')))).toBe(20);
    await recover();
    expect([await used(), dropped]).toEqual([20, []]);
  });

  test.concurrent("a balance ends with the database's window", async () => {
    const { database, limiter } = guardedLimiter('link', {
      algorithm: 'fixed-window',
      limit: 5,
      window: '1h',
    });
    await limiter.consume('k', 4);
    database.now += HOUR_MS - 10_000;
    await limiter.consume('k');
    database.now += 4000;
    database.mode = 'failing';
    expect(await limiter.consume('k')).toMatchObject({ allowed: false, retryAfterMs: 6000 });
    database.now += 6000;
    expect(await limiter.consume('k')).toMatchObject({ allowed: true, remaining: 4 });
  });

  test.concurrent('an adjustment waits, if only the database knows its window', async () => {
    const { database, limiter, direct, recover } = guardedLimiter('link', { limit: 100, window: () => '1d' });
    await direct.consume('k');
    database.mode = 'failing';
    await limiter.adjust('k', 30);
    database.now += HOUR_MS / 2;
    await recover();
    expect((await direct.usage('k'))[0].used).toBe(31);
  });

  test.concurrent('a settled cost lapses with its window', async () => {
    const { database, limiter, used, recover } = guardedLimiter('link', minute);
    const [early, late] = await times(2, () => limiter.consume('k'));
    database.mode = 'failing';
    await limiter.settle(early, 51);
    database.now += 40_000;
    await limiter.settle(late, 8);
    database.now += 40_000;
    await recover();
    expect(await used()).toBe(7);
  });

  test.concurrent('under a short window, only a consume that was in flight is recorded', async () => {
    const { database, limiter, used, recover } = guardedLimiter('link', minute);
    database.mode = 'losing';
    await limiter.consume('k', 3);
    await limiter.consume('k', 10);
    await recover();
    expect(await used()).toBe(3);
  });

  test.concurrent('a database that comes and goes hands out a quota once', async () => {
    const { database, limiter, used, recover } = guardedLimiter('link', month);
    const decisions = [];
    for (let i = 0; i < 4; i++) {
      decisions.push(...(await times(15, () => limiter.consume('k'))));
      database.mode = 'losing';
      decisions.push(...(await times(15, () => limiter.consume('k'))));
      await recover();
    }
    expect([admitted(decisions), await used()]).toEqual([100, 100]);
  });
});

describe('bounds', () => {
  test('100,000 keys arrive; the next is reported, and a refund still has room', async () => {
    const { database, limiter, direct, used, recover, dropped } = guardedLimiter('syncLink', month);
    const before = await limiter.consume('k');
    database.mode = 'failing';
    for (let i = 0; i <= 100_000; i++) void limiter.consume(i);
    await limiter.refund(before);
    await limiter.consume(0);
    expect(dropped).toEqual([{ name: 'api', key: '100000', kind: 'charge', cost: 1, reason: 'full' }]);
    await recover();
    expect([direct.store.size, await used('0'), await used('99999'), await used()]).toEqual([
      100_001, 2, 1, 0,
    ]);
  });

  test('any number of admissions and credits on one key is one op', async () => {
    const { database, limiter, used, recover } = guardedLimiter('syncLink', { ...month, limit: 1e6 });
    database.mode = 'failing';
    for (let i = 0; i < 1000; i++) await Promise.all([limiter.consume('k', 3), limiter.adjust('k', -1)]);
    await recover();
    expect([await used(), database.ran.filter((kind) => kind !== 'peek')]).toEqual([2000, ['force']]);
  });

  test('what has been in doubt for an hour is reported, and not sent again', async () => {
    const { database, limiter, used, recover, dropped } = guardedLimiter('link', month);
    database.mode = 'losing';
    await limiter.consume('k', 5);
    await limiter.consume('k', 2);
    database.now += HOUR_MS;
    database.remembered.clear();
    await recover();
    expect([await used(), dropped]).toEqual([7, [expect.objectContaining({ cost: 5, reason: 'too-old' })]]);
  });

  test('with no listener, drops draw one warning', async () => {
    const warning = jest.spyOn(process, 'emitWarning').mockImplementation(() => undefined);
    const { database, limiter, store, recover } = guardedLimiter('link', month);
    jest.spyOn(store.events, 'emit').mockImplementation((name) => name !== 'dropped');
    database.mode = 'deaf';
    await times(3, (i) => limiter.consume(i));
    database.now += HOUR_MS;
    await recover();
    expect(warning.mock.calls).toEqual([
      [expect.any(String), expect.objectContaining({ code: 'BACKLOG_DROPPED' })],
    ]);
    warning.mockRestore();
  });

  test('a database that takes probes and rejects the backlog is down once', async () => {
    const { database, limiter, used, recover, events } = guardedLimiter('syncLink', month);
    database.mode = 'failing';
    await times(3, (i) => limiter.consume(i));
    database.mode = 'well';
    const apply = jest.spyOn(database.store, 'apply').mockImplementation(() => {
      throw new Error('No permission');
    });
    await until(() => apply.mock.calls.length >= 3);
    apply.mockRestore();
    await recover();
    expect([events, await times(3, (i) => used(`${i}`))]).toEqual([
      ['down', 'up'],
      [1, 1, 1],
    ]);
  });

  test('an outage ends although every turn adds more than a round to the backlog', async () => {
    const { database, limiter, direct, events } = guardedLimiter('link', month, { timeout: '5s' });
    database.mode = 'failing';
    await limiter.consume('k');
    let asked = 1;
    await times(3000, () => limiter.consume(asked++));
    const { send } = database.link;
    database.link.send = (batch) => {
      if (events.length === 1) for (let i = 0; i < batch.ops.length; i++) void limiter.consume(asked++);
      return send(batch);
    };
    database.mode = 'well';
    await until(() => events.length === 2 && direct.store.size === asked);
  });

  test('clear forgets the backlog and the balances', async () => {
    const { database, limiter, store, used, recover } = guardedLimiter('link', month);
    await limiter.consume('told', 100);
    database.mode = 'failing';
    await limiter.consume('k');
    await store.clear();
    expect(store.size).toBe(0);
    await recover();
    expect(await used()).toBe(0);
  });
});

test('a refund of a charge that is on its way to a slow database follows it there', async () => {
  const { database, limiter, used } = guardedLimiter('link', month, { timeout: '10s' });
  database.mode = 'failing';
  // More than one round, so that the last is still on its way when the outage ends.
  const decisions = await times(1100, (i) => limiter.consume(i));
  const { send } = database.link;
  database.link.send = (batch) => sleep(100).then(() => send(batch));
  database.mode = 'well';
  await new Promise((resolve) => limiter.on('up', resolve));
  await limiter.refund(decisions[1099]);
  await until(async () => (await used('1098')) === 1 && (await used('1099')) === 0);
  expect(database.ran).toContain('refund');
});
