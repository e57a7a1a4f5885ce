import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from '../../support';
import { ADAPTERS, FRAMEWORKS } from './adapters';
import { header, start, useRedis } from './app';
import { watchWarnings } from './sockets';

const warnings = watchWarnings();
const onRedis = useRedis();
const from = (...addresses: string[]) => addresses.map((address) => ({ 'x-forwarded-for': address }));
const behindProxy = { trustProxy: '127.0.0.1' };

describe.each(ADAPTERS)('$name', (adapter) => {
  // Each inner list is one client.
  test.each<[string, string[][]]>([
    ['IPv4, however wrapped', [['::ffff:1.2.3.4', '::ffff:102:304', '1.2.3.4'], ['::ffff:1.2.3.5']]],
    ['NAT64', [['64:ff9b::102:304'], ['64:ff9b::102:305']]],
    [
      'one IPv6 /56, in any spelling',
      [
        ['2001:db8::1', '2001:DB8:0:FF::9', '2001:0db8:0000:0001:0:0:0:1', '2001:db8::1.2.3.4'],
        ['2001:db8:0:100::1'],
        ['1.2.3.4'],
      ],
    ],
    [
      'ports',
      [
        ['203.0.113.7:50001', '203.0.113.7:50002', '203.0.113.7'],
        ['[2001:db8::1]:443', '[2001:db8::1]:444', '2001:db8::1'],
      ],
    ],
    ['junk', [['junk-1', 'junk-2', '1.2.3.4.5', '999.1.1.1', 'a:b:c', 'x'.repeat(2000)], ['1.2.3.4']]],
    ['what a client puts before its real address', [['9.9.9.1, 1.2.3.4', '9.9.9.2, 1.2.3.4']]],
  ])('tells clients apart: %s', async (_what, clients) => {
    const app = await start(adapter, { limit: 1 }, behindProxy);
    for (const spellings of clients) {
      expect(await app.statuses(from(...spellings))).toEqual(spellings.map((_, i) => (i === 0 ? 200 : 429)));
    }
    expect(warnings).toEqual([]);
  });

  test.each([
    [64, [200, 429, 200]],
    ['64', [200, 429, 200]],
    [async () => 48, [200, 429, 429]],
    [false, [200, 200, 200]],
  ])('ipv6Subnet: %p', async (ipv6Subnet, expected) => {
    const app = await start(adapter, { limit: 1, ipv6Subnet }, behindProxy);
    expect(await app.statuses(from('2001:db8::1', '2001:db8::2', '2001:db8:0:1::1'))).toEqual(expected);
  });

  test.each([
    ['1.2.3.4', '::ffff:1.2.3.4'],
    ['2001:db8::1', '2001:DB8:0:1::9'],
    ['2001:db8::1', '2001:db8::/56'],
  ])("the app's own calls reach %s as %s", async (address, spelling) => {
    let limiter;
    const limits = [
      { name: 'address', limit: 1, window: '1h' },
      { name: 'user', limit: 9, window: '1h', keyGenerator: () => spelling },
    ];
    const app = await start(adapter, { limits, observe: (made) => (limiter = made) }, behindProxy);
    await app.statuses(from(address));
    expect(limiter.peek(spelling, 0).limits.map(({ remaining }) => remaining)).toEqual([0, 8]);
    limiter.reset({ address: spelling });
    expect(await app.statuses(from(address))).toEqual([200]);
    limiter.reset(spelling);
    limiter.block({ address: spelling }, '1h');
    expect(await app.statuses(from(address))).toEqual([429]);
  });

  test('a keyGenerator that gives a bare IPv6 address draws one warning', async () => {
    const app = await start(adapter, { keyGenerator: header('x-forwarded-for') }, behindProxy);
    await app.statuses(from('1.2.3.4'));
    expect(warnings).toEqual([]);
    await app.statuses(from('2001:db8::1', '2001:db8::2'));
    expect(warnings).toMatchObject([{ code: 'WHOLE_ADDRESS_KEY' }]);
  });

  test('clients on a Unix socket share one key', async () => {
    const app = await start(adapter, { limit: 2 }, { socketPath: join(tmpdir(), `${randomUUID()}.sock`) });
    expect(JSON.parse((await app.get()).text).key).toBe('unknown');
    expect(await app.statuses(2)).toEqual([200, 429]);
  });

  test('requests aborted before the limiter are limited under one key, without an error', async () => {
    const decisions: [string, boolean][] = [];
    const observe = (limiter) =>
      limiter.on('decision', ({ decision }) => decisions.push([decision.key, decision.allowed]));
    const app = await start(adapter, { limit: 1, observe }, { before: (_req, res) => once(res, 'close') });
    for (const count of [1, 2]) {
      const request = app.get();
      await until(() => app.arrived === count);
      request.hangUp();
      await until(() => decisions.length === count);
    }
    expect(decisions).toEqual([
      ['unknown', true],
      ['unknown', false],
    ]);
    expect(app.errors).toEqual([]);
  });

  test.each([undefined, null, ''])('the address stands in when the only generator gives %p', async (key) => {
    for (const options of [
      { limit: 1, keyGenerator: () => key },
      { limits: [{ limit: 1, window: '1m', keyGenerator: async () => key }] },
    ]) {
      const app = await start(adapter, options, behindProxy);
      expect(await app.statuses(from('1.1.1.1', '1.1.1.1', '2.2.2.2'))).toEqual([200, 429, 200]);
    }
  });

  test('among several limits, one with no key does not apply', async () => {
    const limits = ['user', 'team'].map((name) => ({
      name,
      limit: 1,
      window: '1m',
      keyGenerator: header(name),
    }));
    const app = await start(adapter, { limits });
    expect(await app.statuses([{}, {}, { user: 'a' }, { user: 'a' }, { team: 'a' }])).toEqual([
      200, 200, 200, 429, 200,
    ]);
  });

  test.each([[{ id: 1 }], [['a']], [true], [NaN]])('a key of %p is an error', async (key) => {
    const limits = [
      { limit: 9, window: '1m' },
      { limit: 5, window: '1m', keyGenerator: () => key },
    ];
    for (const options of [{ keyGenerator: () => key }, { limits }]) {
      const app = await start(adapter, options);
      expect(await app.statuses(1)).toEqual([500]);
      expect(app.errors).toMatchObject([{ code: 'INVALID_KEY' }]);
    }
  });

  describe.each([
    ['in memory', () => undefined],
    ['on Redis', onRedis],
  ])('%s', (_where, makeStore) => {
    test('odd keys are distinct and harmless, and long ones are shortened', async () => {
      const long = 'k'.repeat(1_000_000);
      const keys = ['__proto__', 'constructor', '{x}', '{x}y', 'x', 0, `${long}a`, `${long}b`];
      const keyGenerator = (req) => keys[header('index')(req)];
      const app = await start(adapter, { limit: 1, keyGenerator, store: makeStore() });
      for (const index of keys.keys()) {
        expect(JSON.parse((await app.get({ index })).text).key.length).toBeLessThanOrEqual(128);
        expect(await app.statuses(1, { index })).toEqual([429]);
      }
    });

    test('the name a:b with the key c is not the name a with the key b:c', async () => {
      const limits = ['a:b', 'a'].map((name, i) => ({
        name,
        limit: 1,
        window: '1m',
        keyGenerator: header(`k${i}`),
      }));
      const app = await start(adapter, { limits, store: makeStore() });
      expect(await app.statuses([{ k0: 'c' }, { k1: 'b:c' }, { k0: 'c' }])).toEqual([200, 200, 429]);
    });
  });
});

describe.each(FRAMEWORKS)('$name', (adapter) => {
  const setting = adapter.proxySetting!;

  test('X-Forwarded-For with no trusted proxy is ignored, with one warning for all limiters', async () => {
    const app = await start(adapter, [{ limit: 9 }, { limit: 2 }]);
    await app.get();
    expect(warnings).toEqual([]);
    expect(await app.statuses(from('1.1.1.1', '2.2.2.2', '3.3.3.3'))).toEqual([200, 429, 429]);
    expect(warnings).toEqual([{ code: 'PROXY_UNTRUSTED', message: expect.stringContaining(setting) }]);
  });

  test('trusting every proxy draws one warning', async () => {
    const app = await start(adapter, [{ limit: 9 }, { limit: 1 }], { trustProxy: true });
    expect(await app.statuses(from('1.1.1.1', '2.2.2.2'))).toEqual([200, 200]);
    expect(warnings).toEqual([{ code: 'PROXY_TRUSTS_ALL', message: expect.stringContaining(setting) }]);
  });

  test('the proxy setting draws no warning while addresses are not used', async () => {
    const app = await start(adapter, { keyGenerator: () => 'user' }, { trustProxy: true });
    await app.statuses(from('1.1.1.1'));
    expect(warnings).toEqual([]);
  });
});
