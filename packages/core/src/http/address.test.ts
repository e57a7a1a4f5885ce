import { addressKey } from './address';

test.each([
  ['1.2.3.4', '1.2.3.4'],
  ['1.2.3.4:80', '1.2.3.4'],
  ['::FFFF:1.2.3.4', '1.2.3.4'],
  ['[::ffff:102:304]:80', '1.2.3.4'],
  ['::ffff:0:1.2.3.4', '1.2.3.4'],
  ['64:ff9b::1.2.3.4', '1.2.3.4'],
  ['64:ff9b:1::102:304', '64:ff9b:1::102:304'],
  ['2001:DB8:0:12ab::7', '2001:db8:0:1200::/56'],
  ['2001:db8::1.2.3.4', '2001:db8::/56'],
  ['fe80::1%br-lan.2', 'fe80::/56'],
  ['::1', '::/56'],
  ['01.2.3.4', 'unknown'],
  [' 1.2.3.4\n', '1.2.3.4'],
  [' [2001:db8::1]:443', '2001:db8::/56'],
  ['1.2.3.4, 5.6.7.8', 'unknown'],
  ['1::2::3', 'unknown'],
  ['1:2:3:4:5:6:7:8:9', 'unknown'],
  ['fffff::1', 'unknown'],
  ['', 'unknown'],
  [undefined, 'unknown'],
])('%j is the client %s', (address, key) => {
  expect(addressKey(address)).toBe(key);
});

test.each([
  [1, '8000::/1'],
  [33, 'ffff:ffff:8000::/33'],
  [64, 'ffff:ffff:ffff:ffff::/64'],
  [128, 'ffff:ffff:ffff:ffff::f/128'],
  [false, 'ffff:ffff:ffff:ffff::f'],
] as const)('a subnet of %p gives %s', (bits, key) => {
  expect(addressKey('FFFF:ffff:ffff:ffff:0::f', bits)).toBe(key);
});
