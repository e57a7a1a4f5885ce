import { ADAPTERS } from './adapters';
import { header, start, stoppedClock } from './app';

describe.each(ADAPTERS)('$name', (adapter) => {
  async function billed(limits) {
    let limiter;
    const observe = (made) => (limiter = made);
    const app = await start(adapter, {
      limits,
      store: stoppedClock().store,
      keyGenerator: () => 'acme',
      observe,
    });
    return { app, limiter };
  }

  test('chooses the anchor, zone, burst and cost by the request, and reads use without one', async () => {
    const month = {
      algorithm: 'fixed-window',
      calendar: 'month',
      anchor: header('x-anchor'),
      timeZone: header('x-zone'),
    };
    const { app, limiter } = await billed([
      { name: 'rate', algorithm: 'gcra', limit: 1, window: '1h', burst: header('x-burst') },
      { name: 'month', ...month, limit: 10, cost: header('x-cost'), dryRun: true },
    ]);
    const headers = { 'x-anchor': '2026-03-16', 'x-zone': 'Asia/Tokyo', 'x-burst': 2, 'x-cost': 8 };
    const statuses = [];
    for (let i = 0; i < 3; i++) statuses.push((await app.get(headers)).status);
    expect(statuses).toEqual([200, 200, 429]);

    await limiter.adjust('acme', { month: -1 });
    // The clock stands at 17:00 on 15 January in Tokyo.
    expect(await limiter.usage('acme')).toMatchObject([{ used: 2 }, { used: 15, resetMs: 7 * 3_600_000 }]);
  });

  test('passes the request to a cost function, though no amount is one', async () => {
    const { app, limiter } = await billed([
      { name: 'tokens', limit: 100, window: '1m', cost: header('x-cost') },
    ]);
    await app.get({ 'x-cost': 40 });
    expect(await limiter.usage('acme')).toMatchObject([{ used: 40 }]);
  });
});
