import { AllowList } from './allow-list';

test.each([
  ['0.0.0.0/0', '203.0.113.9', '2001:db8::1'],
  ['::/0', '2001:db8::1', '203.0.113.9'],
  ['10.1.2.3/16', '10.1.255.255', '10.2.0.0'],
  ['::ffff:10.0.0.0/104', '10.255.0.1', '11.0.0.1'],
  ['192.0.2.1/32', '::ffff:c000:201', '192.0.2.0'],
  ['fe80::/10', 'fe80::1%eth0', 'fec0::1'],
  ['::1', '0:0:0:0:0:0:0:1', '::2'],
])('%s has %s, but not %s', (entry, inside, outside) => {
  const list = new AllowList([entry]);
  expect([inside, outside, undefined].map((address) => list.hasAddress(address))).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  ...['10.0.0.0/33', '10.0.0.0/', '10.0.0/8', '10.1/16', '010.0.0.0/8', '300.0.0.0/8', '10.0.0.0/8/8'],
  ...['10.0.0.0 / 8', '10.0.0.0/255.0.0.0', '10.0.0.*', '10.0.0.1-10.0.0.9', '10.0.0.1-9'],
  ...['2001:db8::/129', '2001:db8:/32', '2001:db8::*', '10.0.0.0/8, 11.0.0.0/8'],
])('%p looks like a range, and is refused', (entry) => {
  expect(() => new AllowList([entry])).toThrow(`not ${JSON.stringify(entry)}`);
});

test.each(['10.0.0.1,10.0.0.0/8', '10.0.0.1, 10.0.0.2', '::1 10.0.0.1', '10.0.0.1 - 10.0.0.9'])(
  '%p is several addresses in one entry, and is refused',
  (entry) => expect(() => new AllowList([entry])).toThrow('an entry of its own for each'),
);

test.each(['acme 10.0.0.1', 'team/7', 'user:7', '12/34', 'a:b/c', '1.2.3-beta', '123e4567-e89b'])(
  '%p is a key',
  (entry) => {
    const list = new AllowList([entry]);
    expect([list.hasKey(entry), list.hasAddresses]).toEqual([true, false]);
  },
);

test('an address is not a key, which a client may be able to choose', () => {
  expect(new AllowList(['10.0.0.1']).hasKey('10.0.0.1')).toBe(false);
});

test.each(['10.0.0.1', [undefined], [['a']]])('%j is no list of entries', (entries) => {
  expect(() => new AllowList(entries)).toThrow(/^allowList must/);
});
