import { ADAPTERS } from './adapters';
import { header, start } from './app';

const behindProxy = { trustProxy: '127.0.0.1' };
const from = (address: string, more = {}) => ({ 'x-forwarded-for': address, ...more });

describe.each(ADAPTERS)('$name', (adapter) => {
  test('an allowed address or range passes uncounted, however either is spelt', async () => {
    const allowList = ['::ffff:192.0.2.1', '10.0.0.0/8\r', '2001:DB8:0:0::7', '2001:db8:ff00::/40'];
    const app = await start(adapter, { limit: 0, allowList }, behindProxy);
    const allowed = ['192.0.2.1', '10.9.8.7:443', '::ffff:10.0.0.1', '[2001:db8::7]:80', '2001:db8:ff12::1'];
    expect(await app.statuses(allowed.map((address) => from(address)))).toEqual(allowed.map(() => 200));
    const others = ['192.0.2.2', '11.0.0.1', '2001:db8::8', '2001:db8:fe00::1', 'junk', '10.0.0.1, 9.9.9.9'];
    expect(await app.statuses(others.map((address) => from(address)))).toEqual(others.map(() => 429));
    expect((await app.get(from('10.0.0.1'))).headers['ratelimit-limit']).toBeUndefined();
  });

  test('beside a keyGenerator, keys match the key and ranges the address', async () => {
    const options = { limit: 0, keyGenerator: header('user'), allowList: ['team/7', 42, '10.0.0.0/8'] };
    const app = await start(adapter, options, behindProxy);
    const users = ['team/7', '42', 'team/8', '10.0.0.1'].map((user) => ({ user }));
    expect(await app.statuses([...users, from('10.0.0.1', { user: 'x' })])).toEqual([
      200, 200, 429, 429, 200,
    ]);
  });

  test('an allowed key lifts only the limit that goes by it', async () => {
    const limits = [
      { name: 'address', limit: 2, window: '1h' },
      { name: 'user', limit: 0, window: '1h', keyGenerator: header('user') },
    ];
    const app = await start(adapter, { limits, allowList: ['admin'] });
    expect(await app.statuses(3, { user: 'admin' })).toEqual([200, 200, 429]);
  });

  test('a bad range fails at start-up', async () => {
    const expected = { option: 'allowList', message: expect.stringContaining('"10.0.0.0/33"') };
    await expect(start(adapter, { allowList: ['10.0.0.0/33'] })).rejects.toMatchObject(expected);
  });
});
